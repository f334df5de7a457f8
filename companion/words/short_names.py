"""Names cut to fit a seat or a key, and still told apart."""

from collections.abc import Sequence
from functools import lru_cache

from companion.words.names import Names

_HEAD = 3  # letters kept from the start of a name that is cut in the middle


def shortened(names: Names, most: int = 12) -> Names:
    return Names(names.game, _told_apart(tuple(names.seats), most))


@lru_cache(maxsize=64)
def _told_apart(names: tuple[str, ...], most: int) -> tuple[str, ...]:
    short = [_cut(name, [other for other in names if other != name], most) for name in names]
    # Three or more can differ in different places, and then only the seat tells them apart.
    return tuple(
        name if short.count(name) == 1 else f"{name[: most - 2]} {seat + 1}"
        for seat, name in enumerate(short)
    )


def _cut(name: str, others: Sequence[str], most: int) -> str:
    if len(name) <= most:
        return name
    alike = max((_letters_alike(name, other) for other in others), default=0)
    if alike < most - 3:
        return name[: most - 1].rstrip() + "…"
    room = most - _HEAD - 1
    word = name.rfind(" ", 0, alike + 1) + 1  # where the word that differs starts
    start = word if word > _HEAD and alike - word < room - 1 else min(alike - 3, len(name) - room)
    return f"{name[:_HEAD]}…{name[start : start + room]}"


def _letters_alike(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
