"""Things that people make, and that are no cards: machinery, print, and other games' pieces."""

from random import choice, randint, randrange, uniform
from string import ascii_letters, ascii_lowercase, digits

import cv2
import numpy as np

from recipe.ink import Colour, any_colour, anywhere, chance, filled, fitted, lettering, stamp
from recipe.materials import Array, rank_fonts
from recipe.packs import RANKS
from recipe.tables import table

_BLACK, _RED = (25, 25, 25), (30, 25, 200)


def machinery(size: int) -> Array:
    """Panels, pipes, wheels, fins and bolts, the small ones in front."""
    paints = [any_colour(), _RED, _BLACK, _BLACK, (140, 140, 140), (240, 240, 240)]
    picture = filled(size, size, choice(paints))
    for reach in np.geomspace(size / 3, uniform(4, 10), randint(60, 260)).astype(int).tolist():
        x, y = anywhere(size)
        paint = (np.array(choice(paints)) * uniform(0.6, 1.2)).tolist()
        width = randint(1, 2 + reach // 6)
        match randrange(5):
            case 0:
                corner = x + randint(2, 2 * reach), y + randint(2, 2 * reach)
                cv2.rectangle(picture, (x, y), corner, paint, choice([-1, width]))
            case 1:
                bends = (np.random.randn(3, 2) * reach + (x, y)).astype(np.int32)
                for colour, thickness in (paint, width + 3), (choice(paints), 1):
                    cv2.polylines(
                        picture, [bends], isClosed=False, color=colour, thickness=thickness
                    )
            case 2:
                axes = reach, randint(reach // 3, reach)
                end = choice([360, 360, randint(90, 300)])
                cv2.ellipse(picture, (x, y), axes, uniform(0, 360), 0, end, paint, width)
            case 3:
                for fin in range(y, y + reach, randint(5, 14)):
                    cv2.line(picture, (x, fin), (x + reach, fin + reach // 5), paint, 2)
            case 4:
                cv2.circle(picture, (x, y), reach // 2, paint, -1)
                cv2.circle(picture, (x, y), reach // 5, choice(paints), -1)
    return picture


def page(size: int) -> Array:
    """Lines of words, or a grid of figures as in a calendar or on a score sheet."""
    picture = filled(size, size, _pale() if chance(0.8) else any_colour())
    font = choice(rank_fonts())
    ink = _ink()
    height = uniform(12, 42)
    signs = choice([digits, digits + "+-.:", ascii_letters + digits, ascii_lowercase + "AKQJ.,"])
    pitch = height * choice([uniform(0.6, 0.9), uniform(0.9, 1.8)])
    leading = height * uniform(1.1, 1.7)
    is_ruled = chance(0.25)
    for y in np.arange(height, size - height / 2, leading).tolist():
        if is_ruled:
            cv2.line(picture, (0, int(y + leading / 2)), (size, int(y + leading / 2)), ink)
        if chance(0.15):
            ink = _ink()
        for x in np.arange(height, size - height / 2, pitch).tolist():
            if chance(0.85):
                sign = lettering(font, choice(signs))
                scale = height / 64
                stamp(picture, fitted(sign, *np.multiply(sign.shape[::-1], scale)), x, y, ink)
    return picture


def tiles(size: int) -> Array:
    """A rank over something that is no suit, as on rummy tiles and the cards of other games."""
    picture = table(size)
    font = choice(rank_fonts())
    paper = _pale()
    span = uniform(24, 64)  # from the figure to the emblem
    height = span * uniform(0.65, 1.05)
    emblem_size = min(height * uniform(0.55, 0.95), 1.9 * span - height)
    half_width = span * uniform(0.55, 1.1)
    half_height = span * uniform(1.15, 1.6)
    for x in np.arange(half_width, size - half_width, half_width * uniform(2.05, 3)).tolist():
        for y in np.arange(half_height, size - half_height, half_height * 2.15).tolist():
            corner = int(x - half_width), int(y - half_height)
            opposite = int(x + half_width), int(y + half_height)
            cv2.rectangle(picture, corner, opposite, paper, -1)
            ink = _ink()
            rank = choice(RANKS[:13])
            width = height * uniform(0.55, 0.8) * (1.4 if rank == "10" else 1)
            stamp(picture, fitted(lettering(font, rank), width, height), x, y - span / 2, ink)
            emblem = fitted(_emblem(), emblem_size * uniform(0.92, 1), emblem_size)
            stamp(picture, emblem, x, y + span / 2, ink if chance(0.85) else _ink())
    return picture


def _emblem() -> Array:
    mask = np.zeros((64, 64), np.uint8)
    match choice(["dot", "dot", "dot", "ring", "square", "star", "triangle", "bar", "letter"]):
        case "dot":
            cv2.circle(mask, (32, 32), 31, 255, -1)
        case "ring":
            cv2.circle(mask, (32, 32), 26, 255, randint(5, 11))
        case "square":
            mask[4:-4, 4:-4] = 255
        case "star":
            angles = np.arange(10) * np.pi / 5
            reach = np.tile([33, 13], 5)[:, None]
            points = np.stack([np.sin(angles), -np.cos(angles)], 1) * reach + 32
            cv2.fillPoly(mask, [points.astype(np.int32)], 255)
        case "triangle":
            cv2.fillPoly(mask, [np.array([(32, 0), (63, 63), (0, 63)])], 255)
        case "bar":
            mask[24:40] = 255
        case "letter":
            return lettering(choice(rank_fonts()), choice(ascii_letters + digits + "+*#%$"))
    return mask


def _pale() -> Colour:
    return uniform(190, 250), uniform(230, 250), uniform(235, 250)


def _ink() -> Colour:
    return choice([_BLACK, _BLACK, _RED, _RED, any_colour()])
