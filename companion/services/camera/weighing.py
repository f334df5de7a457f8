"""Several looks at one photo, weighed together."""

import math
from collections.abc import Sequence
from statistics import median

from companion.services.camera.looks import Index, LookAtPhoto

SMALLEST, LARGEST = 13, 45  # pixels. The model was trained on indices between these
SAME_PLACE = 0.3  # of an index's size
UNSEEN = 0.3  # as a heat: the vote of a look that should have found an index, and did not
LEAST = 0.1  # confidence worth weighing
USUAL_ODDS = 4
SIZE_SPREAD = 0.4


def weighed(looks: Sequence[LookAtPhoto]) -> list[Index]:
    """The surest first. A pack's indices are alike in size, unlike a letter over a pip."""
    indices = merged(looks)
    if size := usual_size(indices):
        indices = [_allowing_for_size(index, size) for index in indices]
    return sorted(indices, key=lambda index: -index.confidence)


def merged(looks: Sequence[LookAtPhoto]) -> list[Index]:
    """The readings of one index vote, each by the finder's heat. A small one needs a close look."""
    closest = max(look.zoom for look in looks)
    left = [
        (look.zoom, index)
        for look in looks
        for index in look.indices
        if index.size * look.zoom > SMALLEST or look.zoom == closest
    ]
    left.sort(key=lambda seen: -seen[1].heat * seen[1].confidence)
    found = []
    while best := next((index for _zoom, index in left if index.confidence > LEAST), None):
        reach = SAME_PLACE * best.size
        near = [(zoom, index) for zoom, index in left if abs(index.at - best.at) < reach]
        left = [(zoom, index) for zoom, index in left if abs(index.at - best.at) >= reach]
        alike = [(zoom, index) for zoom, index in near if (index.down / best.down).real > 0]
        could_see = {look.zoom for look in looks if SMALLEST < best.size * look.zoom < LARGEST}
        blind = len(could_see - {zoom for zoom, _one in alike})
        total = sum(index.heat**2 for _zoom, index in alike) + blind * UNSEEN**2
        votes = (
            [chance * index.heat**2 / total for chance in index.chances] for _zoom, index in alike
        )
        found.append(best._replace(chances=list(map(sum, zip(*votes, strict=True)))))
    return found


def usual_size(indices: Sequence[Index]) -> float | None:
    for least in (0.9, 0.35):
        if sizes := [index.size for index in indices if index.confidence > least]:
            return median(sizes)
    return None


def _allowing_for_size(index: Index, usual: float) -> Index:
    before = min(index.is_index, 0.995)
    unlike = (math.log(index.size / usual) / SIZE_SPREAD) ** 2
    odds = before / (1 - before) * USUAL_ODDS * math.exp(-unlike)
    factor = odds / (1 + odds) / index.is_index
    return index._replace(chances=[chance * factor for chance in index.chances])
