"""Writes a session as a file that scores alike anywhere."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime

from companion.notation.lines import write_event
from companion.notation.options import write_rules
from companion.notation.record import Paid, Record, TabRecord
from companion.notation.text import quoted
from companion.notation.values import write_money
from companion.rules.all_fours import events as af
from companion.rules.events import Event, NewDeal
from companion.rules.newmarket.events import Lay


def write_session(record: Record) -> str:
    lines = list(_header(record))
    for event in merged(record.events, record.setup.players):
        if isinstance(event, NewDeal):
            lines.append("")
        lines.append(write_event(event, record.names))
    if record.aside:
        lines += ["", *(f"aside {write_event(event, record.names)}" for event in record.aside)]
    return "\n".join(lines) + "\n"


def write_tab(tab: TabRecord) -> str:
    return "\n".join(["Tab: payments", *_people_and_payments(tab.people, tab.paid)]) + "\n"


def merged(events: Iterable[Event], players: int) -> list[Event]:
    """Cards that were tapped one by one, gathered into a line for each pile, trick or run."""
    lines: list[Event] = []
    on_table = 0
    for event in events:
        match lines[-1] if lines else None, event:
            case af.Play() as last, af.Play(cards) if on_table % players:
                lines[-1] = replace(last, cards=last.cards + cards)
            case af.Took(trick=True) as pile, af.Also(cards):
                lines[-1] = replace(pile, cards=pile.cards + cards)
            case af.Took(trick=False) as pile, af.Took(seat, cards, False) if seat == pile.seat:
                lines[-1] = replace(pile, cards=pile.cards + cards)
            case Lay() as run, Lay(seat, cards) if seat == run.seat:
                lines[-1] = replace(run, cards=run.cards + cards)
            case _:
                lines.append(event)
        if isinstance(event, NewDeal):
            on_table = 0
        elif isinstance(event, af.Play):
            on_table += len(event.cards)
    return lines


def _header(record: Record) -> Iterator[str]:
    setup = record.setup
    values = {
        "Game": setup.game,
        "Players": ", ".join(map(quoted, record.names[: setup.players])),
        "Dealer": quoted(record.names[setup.dealer]),
        "Score": "-".join(map(str, setup.score)),
        "Chip": record.chip and write_money(record.chip),
        "Date": record.started and _moment(record.started),
        "Place": quoted(record.place),
        "Id": quoted(record.id),
        "Rules": quoted(setup.preset),
    }
    yield from (f"{key}: {value}" for key, value in values.items() if value)
    yield from (f"Option: {name} = {value}" for name, value in write_rules(setup.rules).items())
    yield from _people_and_payments(record.people, record.paid)


def _people_and_payments(people: Mapping[str, str], payments: Iterable[Paid]) -> Iterator[str]:
    yield from (f"Person: {quoted(name)}, {quoted(person)}" for name, person in people.items())
    for paid in payments:
        fields = [quoted(paid.payer), quoted(paid.payee), write_money(paid.amount)]
        fields += [
            _moment(paid.at),
            quoted(paid.id),
            *([_moment(paid.undone)] if paid.undone else []),
        ]
        yield f"Paid: {', '.join(fields)}"


def _moment(when: datetime) -> str:
    return when.isoformat(timespec="seconds")
