"""The header lines that an export adds, by which devices compare what they have."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.notation import older
from companion.notation.dates import read_as_written
from companion.notation.entries import Rewrite, Rewrites
from companion.notation.fields import Lines, line, read_detail, read_versions, rows
from companion.notation.record import (
    Answered,
    Departed,
    GroupName,
    InGroup,
    NamedSeason,
    People,
    Person,
    Record,
)
from companion.notation.text import (
    excerpt,
    read_name,
    read_number,
    unquoted,
)
from companion.notation.versions import Versions, read_version
from companion.problem import Problem
from companion.words.language import _

_DIGIT = re.compile("[0-9]")


def read_id(text: str) -> str:
    return read_name(unquoted(text))


def read_yes(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise Problem(_("'{text}' is neither yes nor no.").format(text=excerpt(text)))
    return text.lower() == "yes"


def read_group(header: Lines) -> InGroup | None:
    return next(iter(rows(header, "in-group", InGroup)), None)


def with_versions(record: Record, header: Lines) -> Record:
    details = older.changed(header)
    details += rows(header, "version", lambda what, text: (read_detail(what), read_versions(text)))
    seen = Versions.of(version for one in header.each("seen", read_versions) for version in one)
    by_writer = rows(header, "rewrote", _read_rewrites)
    rewrites = {version: places for theirs in by_writer for version, places in theirs.items()}
    return replace(record, versions=dict(details), seen=seen, rewrites=rewrites)


def read_people(header: Lines) -> People:
    renamed = older.renamed(header)
    named = dict(rows(header, "named", lambda who, name, text: (who, (name, read_versions(text)))))
    colours = (int(digit) for line in header.each("colours", str) for digit in _DIGIT.findall(line))

    def person(name: str, identity: str) -> Person:
        given, versions = named.get(identity) or (name, renamed.get(identity, Versions()))
        return Person(name, identity, given, versions, next(colours, None))

    def answered(gone: str, kept: str, name: str, text: str, *, same: bool) -> Answered:
        return Answered(gone, kept, name, same, read_versions(text))

    persons = rows(header, "person", person)
    answers = [
        *older.aliases(header, persons),
        *rows(header, "merged", partial(answered, same=True)),
        *rows(header, "apart", partial(answered, same=False)),
    ]
    return People(tuple(persons), tuple(answers))


def read_seasons(header: Lines) -> tuple[NamedSeason, ...]:
    def season(identity: str, name: str, first: str, end: str, versions: str) -> NamedSeason:
        last = None if end.lower() in ("open", "removed") else read_as_written(end).date()
        removed = end.lower() == "removed"
        began = read_as_written(first).date()
        return NamedSeason(identity, name, began, last, removed, read_versions(versions))

    return tuple(rows(header, "season", season))


def read_departed(header: Lines) -> tuple[Departed, ...]:
    return tuple(rows(header, "departed", lambda one, text: Departed(one, read_versions(text))))


def read_group_name(header: Lines) -> GroupName | None:
    names = rows(header, "group-name", lambda name, text: GroupName(name, read_versions(text)))
    return next(iter(names), None)


def write_season(season: NamedSeason) -> str:
    end = "removed" if season.removed else str(season.last or "open")
    return line("Season", season.id, season.name, str(season.first), end, season.versions)


def write_versions(record: Record) -> Iterator[str]:
    for detail, versions in sorted(record.versions.items()):
        if versions:
            yield line("Version", detail, versions)
    if record.seen:
        yield line("Seen", record.seen)
    yield from _write_rewrites(record.rewrites)


def write_people(people: People) -> Iterator[str]:
    for person in people.persons:
        yield line("Person", person.name, person.id)
        if person.versions or person.given != person.name:
            yield line("Named", person.id, person.given, person.versions)
    if colours := [str(person.colour) for person in people.persons if person.colour is not None]:
        yield f"Colours: {''.join(colours)}"
    for gone, kept, name, same, versions in people.answers:
        yield line("Merged" if same else "Apart", gone, kept, name, versions)


def _write_rewrites(rewrites: Rewrites) -> Iterator[str]:
    """A line for each writer, such as `3fa9c1, 9:2:e07 40:5+6`, which packs well."""
    by_writer = defaultdict[str, dict[int, str]](dict)
    for version, (places, cut) in rewrites.items():
        writer, count = version.split("-")
        marks = f":{'+'.join(sorted(cut))}" if cut else ""
        by_writer[writer][int(count)] = "+".join(map(str, sorted(places))) + marks
    for writer, theirs in sorted(by_writer.items()):
        yield f"Rewrote: {writer}, {' '.join(f'{n}:{theirs[n]}' for n in sorted(theirs))}"


def _read_rewrites(writer: str, text: str) -> Rewrites:
    rewrites = {}
    for rewrite in text.split():
        count, places, marks, *_more = [*rewrite.split(":"), "", ""]
        numbers = map(read_number, places.split("+")) if places else ()
        cut = map(read_version, marks.split("+")) if marks else ()
        rewrites[read_version(f"{writer}-{count}")] = Rewrite(frozenset(numbers), frozenset(cut))
    return rewrites
