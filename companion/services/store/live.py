"""A session that is open on some screen. It changes only by following what has been saved."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from sqlmodel import Session

from companion.notation.entries import Entries, events_of
from companion.notation.lines import card_by_card
from companion.notation.record import MAX_EVENTS
from companion.problem import Problem
from companion.rules.events import Events, Join, StandIn
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal, pages, replay
from companion.rules.table import Game, Table
from companion.services.store import seats, sessions
from companion.services.store.clock import milliseconds
from companion.services.store.log import Change, Kind, StoredStep
from companion.services.store.sessions import Gone, Stale
from companion.services.store.signals import Signal
from companion.services.store.soundness import accepted
from companion.services.store.stamping import Writer, restamped
from companion.storage.database import Database
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from models.people import Player
from models.sessions import GameSession

ECHO = 3.0  # seconds in which the same entry from another screen is taken for the same event


class Unsound(Problem):
    """The rules refuse one of the session's entries, so it takes only a correction."""

    def __init__(self, session_id: int) -> None:
        super().__init__(_("The rules refuse an entry of this session. Mend it in its review."))
        self.session_id = session_id


class UnreadableSession(Problem):
    """Not even the session's rules or the order of its entries can be read."""

    def __init__(self, session_id: int) -> None:
        super().__init__(_("This session cannot be read, and counts for nothing."))
        self.session_id = session_id


class _Tap(NamedTuple):
    events: Events
    by: object
    at: float


class _Written(NamedTuple):
    """A row of the log that this session wrote itself, and so need not replay all to follow."""

    head: str
    row: StoredStep
    change: Change
    tables: list[Table]


class LiveSession:
    """A session in memory, with the table after each entry. All its screens share one."""

    def __init__(self, database: Database, session_id: int) -> None:
        self.id = session_id
        self.watchers = Signal()
        self.marked = Signal()  # a game won or a jack hung, or one taken back
        self.version = -1  # rises with every change, so that a key drawn before it cannot write
        self.gone = False
        self._database = database
        self._last_tap = _Tap((), None, 0)
        with database.read() as db:
            self._load(db, sessions.session_row(db, session_id))
        if database.is_saving:  # so what was loaded may yet be taken back
            self.catch_up()

    def catch_up(self) -> None:
        """Picks up whatever has been changed from outside, also by another process."""
        self._database.when_saved(self._follow)

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def names(self) -> Names:
        return self._everybody.at(self.table.sitting)

    @property
    def is_sound(self) -> bool:
        return len(self.tables) > len(self.log.entries)

    @property
    def position(self) -> Position[Any]:
        """The table and the entries of its latest deal, whichever the game."""
        first = self._first_of_latest(1)
        end = len(self.tables) - 1
        return Position(events_of(self.log.entries[first:end]), self.tables[first:])

    def pages(self, latest: int | None = None) -> list[SheetDeal[Table]]:
        """The sheet, or just its latest pages, which costs the same however long it is."""
        first = self._first_of_latest(latest) if latest else 0
        steps = zip(events_of(self.log.entries[first:]), self.tables[first + 1 :], strict=False)
        return list(pages(self.tables[first], steps, first))

    async def record(
        self, events: Events, expected_version: int, by: object = None, drop: int = 0
    ) -> None:
        """One tap by the window `by`, which may first take back the last `drop` entries."""
        async with self._writing() as db:
            last = self._last_tap
            if events == last.events and by is not last.by and time.monotonic() - last.at < ECHO:
                raise Stale
            self._require(expected_version)
            self._write(db, self._tap(Edit(events, drop)), self.people)
        self._last_tap = _Tap(events, by, time.monotonic())

    async def join(self, name: str, expected_version: int, instead_of: int | None = None) -> None:
        """Seats a player by name, whether or not they have been at this table before."""
        async with self._writing() as db:
            self._require(expected_version)
            seat, people = seats.seat_for(name, self.people)
            event = Join(seat) if instead_of is None else StandIn(seat, instead_of)
            edit = self.position.between_deals(event)
            if refused := self.position.open_ruling:
                raise Problem(refusal_words(refused, self.names))
            self._write(db, self._tap(edit), people)

    async def undo(self, expected_version: int) -> None:
        async with self._writing() as db:
            self._require(expected_version)
            if change := self.undoing():
                self._write(db, change, self.people)

    async def redo(self, expected_version: int) -> None:
        async with self._writing() as db:
            self._require(expected_version)
            if self.log.undone:
                self._write(db, self.log.undone[-1]._replace(kind=Kind.REDO), self.people)

    async def correct(
        self, change: Change, people: Sequence[Player], expected_version: int
    ) -> None:
        """What was there stays in the log."""
        async with self._writing() as db:
            self._require(expected_version, mending=True)
            self._write(db, change, people)

    def undoing(self) -> Change | None:
        """What an undo would do."""
        return self.log.done[-1].reversed()._replace(kind=Kind.UNDO) if self.log.done else None

    def correction(self, first: int, entries: Entries, aside: Entries) -> Change:
        identified = self.writer.identified
        return self.log.change(Kind.CORRECTION, first, identified(entries), identified(aside))

    def tables_after(self, change: Change, names: Names | None = None) -> list[Table]:
        """From the table before the change's first entry on. Raises the rules' reason."""
        start = self.tables[change.first]
        try:
            return [start, *(table for _event, table in replay(start, events_of(change.added)))]
        except Refusal as refused:
            raise Problem(refusal_words(refused, names or self.names)) from None

    def rehearse(self, change: Change, people: Sequence[Player], db: Session) -> None:
        """Stores a change in a trial, and leaves this session as it is."""
        self._store(db, change, self.log.row_for(change, self.writer.next_version), people)

    def _follow(self, written: _Written | None = None) -> None:
        """The one place where an open session changes. No save is under way, and nothing awaits."""
        before = self._as_shown()
        match_state = self.table.match_state
        with self._database.read() as db:
            if written and sessions.head_of(db, self.id) == written.head:
                self._advance(db, written)
            else:
                self._read_again(db)
        if self._as_shown() != before:
            self.watchers()
        if written and (written.change.removed or self.table.match_state != match_state):
            self.marked()

    def _as_shown(self) -> object:
        return self.version, self.names, self.row.changed

    def _advance(self, db: Session, written: _Written) -> None:
        self.row.head = written.head
        self.log.add(written.row, self.log.last_number + 1)
        self.tables[written.change.first :] = written.tables
        self.version += 1
        self._last_tap = _Tap((), None, 0)
        if _reseats(written.change):
            self._describe(db, sessions.session_row(db, self.id))

    def _read_again(self, db: Session) -> None:
        row = db.get(GameSession, self.id)
        if self.gone or row is None or row.identity != self.row.identity:
            self.gone = True
            self.version += 1
        elif row.head != self.row.head:
            self._load(db, row)
        else:
            self._describe(db, row)

    def _load(self, db: Session, row: GameSession) -> None:
        try:
            setup = sessions.setup_of(row)
            log = sessions.log_of(db, row)
        except sessions.CANNOT_BE_READ:
            raise UnreadableSession(self.id) from None
        self.setup = setup
        self.log = log
        self.writer = Writer()  # a restore may have taken back what the last one wrote
        self._describe(db, row)
        start = self.setup.sit_down()
        self.tables = [start, *accepted(start, self.log.entries)]  # before each, and after the last
        self.version = max(self.version + 1, self.log.last_number)

    def _describe(self, db: Session, row: GameSession) -> None:
        self.row = row
        self.chip = sessions.chip_of(row)
        self.people = seats.people_of(db, self.id)
        self._everybody = Names(Game(row.game), [player.name for player in self.people], self.chip)

    def _first_of_latest(self, count: int) -> int:
        first = len(self.tables) - 1
        while first and count:
            first -= 1
            if self.log.entries[first].event.starts_page:
                count -= 1
        return first

    def _tap(self, edit: Edit) -> Change:
        first = len(self.log.entries) - edit.drop
        if first + len(edit.events) > MAX_EVENTS:
            raise Problem(_("A session is over the limit of 200,000 events. Split it."))
        events = card_by_card(self.setup.game, edit.events)
        entries = restamped(tuple(self.log.entries[first:]), events, milliseconds())
        return self.log.change(Kind.TAP, first, self.writer.identified(entries))

    def _require(self, expected_version: int, *, mending: bool = False) -> None:
        if self.gone:
            raise Gone
        if expected_version != self.version:
            raise Stale
        if self.row.deleted:
            raise Problem(_("This session is deleted. Bring it back first."))
        if not (mending or self.is_sound):
            raise Unsound(self.id)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[Session]:
        """A change is worked out inside it, where no other can come between that and its row."""
        try:
            async with self._database.write() as db:
                yield db
        except Stale:
            self.catch_up()
            raise (Gone if self.gone else Stale) from None

    def _write(self, db: Session, change: Change, people: Sequence[Player]) -> None:
        names = Names(self.setup.game, [player.name for player in people]).at(self.table.sitting)
        tables = self.tables_after(change, names)
        row = self.log.row_for(change, self.writer.next_version)
        head = self._store(db, change, row, people, touched=time.time(), ended=tables[-1].ended)
        self._database.when_saved(partial(self._follow, _Written(head, row, change, tables)))

    def _store(
        self,
        db: Session,
        change: Change,
        step: StoredStep,
        people: Sequence[Player],
        **also: object,
    ) -> str:
        head = sessions.append(db, self.row, self.log, step, **also)
        if _reseats(change):
            entries = (*self.log.entries[: change.first], *change.added, *change.aside)
            seats.arrange(db, self.row, people, seats.in_use(self.row.players, entries))
        return head


def _reseats(change: Change) -> bool:
    joins = any(isinstance(entry.event, Join) for entry in change.removed + change.added)
    return joins or change.aside != change.aside_before
