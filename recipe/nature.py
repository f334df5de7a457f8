"""Things that grow or lie about, in whose specks and streaks a reader may fancy an index."""

from random import choice, randint, random, uniform

import cv2
import numpy as np

from recipe.ink import any_colour, anywhere, blotches, chance, filled
from recipe.materials import Array


def fur(size: int) -> Array:
    """Hairs that lie one way, over a coat with stripes or spots. In green it is grass."""
    coat = marble(size)
    picture = coat.copy()
    lie = uniform(0, 2 * np.pi) + blotches(randint(2, 7), size) * uniform(0.2, 1.5)
    length = uniform(6, 50)
    width = choice([1, 1, 2, 3])
    ruffle = uniform(0.05, 0.7)
    sheen = uniform(0.1, 0.6)
    for x, y in np.random.randint(0, size, (randint(300, 1500), 2)).tolist():
        angle = lie[y, x] + uniform(-ruffle, ruffle)
        tip = int(x + length * np.cos(angle)), int(y + length * np.sin(angle))
        colour = coat[y, x] * uniform(1 - sheen, 1 + sheen)
        cv2.line(picture, (x, y), tip, colour.tolist(), width, cv2.LINE_AA)
    return picture


def gravel(size: int) -> Array:
    stone = _earthy()
    picture = filled(size, size, (stone * 0.2).tolist())
    usual = uniform(5, 26)
    corners = randint(4, 9)
    for _stone in range(min(900, int(0.6 * (size / usual) ** 2))):
        angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + random()
        reach = usual * uniform(0.4, 1.5) * np.random.uniform(0.6, 1.2, corners)
        outline = np.stack([np.cos(angles), np.sin(angles)], 1) * reach[:, None]
        _lay(picture, outline + anywhere(size), stone * uniform(0.5, 1.4), usual / 5)
    return picture


def foliage(size: int) -> Array:
    """Leaves, petals and twigs, against the sky or the shade."""
    picture = filled(size, size, choice([(250, 235, 220), (15, 25, 15), any_colour()]))
    tints = [np.array(choice([(50, 140, 70), (40, 40, 190), any_colour()])) for _tint in range(3)]
    along = np.linspace(0, 2 * np.pi, 14)
    leaf = np.stack([np.cos(along), np.sin(along) * abs(np.sin(along)) * uniform(0.2, 0.7)], 1)
    usual = uniform(6, 40)
    for _leaf in range(randint(60, 450)):
        at = anywhere(size)
        turning = cv2.getRotationMatrix2D((0, 0), uniform(0, 360), usual * uniform(0.4, 1.5))
        _lay(picture, leaf @ turning[:, :2] + at, choice(tints) * uniform(0.4, 1.5), usual / 12)
        if chance(0.08):
            cv2.line(picture, at, anywhere(size), (25, 35, 50), randint(1, 4), cv2.LINE_AA)
    return picture


def marble(size: int) -> Array:
    """Noise at every scale, as in clouds and bark, or cut off sharply as in spots and veins."""
    roughness = uniform(0.2, 1.1)
    stretch = choice([1, 1, 2, 4])
    noise = np.zeros((size, size), np.float32)
    for across in (6, 12, 24, 48, 96):
        noise += blotches(across, size, max(2, across // stretch)) / across**roughness
    noise /= noise.std()
    if chance(0.35):
        noise = abs(noise) * 2 - 0.6
    share = (0.5 + (noise + uniform(-0.3, 1.2)) * choice([0.25, 0.5, 1, 3])).clip(0, 1)
    pale = filled(size, size, _earthy().tolist() if chance(0.7) else any_colour())
    dark = filled(size, size, (_earthy() * 0.3).tolist() if chance(0.7) else any_colour())
    return cv2.blendLinear(pale, dark, share, 1 - share)


def _earthy() -> Array:
    warmth = uniform(-0.05, 0.55) * random()
    return np.array([1 - warmth, 1 - warmth / 2, 1]) * uniform(120, 245)


def _lay(picture: Array, outline: Array, colour: Array, shadow: float) -> None:
    cv2.fillPoly(picture, [(outline + shadow).astype(np.int32)], (colour * 0.25).tolist())
    cv2.fillPoly(picture, [outline.astype(np.int32)], colour.tolist())
