"""A session as a file holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from companion.rules.events import Event
from companion.rules.money import Money
from companion.rules.session import Setup

MAX_EVENTS = 200_000


@dataclass(frozen=True, slots=True)
class Paid:
    """Money that changed hands."""

    payer: str
    payee: str
    amount: Money
    at: datetime
    id: str
    undone: datetime | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A session's header and entries."""

    setup: Setup
    names: tuple[str, ...]  # by seat: the first players, then those who joined
    events: tuple[Event, ...] = ()
    chip: Money | None = None
    started: datetime | None = None
    place: str = ""
    id: str = ""
    people: Mapping[str, str] = field(default_factory=dict)  # name to identity across devices
    paid: tuple[Paid, ...] = ()
    aside: tuple[Event, ...] = ()  # entries that no longer fit after a correction


@dataclass(frozen=True, slots=True)
class TabRecord:
    """Payments against the running tab, which belong to no one session."""

    people: Mapping[str, str]
    paid: tuple[Paid, ...]
