"""Teaches the finder where indices are, and how they lie."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipe import fitting, store
from recipe.materials import Array
from recipe.nets import STRIDE, USUAL_SIZE, USUAL_WIDTH, Finder
from recipe.scenes import SIZE, Label
from recipe.store import READABLE, Scene

BATCH = 8
HEAT, BOX, BOX_WEIGHT, HEAT_WEIGHT = 0, slice(1, 8), 8, 9  # the layers of a target
_ROWS, _COLUMNS = np.indices((SIZE // STRIDE,) * 2)
_IMPORTANCE = torch.tensor([0.4, 0.4, 1.5, 1.5, 2, 1, 1])[:, None, None]  # of each value of a box


def train(batches: Sequence[Path], steps: int, start: Path | None) -> Path:
    fitting.one_core()
    return fitting.fit(Finder(), _batches(store.load(batches)), _loss, steps, start)


def _batches(scenes: Sequence[Scene]) -> Iterator[fitting.Batch]:
    while True:
        chosen = [_turned(one, random.randrange(4)) for one in random.choices(scenes, k=BATCH)]
        targets = np.array([_target(labels) for _picture, labels in chosen])
        yield [picture for picture, _labels in chosen], torch.from_numpy(targets)


def _turned(scene: Scene, quarters: int) -> Scene:
    picture, labels = scene
    clockwise, shift = np.array([[0, 1], [-1, 0]]), np.array([[SIZE - 1, 0], [0, 0], [0, 0]])
    for _quarter in range(quarters):
        labels = [label._replace(box=label.box @ clockwise + shift) for label in labels]
    return np.rot90(picture, -quarters), labels


def _target(labels: Sequence[Label]) -> Array:
    target = np.zeros((10, *_ROWS.shape), np.float32)
    target[HEAT_WEIGHT] = 1
    for label in labels:
        centre, along, wide = label.box
        size, (x, y) = np.hypot(*along), (centre - (STRIDE - 1) / 2) / STRIDE
        right, down = x - _COLUMNS, y - _ROWS
        heat = np.exp(-(right**2 + down**2) / (2 * (0.55 + size / 50) ** 2))
        heat /= heat.max() + 1e-9
        if label.visible < READABLE:  # finding it is neither right nor wrong
            target[HEAT_WEIGHT][heat > 0.05] = 0
            continue
        own, area = (heat > 0.25) & (heat > target[HEAT]), wide[0] * along[1] - wide[1] * along[0]
        shape = [
            np.log(size / USUAL_SIZE),
            np.log(area / size**2 / USUAL_WIDTH),
            wide @ along / area,
        ]
        for layer, value in zip(
            target[BOX], [right[own], down[own], *along / size, *shape], strict=True
        ):
            layer[own] = value
        target[BOX_WEIGHT][own] = heat[own]
        target[HEAT] = np.maximum(target[HEAT], heat)
    return target


def _loss(found: Tensor, target: Tensor) -> Tensor:
    """A cell counts by how wrong it is, or the empty ones would drown the rest."""
    heat, wanted = found[:, HEAT], target[:, HEAT]
    missed = functional.binary_cross_entropy_with_logits(heat, wanted, reduction="none")
    heat_loss = missed * (heat.sigmoid() - wanted) ** 2 * target[:, HEAT_WEIGHT]
    astray = functional.smooth_l1_loss(found[:, BOX], target[:, BOX], beta=0.1, reduction="none")
    box_loss = (astray * _IMPORTANCE).sum(1) * target[:, BOX_WEIGHT]
    return (4 * heat_loss.sum() + 0.6 * box_loss.sum()) / (target[:, BOX_WEIGHT].sum() + 1)
