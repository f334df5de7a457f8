"""What a widget needs to know of the window that it is being drawn for."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Protocol

import flet as ft

from companion.ui.widgets.tap_guard import KeyClock, TapGuard
from companion.ui.widgets.theme import Palette

Action = Callable[[], object]  # may return something to await


class Scroller(Protocol):
    """Scrolls the page that holds a control."""

    def bring_into_view(self, control: ft.Control) -> None: ...
    def will_shrink(self, control: ft.Control) -> None: ...


class Surface(Protocol):
    """The part of a window that widgets use."""

    palette: Palette
    text_scale: float
    guard: TapGuard
    keyboard: bool  # a real keyboard has been used

    @property
    def scrolling(self) -> Scroller: ...
    @property
    def width(self) -> float: ...
    @property
    def is_wide(self) -> bool: ...
    def soon(self, action: Action) -> None:
        """Once the client has had time to draw what is being built now."""

    async def act(self, action: Action, clock: KeyClock | None = None) -> None: ...


current: ContextVar[Surface] = ContextVar("surface")


def palette() -> Palette:
    return current.get().palette


def handler(action: Action, clock: KeyClock | None = None) -> Callable[[], Awaitable[None]]:
    """For Flet to call, in the window that is being drawn."""
    surface = current.get()

    async def handle() -> None:
        await surface.act(action, clock)

    return handle


def capped(size: float, most: float = 1.2) -> float:
    """A font size that follows the user's text scale only so far, for places that cannot grow."""
    scale = current.get().text_scale
    return round(size * min(scale, most) / scale, 1)
