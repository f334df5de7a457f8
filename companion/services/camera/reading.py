"""From a photo to its cards: choosing the scales to look at, and saying what is sure."""

import math
from typing import NamedTuple

from companion.rules.cards import Card
from companion.services.camera import weighing
from companion.services.camera.light import GOOD, POOR, Light
from companion.services.camera.looks import (
    CARDS,
    MOST_BYTES,
    Index,
    LookAtPhoto,
    Photo,
    Quality,
    Runtime,
    look,
    too_large,
)
from companion.words.language import _

SURVEY = (1000, 450, 200)  # the longer side in pixels, from a whole table to a single card
BEST_SIZES = (23, 17, 31)  # pixels from rank to suit, at which an index reads best
CLOSEST, EFFORT = 1400, 3_200_000  # the longest side, and the squares of all the sides together
SURE, DOUBTFUL = 0.55, 0.3  # that it is an index, and this card
CLEAR, POSSIBLE = 0.65, 0.06  # that it is this card, if it is one
PLAIN = 0.5  # heat times confidence. A photo with cards has one such index, and fur has none
SURE_IN_POOR_LIGHT = 0.95


class Sighting(NamedTuple):
    """An index that was read, at shares of the photo's width and height."""

    x: float
    y: float
    size: float  # as a share of the width
    cards: tuple[Card, ...]  # the likeliest first
    sure: bool

    @property
    def card(self) -> Card:
        return self.cards[0]


class Reading(NamedTuple):
    """One mark for each card, the sure ones first. `advice` is for no cards, or poor light."""

    marks: list[Sighting]
    advice: str

    @property
    def cards(self) -> list[Card]:
        return [mark.card for mark in self.marks if mark.sure]

    @property
    def doubtful(self) -> list[Card]:
        return [mark.card for mark in self.marks if not mark.sure]


async def open_photo(runtime: Runtime, data: bytes) -> Photo:
    if len(data) > MOST_BYTES:
        raise too_large()
    return await runtime.open(data)


async def read(photo: Photo) -> Reading:
    looks = await _looks(photo)
    quality = looks[0].quality
    indices = [index for index in weighing.weighed(looks) if index.confidence > DOUBTFUL]
    if not any(index.heat * index.confidence > PLAIN for index in indices):
        return Reading([], _why_no_cards(quality))
    light = Light.on(indices, quality, photo.swatch)
    found = [_mark(index, photo, _sure_above(light)) for index in indices]
    marks: dict[Card, Sighting] = {}
    for mark in sorted(found, key=lambda mark: not mark.sure):
        marks.setdefault(mark.card, mark)
    return Reading(list(marks.values()), light.advice)


async def _looks(photo: Photo) -> list[LookAtPhoto]:
    """A survey finds how large the indices are, and closer looks follow at the best scales."""
    sides: list[float] = [*SURVEY]
    looks = [await look(photo, side) for side in sides]
    if size := weighing.usual_size(weighing.merged(looks)):
        longer = max(photo.width, photo.height)
        for side in (min(longer * best / size, CLOSEST) for best in BEST_SIZES):
            is_new = not any(0.87 < other / side < 1.13 for other in sides)
            if is_new and sum(length**2 for length in [*sides, side]) <= EFFORT:
                sides.append(side)
                looks.append(await look(photo, side))
    return looks


def _sure_above(light: Light) -> float:
    if light.reaches(GOOD):
        return SURE
    if light.reaches(POOR):
        return SURE_IN_POOR_LIGHT
    return math.inf


def _mark(index: Index, photo: Photo, sure_above: float) -> Sighting:
    shares = (chance / index.is_index for chance in index.chances)
    best, *others = sorted(zip(shares, CARDS, strict=True), reverse=True)[:3]
    return Sighting(
        index.at.real / photo.width,
        index.at.imag / photo.height,
        index.size / photo.width,
        (best[1], *(card for share, card in others if share > POSSIBLE)),
        index.confidence > sure_above and best[0] > CLEAR,
    )


def _why_no_cards(quality: Quality) -> str:
    if quality.brightest < 50:
        return _("The photo is too dark. Use the flash, or move the cards into the light.")
    if quality.contrast > 60 and quality.sharpest_step < 0.16 * quality.contrast:
        return _("The photo is blurred. Hold the phone still, a little further from the cards.")
    return _("No cards were found. Spread them face up, with a corner of each in view.")
