"""Correcting an earlier deal: its entries are replaced, removed or added to where they stand."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from companion.notation.entries import Entries, Entry, events_of
from companion.notation.lines import card_by_card
from companion.problem import Problem
from companion.rules.events import Abandon, End, Event, Events, Join, NewDeal
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.session import games_in
from companion.rules.sheet import SheetDeal, sheet_of
from companion.rules.table import Table, after, refusal
from companion.services.play import later_games
from companion.services.store import seats
from companion.services.store.live import LiveSession
from companion.services.store.log import Change
from companion.services.store.sessions import Stale
from companion.services.store.signals import Signal
from companion.services.store.soundness import (
    OUTLAST_THEIR_DEAL,
    Misfit,
    by_page,
    fitting,
    refitted,
)
from companion.services.store.stamping import restamped
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words
from companion.words.sheet import entry_in_place, entry_words


class Preview(NamedTuple):
    """A correction that is ready to be stored, and the sheet before and after it."""

    change: Change
    misfits: list[Misfit]
    before: list[SheetDeal[Table]]  # from the corrected deal on
    after: list[SheetDeal[Table]]
    table: Table


class Draft:
    """One deal being corrected. At its cursor it takes the table's keys, and stores nothing."""

    def __init__(self, live: LiveSession, first: int) -> None:
        entries = live.log.entries[first:]
        if first >= len(live.tables) or not entries or (first and not entries[0].event.starts_page):
            raise Problem(_("That deal is not here any more."))
        self.live = live
        self.id = live.id
        self.first = first
        self.people = live.people
        self.watchers = Signal()
        self.version = 0
        self._expected_version = live.version
        self._start = live.tables[first]
        self._page = by_page(entries)[0]
        self._later = tuple(entries[len(self._page) :])
        self._dealers = {
            live.log.entries[page.first].id: page.table.deal.dealer
            for page in live.pages()
            if page.is_deal and page.first >= first
        }
        self._entries = self._page  # as they are to be. A new one has no identity yet
        self.cursor = len(self._page)  # the next entry goes before this one
        self.replacing = False  # and takes its place

    @property
    def events(self) -> Events:
        return events_of(self._entries)

    @property
    def names(self) -> Names:
        names = Names(self.live.setup.game, [player.name for player in self.people], self.live.chip)
        return names.at(self._start.sitting)

    @property
    def outdated(self) -> bool:
        return self._expected_version != self.live.version

    @property
    def changes_nothing(self) -> bool:
        return self.events == events_of(self._page) and self.live.is_sound

    @property
    def last_place(self) -> int:
        """Where the deal's play ends, before any joining, leaving or ending."""
        played = takewhile(lambda event: not isinstance(event, OUTLAST_THEIR_DEAL), self.events)
        return len(list(played))

    @property
    def position(self) -> Position[Any]:
        """The table as it was at the cursor."""
        entries = list[Event]()
        tables = [self._start]
        for place in self._fitting_before(self.cursor):
            event = self._entries[place].event
            if event.starts_page:
                entries = []
                tables = tables[-1:]
            entries.append(event)
            tables.append(tables[-1].apply(event))
        return Position(tuple(entries), tables, correcting=True)

    def refusals(self) -> dict[int, Refusal]:
        """By place, the entries that do not fit as the deal now is."""
        numbered = (Entry(event, str(place)) for place, event in enumerate(self.events))
        return {
            int(misfit.entries[0].id): misfit.why for misfit in fitting(self._start, numbered)[1]
        }

    def entry_words(self) -> list[str]:
        """Each entry as the table would tell it, with who dealt and who played."""
        table = self._start
        told = list[str]()
        names = self.names
        for event in self.events:
            try:
                table = table.apply(event)
                told.append(entry_in_place(event, table, names))
            except Refusal:
                told.append(entry_words(event, names))
        return told

    def decides_ruling(self) -> bool:
        """The entry at the cursor answers a ruling."""
        table = self.position.table
        entry = self.events[self.cursor :][:1]
        return not refusal(table, entry) and after(table, entry).undecided != table.undecided

    def point(self, cursor: int, *, replacing: bool) -> None:
        self.cursor = cursor
        self.replacing = replacing
        self._become(self._entries)

    async def record(
        self, events: Events, expected_version: int, by: object = None, drop: int = 0
    ) -> None:
        if expected_version != self.version:
            raise Stale
        if refused := self.position.refusal(Edit(events, drop)):
            raise Problem(refusal_words(refused, self.names))
        if self.replacing and len(events) > 1:  # the rest of the deal stays as it was said
            events = tuple(event for event in events if event.starts_page or not event.comes_along)
        dropped = self._fitting_before(self.cursor)[::-1][:drop]
        reached = self._entries[: self.cursor]
        before = [entry for place, entry in enumerate(reached) if place not in dropped]
        end = self.cursor + self.replacing
        taken_back = (
            *(reached[place] for place in sorted(dropped)),
            *self._entries[self.cursor : end],
        )
        entered = card_by_card(self.live.setup.game, events)
        before += restamped(taken_back, entered, self._time_at_cursor())
        rest = self._entries[end:]
        self.cursor = len(before)
        self.replacing = False
        self._become((*before, *rest))

    async def join(self, name: str, expected_version: int) -> None:
        seat, self.people = seats.seat_for(name, self.people)
        replaced = self.events[self.cursor] if self.replacing else None
        edit = self.position.between_deals(Join(seat))
        await self.record(edit.events, expected_version, drop=edit.drop)
        if isinstance(replaced, Join):
            self._hand_over(replaced.seat, seat)

    def _hand_over(self, old: int, new: int) -> None:
        """Whoever joined in another's place also did all that the other is said to have done."""
        seats_now = [new if seat == old else seat for seat in range(len(self.people))]
        self._dealers = {entry: seats_now[seat] for entry, seat in self._dealers.items()}
        self._later = tuple(_reseated(entry, seats_now) for entry in self._later)
        rest = (_reseated(entry, seats_now) for entry in self._entries[self.cursor :])
        self._become((*self._entries[: self.cursor], *rest))

    def remove(self, place: int) -> None:
        """The start of a deal takes the deal with it, but not who joined or left after it."""
        rest = self._entries[place + 1 :]
        if isinstance(self._entries[place].event, NewDeal):
            deal = tuple(takewhile(lambda entry: not entry.event.starts_page, rest))
            lasting = (entry for entry in deal if isinstance(entry.event, OUTLAST_THEIR_DEAL))
            rest = (*lasting, *rest[len(deal) :])
        self.cursor = place
        self.replacing = False
        self._become(self._entries[:place] + rest)

    def rewrite(self, events: Events) -> None:
        """The deal has these entries instead. Those that stay keep their identity and time."""
        entered = card_by_card(self.live.setup.game, events)
        self._become(restamped(self._page, entered, None))

    def add_deal(self) -> None:
        """One that was played after this, and never entered."""
        place = len(self.events) - isinstance(self.events[-1], End) if self.events else 0
        self.cursor = place
        self.replacing = False
        if refused := refusal(self.position.table, [NewDeal()]):
            raise Problem(refusal_words(refused, self.names))
        dealt = Entry(NewDeal(), at=self._time_at_cursor())
        self.cursor += 1
        self._become((*self._entries[:place], dealt, *self._entries[place:]))

    def preview(self) -> Preview:
        live = self.live
        page, misfits = fitting(self._start, self._entries)
        table = after(self._start, events_of(page))
        misfits = [misfit for misfit in misfits if Abandon() not in events_of(misfit.entries)]
        unfinished = [why for entries, why in misfits if entries[0].event.closes_deal]
        if self._later and not table.between_deals:
            unfinished += filter(None, [refusal(table, [NewDeal()])])
        if unfinished:
            raise Problem(refusal_words(unfinished[0], self.names))
        before = [page for page in live.pages() if page.first >= self.first]
        later, unfit = self._following(table, before)
        aside: Entries = tuple(entry for misfit in misfits + unfit for entry in misfit.entries)
        change = live.correction(self.first, page + later, live.log.aside + aside)
        sheet = sheet_of(self._start, events_of(change.added), self.first)
        return Preview(change, misfits + unfit, before, sheet, sheet[-1].table if sheet else table)

    def _following(
        self, table: Table, before: list[SheetDeal[Table]]
    ) -> tuple[Entries, list[Misfit]]:
        live = self.live
        if not live.is_sound:  # so nothing shows where its later games began
            return refitted(table, self._later, self._dealers)
        games = games_in(before, live.table)[1:]
        opening = {live.log.entries[game.pages[0].first].id for game in games}
        game = self._start.next_game
        return later_games.as_played(table, game, self._later, opening, self._dealers)

    async def accept(self) -> None:
        if not self.changes_nothing:
            await self.live.correct(self.preview().change, self.people, self._expected_version)

    async def accept_as_a_tap(self, by: object) -> None:
        """For a guest, who can undo a tap, and has no review in which to find what is set aside."""
        preview = self.preview()
        if preview.misfits:
            raise Problem(_("Later entries would no longer fit. Ask the organiser."))
        drop = len(self.live.log.entries) - preview.change.first
        await self.live.record(events_of(preview.change.added), self._expected_version, by, drop)

    def _fitting_before(self, cursor: int) -> list[int]:
        refused = self.refusals()
        return [place for place in range(cursor) if place not in refused]

    def _time_at_cursor(self) -> int | None:
        """What is added afterwards is timed as the entry before it."""
        return (self._entries[self.cursor - 1] if self.cursor else self._page[0]).at

    def _become(self, entries: Entries) -> None:
        self._entries = entries
        self.version += 1
        self.watchers()


def _reseated(entry: Entry, seats_now: Sequence[int]) -> Entry:
    """One that changes is a new entry, made at the same time."""
    event = entry.event.reseated(seats_now)
    return entry if event == entry.event else Entry(event, at=entry.at)


def first_to_mend(live: LiveSession) -> int:
    """Where the deal starts that has a refused entry, or is unfinished before one."""
    return next((page.first for page in live.pages(1)), 0)
