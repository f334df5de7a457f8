"""Scenes are drawn once and kept on disk, since both nets go through them many times."""

import pickle
import random
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from recipe.cardless import cardless
from recipe.materials import WORK, Array
from recipe.scenes import SIZE, Label, scene

Scene = tuple[Array, list[Label]]
READABLE = 0.66  # the least share of an index that must show
CARDLESS = 3  # one scene in so many has no cards


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    cv2.setNumThreads(1)


def draw(batch: int, count: int) -> Path:
    seed(batch)
    path, labels = WORK / f"scenes-{batch}.npy", []
    pictures = np.empty((count, SIZE, SIZE, 3), np.uint8)
    for number in range(count):
        pictures[number], found = scene() if number % CARDLESS else (cardless(), [])
        labels.append(found)
    np.save(path, pictures)
    path.with_suffix(".labels").write_bytes(pickle.dumps(labels))
    return path


def load(batches: Sequence[Path]) -> list[Scene]:
    scenes: list[Scene] = []
    for path in batches:
        labels = pickle.loads(path.with_suffix(".labels").read_bytes())
        scenes += zip(np.asarray(np.load(path, mmap_mode="r")), labels, strict=True)
    return scenes
