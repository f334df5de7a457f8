"""What follows a corrected deal: each game keeps the deals that were played in it."""

from collections.abc import Mapping, Sequence

from companion.notation.entries import Entries, Entry, events_of
from companion.rules.events import Abandon, End, NewDeal
from companion.rules.refusal import Refusal, RefusalCode
from companion.rules.table import Table, after, refusal
from companion.services.store.soundness import Misfit, by_page, refit_page, without_its_deal


def as_played(
    table: Table, game: int, later: Entries, opening: set[str], dealers: Mapping[str, int]
) -> tuple[Entries, list[Misfit]]:
    """Refits the entries after a deal of this `game`. Those that are `opening` began a game.

    If a game now ends sooner, its spare deals are set aside. If it no longer ends, and the table
    has played on, it is left unfinished.
    """
    fit = list[Entry]()
    misfits = list[Misfit]()
    pages = by_page(later)
    for place, page in enumerate(pages):
        if page[0].id in opening:
            is_left = table.next_game == game and any(map(_has_play, pages[place:]))
            if is_left and not refusal(table, [Abandon()]):
                fit.append(Entry(Abandon(), at=page[0].at))
                table = table.apply(Abandon())
            game = table.next_game
        if table.next_game == game:
            kept, unfit = refit_page(table, page, dealers, last=page is pages[-1])
        else:
            kept, unfit = without_its_deal(table, page, Refusal(RefusalCode.AFTER_THE_WIN))
        fit += kept
        misfits += (misfit for misfit in unfit if _is_worth_keeping(misfit))
        table = after(table, events_of(kept))
    return tuple(fit), misfits


def _is_worth_keeping(misfit: Misfit) -> bool:
    """A deal that was only begun says nothing, nor does leaving a game that is now won."""
    return not all(isinstance(entry.event, NewDeal | Abandon) for entry in misfit.entries)


def _has_play(page: Sequence[Entry]) -> bool:
    return not all(isinstance(entry.event, NewDeal | End) for entry in page)
