"""What cards lie on, and among."""

from random import choice, randint, uniform

import cv2
import numpy as np

from recipe.ink import any_colour, anywhere, blotches, chance, filled, fitted, lettering, stamp
from recipe.materials import Array, courts, rank_fonts


def table(size: int) -> Array:
    picture = _wood(size) if chance(0.25) else _plain(size)
    for _thing in range(choice([0, 0, 4, 15, 60])):
        _clutter(picture, size)
    if chance(0.15):
        _beer_mat(picture, size)
    if chance(0.25):
        _print(picture, size)
    grain = _grain(size)
    tints = [grain + blotches(40, size) * k for k in np.random.rand(3) * choice([0, 0.05, 0.25])]
    picture = cv2.multiply(picture, cv2.merge(tints), dtype=cv2.CV_8U)
    turning = cv2.getRotationMatrix2D((size / 2, size / 2), uniform(0, 360), 1)
    return cv2.warpAffine(picture, turning, (size, size), borderMode=cv2.BORDER_REFLECT)


def _plain(size: int) -> Array:
    if chance(0.08):  # a busy cloth
        return fitted(choice(choice(courts())), size, size)
    return filled(size, size, any_colour() if chance(0.8) else [uniform(170, 245)] * 3)


def _wood(size: int) -> Array:
    rings = np.sin(np.arange(size)[:, None] / uniform(1.5, 9) + blotches(3, size) * uniform(1, 6))
    shade = 1 + rings * uniform(0.03, 0.2) + blotches(4, size, 150) * uniform(0.02, 0.15)
    colour = np.array([uniform(0.25, 0.6), uniform(0.55, 0.8), 1]) * uniform(50, 220)
    return np.asarray((shade[..., None] * colour).clip(0, 255), np.uint8)


def _clutter(picture: Array, size: int) -> None:
    at, colour = anywhere(size), any_colour()
    match randint(0, 2):
        case 0:
            cv2.line(picture, at, anywhere(size), colour, randint(1, 8))
        case 1:
            axes = randint(3, 70), randint(3, 40)
            cv2.ellipse(picture, at, axes, uniform(0, 180), 0, 360, colour, choice([-1, 2]))
        case 2:
            corners = at + np.random.randn(7, 2) * uniform(5, 60)
            cv2.fillPoly(picture, [corners.astype(np.int32)], colour)


def _beer_mat(picture: Array, size: int) -> None:
    at, radius = anywhere(size), randint(50, 130)
    cv2.circle(picture, at, radius, [uniform(200, 245)] * 3, -1, cv2.LINE_AA)
    cv2.circle(picture, at, radius - 8, any_colour(), randint(1, 9), cv2.LINE_AA)


def _print(picture: Array, size: int) -> None:
    """Letters that are no indices, as on a menu or a score sheet."""
    font, height = choice(rank_fonts()[:12]), uniform(10, 36)
    colour = choice([(20, 20, 20), (30, 30, 200), (240, 240, 240)])
    for _letter in range(40):
        letter = lettering(font, choice("AKQJED2345678901*%&oenRSB"))
        stamp(picture, fitted(letter, height * 0.7, height), *anywhere(size), colour)


def _grain(size: int) -> Array:
    fine = blotches(choice([6, 40, 120, 250]), size, choice([30, 60, 120, 250]))
    grain = 1 + fine * uniform(0, 0.3) + blotches(6, size) * uniform(0, 0.2)
    if chance(0.35):  # knitted or woven
        pitch = randint(5, 30)
        weave = np.tile(blotches(randint(2, 5), pitch), (size // pitch + 1,) * 2)
        y, x = (
            axis + blotches(9, size) * uniform(0, 5)
            for axis in np.indices((size, size), np.float32)
        )
        grain += cv2.remap(weave, x, y, cv2.INTER_LINEAR) * uniform(0.1, 0.4)
        grain += blotches(randint(40, 130), size) * uniform(0, 0.3)
    return np.asarray(grain, np.float32)
