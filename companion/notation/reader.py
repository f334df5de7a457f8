"""Reads a file and checks it against the rules, or refuses it by its line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.notation.header import Header
from companion.notation.lines import read_event, split_keyword
from companion.notation.record import MAX_EVENTS, Record, TabRecord
from companion.notation.roster import Roster
from companion.notation.text import BadLine, decode, uncommented
from companion.problem import Problem
from companion.rules.events import Event
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal, pages
from companion.rules.table import Table
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_words


class Scored(NamedTuple):
    """A session that was read, with its sheet."""

    record: Record
    pages: list[SheetDeal[Table]]

    @property
    def names(self) -> Names:
        return Names(self.record.setup.game, self.record.names)

    @property
    def table(self) -> Table:
        return self.pages[-1].table if self.pages else self.record.setup.sit_down()


def read_session(data: bytes, source: str) -> Scored:
    found = read_file(data, source)
    if isinstance(found, TabRecord):
        raise BadLine(source, 1, _("This file holds the tab's payments, not a session."))
    return found


def read_file(data: bytes, source: str) -> Scored | TabRecord:
    raw = decode(data, source).rstrip().split("\n")
    numbered = ((number, uncommented(line)) for number, line in enumerate(raw, 1) if line)
    header, body = Header(source), list[tuple[int, str]]()
    for number, line in numbered:
        if line and (body or not header.take(number, line)):
            if len(body) == MAX_EVENTS:
                words = _("A session is over the limit of 200,000 events. Split it.")
                raise BadLine(source, number, words)
            body.append((number, line))
    if header.is_tab and not body:
        return header.tab()
    record = header.record(body[0][0] if body else len(raw))
    roster, aside = Roster(record.names), list[Event]()
    sheet = list(pages(record.setup.sit_down(), _steps(record, body, roster, aside, source)))
    events = tuple(event for page in sheet for event in page.events)
    return Scored(
        replace(record, names=tuple(roster.names), events=events, aside=tuple(aside)), sheet
    )


def _steps(
    record: Record, body: list[tuple[int, str]], roster: Roster, aside: list[Event], source: str
) -> Iterator[tuple[Event, Table]]:
    game, table = record.setup.game, record.setup.sit_down()
    for number, line in body:
        try:
            keyword, rest = split_keyword(line)
            if keyword == "aside":
                aside.append(read_event(game, rest, roster))
                continue
            event = read_event(game, line, roster)
            table = table.apply(event)
        except Refusal as refusal:
            words = refusal_words(refusal, Names(game, roster.names))
            raise BadLine(source, number, words) from None
        except Problem as problem:
            raise BadLine(source, number, str(problem)) from None
        yield event, table
