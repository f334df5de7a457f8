"""A pack by a maker who never existed. An index is the rank over the suit in a card's corner."""

from random import choice, randint, randrange, uniform
from typing import NamedTuple

import cv2
import numpy as np

from recipe.ink import Colour, blotches, chance, filled, fitted, lettering, stamp
from recipe.materials import Array, courts, rank_fonts
from recipe.ranks import Pen
from recipe.suits import DIAMONDS, suit_shape

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "E", "D", "Kn")
ACE, JACK, QUEEN = 0, 10, 11
SWEDISH = {ACE: 13, QUEEN: 14, JACK: 15}

_CENTRE, _ENDS = [(0.5, 0.5)], [(0.5, 0.0), (0.5, 1.0)]
_FOUR, _SIX, _EIGHT = ([(x, y / n) for x in (0.0, 1.0) for y in range(n + 1)] for n in (1, 2, 3))
_PIPS = [
    *(_CENTRE, _ENDS, _ENDS + _CENTRE, _FOUR, _FOUR + _CENTRE, _SIX),
    [*_SIX, (0.5, 0.25)],
    [*_SIX, (0.5, 0.25), (0.5, 0.75)],
    _EIGHT + _CENTRE,
    [*_EIGHT, (0.5, 0.17), (0.5, 0.83)],
]


class Printed(NamedTuple):
    """An index on a card, at the centre of its rank."""

    rank: int
    suit: int
    at: Array
    up: int  # or -1 for one that is upside down


class Pack:
    """`size` is the distance in pixels from the centre of a rank to that of its suit."""

    def __init__(self, size: float) -> None:
        jumbo, gap, suit_share = chance(0.15), uniform(0.04, 0.36), uniform(0.52, 0.95)
        self.size, self.height = size, int(size * (uniform(4.3, 6) if jumbo else uniform(6.3, 9.5)))
        self.width = int(self.height * uniform(0.62, 0.74))
        self.rank_height = size / (0.5 + gap + suit_share / 2)
        self.rank_width = self.rank_height * uniform(0.48, 0.85)
        self.suit_height = self.rank_height * suit_share
        self.suit_width = self.suit_height * uniform(0.72, 1.02)
        self.x = max(self.rank_width * 1.15, self.suit_width) / 2 + size * uniform(0.08, 0.38)
        self.y = self.rank_height / 2 + size * uniform(0.15, 0.5)
        self._four_corners, self._swedish = chance(0.35), chance(0.25)
        self._font, self._pen = choice(rank_fonts()), Pen() if chance(0.45) else None
        self._ten_width, self._suits = uniform(1, 1.45), [suit_shape(suit) for suit in range(4)]
        self._paper, self._inks = _paper(), _inks()
        self._framed, self._tinted = chance(0.8), chance(0.5 if jumbo else 0.04)
        self._wear = uniform(0.02, 0.09) if chance(0.3) else 0
        self._place_pips(self.width * (uniform(0.12, 0.18) if jumbo else uniform(0.16, 0.28)))

    def any_card(self) -> tuple[Array, list[Printed]]:
        card = filled(self.width, self.height, (self._paper * uniform(0.96, 1)).tolist())
        if chance(0.03):
            return _with_a_back(card), []
        rank, suit = randrange(13), randrange(4)
        self._middle(card, rank, suit)
        indices = self._corners(card, SWEDISH.get(rank, rank) if self._swedish else rank, suit)
        if self._wear:
            grime = 1 - self._wear * abs(blotches(randint(4, 20), self.height)[:, : self.width])
            card = cv2.multiply(card, cv2.merge([grime**2, grime**1.4, grime]), dtype=cv2.CV_8U)
        return card, indices

    def _place_pips(self, width: float) -> None:
        beside_rank = self.x + self.rank_width / 2 + width / 2 + self.size * uniform(-0.1, 0.3)
        self._pip_x, self._pip_y = (
            min(self.width * 0.36, beside_rank),
            self.height * uniform(0.13, 0.25),
        )
        if self._pip_x - width / 2 < self.x + self.suit_width / 2:
            self._pip_x = self.x + self.suit_width * uniform(0.3, 0.5) + width / 2
        self._pips = [self._suit(suit, width, width * uniform(1.05, 1.3)) for suit in range(4)]

    def _suit(self, suit: int, width: float, height: float) -> Array:
        return fitted(self._suits[suit], width * (0.9 if suit == DIAMONDS else 1), height)

    def _middle(self, card: Array, rank: int, suit: int) -> None:
        clear = self.x + max(self.rank_width, self.suit_width) / 2 + self.size * uniform(0.03, 0.2)
        left, top = int(min(self.width * 0.38, clear)), int(self.height * uniform(0.07, 0.14))
        frame = (left, top), (self.width - left, self.height - top)
        if self._tinted:
            cv2.rectangle(
                card, *frame, (uniform(140, 220), uniform(215, 240), uniform(215, 245)), -1
            )
        if rank >= JACK:
            card[top:-top, left:-left] = self._court(
                suit, self.width - 2 * left, self.height - 2 * top
            )
        else:
            self._print_pips(card, rank, suit)
        if self._tinted or (rank >= JACK and self._framed):
            cv2.rectangle(card, *frame, choice([(40, 40, 40), (130, 70, 50), (110, 110, 110)]), 1)

    def _court(self, suit: int, width: int, height: int) -> Array:
        figure = fitted(choice(courts()[suit]), width, height)[:, :: choice([1, -1])]
        if chance(0.7):  # duller inks
            mixing = np.eye(3) * uniform(0.3, 0.8) + np.outer([1, 1, 1], [0.1, 0.6, 0])
            figure = cv2.min(figure, cv2.transform(figure, mixing))
        if chance(0.6):  # black lines for the blue ones
            figure = np.where(figure[..., :1] > figure[..., 2:], figure[..., 1:2], figure)
        return cv2.transform(figure, np.diag(self._paper / 255))

    def _print_pips(self, card: Array, rank: int, suit: int) -> None:
        pip, large = self._pips[suit], self.width * uniform(0.25, 0.5)
        if rank == ACE and chance(0.4):
            pip = self._suit(suit, large, large * 1.15)
        for across, down in _PIPS[rank]:
            x = self._pip_x + across * (self.width - 2 * self._pip_x)
            y = self._pip_y + down * (self.height - 2 * self._pip_y)
            stamp(card, pip[::-1] if down > 0.5 else pip, x, y, self._inks[suit])

    def _corners(self, card: Array, rank: int, suit: int) -> list[Printed]:
        above, below = self._rank(rank), self._suit(suit, self.suit_width, self.suit_height)
        printed = []
        for side in (self.x, self.width - self.x)[: 1 + self._four_corners]:
            for up, x, y in (1, side, self.y), (-1, self.width - side, self.height - self.y):
                stamp(card, above[::up, ::up], x, y, self._inks[suit])
                stamp(card, below[::up, ::up], x, y + up * self.size, self._inks[suit])
                printed.append(Printed(rank, suit, np.array((x, y)) - 0.5, up))
        return printed

    def _rank(self, rank: int) -> Array:
        text = RANKS[rank]
        if text == "10":
            return fitted(self._ten(), self.rank_width * self._ten_width, self.rank_height)
        usual = (1, 1.25) if text in "AKQD" else (0.9, 1.05)
        width = self.rank_width * uniform(*{"Kn": (1.2, 1.7), "J": (0.65, 1)}.get(text, usual))
        height = self.rank_height * (uniform(1, 1.15) if text == "Q" else 1)
        return fitted(self._glyph(text), width, height)

    def _ten(self) -> Array:
        one, nought = self._glyph("I" if not self._pen and chance(0.3) else "1"), self._glyph("0")
        gap = np.zeros((70, randint(3, 12)), np.uint8)
        narrowed = fitted(nought, nought.shape[1] * uniform(0.7, 1), 70)
        return np.hstack([fitted(one, one.shape[1], 70), gap, narrowed])

    def _glyph(self, text: str) -> Array:
        if self._pen and text not in RANKS[13:]:
            return self._pen.draw(text)
        return lettering(self._font, text)


def _paper() -> Array:
    blue = uniform(175, 225) if chance(0.12) else uniform(222, 250)  # an old pack has yellowed
    return np.array([blue, uniform(236, 250), uniform(240, 250)]) * uniform(0.95, 1)


def _inks() -> list[Colour]:
    dark, pale = uniform(5, 50), uniform(10, 65)
    black = dark + uniform(0, 20), dark + uniform(0, 8), dark + uniform(0, 8)
    red = pale + uniform(-10, 25), pale, uniform(125, 250)
    return [black, red, red, black]


def _with_a_back(card: Array) -> Array:
    margin = int(card.shape[0] * uniform(0.035, 0.07))
    inside = card[margin:-margin, margin:-margin]
    tile = np.random.randint(0, 255, (5, 5, 1)) * np.random.rand(3)
    height, width, _colours = inside.shape
    inside[:] = np.tile(tile, (height // 5 + 1, width // 5 + 1, 1))[:height, :width]
    return card
