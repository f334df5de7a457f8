"""Two copies of a session in words, for somebody who has to choose."""

from collections.abc import Sequence

from companion.notation.dates import from_milliseconds
from companion.notation.entries import alike_at_start
from companion.notation.options import write_rules
from companion.notation.record import Record
from companion.rules.events import Event, NewDeal
from companion.rules.table import after
from companion.services.exchange.outcomes import Side
from companion.words import sheet
from companion.words.forms import moment, money
from companion.words.language import _, ngettext
from companion.words.names import Names

MOST_ENTRIES = 10


def sides(ours: Record, theirs: Record) -> tuple[Side, Side]:
    told = _entry_words(ours), _entry_words(theirs)
    shared = alike_at_start(*told)
    return _side(ours, theirs, told[0], shared), _side(theirs, ours, told[1], shared)


def _side(record: Record, other: Record, entries: Sequence[str], shared: int) -> Side:
    table = after(record.setup.sit_down(), record.events)
    facts = [
        *sheet.outcome(table, Names(record.setup.game, record.names)),
        ngettext("{n} deal", "{n} deals", table.deal.number),
        *(fact for fact in _header_words(record) if fact not in _header_words(other)),
    ]
    if last := max((entry.at or 0 for entry in record.copy().entries), default=0):
        facts.append(
            _("Last entry {when}").format(when=moment(from_milliseconds(last).astimezone()))
        )
    shown, more = list(entries[shared:][:MOST_ENTRIES]), len(entries) - shared - MOST_ENTRIES
    if more > 0:
        shown.append(ngettext("and {n} more", "and {n} more", more))
    return Side(facts, shown)


def _entry_words(record: Record) -> list[str]:
    """Each with the number of its deal."""
    names, copy, deal, told = Names(record.setup.game, record.names), record.copy(), 0, []

    def words(event: Event) -> str:
        return sheet.entry_words(event, names)

    for entry in copy.entries:
        deal += isinstance(entry.event, NewDeal)
        told.append(f"{deal} · {words(entry.event)}")
    return told + [_("Set aside: {entry}").format(entry=words(one.event)) for one in copy.aside]


def _header_words(record: Record) -> list[str]:
    setup = record.setup
    return [
        ", ".join(record.names[: setup.players]),
        _("{name} deals first").format(name=record.names[setup.dealer]),
        *([_("A chip is worth {amount}").format(amount=money(record.chip))] if record.chip else []),
        *([record.place] if record.place else []),
        *([moment(record.started)] if record.started else []),
        *(["–".join(map(str, setup.score))] if setup.score else []),
        *(f"{option} = {value}" for option, value in write_rules(setup.rules).items()),
    ]
