"""What the words of both games are made of."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from companion.rules.cards import Card
from companion.words.language import _


class Line(NamedTuple):
    """A line of a deal on the sheet."""

    text: str
    side: int | None = None  # who scored
    points: str = ""


class Section(NamedTuple):
    """A part of "How to play": its sentences, and cards with a caption each to show it by."""

    title: str
    lines: list[str]
    cards: Sequence[tuple[Card, str]] = ()
    terms: Sequence[tuple[str, str]] = ()


class Sanction(Enum):
    """What a table can be penalised for."""

    OFFENCE = auto()
    MISDEAL = auto()


class Dispute(NamedTuple):
    """Something that tables argue about, with the referee's answer."""

    question: str
    answer: str
    why: str
    cards: Sequence[Card] = ()
    sanction: Sanction | None = None


def yes_or_no(allowed: object) -> str:
    return f"{_('Yes') if allowed else _('No')}."


def when(condition: object, words: str, otherwise: str = "") -> str:
    """For a sentence that only some rules have."""
    return words if condition else otherwise


class Headline(NamedTuple):
    """A session in one line, such as "Anna & Cia", "beat Bo & Dan" and "14–12"."""

    who: str
    what: str
    figure: str
    seat: int  # of the first who is named


class Placing(NamedTuple):
    """One side or player of a result, which is laid out with the best first."""

    name: str
    figure: str
    side: int
    ahead: bool
