"""League results from CSV, as a spreadsheet really saves them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from companion.notation.text import BadLine, decode, folded, read_name, read_number
from companion.problem import Problem
from companion.rules.league.matches import Tally, final
from companion.words.language import _

COLUMNS = (
    "round",
    "team_a",
    "bullseyes_a",
    "hang_jacks_a",
    "team_b",
    "bullseyes_b",
    "hang_jacks_b",
)
MAX_ROWS = 20_000


class Result(NamedTuple):
    """One row of the file. Teams are places in `Results.teams`."""

    line: int
    round: int
    first: int
    second: int
    tally: Tally | None  # None has yet to be played


class Results(NamedTuple):
    """A file's teams, in the order first named, and its rows."""

    teams: list[str]
    results: list[Result]

    @property
    def matches(self) -> list[tuple[int, int, Tally]]:
        return [(r.first, r.second, r.tally) for r in self.results if r.tally]


def read_results(data: bytes, source: str) -> Results:
    found, seeds, busy = Results([], []), dict[str, int](), dict[tuple[int, int], int]()

    def seed(cell: str) -> int:
        name = read_name(re.sub(r"^'(?=[=+@-])", "", cell.strip()))  # our own formula guard
        # A stray full stop must not split a team in two.
        key = folded(unicodedata.normalize("NFKC", name)).rstrip(".")
        if key not in seeds:
            seeds[key] = len(seeds)
            found.teams.append(name)
        return seeds[key]

    for line, cells in _rows(decode(data, source), source):
        try:
            result = Result(
                line,
                _number(cells, "round", 1),
                seed(cells["team_a"]),
                seed(cells["team_b"]),
                _tally(cells),
            )
            for team in (result.first, result.second):
                if (result.round, team) in busy:
                    words = _("{team} plays twice in round {round}: also on row {row}.")
                    row = busy[result.round, team]
                    raise Problem(words.format(team=found.teams[team], round=result.round, row=row))
                busy[result.round, team] = line
            if len(found.results) == MAX_ROWS:
                raise Problem(_("The file is over the limit of 20,000 results."))
        except Problem as problem:
            raise BadLine(source, line, str(problem)) from None
        found.results.append(result)
    if not found.results:
        raise BadLine(source, 1, _("The file has no results below its heading."))
    return found


def _rows(text: str, source: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Below the heading, which gives away the separator and may come after a title."""
    lines = text.split("\n")
    top, separator, names = _heading(lines, source)
    reader = csv.reader(
        io.StringIO("\n".join(lines[top + 1 :])), delimiter=separator, skipinitialspace=True
    )
    try:
        for row in reader:
            line, note = top + 1 + reader.line_num, row and row[0].lstrip().startswith("# ")
            if note or not "".join(row).strip() or list(map(_column, row)) == names:
                continue
            if "".join(row[len(names) :]).strip():
                words = _("The row has too many cells. Put quotes round a name that has a comma.")
                raise BadLine(source, line, words)
            yield line, dict(zip(names, row + [""] * len(names), strict=False))
    except csv.Error:
        raise BadLine(
            source, top + reader.line_num + 1, _("A quote is not closed. Add the closing quote.")
        ) from None


def _heading(lines: list[str], source: str) -> tuple[int, str, list[str]]:
    candidates = [
        (
            top,
            separator,
            [_column(cell) for cell in next(csv.reader([line[:5000]], delimiter=separator), [])],
        )
        for top, line in enumerate(lines[:50])
        for separator in ",;\t|"
    ]
    top, separator, names = max(candidates, key=lambda found: len(set(COLUMNS) & set(found[2])))
    if wrong := [column for column in COLUMNS if names.count(column) != 1]:
        words = _("The heading needs each of these columns once: {columns}.")
        raise BadLine(source, top + 1, words.format(columns=", ".join(wrong)))
    return top, separator, names


def _column(cell: str) -> str:
    letters = re.sub("[^a-z]", "", cell.lower())
    return next((column for column in COLUMNS if column.replace("_", "") == letters), letters)


def _tally(cells: dict[str, str]) -> Tally | None:
    columns = ("bullseyes_a", "bullseyes_b", "hang_jacks_a", "hang_jacks_b")
    if not any(cells[column].strip() for column in columns):
        return None
    first, second, hung_first, hung_second = (_number(cells, column) for column in columns)
    return final(Tally((first, second), (hung_first, hung_second)))


def _number(cells: dict[str, str], column: str, least: int = 0) -> int:
    text = unicodedata.normalize("NFKC", cells[column]).strip()
    if re.fullmatch(r"[0-9]([.,][0-9]{1,9})?E\+0[0-9]", text):  # a cell formatted as scientific
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    try:
        return read_number(re.sub("[.,]00?$", "", text), least)
    except Problem as problem:
        raise Problem(f"{column}: {problem}") from None
