"""An offence that the cards have proved, and what the table made of it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from companion.rules.cards import Card, Suit
from companion.rules.refusal import Refusal, RefusalCode


class Offence(StrEnum):
    """The values are keys of the JSON."""

    RENEGE = "renege"
    UNDERTRUMP = "undertrump"
    HELD_BACK = "held-back"
    NOT_LOWEST = "not-lowest"
    WRONG_SUIT = "wrong-suit"
    WRONG_LEADER = "wrong-leader"


class Verdict(StrEnum):
    """What the table has made of a ruling."""

    OPEN = "open"
    ACCEPTED = "accepted"
    WAIVED = "waived"


class Evidence(NamedTuple):
    """A card, who played it, and in which trick or run (from 1)."""

    seat: int
    card: Card
    round: int


@dataclass(frozen=True, slots=True)
class Ruling:
    """An offence by `seat`: the card that committed it, and the one that proved it."""

    offence: Offence
    seat: int
    act: Evidence
    proof: Evidence | None  # None where the act proves itself
    led: Suit | None = None
    verdict: Verdict = Verdict.OPEN


def first_open(rulings: tuple[Ruling, ...], seat: int | None = None) -> Ruling | None:
    return next((r for r in rulings if r.verdict is Verdict.OPEN and seat in (None, r.seat)), None)


def decide(rulings: tuple[Ruling, ...], seat: int, verdict: Verdict) -> tuple[Ruling, ...]:
    """The rulings with the first open one against this seat decided."""
    ruling = first_open(rulings, seat)
    if ruling is None:
        raise Refusal(RefusalCode.NO_RULING, seat=seat)
    return tuple(replace(r, verdict=verdict) if r is ruling else r for r in rulings)
