"""Shapes as masks, and printing them on a picture."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from recipe.materials import Array

Colour = Sequence[float]


def chance(share: float) -> bool:
    return random.random() < share


def any_colour() -> Colour:
    vivid = random.random()
    return list((np.random.rand(3) * vivid + (1 - vivid) * random.random()) * 255)


def anywhere(size: int) -> tuple[int, int]:
    return random.randint(0, size), random.randint(0, size)


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


def fitted(picture: Array, width: float, height: float) -> Array:
    size = max(1, round(width)), max(1, round(height))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def filled(width: int, height: int, colour: Colour) -> Array:
    return cv2.rectangle(
        np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, -1
    )


def blotches(across: int, size: int, down: int | None = None) -> Array:
    """Smooth noise of about one either way, with so many blotches across."""
    noise = np.random.randn(down or across, across).astype(np.float32)
    return cv2.resize(noise, (size, size), interpolation=cv2.INTER_CUBIC)


@cache
def lettering(font: Path, text: str) -> Array:
    picture = Image.new("L", (200, 150))
    ImageDraw.Draw(picture).text((30, 105), text, 255, ImageFont.truetype(font, 84), anchor="ls")
    return trimmed(np.array(picture))


def stamp(picture: Array, mask: Array, x: float, y: float, colour: Colour) -> None:
    """Centred on that point, or as near as keeps it inside."""
    height, width = mask.shape
    left = min(max(0, round(x - width / 2)), picture.shape[1] - width)
    top = min(max(0, round(y - height / 2)), picture.shape[0] - height)
    under, cover = picture[top : top + height, left : left + width], mask * np.float32(1 / 255)
    under[:] = cv2.blendLinear(filled(width, height, colour), under, cover, 1 - cover)
