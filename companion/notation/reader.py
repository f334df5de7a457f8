"""Reads a file and checks it against the rules, or refuses it by its line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.notation import older
from companion.notation.header import Header
from companion.notation.lines import keywords, read_event, split_keyword
from companion.notation.name_lists import NameLists
from companion.notation.record import MAX_EVENTS, Record, TabRecord
from companion.notation.roster import MAX_PEOPLE, Roster
from companion.notation.stamps import Stamp, read_stamps
from companion.notation.text import BadLine, decode, despite_full_stop, quoted, split_comment
from companion.problem import Problem
from companion.rules.events import Event, StandIn
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal, pages
from companion.rules.table import Table
from companion.words.language import _
from companion.words.names import Names
from companion.words.refusals import refusal_in_a_file


class Scored(NamedTuple):
    """A session that was read, with its sheet."""

    record: Record
    pages: list[SheetDeal[Table]]

    @property
    def names(self) -> Names:
        return Names(self.record.setup.game, self.record.names, self.record.chip).at(
            self.table.sitting
        )

    @property
    def table(self) -> Table:
        return self.pages[-1].table if self.pages else self.record.setup.sit_down()


def read_session(data: bytes, source: str) -> Scored:
    found = read_file(data, source)
    if isinstance(found, TabRecord):
        raise BadLine(source, 1, _("This file holds the tab's payments, not a session."))
    return found


def read_file(data: bytes, source: str) -> Scored | TabRecord:
    return read_text(decode(data, source), source)


def read_text(text: str, source: str) -> Scored | TabRecord:
    text = text.rstrip()
    raw = text.split("\n")
    lists = NameLists(text, keywords())
    header = Header(source, lists)
    body = list[tuple[int, str]]()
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
    record = replace(record, events=events, removals=older.removals(raw))
    return Scored(entries.added_to(record), sheet)


class _Entries:
    """Reads the lines below the header, and gathers who joins, stamps and what is set aside."""

    def __init__(self, record: Record, lists: NameLists, source: str) -> None:
        self.roster = Roster(record.names)
        self._record = record
        self._setup = record.setup
        self._lists = lists
        self._source = source
        self._stamps: dict[int, tuple[Stamp, ...]] = {}
        self._aside: list[tuple[int, str, str]] = []
        numbers = re.findall("#[0-9]+", " ".join(record.names))
        self._in_names = "|".join(rf"{number}(?![0-9–-])" for number in numbers)

    def played(self, lines: list[tuple[int, str]]) -> Iterator[tuple[Event, Table]]:
        table = self._setup.sit_down()
        place = 0
        for number, typed in lines:
            line, comment = split_comment(typed, self._in_names)
            if line[:5].lower() == "aside" and split_keyword(line)[0] == "aside":
                self._aside.append((number, split_keyword(line)[1], comment))
                continue
            self._note_stamps(place, comment)
            try:
                for named in despite_full_stop(self._read, line):
                    event = self._by_chair(named, table)
                    table = table.apply(event)
                    place = place + 1
                    yield event, table
            except Refusal as refusal:
                names = Names(self._setup.game, self.roster.names).at(table.sitting)
                words = refusal_in_a_file(refusal, names)
                raise BadLine(self._source, number, words) from None
            except Problem as problem:
                raise BadLine(self._source, number, str(problem)) from None

    def added_to(self, record: Record) -> Record:
        """An entry that is set aside may name somebody whose joining was taken out."""
        aside: list[Event] = []
        if self._aside:
            for person in record.people.persons[: MAX_PEOPLE - len(self.roster.names)]:
                self.roster.add(person.name)
        for number, line, comment in self._aside:
            self._note_stamps(len(record.events) + len(aside), comment)
            try:
                read = partial(read_event, self._setup.game, roster=self.roster)
                aside.append(despite_full_stop(read, line))
            except Problem as problem:
                raise BadLine(self._source, number, str(problem)) from None
        names = tuple(self.roster.names)
        return replace(record, names=names, aside=tuple(aside), stamps=self._stamps)

    def _by_chair(self, event: Event, table: Table) -> Event:
        """A file names people, and once somebody has stood in, an entry names their chair."""
        if not table.sitting or len(table.sitting) == len(table.net) or isinstance(event, StandIn):
            return event
        for player in set(event.seats.values()) - set(table.sitting):
            raise Problem(
                _("{player} is not at the table.").format(player=self.roster.names[player])
            )
        return event.reseated({player: chair for chair, player in enumerate(table.sitting)})

    def _note_stamps(self, place: int, comment: str) -> None:
        if "[" in comment and (stamps := read_stamps(comment, self._record.started)):
            self._stamps[place] = stamps

    def _read(self, line: str) -> list[Event]:
        game, (keyword, rest) = self._setup.game, split_keyword(line)
        if keyword not in ("join", "leave") or not rest or self.roster.has(rest):
            return [read_event(game, line, self.roster)]
        people = self._lists.read(rest, MAX_PEOPLE)
        if keyword == "join":
            self.roster.note_unquoted(people)
        return [
            read_event(game, f"{keyword} {quoted(person.name)}", self.roster) for person in people
        ]
