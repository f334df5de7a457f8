"""The light in which a photo was taken, judged by the white of its cards."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple, Self

from companion.services.camera.looks import Index, Quality
from companion.words.language import _

_BROWN, _RED_INK = 15, 48  # in levels from 0 to 255


class Light(NamedTuple):
    """Too little of any of these makes red ink hard to tell from black, or from the paper."""

    level: float  # of the paper's strongest colour, from 0 to 255
    balance: float  # the paper's weakest colour against its strongest
    colour: float  # anywhere in the photo

    @classmethod
    def on(cls, indices: Sequence[Index], quality: Quality, swatch: bytes) -> Self:
        level = median(max(index.paper) for index in indices)
        balance = median(min(index.paper) / (max(index.paper) + 1) for index in indices)
        return cls(level, balance, 0 if is_sepia(swatch) else quality.colour)

    def reaches(self, least: "Light") -> bool:
        return all(mine >= needed for mine, needed in zip(self, least, strict=True))

    @property
    def advice(self) -> str:
        if self.level < GOOD.level:
            return _("The photo is dark, so check the cards. The flash or more light helps.")
        if self.balance < GOOD.balance:
            return _("The light is coloured, so check the cards. The flash helps.")
        if self.colour < GOOD.colour:
            return _("The photo has no colour, so check the suits. Take it in colour.")
        return ""


def is_sepia(swatch: bytes) -> bool:
    """It is brown all over, and things that are equally dark are equally red."""
    reds, greens, blues = (swatch[channel::4] for channel in range(3))
    by_darkness = defaultdict[int, set[int]](set)
    for red, green, blue in zip(reds, greens, blues, strict=True):
        by_darkness[blue // 8].add(red - green)
    is_brown = sum(reds) - sum(blues) > _BROWN * len(reds)
    return is_brown and all(max(alike) - min(alike) < _RED_INK for alike in by_darkness.values())


GOOD = Light(level=80, balance=0.45, colour=6)
POOR = Light(level=24, balance=0.13, colour=0.5)
