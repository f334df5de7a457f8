"""A piece of a photo of cards on a table, with where its indices are."""

from collections.abc import Iterator
from random import choice, randint, random, uniform
from typing import NamedTuple

import cv2
import numpy as np

from recipe.ink import chance
from recipe.lens import photographed
from recipe.materials import Array
from recipe.packs import Pack, Printed
from recipe.tables import table

SIZE = 256
_FINER = 1.5  # it is drawn this much larger, for smooth edges
DRAWN = int(SIZE * _FINER)
_PROBES = np.array([(x, y) for x in (-0.4, -0.2, 0, 0.2, 0.4) for y in (-0.4, 0, 0.4)])
_FINGER = 255  # among the numbers of the cards


class Label(NamedTuple):
    """An index in a scene. Its `box` has three rows: centre, rank to suit, and the rank's width."""

    rank: int
    suit: int
    visible: float  # the share of its rank or of its suit, whichever is less
    box: Array


def scene() -> tuple[Array, list[Label]]:
    pack = Pack(_FINER * (uniform(28, 48) if chance(0.13) else 13 * 2.3 ** random()))
    picture, view = table(DRAWN), _view()
    on_top = np.zeros((DRAWN, DRAWN), np.uint8)  # the number of the card at each pixel
    shadow, placed = uniform(0.08, 0.6), []
    for number, place in enumerate(_places(pack), 1):
        printed = _lay(pack, view @ place, picture, on_top, number, shadow)
        placed += [(index, view @ place, number) for index in printed]
    if chance(0.1):
        _finger(picture, on_top, pack.size)
    labels = [_label(pack, index, pose, on_top == number) for index, pose, number in placed]
    sensor = int(SIZE * min(1, max(uniform(0.5, 1.3), 12 * _FINER / pack.size)))
    return photographed(picture, SIZE, sensor), [one for one in labels if one.visible > 0.3]


def _moved(angle: float, x: float = 0, y: float = 0) -> Array:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def _somewhere(within: float) -> Array:
    return _moved(uniform(0, 2 * np.pi), *np.random.uniform(-within, within, 2) * DRAWN)


def _view() -> Array:
    """From the table to the picture, for a phone that is not held level."""
    squash, (lean_x, lean_y) = (
        np.exp(uniform(0, 0.36) * random() ** 0.5),
        np.random.uniform(-0.4, 0.4, 2),
    )
    leaning = np.array([[squash, 0, 0], [0, 1 / squash, 0], [lean_x / DRAWN, lean_y / DRAWN, 1]])
    return np.asarray(_moved(uniform(0, np.pi), DRAWN / 2, DRAWN / 2) @ leaning)


def _places(pack: Pack) -> Iterator[Array]:
    """From each card to the table: loose cards, fans and rows."""
    for _group in range(randint(1, 4) + (pack.size < 26)):
        if chance(0.3):
            for _card in range(randint(1, 3)):
                yield _somewhere(0.45) @ _moved(0, -pack.width / 3, -pack.height / 3)
            continue
        group, count = _somewhere(0.4), randint(3, 9)
        showing = uniform(*choice([(-0.12, 0.3), (0.1, 1), (0.3, 2.5)]))
        step = pack.x + pack.rank_width / 2 + pack.size * showing
        fanned = chance(0.57)
        radius = pack.height * (uniform(0.8, 2) if fanned else 50)
        drop = 0 if fanned else uniform(-0.2, 0.8) * step
        for along in np.arange(count) - count / 2:
            turned = _moved((along + uniform(-0.17, 0.17)) * step / radius, 0, radius)
            down = along * drop + uniform(-0.15, 0.15) * pack.size - radius - pack.y
            yield group @ turned @ _moved(uniform(-0.04, 0.04), -pack.x, down)


def _through(pose: Array, points: object) -> Array:
    return np.asarray(cv2.perspectiveTransform(np.array([points], np.float64), pose)[0])


def _lay(
    pack: Pack, pose: Array, picture: Array, on_top: Array, number: int, shadow: float
) -> list[Printed]:
    corners = _through(pose, [(x, y) for x in (0, pack.width) for y in (0, pack.height)])
    left, top = (corners.min(0) - 4).clip(0, DRAWN).astype(int)
    right, bottom = (corners.max(0) + 4).clip(0, DRAWN).astype(int)
    if min(right - left, bottom - top) < 8:
        return []
    card, printed = pack.any_card()
    laid = cv2.warpPerspective(
        cv2.merge([card, _outline(pack)]),
        _moved(0, -left, -top) @ pose,
        (right - left, bottom - top),
        borderMode=cv2.BORDER_REPLICATE,
    )
    cover, under = laid[..., 3] * np.float32(1 / 255), picture[top:bottom, left:right]
    cast = np.roll(cv2.blur(cover, (randint(2, 5),) * 2), (randint(-2, 2), randint(-2, 2)), (0, 1))
    shade = 1 - shadow * uniform(0.5, 1.3) * cast
    shaded = cv2.multiply(under, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
    under[:] = cv2.blendLinear(cv2.cvtColor(laid, cv2.COLOR_BGRA2BGR), shaded, cover, 1 - cover)
    on_top[top:bottom, left:right][cover > 0.5] = number
    return printed


def _outline(pack: Pack) -> Array:
    mask, radius = np.zeros((pack.height, pack.width), np.uint8), int(pack.width * 0.05) + 1
    inner = (radius + 1, radius + 1), (pack.width - radius - 2, pack.height - radius - 2)
    cv2.rectangle(mask, *inner, 255, 2 * radius, cv2.LINE_AA)
    cv2.rectangle(mask, *inner, 255, -1)
    return np.pad(mask[1:-1, 1:-1], 1)


def _finger(picture: Array, on_top: Array, size: float) -> None:
    tip, base = (randint(0, DRAWN), randint(0, DRAWN)), (randint(0, DRAWN), DRAWN)
    skin = np.array([uniform(0.5, 0.7), uniform(0.68, 0.8), 1]) * uniform(70, 235)
    cv2.line(picture, tip, base, skin.tolist(), int(size * 2), cv2.LINE_AA)
    cv2.line(on_top, tip, base, _FINGER, int(size * 2))


def _label(pack: Pack, index: Printed, pose: Array, uncovered: Array) -> Label:
    rank, suit = index.at, index.at + np.array([0, pack.size * index.up])
    middle, half = (rank + suit) / 2, np.array([pack.rank_width * index.up / 2, 0])
    shares = []
    for centre, extent in (
        (rank, (pack.rank_width, pack.rank_height)),
        (suit, (pack.suit_width, pack.suit_height)),
    ):
        probes = _through(pose, centre + _PROBES * extent).round().astype(int)
        x, y = probes[((probes >= 0) & (probes < DRAWN)).all(1)].T
        shares.append(uncovered[y, x].sum() / len(_PROBES))
    top, bottom, left, right = _through(pose, [rank, suit, middle - half, middle + half])
    box = np.array([(top + bottom) / 2 + 0.5, bottom - top, right - left]) / _FINER
    box[0] -= 0.5
    return Label(index.rank, index.suit, min(shares), box)
