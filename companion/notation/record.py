"""A session as a file holds it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from companion.notation.entries import Copy, Entry, events_of, implied_id
from companion.notation.games import notation_for
from companion.notation.lines import write_stored
from companion.notation.stamps import Stamp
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
    DELETED = "deleted"
    PLAYERS = "players"  # by a move to another group, or by being named


class InGroup(NamedTuple):
    """The group that a file's players belong to."""

    name: str
    id: str


@dataclass(frozen=True, slots=True)
class Person:
    """Who a name is across devices."""

    name: str
    id: str
    named_at: int = 0  # milliseconds, if they were ever renamed
    aliases: tuple[str, ...] = ()  # the identities that were merged into this one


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
    """A session's header and lines."""

    setup: Setup
    names: tuple[str, ...]  # by seat: the first players, then those who joined
    events: Events = ()
    chip: Money | None = None
    started: datetime | None = None
    place: str = ""
    id: str = ""
    people: tuple[Person, ...] = ()
    paid: tuple[Paid, ...] = ()
    aside: Events = ()  # entries that no longer fit after a correction
    # By the place of a line among the events and then those set aside: one for each of its cards.
    stamps: Mapping[int, tuple[Stamp, ...]] = field(default_factory=dict)
    removals: Counter[str] = field(default_factory=Counter)
    changed: Mapping[Detail, int] = field(default_factory=dict)  # when, in milliseconds
    copy_of: str = ""  # the session that this is a second copy of
    part_of: str = ""  # the session from which the winners stayed on
    group: InGroup | None = None  # a device's first group goes unsaid
    deleted: bool = False
    undated: bool = False  # `started` is only when a file with no date was imported
    offset_assumed: bool = False

    def copy(self) -> Copy:
        """Its lines as entries. A stamp that was typed over or pasted twice counts for nothing."""
        game, entries, seen, standing = self.setup.game, list[Entry](), set[str](), 0
        card_by_card = notation_for(game).card_by_card
        for place, line in enumerate(self.events + self.aside):
            events, stamps = card_by_card(line), self.stamps.get(place, ())
            for number, event in enumerate(events):
                if len(stamps) == len(events) and stamps[number].id not in seen:
                    entries.append(Entry(event, *stamps[number]))
                else:
                    before = entries[-1].id if entries else ""
                    entries.append(Entry(event, implied_id(before, write_stored(game, event))))
                seen.add(entries[-1].id)
            if place < len(self.events):
                standing = len(entries)
        return Copy(tuple(entries[:standing]), tuple(entries[standing:]), self.removals)

    def holding(self, copy: Copy) -> "Record":
        """The same header over these entries."""
        stamps = ((Stamp(entry.id, entry.at),) for entry in copy.entries + copy.aside)
        return replace(
            self,
            events=events_of(copy.entries),
            aside=events_of(copy.aside),
            stamps=dict(enumerate(stamps)),
            removals=copy.removals,
        )


class HouseRules(NamedTuple):
    """A table's own preset."""

    name: str
    game: Game
    rules: Rules


@dataclass(frozen=True, slots=True)
class TabRecord:
    """What belongs to a group and to no one session, such as payments against the running tab."""

    people: tuple[Person, ...]
    paid: tuple[Paid, ...]
    group: InGroup | None = None
    invitation: str = ""  # the group's name, where the file brings all of its players
    house_rules: tuple[HouseRules, ...] = ()
