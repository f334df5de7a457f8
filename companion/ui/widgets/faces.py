"""What the pieces of a scene look like: plates of lettering, cards, chips and chalk strokes."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol

import flet as ft

from companion.rules.cards import Suit
from companion.ui.widgets import theme
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lean import (
    Area,
    Letters,
    Overlay,
    Span,
    Value,
    all_round,
    gradient,
    rim,
    towards,
    value,
)
from companion.ui.widgets.lettering import Lettering, fit
from companion.ui.widgets.surface import current
from companion.words.names import SYMBOLS, rank_letter

MOTION = 260  # milliseconds. Flutter all but skips it where the device asks for less motion.
_TEXT_ALIGN = {-1: ft.TextAlign.START, 0: ft.TextAlign.CENTER, 1: ft.TextAlign.END}


class Face(Protocol):
    """A value that says how a piece looks, so that an equal one need not be painted again."""

    def paint(self, holder: Area, box: Box, spoken: str) -> None: ...


_GLIDING = value(duration=MOTION, curve=ft.AnimationCurve.EASE_OUT_CUBIC)
_SPRINGING = value(duration=MOTION, curve=ft.AnimationCurve.EASE_OUT_BACK)
_CARD_BACK = gradient(
    "linear",
    [theme.CARD_RED, theme.CARD_BACK],
    begin=towards(-0.1, -0.07),
    end=towards(0.1, 0.07),
    tile_mode=ft.GradientTileMode.MIRROR,
)
_CHIP_EDGE = gradient(
    "sweep",
    [theme.CARD_RED, theme.CARD_RED, theme.CARD, theme.CARD] * 6,
    stops=tuple((stripe + part) / 6 for stripe in range(6) for part in (0, 0.62, 0.62, 1)),
    center=towards(0, 0),
)


class Plate(NamedTuple):
    """Lettering, on a rounded ground or on none. `align` is -1 for the left and 1 for the right."""

    lines: tuple[Lettering, ...] = ()
    ground: str | None = None
    edge: str | None = None
    radius: float = 12
    align: int = 0
    padding: float = 4
    edge_width: float = 1.5
    glow: str | None = None  # a lighter colour in the middle of the ground

    def fitted(self, box: Box, scale: float) -> tuple[Lettering, ...]:
        rim = self.edge_width if self.edge else 0
        return fit(self.lines, box.width - 2 * (self.padding + rim), box.height - 2 * rim, scale)

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        holder.bgcolor = self.ground
        holder.border_radius = self.radius if self.ground or self.edge else None
        holder.border = rim(self.edge_width, self.edge) if self.edge else None
        if self.glow and self.ground:
            holder.gradient = _glow(self.glow, self.ground)
        if not self.lines and not spoken:
            holder.content = None
            return
        if not isinstance(holder.content, Letters):
            holder.content = Letters()
        lines = self.fitted(box, current.get().text_scale) or (Lettering(" ", 11, theme.CLEAR),)
        _letter(holder.content, lines, spoken)
        holder.content.text_align = _TEXT_ALIGN[self.align]
        holder.alignment = towards(self.align, 0)
        holder.padding = value(left=self.padding, right=self.padding) if self.align else None


class PlayingCard(NamedTuple):
    """Face up, or face down if nothing is known. A suit alone is round, unlike any ace."""

    rank: int | None = None
    suit: Suit | None = None
    tilt: float = 0  # radians
    ring: str | None = None
    spent: bool = False
    overlapped: bool = False  # by the next card, so that only its corner shows
    turns: bool = False  # over, when another card takes its place

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        card = Area(
            self._front(box, spoken) if self.rank or self.suit else None,
            width=box.width,
            height=box.height,
            bgcolor=theme.CARD_SPENT if self.spent else theme.CARD,
            border_radius=box.width / 8,
            border=rim(3, self.ring) if self.ring else rim(0.5, theme.CARD_EDGE),
            rotate=self.tilt or None,
        )
        if self.suit and not self.rank:
            card.height = card.border_radius = box.width
            card = Area(card, width=box.width, height=box.height, alignment=towards(0, 0))
        elif not self.rank:
            card.bgcolor = theme.CARD_RED
            card.border = rim(box.width / 12, theme.CARD)
            card.gradient = _CARD_BACK
        if self.turns:
            self._turn_to(card, holder)
        else:
            holder.content = card

    def _turn_to(self, card: Area, holder: Area) -> None:
        """A card that has only changed its size does not turn again."""
        if not isinstance(holder.content, ft.AnimatedSwitcher):
            growing = ft.AnimatedSwitcherTransition.SCALE
            holder.content = ft.AnimatedSwitcher(Area(), MOTION, MOTION // 3, transition=growing)
        shown = holder.content.content
        which = (self.rank, self.suit)
        if isinstance(shown, Area) and shown.data == which:
            shown.content = card
        else:
            holder.content.content = Area(card, data=which)

    def _front(self, box: Box, spoken: str) -> ft.BaseControl:
        ink = theme.CARD_RED if self.suit and self.suit.red else theme.CARD_BLACK
        rank = rank_letter(self.rank) if self.rank else ""
        pip = SYMBOLS[self.suit] if self.suit else rank
        if self.rank and self.suit and (self.overlapped or box.width < 36):
            size = box.height * (0.31 if len(rank) == 1 else 0.24)  # "Kn" must fit the same strip
            index = _text(Lettering(f"{rank}\n{pip}", size, ink), spoken)
            return Area(index, padding=value(left=3, top=1))
        middle = _text(Lettering(pip, box.width * 0.52, ink), spoken)
        if not self.rank:
            return Area(middle, alignment=towards(0, 0))
        corner = _text(Lettering(rank if self.suit else "", box.width * 0.3, ink), "")
        in_corner = Area(corner, left=box.width * 0.09, top=box.width * 0.03)
        return Overlay([Area(middle, alignment=towards(0, 0.25)), in_corner])


class Chips(NamedTuple):
    """A pile of chips, which slides to wherever it is put. An empty one fades away."""

    number: int | None  # None is a chip with no figure on it

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        if holder.content is None:
            holder.animate_position = holder.animate_opacity = _GLIDING
            holder.ignore_interactions = True
        holder.opacity = 0 if self.number == 0 else 1
        if self.number == 0 and holder.content:
            return  # it keeps its figure while it goes
        size = box.width
        [figure] = fit(
            (Lettering(str(self.number or " "), size * 0.42, theme.CARD),), size * 0.66, size, 1
        )
        inlay = Area(
            _text(figure, ""), alignment=towards(0, 0), bgcolor=theme.CARD_RED, border_radius=size
        )
        beneath = range(min(3, (self.number or 0) // 4) + 1, 0, -1)
        holder.content = Area(
            inlay,
            padding=all_round(size * 0.1),
            border_radius=size,
            gradient=_CHIP_EDGE,
            border=rim(1.5, theme.CARD_BACK),
            shadow=tuple(
                value(color=theme.CARD_BACK if chip % 2 else theme.CARD_SPENT, offset=(0, 2 * chip))
                for chip in beneath
            ),
        )


class Stroke(NamedTuple):
    """One chalk stroke of a tally, which is drawn from its top when it comes."""

    colour: str
    tilt: float
    drawn: bool

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        if not isinstance(holder.content, Area):
            holder.content = Area(bgcolor=self.colour, border_radius=2, animate=_GLIDING)
            holder.alignment = towards(0, -1)
            holder.rotate = self.tilt
            holder.bgcolor = ft.Colors.with_opacity(0.11, self.colour)
            holder.border_radius = 2
        holder.content.width, holder.content.height = box.width, box.height if self.drawn else 0


class Arriving(NamedTuple):
    """Another face, which grows into place. Flet animates only changes, so that takes two steps."""

    face: Face

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        self.face.paint(holder, box, spoken)
        if holder.animate_scale is None:
            holder.scale = 0.3
            holder.animate_scale = _SPRINGING
            current.get().soon(lambda: _grow(holder))


def _glow(middle: str, edge: str) -> Value:
    return gradient("radial", [middle, edge], center=towards(0, 0), radius=0.9)


def _grow(holder: Area) -> None:
    holder.scale = 1
    with suppress(RuntimeError):  # it has left the screen already
        holder.update()


class Banner(NamedTuple):
    """Springs up over whatever is there, and lets taps through. With no words it fades away."""

    words: str
    colour: str

    def paint(self, holder: Area, box: Box, spoken: str) -> None:
        if self.words:
            line = Lettering(self.words, 40, self.colour, theme.CHALK)
            Plate((line,), theme.SLATE, self.colour, 14, padding=12, edge_width=3).paint(
                holder, box, ""
            )
        holder.ignore_interactions = True
        holder.animate_opacity = _GLIDING
        holder.animate_scale = _SPRINGING
        holder.opacity, holder.scale = (1, 1) if self.words else (0, 0.6)


def still_picture(faces: Iterable[tuple[Box, Face]], whole: Box) -> ft.Stack:
    """Faces that are painted once, and are no keys."""
    holders: list[ft.Control] = []
    for box, face in faces:
        holder = Area(left=box.x, top=box.y, width=box.width, height=box.height)
        face.paint(holder, box, "")
        holders.append(holder)
    return ft.Stack(holders, width=whole.width, height=whole.height)


def _text(line: Lettering, spoken: str) -> Letters:
    text = Letters()
    _letter(text, (line,), spoken)
    return text


def _letter(text: Letters, lines: tuple[Lettering, ...], spoken: str) -> None:
    """One control for all the lines, since each control adds to the cost of a tap."""
    first, *rest = lines
    text.value = first.text
    text.semantics_label = spoken
    text.style = _style(first)
    text.color = first.colour
    if len(rest) != len(text.spans or ()):
        text.spans = [Span() for _line in rest]
    for span, line in zip(text.spans or (), rest, strict=True):
        span.text = f"\n{line.text}"
        span.style = _style(line)


def _style(line: Lettering) -> Value:
    return value(
        size=round(line.size / current.get().text_scale, 1),  # which Flutter applies again
        height=line.leading,
        color=line.colour,
        font_family=line.font,
        font_family_fallback=tuple(theme.FALLBACK),
        letter_spacing=0,
    )
