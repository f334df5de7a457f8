"""Writes a session as a file that scores alike anywhere."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime

from companion.notation.amounts import write_money
from companion.notation.games import notation_for
from companion.notation.options import write_rules
from companion.notation.record import Paid, Record, TabRecord
from companion.notation.text import quoted
from companion.rules.events import NewDeal


def write_session(record: Record) -> str:
    game, lines = notation_for(record.setup.game), list(_header(record))
    for event in game.merged(record.events, record.setup.players):
        if isinstance(event, NewDeal):
            lines.append("")
        lines.append(game.write_event(event, record.names))
    if record.aside:
        lines += ["", *(f"aside {game.write_event(event, record.names)}" for event in record.aside)]
    return "\n".join(lines) + "\n"


def write_tab(tab: TabRecord) -> str:
    """The payments that belong to no session, as a file."""
    return "\n".join(["Tab: payments", *_people_and_payments(tab.people, tab.paid)]) + "\n"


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
        fields += [_moment(paid.at), quoted(paid.id)]
        if paid.undone:
            fields.append(_moment(paid.undone))
        yield f"Paid: {', '.join(fields)}"


def _moment(when: datetime) -> str:
    return when.isoformat(timespec="seconds")
