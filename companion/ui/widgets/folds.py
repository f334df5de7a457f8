"""A form's choices that have a default: one row each, which unfolds where it is."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

import flet as ft

from companion.ui.widgets.buttons import row_divider, value_row
from companion.ui.widgets.drafts import Drafts
from companion.ui.widgets.surface import Action, current, palette
from companion.ui.widgets.text import column, panel

T = TypeVar("T")
Inside = Iterable[ft.Control | None]


class Fold(NamedTuple):
    """One row. `inside` is called only while it is open."""

    name: str
    value: str
    inside: Callable[[], Inside]


class Folds:
    """A screen's draft, which knows the one row that is open and what is half entered there."""

    def __init__(self, unfolded: str = "") -> None:
        self.opened_for = unfolded  # the row that was open from the start
        self._unfolded = unfolded
        self._is_new = bool(unfolded)
        self._line: ft.Control | None = None  # above the open row
        self._drafts = Drafts()
        self._keep: Action | None = None
        self.main_key: ft.Control | None = None  # of the open row, for the foot of the screen

    def draft(self, make: Callable[[], T], about: Hashable = None) -> T:
        """Kept until the open row is folded."""
        return self._drafts.get(make, about)

    def before_folding(self, keep: Action) -> None:
        """Takes what is typed in the open row. If it raises a problem, the row stays open."""
        self._keep = keep

    async def fold(self) -> None:
        """A form's main key calls this first, so that nothing typed is left behind."""
        kept = self._keep() if self._keep else None
        if inspect.isawaitable(kept):
            await kept
        self.drop()

    def drop(self) -> None:
        """Folds the open row, and forgets what was half entered."""
        if self._line:
            current.get().scrolling.will_shrink(self._line)
        self._line = None
        self._unfolded = ""
        self._drafts = Drafts()
        self._keep = None

    def drawn(self, rows: Mapping[str, Fold]) -> ft.Control:
        self.main_key = None
        parts = [self._row(topic, fold) for topic, fold in rows.items()]
        parts[0].controls[0].opacity = 0  # no line above the first
        return panel(*parts, spacing=0, padding=2)

    def _row(self, topic: str, fold: Fold) -> ft.Column:
        is_open = topic == self._unfolded
        line = row_divider()
        key = value_row(fold.name, fold.value, partial(self._tap, topic), unfolded=is_open)
        if not is_open:
            return column([line, key], 0)
        line.key = ft.ScrollKey(topic)  # type: ignore[call-arg]  # Flet hides its signature
        self._line = line
        if self._is_new:
            self._is_new = False
            current.get().scrolling.bring_into_view(line)
        inside = ft.Container(
            ft.Semantics(content=column(fold.inside(), 10), container=True),
            bgcolor=palette().ground,
            padding=8,
            border_radius=12,
        )
        return column([line, key, inside], 0)

    async def _tap(self, topic: str) -> None:
        was_open = topic == self._unfolded
        await self.fold()
        if not was_open:
            self._unfolded = topic
            self._is_new = True
