"""What `chalk review` prints."""

from typing import Any

from companion.notation.games import notation_for
from companion.notation.reader import Scored
from companion.rules.session import games_in
from companion.words import results, sheet
from companion.words.games import words_for
from companion.words.grid import Grid, plain_cells
from companion.words.language import _


def as_json(scored: Scored) -> dict[str, Any]:
    names = scored.names
    own = notation_for(names.game).review_json(scored.pages, scored.table, names)
    return {"game": names.game, **own}


def as_text(scored: Scored) -> str:
    names = scored.names
    setup = scored.record.setup
    words = words_for(names.game)
    text = [f"{setup.game} ({setup.preset})"]
    for pages, table in games_in(scored.pages, scored.table):
        text += ["", *words.story_lines(pages, table, names, 0)]
        text += _in_columns(words.grid(pages, table, names))
    ending = [*sheet.outcome(scored.table, names), *results.highlights(scored.pages, names)]
    return "\n".join([*text, "", *ending])


def _in_columns(grid: Grid) -> list[str]:
    if not any(row.cells for row in grid.rows):
        return [f"  {row.note}" for row in grid.rows]
    head = [_("Deal"), *(mark.plain for mark in grid.head)]
    cells = [[row.label, *plain_cells(row)] for row in grid.rows]
    whole = [head, *(row for row in cells if len(row) == len(head))]
    widths = [max(map(len, column)) for column in zip(*whole, strict=True)]

    def line(row: list[str], note: str = "") -> str:
        padded = (cell.ljust(width) for cell, width in zip(row, widths, strict=False))
        return "  ".join(["", *padded, note]).rstrip()

    rows = (line(texts, row.note) for texts, row in zip(cells, grid.rows, strict=True))
    return ["", line(head), *rows, *([f"  {grid.legend}"] if grid.legend else [])]
