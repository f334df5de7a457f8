"""A session that is open on some screen. A tap is stored before it changes anything here."""

import asyncio
import time
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, func, insert, select, update

from companion.notation.record import MAX_EVENTS
from companion.notation.roster import Roster
from companion.problem import Problem
from companion.rules.all_fours import table as all_fours
from companion.rules.events import End, Event, NewDeal
from companion.rules.newmarket.events import Join
from companion.rules.refusal import Refusal
from companion.rules.session import SheetDeal, Table, pages, refusal, replay, starts_page
from companion.rules.statistics import hung_jack
from companion.services.store import sessions
from companion.services.store.clock import instant
from companion.services.store.log import Change, Events, Kind, stored
from companion.services.store.players import find_or_add
from companion.services.store.signals import Signal
from companion.storage.database import Database
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from models.sessions import Entry, GameSession

ECHO = 3.0  # seconds in which the same entry from another screen is taken for the same event

_NEW_DEAL = NewDeal()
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


class LiveSession:
    correcting = False

    def __init__(self, database: Database, session_id: int) -> None:
        self.id = session_id
        self.watchers = Signal()
        self.marked = Signal()  # a game won or a jack hung, or one taken back
        self._database = database
        self._turn = asyncio.Lock()
        self._last_tap = _Tap((), None, 0)
        self.reload()
        self._dealt: tuple[Table | None, Table] = None, self.table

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

    def pages(self, latest: int | None = None) -> list[SheetDeal]:
        """The sheet, or just its latest pages, which costs the same however long it is."""
        events, first = self.log.events, 0
        if latest:
            first = len(events)
            while first and latest:
                first -= 1
                latest -= starts_page(events[first])
        return list(pages(zip(events[first:], self.tables[first + 1 :], strict=True), first))

    def opening(self, *events: Event) -> Events:
        """These events, in a new deal if the last one is over."""
        return (_NEW_DEAL, *events) if self.table.between_deals else events

    def refusal(self, events: Events) -> Refusal | None:
        table = self.table
        if events[1:] and events[0] == _NEW_DEAL:  # as most keys do between deals, so try it once
            if self._dealt[0] is not table:
                if refused := refusal(table, events[:1]):
                    return refused
                self._dealt = table, table.apply(_NEW_DEAL)
            table, events = self._dealt[1], events[1:]
        return refusal(table, events)

    async def record(self, events: Events, expected_version: int, by: object = None) -> None:
        async with self._turn:
            last = self._last_tap
            if events == last.events and by is not last.by and time.monotonic() - last.at < ECHO:
                raise Stale
            self._require(expected_version, events)
            await self._write(Kind.TAP, isinstance(events[-1], End), stored(events))
            self._last_tap = _Tap(events, by, time.monotonic())

    async def join(self, name: str, expected_version: int) -> None:
        async with self._turn:
            seat = Roster(self.names.seats).add(name)
            self._require(expected_version, (Join(seat),))
            newcomer = name if seat == len(self.people) else None
            await self._write(Kind.TAP, False, stored([Join(seat)]), newcomer=newcomer)

    async def undo(self, expected_version: int) -> None:
        async with self._turn:
            self._require(expected_version)
            if self.log.done:
                await self._write(Kind.UNDO, self._ends(self.log.done[-1].reversed()))

    async def redo(self, expected_version: int) -> None:
        async with self._turn:
            self._require(expected_version)
            if self.log.undone:
                await self._write(Kind.REDO, self._ends(self.log.undone[-1]))

    async def correct(
        self, first: int, events: Events, aside: Events, expected_version: int
    ) -> None:
        """Replace everything from `first` on. What was there stays in the log."""
        async with self._turn:
            self._require(expected_version, events, first)
            ends = self._ends(Change(Kind.CORRECTION, first, (), events, (), aside))
            await self._write(Kind.CORRECTION, ends, stored(events), first, stored(aside))

    def _ends(self, change: Change) -> bool:
        return End() in change.added[-1:] if change.added else self.tables[change.first].ended

    def _require(self, expected_version: int, events: Events = (), first: int = -1) -> None:
        if expected_version != self.version:
            raise Stale
        if refused := refusal(self.tables[first], events):
            raise Problem(refusal_words(refused, self.names))
        if len(self.log.events) + len(events) > MAX_EVENTS and events and first < 0:
            raise Problem(_("A session is over the limit of 200,000 events. Split it."))

    async def _write(
        self,
        kind: Kind,
        ended: bool,
        lines: str = "",
        first: int | None = None,
        aside: str | None = None,
        newcomer: str | None = None,
    ) -> None:
        made = instant().isoformat()
        entry = {"kind": kind, "made": made, "lines": lines, "first": first, "aside": aside}
        touch = {"session": self.id, "ended": ended, "stale": True, "touched": time.time()}
        try:
            async with self._database.write() as db:
                self._add(db, entry)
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
        before = _marks(self.table)
        self._replay_from(self.log.add(kind, made, lines, first, aside))
        self.watchers()
        if kind is Kind.CORRECTION or _marks(self.table) != before:
            self.marked()

    def _add(self, db: Session, entry: dict[str, str | int | None]) -> None:
        try:
            db.connection().execute(
                _ADD_ENTRY, {"session_id": self.id, "number": self.version + 1, **entry}
            )
        except IntegrityError:
            raise Stale from None

    def _seat_people(self, db: Session) -> None:
        self.people = sessions.people_of(db, self.id)
        self.names = Names([player.name for player in self.people])

    def _replay_from(self, first: int) -> None:
        del self.tables[first + 1 :]
        self.tables += [table for _event, table in replay(self.table, self.log.events[first:])]


def _marks(table: Table) -> object:
    if not isinstance(table, all_fours.Table):
        return None
    return table.standing.games_won, hung_jack(table.deal) and table.deal.number
