"""Writes a session as a file that scores alike anywhere."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from companion.notation import payments, tracking
from companion.notation.amounts import write_money
from companion.notation.dates import write_moment
from companion.notation.entries import Entry, implied_id
from companion.notation.fields import line
from companion.notation.games import notation_for
from companion.notation.lines import write_stored
from companion.notation.options import for_a_file
from companion.notation.record import Paid, People, Record, TabRecord
from companion.notation.stamps import write_stamps
from companion.notation.text import quoted
from companion.rules.events import Event, NewDeal, StandIn

_COMMENTS_AT = 27


def write_session(record: Record) -> str:
    game = notation_for(record.setup.game)
    lines = list(_header(record))
    stamps = _Stamps(record)
    seats = list(record.names)
    for event in game.merged(record.events, record.setup.players):
        if isinstance(event, NewDeal):
            lines.append("")
        names = record.names if isinstance(event, StandIn) else seats
        lines.append(stamps.beside(game.write_event(event, names), event))
        if isinstance(event, StandIn):
            seats[seats.index(names[event.instead_of])] = names[event.seat]
    if record.aside:
        lines.append("")
    for event in record.aside:
        lines.append(stamps.beside(f"aside {game.write_event(event, record.names)}", event))
    return "\n".join(lines) + "\n"


def write_tab(tab: TabRecord) -> str:
    lines = ["Tab: payments"]
    if tab.group:
        lines.append(f"In-group: {', '.join(map(quoted, tab.group))}")
    if tab.group_name:
        lines.append(line("Group-name", *tab.group_name))
    if tab.invitation:
        lines.append(f"Invitation: {quoted(tab.invitation)}")
    for name, game, rules in tab.house_rules:
        options = (f"{option} = {value}" for option, value in for_a_file(rules).items())
        lines.append(f"House-rules: {', '.join([quoted(name), game, *options])}")
    lines += map(tracking.write_season, tab.seasons)
    lines += (line("Departed", *departed) for departed in tab.departed)
    return "\n".join([*lines, *_people_and_payments(tab.people, tab.paid)]) + "\n"


class _Stamps:
    """Hands out a record's stamps, line by line. What a reader can work out is left unsaid."""

    def __init__(self, record: Record) -> None:
        self._record = record
        copy = record.copy() if record.stamps else None
        self._pairs = copy and pairwise((Entry(Event()), *copy.entries, *copy.aside))

    def beside(self, line: str, event: Event) -> str:
        if not self._pairs:
            return line
        game = self._record.setup.game
        pairs = [next(self._pairs) for _card in notation_for(game).card_by_card(event)]
        if all(
            entry.at is None and entry.id == implied_id(before.id, write_stored(game, entry.event))
            for before, entry in pairs
        ):
            return line
        stamps = write_stamps((entry for _before, entry in pairs), self._record.started)
        return f"{line:<{_COMMENTS_AT}} # {stamps}"


def _header(record: Record) -> Iterator[str]:
    setup = record.setup
    values = {
        "Game": setup.game,
        "Players": ", ".join(map(quoted, record.names[: setup.players])),
        "Dealer": quoted(record.names[setup.dealer]),
        "Score": "-".join(map(str, setup.score)),
        "Chip": record.chip and write_money(record.chip),
        "For-fun": record.for_fun and "yes",
        "Date": record.started and write_moment(record.started),
        "Undated": record.undated and "yes",
        "Place": quoted(record.place),
        "Note": quoted(record.note),
        "Id": quoted(record.id),
        "Copy-of": quoted(record.copy_of),
        "In-group": record.group and ", ".join(map(quoted, record.group)),
        "Deleted": record.deleted and "yes",
        "Rules": quoted(setup.preset),
    }
    yield from (f"{key}: {value}" for key, value in values.items() if value)
    yield from (f"Option: {name} = {value}" for name, value in for_a_file(setup.rules).items())
    yield from tracking.write_versions(record)
    yield from payments.write_intakes(record)
    yield from _people_and_payments(record.people, record.paid)


def _people_and_payments(people: People, made: Iterable[Paid]) -> Iterator[str]:
    yield from tracking.write_people(people)
    for paid in made:
        yield from payments.write_payment(paid)
