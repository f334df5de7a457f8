"""From a photo to its cards: choosing the scales to look at, and weighing the looks together."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from companion.rules.cards import Card
from companion.services.camera.looks import (
    CARDS,
    LONGEST_SIDE,
    MOST_BYTES,
    Index,
    Look,
    Photo,
    Quality,
    Runtime,
    look,
    too_large,
)
from companion.words.language import _

SURVEY = (1000, 450, 200)  # the longer side in pixels, from a whole table to a single card
BEST_SIZES = (17, 25)  # pixels from rank to suit, at which an index reads best
SMALLEST_SIZE = 13  # that it was trained on
SURE, DOUBTFUL, POSSIBLE = 0.7, 0.35, 0.04
UNLIKE = 2.2  # times the usual size of the photo's indices, or a fraction as small


class Mark(NamedTuple):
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
    """One mark for each card, the surest first. `advice` is for a photo that has no sure one."""

    marks: list[Mark]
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
    """A survey finds how large the indices are, and closer looks follow at the best scales."""
    looks = [await look(photo, side) for side in SURVEY]
    if size := _usual_size(_merged(looks)):
        longer = max(photo.width, photo.height)
        for side in (min(longer * best / size, LONGEST_SIDE) for best in BEST_SIZES):
            if not any(0.85 < one.zoom * longer / side < 1.15 for one in looks):
                looks.append(await look(photo, side))
    indices = _merged(looks)
    if size := _usual_size(indices):  # a large pip under a letter is no index
        indices = [one for one in indices if 1 / UNLIKE < one.size / size < UNLIKE]
    marks: dict[Card, Mark] = {}
    for index in sorted(indices, key=lambda one: -one.confidence):
        if index.confidence > DOUBTFUL:
            mark = _mark(index, photo)
            marks.setdefault(mark.card, mark)
    found = list(marks.values())
    return Reading(found, "" if any(one.sure for one in found) else _advice(looks[0].quality))


def _merged(looks: Sequence[Look]) -> list[Index]:
    """The readings of one index vote, each by the finder's heat. A small one needs a close look."""
    closest = max(one.zoom for one in looks)
    left = [
        index
        for one in looks
        for index in one.indices
        if index.size * one.zoom > SMALLEST_SIZE or one.zoom == closest
    ]
    left.sort(key=lambda index: -index.heat * index.confidence)
    merged = []
    while left and left[0].confidence > POSSIBLE:
        best = left[0]
        near = [one for one in left if abs(one.at - best.at) < 0.4 * best.size]
        same = [one for one in near if (one.down / best.down).real > 0]
        total = sum(one.heat**2 for one in same)
        votes = ([chance * one.heat**2 / total for chance in one.chances] for one in same)
        merged.append(best._replace(chances=list(map(sum, zip(*votes, strict=True)))))
        left = [one for one in left if abs(one.at - best.at) >= 0.4 * best.size]
    return merged


def _usual_size(indices: Sequence[Index]) -> float | None:
    for least in (0.9, DOUBTFUL):
        if sizes := [one.size for one in indices if one.confidence > least]:
            return median(sizes)
    return None


def _mark(index: Index, photo: Photo) -> Mark:
    likeliest = sorted(zip(index.chances, CARDS, strict=True), reverse=True)[:3]
    return Mark(
        index.at.real / photo.width,
        index.at.imag / photo.height,
        index.size / photo.width,
        tuple(card for chance, card in likeliest if chance > POSSIBLE),
        index.confidence > SURE,
    )


def _advice(quality: Quality) -> str:
    if quality.brightest < 50:
        return _("The photo is too dark. Use the flash, or move the cards into the light.")
    if quality.contrast > 60 and quality.sharpest_step < 0.16 * quality.contrast:
        return _("The photo is blurred. Hold the phone still, a little further from the cards.")
    return _("No cards were found. Spread them face up, with a corner of each in view.")
