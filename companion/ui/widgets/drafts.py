"""What is half entered, which outlives each drawing of its screen."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class Drafts:
    """Each is kept under the class or function that makes it, and so always has that type."""

    def __init__(self) -> None:
        self._kept: dict[tuple[object, Hashable], Any] = {}

    def get(self, make: Callable[[], T], about: Hashable = None, kind: type[T] | None = None) -> T:
        """One `about` something else is another. One that has several makers names its `kind`."""
        key = kind or _maker(make), about
        if key not in self._kept:
            self._kept[key] = make()
        found: T = self._kept[key]
        return found

    def of_kind(self, kind: type[T]) -> T | None:
        return next((draft for draft in self._kept.values() if isinstance(draft, kind)), None)


def _maker(make: Callable[[], object]) -> object:
    """A lambda or a partial is new at each drawing, and its code is not."""
    function = make.func if isinstance(make, partial) else make
    return getattr(function, "__code__", function)
