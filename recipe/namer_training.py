"""Teaches the namer to read indices, and to turn down what the finder mistakes for one."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipe import fitting, nets, store
from recipe.materials import Array
from recipe.nets import IS_INDEX, RANK, SUIT
from recipe.store import READABLE, Scene

BATCH = 128
NO_INDEX = -1
TRIED, KEPT = 256, 40  # false alarms that are put to the namer, and those that it then learns from
_GRID = nets.crop_grid().numpy()


class Example(NamedTuple):
    """A box in a picture, and what it holds."""

    picture: Array
    box: Array
    rank: int = NO_INDEX
    suit: int = NO_INDEX


def train(batches: Sequence[Path], steps: int, start: Path | None, finder: Path) -> Path:
    fitting.one_core()
    scenes = store.load(batches)
    exact = [
        Example(picture, label.box, label.rank, label.suit)
        for picture, labels in scenes
        for label in labels
        if label.visible > READABLE
    ]
    proposed = list(_proposals([(picture, labels) for picture, labels in scenes if labels], finder))
    fancied = list(_proposals([(picture, []) for picture, labels in scenes if not labels], finder))
    namer = nets.Namer()
    examples = _batches(exact, proposed, _most_deceiving(namer, fancied))
    return fitting.fit(namer, examples, _loss, steps, start)


def _proposals(scenes: Sequence[Scene], weights: Path) -> Iterator[Example]:
    """What the finder marks, rightly or wrongly. Near misses are left out."""
    finder = nets.Finder().eval().requires_grad_(requires_grad=False)
    finder.load_state_dict(torch.load(weights))
    for picture, labels in scenes:
        _heats, boxes = nets.peaks(finder(fitting.as_input([picture])), 0.12, 100)
        true = np.array([label.box for label in labels]).reshape(-1, 3, 2)
        visible, sizes = np.array([label.visible for label in labels]), np.hypot(*true[:, 1].T)
        for box in boxes.numpy():
            away = np.hypot(*(true[:, 0] - box[0]).T) / sizes
            alike = true[:, 1] @ box[1] / sizes / np.hypot(*box[1])
            if len(hits := np.flatnonzero((away < 0.33) & (alike > 0.85) & (visible > READABLE))):
                yield Example(picture, box, labels[hits[0]].rank, labels[hits[0]].suit)
            elif not ((away < 0.5) & (alike > 0.6) & (visible > 0.5)).any():
                yield Example(picture, box)


def _most_deceiving(namer: nets.Namer, fancied: Sequence[Example]) -> Iterator[Example]:
    """From pictures with no cards: most often what the namer, as it now is, takes for an index."""
    while True:
        tried = [_jostled(example, 0.4) for example in random.choices(fancied, k=TRIED)]
        namer.eval()
        with torch.no_grad(), fitting.quickly():
            scores = namer(fitting.as_input([_crop(example) for example in tried]))
        namer.train()
        belief = scores[:, IS_INDEX].float().sigmoid()
        for place in torch.multinomial(belief + 0.002, KEPT).tolist():
            yield tried[place]


def _batches(
    exact: Sequence[Example], proposed: Sequence[Example], deceiving: Iterator[Example]
) -> Iterator[fitting.Batch]:
    right = [one for one in proposed if one.rank != NO_INDEX] or exact
    wrong = [one for one in proposed if one.rank == NO_INDEX]

    def any_example() -> Example:
        kind = random.random()
        if kind < 0.12:
            return next(deceiving)
        if kind < 0.28 and wrong:
            return _jostled(random.choice(wrong), 0.4)
        if kind < 0.31:
            return _turned_wrongly(random.choice(exact))
        return (
            _jostled(random.choice(exact), 1)
            if kind < 0.68
            else _jostled(random.choice(right), 0.4)
        )

    while True:
        examples = [any_example() for _one in range(BATCH)]
        yield list(map(_crop, examples)), torch.tensor([(one.rank, one.suit) for one in examples])


def _turning(angle: float) -> Array:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _turned_wrongly(example: Example) -> Example:
    """About its rank or its suit, so that half of it is still there."""
    (centre, along, wide), turning = example.box, _turning(random.uniform(1, 5.3))
    end = random.choice([-0.5, 0.5])
    centre = centre + end * (along - along @ turning)
    return Example(example.picture, np.array([centre, along @ turning, wide @ turning]))


def _jostled(example: Example, strength: float) -> Example:
    turn, down, across, size, shear, width = np.random.randn(6) * strength
    along, wide = example.box[1:] @ _turning(turn * 0.12) * np.exp(size * 0.09)
    centre = example.box[0] + 0.07 * down * along + 0.1 * across * wide
    wide = (wide + 0.1 * shear * along) * np.exp(width * 0.13)
    return example._replace(box=np.array([centre, along, wide]))


def _crop(example: Example) -> Array:
    points = (_GRID @ example.box.astype(np.float32)).reshape(nets.CROP_HEIGHT, nets.CROP_WIDTH, 2)
    x, y = points[..., 0], points[..., 1]
    return cv2.remap(example.picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _loss(scores: Tensor, wanted: Tensor) -> Tensor:
    real = wanted[:, 0] != NO_INDEX
    return (
        functional.cross_entropy(scores[real, RANK], wanted[real, 0], label_smoothing=0.01)
        + functional.cross_entropy(scores[real, SUIT], wanted[real, 1], label_smoothing=0.005)
        + functional.binary_cross_entropy_with_logits(scores[:, IS_INDEX], real.float())
    )
