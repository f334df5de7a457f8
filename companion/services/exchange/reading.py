"""Step one of receiving: from a link, a message or a file to what it holds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO

from companion.notation import codes
from companion.notation.reader import Scored, read_text
from companion.notation.record import Record, TabRecord
from companion.notation.text import cleaned, decode
from companion.problem import Problem
from companion.services.exchange import archives
from companion.words.language import _

AT_ONCE = 50  # files, or else one whole code, so that a whole history is never in memory


@dataclass(frozen=True)
class Delivery:
    """One code, or one file in the notation. All of it is from one device at one moment."""

    files: dict[str, Scored | TabRecord]  # by what each is called in a message
    unreadable: list[str]  # why, with its name
    is_code: bool = False
    through: float = 1  # how much of its zip has been read with it

    @property
    def records(self) -> list[Record | TabRecord]:
        return [file.record if isinstance(file, Scored) else file for file in self.files.values()]

    def only(self, source: str) -> "Delivery":
        """Returns it with one of its sessions, and what it says of the group."""
        kept = {n: f for n, f in self.files.items() if n == source or isinstance(f, TabRecord)}
        return replace(self, files=kept)

    @cached_property
    def identities(self) -> set[str]:
        """Returns those of all the people in it."""
        return {
            identity
            for record in self.records
            for person in record.people.persons
            for identity in record.people.identities(person)
        }


def read_message(text: str) -> list[Delivery]:
    """A link or a message, as it was opened, scanned or pasted."""
    if not codes.has_code(text):
        raise Problem(_("There is no code from Chalk in that. Ask for it again."))
    return _in_codes(text, _("The code"))


def read_files(file: BinaryIO, source: str) -> Iterator[Delivery]:
    """A file in the notation, a text with codes in it, or a zip of those."""
    try:
        for name, data, through in archives.unpacked(file, source):
            yield from (replace(one, through=through) for one in _in_file(data, name))
    except Problem as problem:
        yield refused(problem)


def refused(problem: Problem) -> Delivery:
    return Delivery({}, [str(problem)])


def in_batches(deliveries: Iterable[Delivery]) -> Iterator[list[Delivery]]:
    batch: list[Delivery] = []
    for delivery in deliveries:
        batch.append(delivery)
        if sum(len(one.files) or 1 for one in batch) >= AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


def _in_file(data: bytes, source: str) -> list[Delivery]:
    """A session is never taken for a code, whatever its players are called."""
    if data.startswith(b"SQLite format 3"):
        words = _("{file} is a whole backup, not a session. Restore it instead.")
        return [refused(Problem(words.format(file=source)))]
    try:
        text = decode(data, source)
    except Problem as problem:
        return [refused(problem)]
    as_notation = _delivery({source: text}, is_code=False)
    if as_notation.files or not codes.has_code(text):
        return [as_notation]
    try:
        return _in_codes(text, source)
    except Problem as problem:
        return [refused(Problem(f"{source}: {problem}"))]


def _in_codes(text: str, source: str) -> list[Delivery]:
    deliveries = []
    counted = 0
    for files in codes.read_each(text):
        named = {f"{source} ({n})": cleaned(file) for n, file in enumerate(files, counted + 1)}
        deliveries.append(_delivery(named, is_code=True))
        counted += len(files)
    return deliveries


def _delivery(files: dict[str, str], *, is_code: bool) -> Delivery:
    delivery = Delivery({}, [], is_code)
    for source, text in files.items():
        try:
            delivery.files[source] = read_text(text, source)
        except Problem as problem:
            delivery.unreadable.append(str(problem))
    return delivery
