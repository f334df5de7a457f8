"""Who meets whom. Teams are seeds, from 0 for the strongest; None is a bye."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations

TEAMS = range(2, 65)

Pairing = tuple[int, int | None]


def round_robin(teams: int, legs: int = 1) -> list[list[Pairing]]:
    """The circle method: one seat stays while the rest move round it. A second leg swaps sides."""
    circle: list[int | None] = [*range(teams), *[None] * (teams % 2)]
    rounds = []
    for _round in circle[1:]:
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        rounds.append(sorted((_pairing(*pair) for pair in facing), key=lambda p: p[1] is None))
        circle[1:] = [circle[-1], *circle[1:-1]]
    again: list[list[Pairing]] = [
        [(a, b) if b is None else (b, a) for a, b in pairings] for pairings in rounds
    ]
    return rounds + again * (legs - 1)


def still_to_meet(teams: int, legs: int, met: Iterable[tuple[int, int]]) -> list[list[Pairing]]:
    """Returns the rounds of a round robin, without the matches that it has already."""
    had = Counter(map(frozenset, met))
    rounds = []
    for pairings in round_robin(teams, legs):
        left = [(a, b) for a, b in pairings if b is None or had[frozenset((a, b))] < 1]
        had.subtract(frozenset((a, b)) for a, b in pairings if b is not None)
        if any(second is not None for _first, second in left):
            rounds.append(left)
    return rounds


def knockout(teams: int) -> list[Pairing]:
    """The first round. The top seeds get the byes, and can meet each other only late."""
    bracket = [0]
    while len(bracket) < teams:
        bracket = [seed for top in bracket for seed in (top, 2 * len(bracket) - 1 - top)]
    return [(a, b if b < teams else None) for a, b in zip(bracket[::2], bracket[1::2], strict=True)]


def _pairing(one: int | None, other: int | None) -> Pairing:
    """Whoever is named first deals first. This gives each half its matches, however many join."""
    lower, *rest = sorted(team for team in (one, other) if team is not None)
    if not rest:
        return lower, None
    return (lower, rest[0]) if (lower + rest[0]) % 2 else (rest[0], lower)


def all_meet(teams: Collection[int], pairs: Iterable[tuple[int, int]]) -> bool:
    return set(map(frozenset, pairs)).issuperset(map(frozenset, combinations(teams, 2)))
