"""Reads a file and checks it against the rules, or refuses it by its line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.notation.header import Header
from companion.notation.lines import keywords, read_event, split_keyword
from companion.notation.name_lists import NameLists
from companion.notation.record import MAX_EVENTS, Record, TabRecord
from companion.notation.roster import MAX_PEOPLE, Roster
from companion.notation.text import BadLine, decode, despite_full_stop, quoted, uncommented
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
    text = decode(data, source).rstrip()
    raw, lists = text.split("\n"), NameLists(text, keywords())
    header, body = Header(source, lists), list[tuple[int, str]]()
    for number, line in enumerate(raw, 1):
        says_something = line.lstrip()[:1] not in ("", "#")
        if says_something and (body or not header.take(number, line)):
            if len(body) == MAX_EVENTS:
                words = _("A session is over the limit of 200,000 events. Split it.")
                raise BadLine(source, number, words)
            body.append((number, line))
    if header.is_tab and not body:
        return header.tab()
    record = header.record(body[0][0] if body else len(raw))
    entries = _Entries(record, lists, source)
    entries.roster.note_unquoted(header.players)
    sheet = list(pages(record.setup.sit_down(), entries.played(body)))
    events = tuple(event for page in sheet for event in page.events)
    return Scored(
        replace(
            record, names=tuple(entries.roster.names), events=events, aside=tuple(entries.aside)
        ),
        sheet,
    )


class _Entries:
    """Reads the lines below the header, and gathers who joins and what is set aside."""

    def __init__(self, record: Record, lists: NameLists, source: str) -> None:
        self.roster, self.aside = Roster(record.names), list[Event]()
        self._setup, self._lists, self._source = record.setup, lists, source
        numbers = re.findall("#[0-9]+", " ".join(record.names))
        self._in_names = "|".join(rf"{number}(?![0-9–-])" for number in numbers)

    def played(self, lines: list[tuple[int, str]]) -> Iterator[tuple[Event, Table]]:
        table = self._setup.sit_down()
        for number, line in lines:
            try:
                for event in despite_full_stop(self._read, uncommented(line, self._in_names)):
                    table = table.apply(event)
                    yield event, table
            except Refusal as refusal:
                words = refusal_words(refusal, Names(self._setup.game, self.roster.names))
                raise BadLine(self._source, number, words) from None
            except Problem as problem:
                raise BadLine(self._source, number, str(problem)) from None

    def _read(self, line: str) -> list[Event]:
        game, (keyword, rest) = self._setup.game, split_keyword(line)
        if keyword == "aside":
            self.aside.append(read_event(game, rest, self.roster))
            return []
        if keyword not in ("join", "leave") or not rest or self.roster.has(rest):
            return [read_event(game, line, self.roster)]
        people = self._lists.read(rest, MAX_PEOPLE)
        if keyword == "join":
            self.roster.note_unquoted(people)
        return [read_event(game, f"{keyword} {quoted(one.name)}", self.roster) for one in people]
