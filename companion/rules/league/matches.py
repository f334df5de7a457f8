"""A match: a race to a number of bullseyes (games won), over one table or several."""

from collections.abc import Iterable
from typing import NamedTuple

Two = tuple[int, int]

USUAL_TARGET = 17


class MatchMark(NamedTuple):
    """A hung jack or a bullseye. In the same instant the jack comes first, as in the count."""

    at: float
    bullseye: bool
    side: int


class MatchScore(NamedTuple):
    """How a match or one of its tables stands, by side."""

    bullseyes: Two = (0, 0)
    hang_jacks: Two = (0, 0)
    winner: int | None = None
    finished: bool = False

    def swapped(self) -> "MatchScore":
        winner = None if self.winner is None else 1 - self.winner
        return MatchScore(self.bullseyes[::-1], self.hang_jacks[::-1], winner, self.finished)


def best_of(games: int) -> int:
    """The games that win a match of this many."""
    return games // 2 + 1


def race(target: int, on_paper: Iterable[MatchScore], marks: Iterable[MatchMark]) -> MatchScore:
    """Nothing counts after the winning bullseye. Paper has no times, so with it everything does."""
    paper = list(on_paper)
    bullseyes = [sum(tally.bullseyes[side] for tally in paper) for side in (0, 1)]
    hang_jacks = [sum(tally.hang_jacks[side] for tally in paper) for side in (0, 1)]
    for mark in sorted(marks):
        if max(bullseyes) >= target and not paper:
            break
        (bullseyes if mark.bullseye else hang_jacks)[mark.side] += 1
    tally = MatchScore((bullseyes[0], bullseyes[1]), (hang_jacks[0], hang_jacks[1]))
    if any(max(table.bullseyes) > target for table in paper):  # which only format 1 took
        return final(tally)
    return final(tally) if target in bullseyes and not overshoots(target, tally) else tally


def overshoots(target: int, tally: MatchScore) -> bool:
    """A side is past the target or both are at it, so some of the games cannot have counted."""
    return max(tally.bullseyes) > target or min(tally.bullseyes) == target


def final(tally: MatchScore) -> MatchScore:
    """The same figures as a finished match, won by whoever has more."""
    first, second = tally.bullseyes
    return tally._replace(winner=None if first == second else int(second > first), finished=True)


def walkover(target: int, winner: int) -> MatchScore:
    return MatchScore((0, target) if winner else (target, 0), (0, 0), winner, finished=True)
