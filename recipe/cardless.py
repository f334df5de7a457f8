"""A piece of a photo with no card in it."""

from random import choice, randint, uniform

import cv2
import numpy as np

from recipe import nature, wares
from recipe.ink import blotches, chance
from recipe.lens import photographed
from recipe.materials import Array
from recipe.scenes import DRAWN, SIZE

_ROUGH = nature.fur, nature.gravel, nature.foliage, nature.marble, wares.machinery


def cardless() -> Array:
    if chance(0.16):
        # At full sharpness, since a blurred dot cannot be told from a suit.
        return photographed(_turned(wares.tiles(DRAWN)), SIZE, SIZE)
    picture = wares.page(DRAWN) if chance(0.18) else _rough()
    sensor = choice([SIZE, SIZE, randint(SIZE // 3, SIZE)])
    return photographed(_turned(picture), SIZE, sensor)


def _rough() -> Array:
    """One or two kinds of thing, bent and shaded so that no shape is as clean as it was drawn."""
    picture = choice(_ROUGH)(DRAWN)
    if chance(0.35):
        share = (blotches(randint(3, 12), DRAWN) * uniform(1, 20)).clip(0, 1)
        picture = cv2.blendLinear(choice(_ROUGH)(DRAWN), picture, share, 1 - share)
    y, x = (
        axis + blotches(randint(8, 50), DRAWN) * uniform(0, 3)
        for axis in np.indices((DRAWN, DRAWN), np.float32)
    )
    bent = cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    shade = 1 + blotches(randint(10, 120), DRAWN) * uniform(0, 0.25)
    return cv2.multiply(bent, cv2.merge([shade] * 3), dtype=cv2.CV_8U)


def _turned(picture: Array) -> Array:
    angle = uniform(0, 360) if chance(0.7) else 0
    turning = cv2.getRotationMatrix2D((DRAWN / 2, DRAWN / 2), angle, 1)
    return cv2.warpAffine(picture, turning, (DRAWN, DRAWN), borderMode=cv2.BORDER_REFLECT)
