"""Editing an earlier deal: a draft, a preview of what it changes, and what no longer fits."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from companion.problem import Problem
from companion.rules.events import End, Event, Events, NewDeal
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal, replay, sheet_of
from companion.rules.table import Table, after, refusal
from companion.services.store.live import LiveSession, Stale
from companion.services.store.signals import Signal
from companion.words.language import _
from companion.words.refusals import refusal_words


class Misfit(NamedTuple):
    """Entries that the rules refuse once the correction is made."""

    deal: int
    events: Events
    why: Refusal


class Preview(NamedTuple):
    """The sheet before and after a correction."""

    events: Events  # from the edited deal on
    misfits: list[Misfit]
    before: list[SheetDeal[Table]]
    after: list[SheetDeal[Table]]
    table: Table


class Draft:
    """One deal being edited. It takes the same keys as a live session, and stores nothing."""

    def __init__(self, live: LiveSession, first: int) -> None:
        sheet = [page for page in live.pages() if page.first >= first]
        if not sheet or sheet[0].first != first:
            raise Problem(_("That deal is not here any more."))
        self.live, self.first, self.names = live, first, live.names
        self.watchers = Signal()
        self.version = 0
        self._expected_version = live.version
        self._start = live.tables[first]
        self._page, *self._later = sheet
        self._ending = tuple(event for event in self._page.events if isinstance(event, End))
        self.events = tuple(event for event in self._page.events if not isinstance(event, End))

    @property
    def outdated(self) -> bool:
        return self._expected_version != self.live.version

    @property
    def table(self) -> Table:
        return after(self._start, self.events)

    @property
    def position(self) -> Position[Any]:
        tables = [self._start, *(table for _event, table in replay(self._start, self.events))]
        return Position(self.events, tables, correcting=True)

    async def record(
        self, events: Events, expected_version: int, by: object = None, drop: int = 0
    ) -> None:
        """Entries that take nothing back go to the latest place where they fit."""
        if expected_version != self.version:
            raise Stale
        position = self.position
        edit = Edit(events, drop) if drop else position.inserted(*events)
        if refused := position.refusal(edit):
            raise Problem(refusal_words(refused, self.names))
        self._become(self.events[: len(self.events) - edit.drop] + edit.events)

    def remove(self, index: int) -> None:
        """Entries that rested on this one go too. Removing the first removes the deal."""
        rest = self.events[:index] + self.events[index + 1 :] if index else ()
        self._become(_fitting(self._start, rest, 0)[0])

    def preview(self) -> Preview:
        events, misfits, table = list(self.events), list[Misfit](), self.table
        if (self._later or self._ending) and not table.between_deals:
            unfinished = refusal(table, (NewDeal(),) if self._later else self._ending)
            if unfinished:
                raise Problem(refusal_words(unfinished, self.names))
        events += self._ending
        table = after(table, self._ending)
        for page in self._later:
            fit, unfit = _refit(table, page, last=page is self._later[-1])
            events += fit
            misfits += unfit
            table = after(table, fit)
        sheet = sheet_of(self._start, events, self.first)
        return Preview(tuple(events), misfits, [self._page, *self._later], sheet, table)

    async def accept(self) -> None:
        preview = self.preview()
        aside = tuple(event for misfit in preview.misfits for event in misfit.events)
        kept = self.live.log.aside + aside
        await self.live.correct(self.first, preview.events, kept, self._expected_version)

    def _become(self, events: Events) -> None:
        self.events = events
        self.version += 1
        self.watchers()


def aside_groups(live: LiveSession) -> list[Events]:
    """What has been set aside, a deal at a time."""
    groups: list[Events] = []
    for event in live.log.aside:
        if groups and not event.starts_page:
            groups[-1] += (event,)
        else:
            groups.append((event,))
    return groups


async def decide_aside(
    live: LiveSession, index: int, expected_version: int, *, enter: bool
) -> None:
    """Enter a group after the last deal, or let it go."""
    if expected_version != live.version:
        raise Stale
    groups = aside_groups(live)
    chosen = groups.pop(index)
    first = len(live.log.events)
    if enter and live.table.ended:
        first -= 1  # the session is opened again
    rest = tuple(event for group in groups for event in group)
    await live.correct(first, chosen if enter else (), rest, expected_version)


def _refit(table: Table, page: SheetDeal[Table], *, last: bool) -> tuple[Events, list[Misfit]]:
    events, number = tuple(page.events), page.table.deal.number
    if page.is_deal and page.table.deal.dealer != table.next_dealer:
        events = (NewDeal(page.table.deal.dealer), *events[1:])  # who really dealt stays so
    ending = events[-1:] if isinstance(events[-1], End) else ()
    body = events[: len(events) - len(ending)]
    why = refusal(table, body[:1])
    if why is None:
        fit, misfits = _fitting(table, events, number)
        left = after(table, fit)
        why = None if last or left.between_deals else refusal(left, (NewDeal(),))
        if why is None:
            return fit, misfits
    return ending, [Misfit(number, body, why)]


def _fitting(table: Table, events: Iterable[Event], deal: int) -> tuple[Events, list[Misfit]]:
    fit, misfits = [], []
    for event in events:
        try:
            table = table.apply(event)
            fit.append(event)
        except Refusal as why:
            misfits.append(Misfit(deal, (event,), why))
    return tuple(fit), misfits
