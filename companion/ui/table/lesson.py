"""One deal that teaches a game, as data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.rules.cards import Card
from companion.ui.table.open_hands import Shown
from companion.words.names import Names


class Teaching(NamedTuple):
    """One step of a lesson."""

    title: str
    words: str
    tally: str  # how the deal stands
    middle: Sequence[Shown] = ()
    gone: frozenset[Card] = frozenset()  # from the hands
    is_a_trick: bool = False


class Lesson(NamedTuple):
    """The hands as they were dealt, and the steps."""

    names: Names
    hands: Mapping[int, Sequence[Card]]
    steps: Sequence[Teaching]
