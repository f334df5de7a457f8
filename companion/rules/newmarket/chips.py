"""Where the chips are. They only ever move, so they always sum to zero."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, Literal, NamedTuple

from companion.rules.cards import Card

KITTY: Final = "kitty"
POOL: Final = "pool"  # the table's chips while they are shared out

Place = int | Card | Literal["kitty", "pool"]  # a seat's stack, a boodle card, or the middle


class MoveReason(Enum):
    """Why chips move."""

    ANTE = auto()
    STAKE = auto()
    PAY = auto()
    BOODLE = auto()
    KITTY = auto()
    CARDS_LEFT = auto()
    POOLED = auto()
    SHARE = auto()
    ODD_CHIP = auto()


class Move(NamedTuple):
    """Chips going from one place to another."""

    why: MoveReason
    source: Place
    target: Place
    chips: int


@dataclass(frozen=True, slots=True)
class StackCheck:
    """How the real stacks compare with the app's."""

    counted: int
    expected: int
    differences: dict[int, int]  # by seat: counted less expected


def moved(places: Mapping[Place, int], moves: Iterable[Move]) -> dict[Place, int]:
    """Where the chips are after these moves."""
    after = dict(places)
    for move in moves:
        after[move.source] = after.get(move.source, 0) - move.chips
        after[move.target] = after.get(move.target, 0) + move.chips
    return after


def check_stacks(stacks: Mapping[int, int], counted: Mapping[int, int]) -> StackCheck:
    """Compare real stacks with the app's. A player in debt has no chips to count."""
    expected = {seat: max(stacks[seat], 0) for seat in counted}
    differences = {s: counted[s] - expected[s] for s in counted if counted[s] != expected[s]}
    return StackCheck(sum(counted.values()), sum(expected.values()), differences)
