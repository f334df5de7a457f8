"""What the model sees in one look at a photo, whichever runtime it runs in.

It takes `photo`, as rows of red, green, blue and alpha bytes, and the `size` to look at it in.
It gives `quality`, and a row of `indices` for each rank over a suit that it finds.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from companion.problem import Problem
from companion.rules.cards import ACE, Card, Suit
from companion.words.language import _

MOST_BYTES = 40_000_000
MOST_PIXELS = 120_000_000
LONGEST_SIDE, PREVIEW_SIDE = 1600, 900  # pixels. A larger photo is shrunk as it is opened
SWATCH_SIDE = 240
CARDS = tuple(Card(rank, Suit(suit)) for rank in (ACE, *range(2, ACE)) for suit in "CDHS")

Rows = Sequence[Sequence[float]]


class Photo(Protocol):
    """Upright, and in memory only."""

    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def preview(self) -> bytes:
        """A small JPEG."""

    @property
    def swatch(self) -> bytes:
        """The red, green, blue and alpha of each pixel of a still smaller copy."""

    async def run(self, height: int, width: int) -> tuple[Rows, Sequence[float]]: ...


class Runtime(Protocol):
    """The model, on a computer or in a phone's browser."""

    async def load(self, progress: Callable[[float], None]) -> None: ...
    async def open(self, data: bytes) -> Photo: ...


class Paper(NamedTuple):
    """The card around an index, in levels from 0 to 255. Cards are white, so this is the light."""

    red: float
    green: float
    blue: float


class Index(NamedTuple):
    """In the photo's pixels. `down` leads from the rank to the suit."""

    at: complex
    down: complex
    heat: float  # how sure the finder is that it is an index
    paper: Paper
    chances: Sequence[float]  # for each of `CARDS`. The rest is the chance that it is none

    @property
    def size(self) -> float:
        return abs(self.down)

    @property
    def is_index(self) -> float:
        return sum(self.chances)

    @property
    def confidence(self) -> float:
        return max(self.chances)


class Quality(NamedTuple):
    """In levels from 0 to 255."""

    brightest: float
    contrast: float
    sharpest_step: float
    colour: float  # of the patch that is furthest from grey


class LookAtPhoto(NamedTuple):
    """At the photo, scaled by `zoom`."""

    zoom: float
    indices: list[Index]
    quality: Quality


async def look(photo: Photo, side: float) -> LookAtPhoto:
    """With the longer side at about that many pixels. The model wants whole eights, 96 at least."""
    width, height = photo.width, photo.height
    zoom = side / max(width, height)
    rows, quality = await photo.run(
        *(max(96, 8 * math.ceil(n * zoom / 8)) for n in (height, width))
    )
    indices = [
        Index(
            complex(x * width, y * height),
            complex(dx * width, dy * height),
            heat,
            Paper(red, green, blue),
            chances,
        )
        for x, y, dx, dy, heat, red, green, blue, *chances in rows
    ]
    return LookAtPhoto(zoom, indices, Quality(*quality))


def no_picture() -> Problem:
    return Problem(_("That is no picture that Chalk can open. Take a photo, or choose a JPEG."))


def too_large() -> Problem:
    return Problem(_("That picture is over the limit of 40 MB or 120 megapixels."))
