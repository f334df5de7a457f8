"""A slate with a result on it, which is the same in any theme and at any text size."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import flet as ft

from companion.problem import Problem
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Face, Plate, still_picture
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering
from companion.words.language import _
from companion.words.lines import Placing

SIDE = 288  # which fits the narrowest phone
PIXELS = 1080
_IN_A_SQUARE = 8  # rows
_ROW = 22


class Capture:
    """A slate as a PNG file."""

    def __init__(self, width: float, height: float) -> None:
        self._ratio = PIXELS / width
        self._height = height * self._ratio
        self._png = b""
        self._turn = asyncio.Lock()

    async def prepare(self, shot: ft.Screenshot) -> None:
        with suppress(Problem, RuntimeError):  # it may have left the screen
            await self.png(shot)

    async def png(self, shot: ft.Screenshot) -> bytes:
        """While anything moves on screen Flutter gives it the window's size (flutter#182476)."""
        async with self._turn:
            for _attempt in range(12):
                width, height = (int.from_bytes(self._png[at : at + 4]) for at in (16, 20))
                if max(abs(width - PIXELS), abs(height - self._height)) < 2:
                    return self._png
                await asyncio.sleep(0.25)
                self._png = (
                    await shot.capture(pixel_ratio=self._ratio) or b""
                )  # none once it has gone
        raise Problem(_("The picture could not be made. Try again."))


def framed() -> Plate:
    return Plate((), theme.SLATE, theme.SLATE_FRAME, 0, edge_width=8, glow=theme.SLATE_GLOW)


def slate_picture(
    title: str, placings: Sequence[Placing], below: str, curve: ft.Control | None = None
) -> ft.Stack:
    """It is square, unless there are too many rows for that."""
    more = _ROW * max(0, len(placings) - _IN_A_SQUARE)
    whole = Box(0, 0, SIDE, SIDE + more)
    head, middle, foot, mark = whole.inset(22, 16).rows([52, 153 + more, 33, 21], 3)
    if curve:
        middle, for_curve = middle.rows([len(placings), 2.6], 2)
    colour = theme.SIDES[placings[0].side % len(theme.SIDES)] if placings else theme.CHALK_WHITE
    faces: list[tuple[Box, Face]] = [
        (whole, framed()),
        (head, Plate((Lettering(title, 34, colour, theme.CHALK, rows=2),), padding=0)),
        (foot, Plate((Lettering(below, 12, theme.CHALK_DUST, theme.BODY, rows=2),), padding=0)),
        (mark, Plate((Lettering("Chalk", 16, theme.CHALK_DUST, theme.CHALK),), padding=0)),
    ]
    for placing, row in zip(placings, middle.rows([1] * len(placings)), strict=True):
        name, figure = row.columns([5, 3], 6)
        ink = theme.CHALK_WHITE if placing.ahead else theme.CHALK_DUST
        lettering = Lettering(
            placing.name,
            min(21, row.height * 0.75),
            theme.SIDES[placing.side % len(theme.SIDES)],
            rows=2 if row.height > 44 else 1,
        )
        size = min(64, row.height * 0.95)
        font = theme.CHALK if size >= 32 else theme.BOLD
        faces += [
            (name, Plate((lettering,), align=-1, padding=0)),
            (
                figure,
                Plate(
                    (Lettering(placing.figure, size, ink, font),),
                    align=1,
                    padding=0,
                ),
            ),
        ]
    picture = still_picture(faces, whole)
    if curve:
        x, y, width, height = for_curve
        picture.controls.append(ft.Container(curve, left=x, top=y, width=width, height=height))
    return picture
