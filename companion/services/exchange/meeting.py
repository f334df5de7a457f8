"""A file meets the session that it is a copy of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.entries import Copy, alike_at_start, events_of
from companion.notation.reader import Scored
from companion.notation.record import Record
from companion.problem import Problem
from companion.services.exchange import comparing, details
from companion.services.exchange.comparing import Relation
from companion.services.exchange.identifying import FilePeople
from companion.services.exchange.outcomes import Outcome
from companion.services.store import seats, sessions, summaries
from companion.services.store.clock import new_identity
from companion.services.store.log import Kind
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession


class Arrival(NamedTuple):
    """A file that is being stored."""

    db: Session
    scored: Scored
    people: FilePeople

    @property
    def record(self) -> Record:
        return self.scored.record

    def add(self, header: Record, copy: Copy) -> GameSession:
        """As a new session. The entries have the file's own seat numbers."""
        used = seats.in_use(header.setup.players, copy.entries + copy.aside)
        seated = [self.people.player(name) for name in header.names[: max(used) + 1]]
        _require_apart(seated)
        header = replace(header, undated=header.undated or not header.started)
        row = sessions.add_session(self.db, header, seated, self.people.listed_in, copy)
        summaries.summarise(self.db, row, seated, self.scored.pages, copy.entries)
        return row


class Meeting:
    """Both copies, in the seat numbers that are used here."""

    def __init__(self, arrival: Arrival, row: GameSession) -> None:
        self.arrival, self.row, self.record = arrival, row, arrival.record
        self._db, self._people = arrival.db, arrival.people
        self._log, self._seated = sessions.log_of(self._db, row), seats.people_of(self._db, row.id)
        self.seats = self._seats_here()
        self.ours, self.theirs = self._log.copy(), self.record.copy().reseated(self.seats)
        same_players = self.seats[: row.players] == list(range(row.players))
        self.same_table = same_players and self.record.setup == sessions.setup_of(row)
        self.relation = Relation.DIFFERENT
        if self.same_table:
            self.relation = comparing.relation(self.ours, self.theirs)

    @property
    def really_differs(self) -> bool:
        return self.relation is Relation.DIFFERENT or bool(details.disputed(self.row, self.record))

    def match_people(self) -> None:
        for name, seat in zip(self.record.names, self.seats, strict=True):
            if seat < len(self._seated):
                self._people.is_also(name, self._seated[seat])

    def carry_on(self) -> Outcome:
        """For a copy that does not really differ."""
        self.match_people()
        was_deleted, further = self.row.deleted, self.relation is Relation.FURTHER
        copy = comparing.merged(self.ours, self.theirs, self.relation)
        self.become(copy)
        updated = details.take_later(self._db, self.row, self.record, copy.entries)
        if updated or further:
            summaries.summarise_stored(self._db, self.row)  # now, so that too much money is refused
        if self.row.deleted and not was_deleted:
            return Outcome.NOW_DELETED
        if further or updated:
            return Outcome.CARRIED_ON if further else Outcome.UPDATED
        return Outcome.OLDER if self.relation is Relation.OLDER else Outcome.KNOWN

    def become(self, copy: Copy) -> None:
        """By one more row of the log, so that an open table follows and Undo takes it back."""
        ours, log = self.ours, self._log
        if copy == ours:
            return
        first = alike_at_start(ours.entries, copy.entries)
        if _play(copy) == _play(ours):
            kind = Kind.NOTE
        elif first == len(ours.entries) and copy.aside == ours.aside:
            kind = Kind.IMPORT
        else:
            kind = Kind.CORRECTION
        learned = Counter({one: copy.removals[one] for one in copy.removals - ours.removals})
        change = log.change(kind, first, copy.entries[first:], copy.aside)
        sessions.append(self._db, self.row, log, log.row_for(change, learned))
        if kind is not Kind.NOTE:
            self._seat_everybody(seats.in_use(self.row.players, copy.entries + copy.aside))

    def _seats_here(self) -> list[int]:
        """For each of the file's seats. Somebody who is new here gets the next free one."""
        found, free, first = list[int](), len(self._seated), self.row.players
        for seat, name in enumerate(self.record.names):
            among = [seat] if seat < first else range(first, len(self._seated))
            among = [one for one in among if one not in found]
            which = self._people.which_of(name, [self._seated[one] for one in among])
            found.append(free if which is None else among[which])
            free += which is None
        return found

    def _seat_everybody(self, used: list[int]) -> None:
        people = dict(enumerate(seats.people_of(self._db, self.row.id)))
        for name, seat in zip(self.record.names, self.seats, strict=True):
            if seat in used and (seat not in people or people[seat].key is None):
                people[seat] = self._people.player(name)
            elif seat <= max(used):
                people.setdefault(seat, Player(id=new_identity(), name=name, key=None))
        _require_apart([people[seat] for seat in used])
        seats.arrange(self._db, self.row, [people[seat] for seat in sorted(people)], used)


def _play(copy: Copy) -> object:
    return events_of(copy.entries), events_of(copy.aside)


def _require_apart(people: Sequence[Player]) -> None:
    if len({player.id for player in people}) < len(people):
        raise Problem(_("Two of its players are one person here. Remove its Person lines."))
