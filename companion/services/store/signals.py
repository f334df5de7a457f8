"""Tells whoever is listening that something has changed."""

from collections.abc import Callable


class Signal(set[Callable[[], None]]):
    """A set of listeners. Calling it calls them all."""

    def __call__(self) -> None:
        for listener in list(self):
            listener()
