"""Tells whoever is listening that something has changed."""

from collections.abc import Callable


class Signal(set[Callable[[], None]]):
    def __call__(self) -> None:
        for listener in list(self):
            listener()
