"""Entries that the rules refuse: after a correction, or under rules that have become stricter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.notation.entries import Entries, Entry, events_of
from companion.rules.events import End, Join, Leave, NewDeal
from companion.rules.refusal import Refusal
from companion.rules.table import Table, after, refusal

OUTLAST_THEIR_DEAL = Join | Leave | End


class Misfit(NamedTuple):
    """Entries that are set aside together, and why."""

    entries: Entries
    why: Refusal


def accepted(start: Table, entries: Iterable[Entry]) -> Iterator[Table]:
    """The table after each entry, up to the first that is refused."""
    try:
        for entry in entries:
            start = start.apply(entry.event)
            yield start
    except Refusal:
        return


def fitting(table: Table, entries: Iterable[Entry]) -> tuple[Entries, list[Misfit]]:
    """Each entry that fits after those that have, and the others."""
    fit = []
    misfits = []
    for entry in entries:
        try:
            table = table.apply(entry.event)
            fit.append(entry)
        except Refusal as why:
            misfits.append(Misfit((entry,), why))
    return tuple(fit), misfits


def refitted(
    table: Table, entries: Sequence[Entry], dealers: Mapping[str, int]
) -> tuple[Entries, list[Misfit]]:
    """As `fitting`, but a deal that cannot be finished goes whole. Who dealt, by entry, stays."""
    fit = list[Entry]()
    misfits = list[Misfit]()
    for page in by_page(entries):
        kept, unfit = refit_page(table, page, dealers, last=page[-1] is entries[-1])
        fit += kept
        misfits += unfit
        table = after(table, events_of(kept))
    return tuple(fit), misfits


def by_page(entries: Iterable[Entry]) -> list[Entries]:
    pages: list[list[Entry]] = []
    for entry in entries:
        if entry.event.starts_page or not pages:
            pages.append([])
        pages[-1].append(entry)
    return list(map(tuple, pages))


def refit_page(
    table: Table, page: Entries, dealers: Mapping[str, int], *, last: bool
) -> tuple[Entries, list[Misfit]]:
    dealer = dealers.get(page[0].id, table.next_dealer)
    if dealer != table.next_dealer and dealer in table.seated and page[0].event == NewDeal():
        page = (Entry(NewDeal(dealer), at=page[0].at), *page[1:])
    fit, misfits = fitting(table, page)
    left = after(table, events_of(fit))
    why = refusal(table, [page[0].event]) if page[0].event.starts_page else None
    ends_unfinished = isinstance(page[-1].event, End) and not left.ended
    if not why and not left.between_deals and (ends_unfinished or not last):
        why = refusal(left, [NewDeal()])
    if why is None:
        return fit, misfits
    # The entry that was refused explains more than the deal that it left unfinished.
    return without_its_deal(table, page, misfits[0].why if misfits else why)


def without_its_deal(table: Table, page: Entries, why: Refusal) -> tuple[Entries, list[Misfit]]:
    lasting = [entry for entry in page if isinstance(entry.event, OUTLAST_THEIR_DEAL)]
    fit, others = fitting(table, lasting)
    deal = tuple(entry for entry in page if entry not in lasting)
    return fit, [Misfit(deal, why), *others] if deal else others
