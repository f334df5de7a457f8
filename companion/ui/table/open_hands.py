"""The table from above with every known hand open, and one trick or run in the middle."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

import flet as ft

from companion.rules.cards import Card
from companion.ui.table import seating
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Face, Plate, PlayingCard, still_picture
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, width_of
from companion.ui.widgets.surface import palette
from companion.words.language import _
from companion.words.names import Names

Faces = Iterator[tuple[Box, Face]]

_SHAPE = 0.72  # a card's width, against its height
_SHOWING = 0.62  # of a card's width, when the next lies over it
_NAME = 26  # the height of a seat's name


class Shown(NamedTuple):
    """A card in the middle of the table."""

    card: Card
    seat: int | None = None  # who played or took it
    wins: bool = False
    caption: str = ""


class Spread(NamedTuple):
    """All that lies on the table."""

    hands: Mapping[int, Sequence[PlayingCard]]  # by seat, in the order of play
    middle: Sequence[Shown]
    sides: int
    is_a_trick: bool  # so that a card lies in front of whoever played it
    clockwise: bool = True

    def colour(self, seat: int | None) -> str | None:
        return None if seat is None else theme.SIDES[seat % self.sides % len(theme.SIDES)]


def open_hands(spread: Spread, names: Names, whole: Box) -> ft.Control:
    cloth = Plate((), theme.FELT, theme.SLATE_FRAME, 64, edge_width=5, glow=theme.FELT_GLOW)
    faces: list[tuple[Box, Face]] = [(whole, cloth)]
    room = whole.inset(12, 14)
    spots = seating.places(len(spread.hands), clockwise=spread.clockwise)
    places = dict(zip(spread.hands, spots, strict=True))
    are_two = len(places) == 2
    width = clamp(min(room.width / 10, room.height / 14), 24, 44)
    if are_two:
        width = clamp(min(room.width / 7, room.height / 10), 24, 56)
    for seat, place in places.items():
        has_won = any(shown.wins and shown.seat == seat for shown in spread.middle)
        name = _name(names[seat], spread.colour(seat) or theme.CHALK_WHITE, is_filled=has_won)
        is_alone = place[0] == 0 and len(places) <= 4
        across = room.place(room.width * (0.7 if is_alone else 0.28), room.height, place[0])
        faces += _seat(name, spread.hands[seat], across, place[1], width)
    middle = room.place(room.width * (0.94 if are_two else 0.43), room.height * 0.42)
    if spread.is_a_trick:
        faces += _trick(spread, places, middle)
    elif spread.middle:
        faces += _in_rows(spread, middle)
    return still_picture(faces, whole)


def progress(number: int, count: int) -> ft.Control:
    strokes: list[ft.Control] = [
        ft.Container(
            height=5,
            border_radius=3,
            bgcolor=palette().ink if place <= number else palette().key,
            expand=True,
        )
        for place in range(count)
    ]
    said = _("{number} of {count}").format(number=number + 1, count=count)
    return ft.Semantics(content=ft.Row(strokes, spacing=4), label=said, container=True)


def _name(name: str, colour: str, *, is_filled: bool) -> Plate:
    ground, ink = (colour, theme.CARD_BLACK) if is_filled else (theme.SEAT, colour)
    return Plate((Lettering(name, 14, ink),), ground, colour, _NAME / 2)


def _seat(name: Plate, hand: Sequence[PlayingCard], room: Box, down: float, width: float) -> Faces:
    widest = room.width
    height = width / _SHAPE
    step = width * _SHOWING
    rows = ceil(len(hand) / (int((widest - width) / step) + 1))
    in_a_row = ceil(len(hand) / rows) if rows else 0
    box = room.place(widest, _NAME + 4 + height * (1 + 0.74 * (rows - 1)), 0, down)
    is_near = down == 1  # so their name is under their cards
    label = min(width_of(name.lines[0].text, 14) + 26, widest)
    yield box.place(label, _NAME, 0, 1 if is_near else -1), name
    left = box.x + (widest - width - step * (in_a_row - 1)) / 2
    top = box.y if is_near else box.y + _NAME + 4
    for count, card in enumerate(hand):
        row, column = divmod(count, in_a_row)
        spot = Box(left + column * step, top + row * height * 0.74, width, height)
        yield spot, card._replace(overlapped=True)


def _face(spread: Spread, shown: Shown) -> PlayingCard:
    return PlayingCard(*shown.card, ring=spread.colour(shown.seat) if shown.wins else None)


def _trick(spread: Spread, places: Mapping[int, tuple[float, float]], middle: Box) -> Faces:
    width = min(middle.width / 3.1, middle.height * _SHAPE / 2.2, 76)
    cross = middle.place(width * 3.1, width / _SHAPE * 2.3)
    for shown in spread.middle:
        yield cross.place(width, width / _SHAPE, *places[shown.seat or 0]), _face(spread, shown)


def _in_rows(spread: Spread, middle: Box) -> Faces:
    """Each card lies over its caption, or over a stroke in the colour of whoever played it."""
    cards = spread.middle
    under = 22 if any(shown.caption for shown in cards) else 12

    def width_for(in_a_row: int) -> float:
        rows = ceil(len(cards) / in_a_row)
        return min(middle.width / in_a_row - 3, (middle.height / rows - under) * _SHAPE, 60)

    in_a_row = max(
        range(len(cards), 0, -1), key=lambda across: (width_for(across), not len(cards) % across)
    )
    width = width_for(in_a_row)
    across, down = width + 3, width / _SHAPE + under
    laid = middle.place(across * in_a_row - 3, down * ceil(len(cards) / in_a_row))
    for count, shown in enumerate(cards):
        row, column = divmod(count, in_a_row)
        spot = Box(laid.x + column * across, laid.y + row * down, width, width / _SHAPE)
        colour = spread.colour(shown.seat)
        yield spot, _face(spread, shown)
        if shown.caption:
            caption = Lettering(shown.caption, 15, colour or theme.CHALK_WHITE)
            yield Box(spot.x, spot.bottom + 1, width, 19), Plate((caption,), padding=0)
        elif colour:
            yield Box(spot.x + 3, spot.bottom + 3, width - 6, 4), Plate((), colour, radius=2)
