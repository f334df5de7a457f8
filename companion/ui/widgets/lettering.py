"""Fits lettering into a box. Only the client can measure text, so its width is estimated."""

from functools import lru_cache
from typing import NamedTuple

from companion.ui.widgets import theme

SMALLEST = 11
GROWS_TO = 1.2  # with the user's text scale, where a deal must still fit the screen

# In ems, rounded up from Cabin Bold, which is our widest.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.25: " \N{NO-BREAK SPACE}'!,.:;ij|·",
        0.3: "()IJl",
        0.35: "[]`frt{}›",
        0.45: '"1*-<>?cs',
        0.5: "+=Lakvxz~åä–",
        0.55: "$2357FZ^egyé",
        0.6: "/469EPSTY_bdhnopquö−",
        0.65: "&8ABCKRXÅÄ",
        0.75: "GV#0@DHNUw…",
        0.9: "OQÖ%Mm♠♥♣♦⇄→✓",
    }.items()
    for letter in letters
}


class Lettering(NamedTuple):
    """Lettering at the size that it would like, on at most so many rows."""

    text: str
    size: float
    colour: str
    font: str = theme.BOLD
    rows: int = 1

    @property
    def leading(self) -> float:
        return 1.2 if self.font in (theme.BOLD, theme.BODY) else 1.0


def pairs_together(text: str) -> str:
    """So that a row does not break inside "Anna & Cia"."""
    return text.replace(" & ", "\N{NO-BREAK SPACE}&\N{NO-BREAK SPACE}")


def width_of(text: str, size: float) -> float:
    return size * sum(_WIDTHS.get(letter, 1.0) for letter in text)


def rows_for(text: str, size: float, width: float) -> int:
    """How many rows it wraps to. A word that is too long for one row counts as a hundred."""
    rows = 0
    space = width_of(" ", size)
    for paragraph in text.split("\n"):
        used = width
        for word in paragraph.split(" "):
            length = width_of(word, size)
            if length > width:
                return 100
            if used + space + length > width:
                rows = rows + 1
                used = length
            else:
                used += space + length
    return rows


@lru_cache(maxsize=2048)
def fit(
    lines: tuple[Lettering, ...], width: float, height: float, scale: float
) -> tuple[Lettering, ...]:
    """The lines as large as they can be, each with the rows that it takes. Cut as a last resort."""
    grown = min(scale, GROWS_TO)
    while True:
        fitted = tuple(_within(line, line.size * grown, width) for line in lines)
        tall = sum(line.size * line.leading * line.rows for line in fitted)
        if tall <= height or all(line.size <= SMALLEST for line in fitted):
            return fitted
        grown *= 0.95


def _within(line: Lettering, size: float, width: float) -> Lettering:
    text = line.text
    size = max(size, SMALLEST)
    while (rows := rows_for(text, size, width)) > line.rows:
        if size > SMALLEST:
            size = max(size * 0.95, SMALLEST)
        elif len(text) > 2:
            whole = text.removesuffix("…")
            text = (whole.rpartition(" ")[0].rstrip(" ,.:·&") or whole[:-1]) + "…"
        else:
            return line._replace(size=size, rows=1)
    return line._replace(text=text, size=round(size, 1), rows=rows)
