"""The four suits, in as many shapes as makers give them."""

from random import choice, randint, uniform

import cv2
import numpy as np

from recipe.ink import chance, lettering, trimmed
from recipe.materials import Array, suit_fonts

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
Point = tuple[float, float]  # x from the axis of symmetry, and y from 0 at the top to 1


def suit_shape(suit: int) -> Array:
    if chance(0.2):
        return lettering(choice(suit_fonts()), "♣♦♥♠"[suit])
    mask = np.zeros((100, 100), np.uint8)
    if suit == CLUBS:
        _club(mask)
    elif suit == DIAMONDS:
        _mirror(mask, _diamond())
    else:
        _mirror(
            mask, _heart() if suit == HEARTS else _upside_down(_heart()) * (1, uniform(0.76, 0.9))
        )
    if suit in (CLUBS, SPADES):
        stem = _curve(
            (0.025, 0.5), (0.03, 0.8), (uniform(0.02, 0.08), 0.95), (uniform(0.06, 0.22), 1)
        )
        _mirror(mask, stem)
    spread = choice([1, 1, 3, 6])  # of the ink
    return trimmed(cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (spread, spread))))


def _diamond() -> Array:
    hollow = uniform(-0.01, 0.07)
    side = _curve(
        (0, 0), (0.17 - hollow, 0.17 + hollow), (0.33 - hollow, 0.33 + hollow), (0.5, 0.5)
    )
    return np.vstack([side, _upside_down(side)[::-1]])


def _heart() -> Array:
    widest = uniform(0.24, 0.33)
    lobe = _curve(
        (0, uniform(0.15, 0.3)), (uniform(0.03, 0.12), -0.07), (0.5, -0.07), (0.5, widest)
    )
    waist = uniform(0.08, 0.22), uniform(0.65, 0.8)
    return np.vstack(
        [lobe, _curve((0.5, widest), (0.5, widest + uniform(0.15, 0.28)), waist, (0, 1))]
    )


def _club(mask: Array) -> None:
    radius, level, neck = uniform(0.19, 0.28), uniform(0.54, 0.68), randint(6, 36)
    top = radius * uniform(0.85, 1.03)
    for x, y, size in (0, top, top), (radius - 0.5, level, radius), (0.5 - radius, level, radius):
        centre = _in_pixels(np.array([x, y])).tolist()
        cv2.circle(mask, centre, int(size * 90), 255, -1, cv2.LINE_AA)
        cv2.line(mask, centre, (50, int(level * 90)), 255, neck)
    if chance(0.35):  # the lobes run together
        shoulder = uniform(0.24, 0.33), level - radius * 0.8
        _mirror(mask, np.array([(0, 0.2), (top, top), shoulder, (0.3, level), (0, level)]))


def _curve(*points: Point) -> Array:
    """A cubic Bézier curve."""
    t = np.linspace(0, 1, 16)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    return np.asarray(weights @ np.array(points))


def _upside_down(outline: Array) -> Array:
    return np.asarray(outline * (1, -1) + (0, 1))


def _mirror(mask: Array, half: Array) -> None:
    cv2.fillPoly(mask, [_in_pixels(np.vstack([half, half[::-1] * (-1, 1)]))], 255, cv2.LINE_AA)


def _in_pixels(points: Array) -> Array:
    return np.asarray(points * 90 + (50, 5), np.int32)
