"""A session that is open on some screen. A tap is stored before it changes anything here."""

import asyncio
import time
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, func, insert, select, update

from companion.notation.record import MAX_EVENTS
from companion.notation.roster import Roster
from companion.problem import Problem
from companion.rules.events import End, Events, Join
from companion.rules.position import Position
from companion.rules.sheet import SheetDeal, pages, replay
from companion.rules.table import Game, Table, refusal
from companion.services.store import sessions
from companion.services.store.clock import instant
from companion.services.store.log import Kind, stored
from companion.services.store.players import find_or_add
from companion.services.store.signals import Signal
from companion.storage.database import Database
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from models.sessions import Entry, GameSession

ECHO = 3.0  # seconds in which the same entry from another screen is taken for the same event

_ADD_ENTRY = insert(Entry)
_TOUCH = update(GameSession).where(col(GameSession.id) == bindparam("session"))


class Stale(Problem):
    """The session changed after the key was drawn."""

    def __init__(self) -> None:
        super().__init__(_("Another screen was quicker. Check the score, then tap again."))


class _Tap(NamedTuple):
    events: Events
    by: object
    at: float


class _Entry(NamedTuple):
    kind: Kind
    lines: str = ""
    first: int | None = None
    aside: str | None = None


class LiveSession:
    """A session in memory, with the table after each entry. All its screens share one."""

    def __init__(self, database: Database, session_id: int) -> None:
        self.id = session_id
        self.watchers = Signal()
        self.marked = Signal()  # a game won or a jack hung, or one taken back
        self._database = database
        self._turn = asyncio.Lock()
        self._last_tap = _Tap((), None, 0)
        self.reload()

    def reload(self) -> None:
        with self._database.read() as db:
            self.row = sessions.session_row(db, self.id)
            self._seat_people(db)
            self.log = sessions.log_of(db, self.row)
        self.setup = sessions.setup_of(self.row)
        self.chip = sessions.chip_of(self.row)
        self.tables = [self.setup.sit_down()]  # the table before each event, and after the last
        self._replay_from(0)

    def catch_up(self) -> None:
        """Pick up what another process has written."""
        with self._database.read() as db:
            last = db.exec(select(func.max(Entry.number)).where(Entry.session_id == self.id)).one()
        if (last or 0) != self.log.version:
            self.reload()
            self.watchers()

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def version(self) -> int:
        """The number of the log's last entry."""
        return self.log.version

    @property
    def position(self) -> Position[Any]:
        """The table and the entries of its latest deal, whichever the game."""
        first = self._first_of_latest(1)
        return Position(tuple(self.log.events[first:]), self.tables[first:])

    def pages(self, latest: int | None = None) -> list[SheetDeal[Table]]:
        """The sheet, or just its latest pages, which costs the same however long it is."""
        first = self._first_of_latest(latest) if latest else 0
        steps = zip(self.log.events[first:], self.tables[first + 1 :], strict=True)
        return list(pages(self.tables[first], steps, first))

    async def record(
        self, events: Events, expected_version: int, by: object = None, drop: int = 0
    ) -> None:
        """One tap by the window `by`, which may first take back the last `drop` entries."""
        async with self._turn:
            last = self._last_tap
            if events == last.events and by is not last.by and time.monotonic() - last.at < ECHO:
                raise Stale
            first = len(self.log.events) - drop
            self._require(expected_version, events, first)
            self._require_room(len(events) - drop)
            entry = _Entry(Kind.TAP, self._stored(events), first if drop else None)
            await self._write(entry, ended=self._ends(first, events))
            self._last_tap = _Tap(events, by, time.monotonic())

    async def join(self, name: str, expected_version: int) -> None:
        """Seats a player by name, whether or not they have been at this table before."""
        async with self._turn:
            seat = Roster(self.names.seats).add(name)
            edit = self.position.between_deals(Join(seat))
            first = len(self.log.events) - edit.drop
            self._require(expected_version, edit.events, first)
            self._require_room(1)
            entry = _Entry(Kind.TAP, self._stored(edit.events), first if edit.drop else None)
            await self._write(
                entry, ended=False, newcomer=name if seat == len(self.people) else None
            )

    async def undo(self, expected_version: int) -> None:
        async with self._turn:
            self._require(expected_version)
            if self.log.done:
                last = self.log.done[-1]
                await self._write(_Entry(Kind.UNDO), ended=self._ends(last.first, last.removed))

    async def redo(self, expected_version: int) -> None:
        async with self._turn:
            self._require(expected_version)
            if self.log.undone:
                last = self.log.undone[-1]
                await self._write(_Entry(Kind.REDO), ended=self._ends(last.first, last.added))

    async def correct(
        self, first: int, events: Events, aside: Events, expected_version: int
    ) -> None:
        """Replace everything from `first` on. What was there stays in the log."""
        async with self._turn:
            self._require(expected_version, events, first)
            entry = _Entry(Kind.CORRECTION, self._stored(events), first, self._stored(aside))
            await self._write(entry, ended=self._ends(first, events))

    def _first_of_latest(self, count: int) -> int:
        first = len(self.log.events)
        while first and count:
            first -= 1
            if self.log.events[first].starts_page:
                count -= 1
        return first

    def _stored(self, events: Events) -> str:
        return stored(self.setup.game, events)

    def _ends(self, first: int, events: Events) -> bool:
        """Whether the session is over once these are all its entries from `first` on."""
        return isinstance(events[-1], End) if events else self.tables[first].ended

    def _require(self, expected_version: int, events: Events = (), first: int = -1) -> None:
        if expected_version != self.version:
            raise Stale
        if refused := refusal(self.tables[first], events):
            raise Problem(refusal_words(refused, self.names))

    def _require_room(self, more: int) -> None:
        if len(self.log.events) + more > MAX_EVENTS:
            raise Problem(_("A session is over the limit of 200,000 events. Split it."))

    async def _write(self, entry: _Entry, *, ended: bool, newcomer: str | None = None) -> None:
        made = instant().isoformat()
        touch = {"session": self.id, "ended": ended, "stale": True, "touched": time.time()}
        try:
            async with self._database.write() as db:
                self._add(db, entry, made)
                db.connection().execute(_TOUCH, touch)
                if newcomer:
                    sessions.add_seat(db, self.row, len(self.people), find_or_add(db, newcomer))
        except Stale:
            self.catch_up()
            raise
        if newcomer:
            with self._database.read() as db:
                self._seat_people(db)
        self._last_tap = _Tap((), None, 0)
        before = self.table.match_state
        self._replay_from(self.log.add(entry.kind, made, entry.lines, entry.first, entry.aside))
        self.watchers()
        if entry.first is not None or self.table.match_state != before:
            self.marked()

    def _add(self, db: Session, entry: _Entry, made: str) -> None:
        row = {
            "session_id": self.id,
            "number": self.version + 1,
            "kind": entry.kind,
            "made": made,
            "lines": entry.lines,
            "first": entry.first,
            "aside": entry.aside,
        }
        try:
            db.connection().execute(_ADD_ENTRY, row)
        except IntegrityError:
            raise Stale from None

    def _seat_people(self, db: Session) -> None:
        self.people = sessions.people_of(db, self.id)
        self.names = Names(Game(self.row.game), [player.name for player in self.people])

    def _replay_from(self, first: int) -> None:
        del self.tables[first + 1 :]
        self.tables += [table for _event, table in replay(self.table, self.log.events[first:])]
