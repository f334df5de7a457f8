"""Names cut to fit a seat or a key, and still told apart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.words.names import Names, team_of

NARROW, MIDDLING, ROOMY = 12, 16, 22  # letters: on a phone's key, in its question, and when wide
_HEAD = 3  # letters kept from the start of a name that is cut in the middle


@dataclass(frozen=True, slots=True)
class _Short(Names):
    """Each side has a name of its own, which need not be its players'."""

    side_names: Sequence[str] = ()

    @property
    def sides(self) -> list[str]:
        return list(self.side_names)


def shortened(names: Names, most: int = NARROW) -> Names:
    """A league team whose players are only numbered goes by its own name."""
    seats = Names(names.game, _told_apart(tuple(names.seats), most), names.chip, names.everybody)
    count = len(seats.sides)
    teams = [team_of(names.seats[side::count]) for side in range(count)]
    if not all(teams) or len(set(teams)) < count:
        return seats
    sides = _told_apart(tuple(teams), 2 * most)
    return _Short(names.game, seats.seats, names.chip, names.everybody, sides)


def longest_that_fit(names: Names, fits: Callable[[str], bool]) -> Names:
    """Cut no more than it takes for every side's name to fit."""
    tries = (shortened(names, most) for most in (60, 30, ROOMY, MIDDLING))
    return next((short for short in tries if all(map(fits, short.sides))), shortened(names))


def letters_for(names: Iterable[str]) -> dict[str, str]:
    """Returns each name's initial, with a second letter for those who share one."""
    alike = defaultdict[str, list[str]](list)
    for name in sorted(set(filter(None, names))):
        alike[name[0].upper()].append(name)
    found: dict[str, str] = {}
    for initial, theirs in alike.items():
        for name in theirs:
            others = [other for other in theirs if other != name]
            found[name] = initial + (_second_letter(name, others, found) if others else "")
    return found


def _second_letter(name: str, others: Sequence[str], given: Mapping[str, str]) -> str:
    """Prefers one in which the name differs from all the others."""
    taken = {given[other][1:].casefold() for other in others if other in given}
    free = [
        (any(other[place : place + 1] == letter for other in others), place)
        for place, letter in enumerate(name)
        if place and letter.isalnum() and letter.casefold() not in taken
    ]
    return name[min(free)[1]] if free else ""


def _numbered(name: str) -> tuple[str, str]:
    """Such as "Kites" and " 2"."""
    stem, space, number = name.rpartition(" ")
    return (stem, space + number) if stem and number.isdigit() and len(number) < 3 else (name, "")


@lru_cache(maxsize=64)
def _told_apart(names: tuple[str, ...], most: int) -> tuple[str, ...]:
    parts = [_numbered(name) for name in names]
    stems = {stem for stem, _number in parts}
    short = [_cut(stem, stems - {stem}, most - len(number)) + number for stem, number in parts]
    # Three or more can differ in different places, and then only the seat tells them apart.
    return tuple(
        name if short.count(name) == 1 else f"{name[: most - 3]} #{seat + 1}"
        for seat, name in enumerate(short)
    )


def _cut(name: str, others: set[str], most: int) -> str:
    if len(name) <= most:
        return name
    alike = max((_letters_alike(name, other) for other in others), default=0)
    if alike < most - 3:
        words = name[: most + 1].rpartition(" ")[0].rstrip(" ,&")
        return words if len(words) > max(alike, _HEAD) else name[: most - 1].rstrip() + "…"
    room = most - _HEAD - 1
    word = name.rfind(" ", 0, alike + 1) + 1  # where the word that differs starts
    start = word if word > _HEAD and alike - word < room - 1 else min(alike - 3, len(name) - room)
    return f"{name[:_HEAD]}…{name[start : start + room]}"


def _letters_alike(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
