"""Ranks in lines of one weight, as card makers draw them and few fonts do."""

from collections.abc import Callable
from random import choice, randint, uniform

import cv2
import numpy as np

from recipe.ink import chance, trimmed
from recipe.materials import Array

Line = list[tuple[float, float]]  # through a box from (0, 0) to (1, 1)


class Pen:
    """One maker's way of drawing."""

    def __init__(self) -> None:
        self._roundness, self._weight = uniform(0.5, 1), randint(6, 14)
        self._serif = uniform(0.12, 0.27) if chance(0.67) else 0

    def draw(self, character: str) -> Array:
        shapes: dict[str, Callable[[], list[Line]]] = {
            "A": self._ace,
            "0": lambda: [self._ring()],
            "1": self._one,
            "2": self._two,
            "3": self._three,
            "4": self._four,
            "5": self._five,
            "6": self._six,
            "7": self._seven,
            "8": self._eight,
            "9": lambda: [[(1 - x, 1 - y) for x, y in line] for line in self._six()],
            "J": self._jack,
            "Q": self._queen,
            "K": self._king,
        }
        mask = np.zeros((110, 100), np.uint8)
        lines = [
            (np.array(line) * (46, 70) + (27, 14)).astype(np.int32) for line in shapes[character]()
        ]
        cv2.polylines(
            mask, lines, isClosed=False, color=255, thickness=self._weight, lineType=cv2.LINE_AA
        )
        return trimmed(mask)

    def _arc(self, x: float, y: float, wide: float, high: float, start: float, end: float) -> Line:
        """Clockwise from three o'clock, in degrees, and squarer the less round the pen is."""
        angles = np.radians(np.linspace(start, end, 28))
        across, down = (
            np.sign(v) * abs(v) ** self._roundness for v in (np.cos(angles), np.sin(angles))
        )
        return list(zip(x + wide * across, y + high * down, strict=True))

    def _foot(self, x: float, y: float) -> Line:
        return [(x - self._serif, y), (x + self._serif, y)]

    def _ring(self) -> Line:
        bend = uniform(0.2, 0.3)
        top, bottom = (
            self._arc(0.5, bend, 0.5, bend, 180, 360),
            self._arc(0.5, 1 - bend, 0.5, bend, 0, 180),
        )
        return [*top, *bottom, (0, bend)]

    def _bowl(self, start: float, end: float) -> Line:
        """The lower half of a three, a five or a six."""
        half = uniform(0.28, 0.35)
        return self._arc(0.5, 1 - half, 0.5, half, start, end)

    def _ace(self) -> list[Line]:
        legs: Line = [(0.05, 1), (0.5, 0), (0.95, 1)]
        return [legs, [(0.2, 0.7), (0.8, 0.7)], self._foot(0.05, 1), self._foot(0.95, 1)]

    def _one(self) -> list[Line]:
        if chance(0.75):
            return [[(0.5, 0), (0.5, 1)]]
        return [[(0.3, 0.15), (0.5, 0), (0.5, 1)], self._foot(0.5, 1)]

    def _two(self) -> list[Line]:
        bend = uniform(0.2, 0.3)
        head = self._arc(0.5, bend, 0.48, bend, uniform(160, 195), 385)
        knee: Line = [(0.08, uniform(0.7, 0.85))] if chance(0.5) else []
        return [[*head, *knee, (0, 1), (1, 1), (1, 1 - self._serif * 0.7)]]

    def _three(self) -> list[Line]:
        if chance(0.5):
            bowl = self._bowl(265, uniform(500, 530))
            return [[(0.03, self._serif * 0.7), (0.03, 0), (0.95, 0), (0.4, bowl[0][1]), *bowl]]
        return self._two_loops((195, 455), (265, 525))

    def _four(self) -> list[Line]:
        bar = uniform(0.65, 0.72)
        return [[(0.75, 1), (0.75, 0), (-0.05, bar), (1.05, bar)], self._foot(0.75, 1)]

    def _five(self) -> list[Line]:
        return [
            [(0.92, 0), (0.1, 0), (0.05, uniform(0.42, 0.5)), *self._bowl(215, uniform(495, 525))]
        ]

    def _six(self) -> list[Line]:
        bend, bowl = uniform(0.2, 0.3), self._bowl(0, 360)
        curled = self._arc(0.5, bend, 0.5, bend, 180, uniform(290, 345))
        swept = self._arc(0.75, 0.55, 0.75, 0.55, 180, 272)
        return [bowl, [(0, bowl[0][1]), *choice([curled, swept])]]

    def _seven(self) -> list[Line]:
        stem: Line = [(0, self._serif * 0.8), (0, 0), (1, 0), (uniform(0.55, 0.7), 0.45), (0.35, 1)]
        return [stem, self._foot(0.35, 1)] if chance(0.3) else [stem]

    def _eight(self) -> list[Line]:
        return self._two_loops((0, 360), (0, 360))

    def _two_loops(self, upper: tuple[int, int], lower: tuple[int, int]) -> list[Line]:
        half = uniform(0.21, 0.25)
        return [
            self._arc(0.5, half, 0.45, half, *upper),
            self._arc(0.5, 0.5 + half, 0.5, 0.5 - half, *lower),
        ]

    def _jack(self) -> list[Line]:
        bend = uniform(0.2, 0.3)
        hook = self._arc(0.4, 1 - bend, 0.4, bend, 0, 180)
        return [[(0.8, 0), *hook, (0, uniform(0.62, 0.78))], self._foot(0.8, 0)]

    def _queen(self) -> list[Line]:
        tails: list[Line] = [
            [(uniform(0.4, 0.6), uniform(0.65, 0.8)), (1.1, uniform(1, 1.1))],
            [(0.5, 1), (0.7, 1.13), (1.05, 1.13)],
            [(-0.1, 0.72), (0.35, 0.68), (0.8, 0.98), (1.15, 1)],
        ]
        return [self._ring(), choice(tails)]

    def _king(self) -> list[Line]:
        feet = [self._foot(x, y) for x, y in ((0.1, 0), (0.1, 1), (0.9, 0), (0.95, 1))]
        return [[(0.1, 0), (0.1, 1)], [(0.9, 0), (0.1, 0.62)], [(0.38, 0.4), (0.95, 1)], *feet]
