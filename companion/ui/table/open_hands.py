"""The table from above with every known hand open, and one trick or run in the middle."""

from collections.abc import Iterator, Sequence
from math import ceil

import flet as ft

from companion.rules.cards import Card, Played, as_in_a_hand
from companion.rules.table import Deal
from companion.ui.table import seating
from companion.ui.table.telling import Replayed
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Face, Plate, PlayingCard, still_picture
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, width_of
from companion.words.names import Names

Faces = Iterator[tuple[Box, Face]]

_SHAPE = 0.72  # a card's width, against its height
_SHOWING = 0.62  # of a card's width, when the next lies over it
_NAME = 26  # the height of a seat's name


def open_hands(deal: Deal, replay: Replayed, number: int, names: Names, whole: Box) -> ft.Control:
    """`number` is the round that is in the middle."""
    cloth = Plate((), theme.FELT, theme.SLATE_FRAME, 64, edge_width=5, glow=theme.FELT_GLOW)
    faces: list[tuple[Box, Face]] = [(whole, cloth)]
    room = whole.inset(12, 14)
    spots = seating.places(len(replay.seats), clockwise=deal.rules.clockwise)
    places = dict(zip(replay.seats, spots, strict=True))
    gone = {card for round_ in deal.rounds[: number + 1] for _seat, card in round_}
    winners = replay.rounds[number].winners
    for seat, place in places.items():
        hand = [PlayingCard(*card, spent=card in gone) for card in hand_of(deal, seat)]
        hand += [PlayingCard()] * replay.unseen.get(seat, 0)
        has_won = any(Played(seat, card) in deal.rounds[number] for card in winners)
        name = _name(names[seat], _colour(seat, replay), is_filled=has_won)
        is_alone = place[0] == 0 and len(places) <= 4
        faces += _seat(name, hand, room, place, room.width * (0.7 if is_alone else 0.28))
    middle = room.place(room.width * 0.43, room.height * 0.42)
    cards = [
        (seat, PlayingCard(*card, ring=_colour(seat, replay) if card in winners else None))
        for seat, card in deal.rounds[number]
    ]
    if replay.one_card_each:
        faces += _trick([(places[seat], card) for seat, card in cards], middle)
    else:
        faces += _run([(_colour(seat, replay), card) for seat, card in cards], middle)
    return still_picture(faces, whole)


def hand_of(deal: Deal, seat: int) -> list[Card]:
    return as_in_a_hand(card for round_ in deal.rounds for who, card in round_ if who == seat)


def _colour(seat: int, replay: Replayed) -> str:
    return theme.SIDES[seat % replay.sides % len(theme.SIDES)]


def _name(name: str, colour: str, *, is_filled: bool) -> Plate:
    ground, ink = (colour, theme.CARD_BLACK) if is_filled else (theme.SEAT, colour)
    return Plate((Lettering(name, 14, ink),), ground, colour, _NAME / 2)


def _seat(
    name: Plate, hand: Sequence[PlayingCard], room: Box, place: tuple[float, float], widest: float
) -> Faces:
    width = clamp(min(room.width / 10, room.height / 14), 24, 44)
    height = width / _SHAPE
    step = width * _SHOWING
    rows = ceil(len(hand) / (int((widest - width) / step) + 1))
    in_a_row = ceil(len(hand) / rows) if rows else 0
    box = room.place(widest, _NAME + 4 + height * (1 + 0.74 * (rows - 1)), *place)
    is_near = place[1] == 1  # so their name is under their cards
    label = min(width_of(name.lines[0].text, 14) + 26, widest)
    yield box.place(label, _NAME, 0, 1 if is_near else -1), name
    left = box.x + (widest - width - step * (in_a_row - 1)) / 2
    top = box.y if is_near else box.y + _NAME + 4
    for count, card in enumerate(hand):
        row, column = divmod(count, in_a_row)
        spot = Box(left + column * step, top + row * height * 0.74, width, height)
        yield spot, card._replace(overlapped=True)


def _trick(cards: Sequence[tuple[tuple[float, float], PlayingCard]], middle: Box) -> Faces:
    width = min(middle.width / 3.1, middle.height * _SHAPE / 2.2, 76)
    cross = middle.place(width * 3.1, width / _SHAPE * 2.3)
    for place, card in cards:
        yield cross.place(width, width / _SHAPE, *place), card


def _run(cards: Sequence[tuple[str, PlayingCard]], middle: Box) -> Faces:
    """Each over a stroke in the colour of whoever played it."""
    in_a_row = min(len(cards), 3 if len(cards) <= 6 else 4 if len(cards) <= 12 else 5)
    rows = ceil(len(cards) / in_a_row)
    width = min(middle.width / in_a_row - 3, (middle.height / rows - 12) * _SHAPE, 60)
    across, down = width + 3, width / _SHAPE + 12
    laid = middle.place(across * in_a_row - 3, down * rows)
    for count, (colour, card) in enumerate(cards):
        row, column = divmod(count, in_a_row)
        spot = Box(laid.x + column * across, laid.y + row * down, width, width / _SHAPE)
        yield spot, card
        yield Box(spot.x + 3, spot.bottom + 3, width - 6, 4), Plate((), colour, radius=2)
