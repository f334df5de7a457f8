"""A session as a file holds it."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from companion.notation.entries import (
    Copy,
    Entry,
    Rewrites,
    events_of,
    implied_id,
    versions_in,
    with_removals,
)
from companion.notation.games import notation_for
from companion.notation.lines import write_stored
from companion.notation.stamps import Stamp
from companion.notation.versions import Versions
from companion.rules.events import Events
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game, Rules

MAX_EVENTS = 200_000


class Detail(StrEnum):
    """What can change about a session besides its entries. The values are stored."""

    CHIP = "chip"
    PLACE = "place"
    DATE = "date"
    NOTE = "note"
    FOR_FUN = "for-fun"
    DELETED = "deleted"
    SETUP = "setup"  # only where an export was edited, and then chosen
    PLAYERS = "players"  # by a move to another group, or by being named


class InGroup(NamedTuple):
    """The group that a file's players belong to."""

    name: str
    id: str


@dataclass(frozen=True, slots=True)
class Person:
    """Who a name is across devices."""

    name: str  # in this file
    id: str
    given: str  # the same, but without the number that a device adds to tell namesakes apart
    versions: Versions = field(default_factory=Versions)  # of that name
    colour: int | None = field(default=None, compare=False)  # that a new device should give them


class Answered(NamedTuple):
    """Whether two identities are one person."""

    gone: str
    kept: str
    name: str  # that `gone` had, and gets back if they are parted
    same: bool = True
    versions: Versions = Versions()


class People(NamedTuple):
    """All that a file says of who is who."""

    persons: tuple[Person, ...] = ()
    answers: tuple[Answered, ...] = ()

    def identities(self, person: Person) -> list[str]:
        """Their own, and then those that were merged with it."""
        found = [person.id]
        pairs = [{answer.gone, answer.kept} for answer in self.answers if answer.same]
        for identity in found:
            found += [other for pair in pairs if identity in pair for other in pair - {*found}]
        return found

    def versions_of(self, person: Person) -> Versions:
        """Of all that can change about them: their name, and who they are."""
        identities = set(self.identities(person))
        about = (word for word in self.answers if identities & {word.gone, word.kept})
        return Versions.of([*person.versions, *(seen for word in about for seen in word.versions)])


class Purpose(StrEnum):
    """What a payment was for. The values are written in files."""

    EVENING = "evening"
    TAB = "tab"


class ChipsFor(NamedTuple):
    """Chips of one session that a payment paid. A place at its table counts from 1."""

    session: str
    chips: int
    loser: int = 0  # 0 is the payment's own payer
    winner: int = 0  # and its payee


class Share(NamedTuple):
    """A leaver's share of a game in progress, as what it makes owing to the payer."""

    session: str
    minor: int


class Intake(NamedTuple):
    """A payment on the tab that took a session's evening in."""

    payment: str
    currency: str
    lapsed: bool = False  # it no longer counts, so nobody need wait for it


class Departed(NamedTuple):
    """A session or a payment that has moved to another group."""

    identity: str
    versions: Versions  # of the session's players or of the payment's moves, after this one


@dataclass(frozen=True, slots=True)
class Paid:
    """Money that changed hands."""

    payer: str
    payee: str
    amount: Money
    at: datetime
    id: str
    undone: datetime | None = None
    after: Versions = field(default_factory=Versions)  # the payer's latest that it had seen
    moved: Versions = field(default_factory=Versions)  # of its payer, payee and session
    parties: tuple[str, str] | None = None  # their identities, where those have been merged
    purpose: Purpose | None = None  # a typed file does not say, nor one of formats 1 to 3
    chips: tuple[ChipsFor, ...] = ()
    share: Share | None = None
    besides: Versions = field(default_factory=Versions)  # payments that it is no second tick of
    # Only format 3 made these.
    confirmed: bool = False  # it looked like a second tick of another, and is not
    balancing: bool = False  # no money changed hands
    also_for: tuple[str, ...] = ()  # sessions that it paid, and that do not come with it

    @property
    def version(self) -> str:
        return payment_version(self.id)


def payment_version(identity: str) -> str:
    return hashlib.sha256(identity.encode()).hexdigest()[:8]


@dataclass(frozen=True, slots=True)
class Record:
    """A session's header and lines."""

    setup: Setup
    names: tuple[str, ...]  # by seat: the first players, then those who joined
    events: Events = ()
    chip: Money | None = None
    started: datetime | None = None
    place: str = ""
    id: str = ""
    note: str = ""
    for_fun: bool = False  # chips are counted, and nothing goes on the tab
    people: People = field(default_factory=People)
    paid: tuple[Paid, ...] = ()
    aside: Events = ()  # entries that no longer fit after a correction
    # By the place of a line among the events and then those set aside: one for each of its cards.
    stamps: Mapping[int, tuple[Stamp, ...]] = field(default_factory=dict)
    seen: Versions = field(default_factory=Versions)  # besides its entries and rewrites
    rewrites: Rewrites = field(default_factory=dict)
    removals: Counter[str] = field(default_factory=Counter)  # what format 2 had in their place
    versions: Mapping[Detail, Versions] = field(default_factory=dict)
    copy_of: str = ""  # the session that this is a second copy of
    group: InGroup | None = None  # a device's first group goes unsaid
    deleted: bool = False
    undated: bool = False  # `started` is only when a file with no date was imported
    offset_assumed: bool = False
    rules_as_once_read: Rules | None = field(default=None, compare=False)  # by formats 1 to 3
    intakes: tuple[Intake, ...] = ()
    ticks: Versions = field(default_factory=Versions)  # of its evening's other payments

    @property
    def payments_seen(self) -> Versions:
        return self.ticks | Versions.of(paid.version for paid in self.paid)

    @property
    def all_versions(self) -> dict[Detail, Versions]:
        return {detail: self.versions.get(detail, Versions()) for detail in Detail}

    def copy(self) -> Copy:
        """Its lines as entries. A stamp that was typed over or pasted twice counts for nothing."""
        game = self.setup.game
        entries = list[Entry]()
        seen = set[str]()
        standing = 0
        card_by_card = notation_for(game).card_by_card
        for place, line in enumerate(self.events + self.aside):
            events = card_by_card(line)
            stamps = self.stamps.get(place, ())
            for number, event in enumerate(events):
                if len(stamps) == len(events) and stamps[number].id not in seen:
                    entries.append(Entry(event, *stamps[number]))
                else:
                    before = entries[-1].id if entries else ""
                    entries.append(Entry(event, implied_id(before, write_stored(game, event))))
                seen.add(entries[-1].id)
            if place < len(self.events):
                standing = len(entries)
        versions = self.seen | versions_in(entries, self.rewrites)
        copy = Copy(tuple(entries[:standing]), tuple(entries[standing:]), versions, self.rewrites)
        return with_removals(copy, self.removals)

    def holding(self, copy: Copy) -> "Record":
        """The same header over these entries."""
        stamps = ((Stamp(entry.id, entry.at),) for entry in copy.entries + copy.aside)
        return replace(
            self,
            events=events_of(copy.entries),
            aside=events_of(copy.aside),
            stamps=dict(enumerate(stamps)),
            seen=copy.seen_besides,
            rewrites=copy.rewrites,
            removals=Counter(),
        )


@dataclass(frozen=True, slots=True)
class NamedSeason:
    """A group's evenings from the first to the last."""

    id: str
    name: str
    first: date
    last: date | None = None
    removed: bool = False
    versions: Versions = field(default_factory=Versions)

    @property
    def is_open(self) -> bool:
        return self.last is None and not self.removed


class HouseRules(NamedTuple):
    """A table's own preset."""

    name: str
    game: Game
    rules: Rules


class GroupName(NamedTuple):
    """What a group has been renamed to."""

    name: str
    versions: Versions


@dataclass(frozen=True, slots=True)
class TabRecord:
    """What belongs to a group and to no one session, such as payments against the running tab."""

    people: People
    paid: tuple[Paid, ...]
    group: InGroup | None = None
    invitation: str = ""  # the group's name, where the file brings all of its players
    house_rules: tuple[HouseRules, ...] = ()
    seasons: tuple[NamedSeason, ...] = ()
    departed: tuple[Departed, ...] = ()
    group_name: GroupName | None = None
