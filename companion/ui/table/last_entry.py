"""The line that always says what was entered last."""

from typing import NamedTuple

from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.events import Adjust
from companion.rules.events import NewDeal
from companion.rules.session import Table, replay
from companion.rules.statistics import hung_jack
from companion.services.store.live import LiveSession
from companion.services.store.log import Change, Kind
from companion.words.entries import tap_words
from companion.words.language import _
from companion.words.sheet import pending


class LastEntry(NamedTuple):
    words: str
    hung_by: int | None = None  # a side that has just hung the jack


def last_entry(live: LiveSession) -> LastEntry:
    log = live.log
    if log.last is Kind.UNDO:
        return LastEntry(_("Undone: {entry}").format(entry=_words(live, log.undone[-1])))
    if not log.done:
        return LastEntry(_("Nothing entered yet"))
    words, table = _words(live, log.done[-1]), live.table
    if not isinstance(table, all_fours.Table):
        return LastEntry(words)
    before = live.tables[log.done[-1].first]
    hung = hung_jack(table.deal)
    if hung and hung.side is not None and isinstance(before, all_fours.Table):
        was_known = before.deal.number == table.deal.number and hung_jack(before.deal)
        if not was_known:
            side = live.names.side(hung.side)
            return LastEntry(_("Jack hung by {side}!").format(side=side), hung.side)
    return LastEntry(". ".join(filter(None, [words, pending(table)])))


def _words(live: LiveSession, change: Change) -> str:
    if change.kind is Kind.CORRECTION:
        return _("A correction")
    before = live.tables[change.first]
    steps = list(replay(before, change.added))
    anew = isinstance(change.added[0], NewDeal | Adjust)
    return tap_words(steps, _gained(before, steps[-1][1], anew), live.names)


def _gained(before: Table, after: Table, anew: bool) -> list[int]:
    if not (isinstance(before, all_fours.Table) and isinstance(after, all_fours.Table)):
        return []
    start = after.opening if anew else before.standing
    return [now - then for then, now in zip(start.score, after.standing.score, strict=True)]
