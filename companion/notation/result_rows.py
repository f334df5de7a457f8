"""The rows of a spreadsheet of results, under whatever headings its maker chose."""

import csv
import io
import re
from collections.abc import Iterator

from companion.notation.text import BadLine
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
OPTIONAL = (
    "race_to",
    "match_stage",
    "game_points_a",
    "game_points_b",
    "withdrawn_a",
    "withdrawn_b",
)
_HANG_JACKS = ("hang_jacks_a", "hang_jacks_b")
_EXACT = {column.replace("_", ""): column for column in COLUMNS + OPTIONAL}
_FIGURES = {"bullseyes": "bullseyes?", "hang_jacks": "h[au]ngjacks?|hängdaknektar"}
_SIDES = dict.fromkeys(["a", "1", "home", "hemma"], "a") | dict.fromkeys(
    ["b", "2", "away", "borta"], "b"
)


def rows(text: str, source: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each with its line. The heading gives away the separator, and may come after a title."""
    lines = text.split("\n")
    top, separator, names = _heading(lines, source)
    below = io.StringIO("\n".join(lines[top + 1 :]))
    reader = csv.reader(below, delimiter=separator, skipinitialspace=True)
    line = top + 1
    unclosed = _("A quote is not closed. Add the closing quote.")
    try:
        for row in reader:
            first_line = line + 1
            line = top + 1 + reader.line_num
            if any(_holds_a_row(cell, separator) for cell in row):
                raise BadLine(source, first_line, unclosed)
            cells = dict.fromkeys(COLUMNS + OPTIONAL, "") | dict(zip(names, row, strict=False))
            if not "".join(row).strip() or _is_note(row, names, cells) or _columns(row) == names:
                continue
            if "".join(row[len(names) :]).strip():
                words = _("The row has too many cells. Put quotes round a name that has a comma.")
                raise BadLine(source, line, words)
            cut_off = [name for name in names[len(row) :] if name in _HANG_JACKS]
            if cut_off and cells["bullseyes_a"].strip():
                words = _("The row ends before the column {column}.")
                raise BadLine(source, line, words.format(column=cut_off[0]))
            yield line, cells
    except csv.Error:
        raise BadLine(source, line + 1, unclosed) from None


def _holds_a_row(cell: str, separator: str) -> bool:
    """As a cell does whose quote was left open."""
    return any(later.count(separator) >= 4 for later in cell.split("\n")[1:])


def _is_note(row: list[str], names: list[str], cells: dict[str, str]) -> bool:
    """A team's name may start with # too."""
    names_two_teams = names[0].startswith("team_") and cells["team_a"] and cells["team_b"]
    return row[0].lstrip().startswith("# ") and not names_two_teams


def _heading(lines: list[str], source: str) -> tuple[int, str, list[str]]:
    candidates = [
        (top, separator, _columns(next(csv.reader([line[:5000]], delimiter=separator), [])))
        for top, line in enumerate(lines[:50])
        for separator in ",;\t|"
    ]
    top, separator, names = max(candidates, key=lambda found: len(set(COLUMNS) & set(found[2])))
    counts_jacks = any(column in names for column in _HANG_JACKS)
    needed = [column for column in COLUMNS if counts_jacks or column not in _HANG_JACKS]
    if wrong := [column for column in needed if names.count(column) != 1]:
        words = _("The heading needs each of these columns once: {columns}.")
        raise BadLine(source, top + 1, words.format(columns=", ".join(wrong)))
    return top, separator, names


def _columns(cells: list[str]) -> list[str]:
    """Our own headings come first, and others fill what is left. The rest are blank."""
    headings = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells[:100]]
    names = [_EXACT.get(re.sub("[^a-z]", "", heading), "") for heading in headings]
    for place, heading in enumerate(headings):
        if not names[place]:
            names[place] = next(
                (meaning for meaning in _meanings(heading) if meaning not in names), ""
            )
    return names + [""] * len(cells[100:])


def _meanings(heading: str) -> list[str]:
    """One that names no side is the first side's, and then the second's."""
    if heading in ("omgång", "rond", "roundno", "roundnumber"):
        return ["round"]
    kind = next((kind for kind, words in _FIGURES.items() if re.search(words, heading)), "team")
    side = re.sub("|".join([*_FIGURES.values(), "team|lag"]), "", heading)
    if side in _SIDES and not (heading == side and len(side) == 1):
        return [f"{kind}_{_SIDES[side]}"]
    return [f"{kind}_a", f"{kind}_b"] if heading and not side else []
