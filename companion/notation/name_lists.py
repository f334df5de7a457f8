"""Several names on one line, as in `Anna, Bo and Cia`."""

import re
from functools import cached_property
from typing import NamedTuple

from companion.notation.text import split_field

_AND = re.compile(r"(?:^| )(?:and|och|&) ", re.IGNORECASE)


class WrittenName(NamedTuple):
    """A name, and whether it was in quotes."""

    name: str
    in_quotes: bool


class NameLists:
    """Reads the lists of one file. Words that another line uses for one person are one name."""

    def __init__(self, whole_file: str, keywords: set[str]) -> None:
        self._file = whole_file
        self._keywords = keywords

    def read(self, text: str, most: int) -> list[WrittenName]:
        """Stops at one more than `most`, which the caller refuses."""
        names: list[WrittenName] = []
        rest: str | None = text
        while rest and len(names) <= most:
            name, in_quotes, rest = split_field(rest, ",")
            names.append(WrittenName(name, in_quotes))
        if not names or names[-1].in_quotes:
            return names
        *others, (last, _in_quotes) = names
        if last.endswith(".") and self._has_full_stops:
            last = last[:-1]
        # In `Anna & Bo, Cia & Dan` each pair is a side.
        pairs = any(_AND.search(other.name) for other in others if not other.in_quotes)
        if pairs or not _AND.search(last) or self._is_one_person(last):
            return [*others, WrittenName(last, in_quotes=False)]
        parts = [split_field(part, "\n") for part in _AND.split(last, most) if part]
        return [*others, *(WrittenName(name, in_quotes) for name, in_quotes, _rest in parts)]

    @cached_property
    def _subjects(self) -> str:
        """What follows the keyword of each line that is about one person."""
        about_one = "|".join(self._keywords - {"join", "leave"} | {"person", "dealer"})
        lines = re.findall(rf"(?im)^[ \t]*(?:{about_one})\b[: \t]*(.*)", self._file)
        return "".join(f"\n{line}" for line in lines).casefold()

    @cached_property
    def _has_full_stops(self) -> bool:
        """Only then is one at the end of a list no part of the last name."""
        return bool(re.search(r"(?im)^[ \t]*(game:[^#\n]*|deal)\.[ \t]*$", self._file))

    def _is_one_person(self, words: str) -> bool:
        return f"\n{words.casefold()}" in self._subjects
