"""The light in which a photo was taken, judged by the white of its cards."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple, Self

from companion.services.camera.looks import Index, Quality
from companion.words.language import _


class Light(NamedTuple):
    """Too little of any of these makes red ink hard to tell from black, or from the paper."""

    level: float  # of the paper's strongest colour, from 0 to 255
    balance: float  # the paper's weakest colour against its strongest
    colour: float  # anywhere in the photo

    @classmethod
    def on(cls, indices: Sequence[Index], quality: Quality) -> Self:
        level = median(max(index.paper) for index in indices)
        balance = median(min(index.paper) / (max(index.paper) + 1) for index in indices)
        return cls(level, balance, quality.colour)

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


GOOD = Light(level=80, balance=0.45, colour=6)
POOR = Light(level=24, balance=0.13, colour=0.5)
