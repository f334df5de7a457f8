"""What a widget needs to know of the window that it is being drawn for."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Protocol

from companion.ui.widgets.theme import Palette

Action = Callable[[], object]  # may return something to await


class Surface(Protocol):
    """The part of a window that widgets use."""

    palette: Palette
    text_scale: float
    keyboard: bool  # a real keyboard has been used

    @property
    def width(self) -> float: ...
    async def act(self, action: Action, key: object = None) -> None: ...


current: ContextVar[Surface] = ContextVar("surface")


def palette() -> Palette:
    return current.get().palette


def handler(action: Action, key: object = None) -> Callable[[], Awaitable[None]]:
    """A second call with the same `key` straight after the first is a bounce, and is dropped."""
    surface = current.get()

    async def handle() -> None:
        await surface.act(action, key)

    return handle


def capped(size: float, most: float = 1.2) -> float:
    """A font size that follows the user's text scale only so far, for places that cannot grow."""
    scale = current.get().text_scale
    return round(size * min(scale, most) / scale, 1)


def fitted(words: str, size: float, room: float) -> float:
    """Shrunk to fit by a guess at the letters' widths, since only the client can measure them."""
    ems = sum(
        0.27 if c in " ·ijlrt" else 0.52 if c.islower() else 0.62 if c.isascii() else 0.9
        for c in words
    )
    scale = current.get().text_scale
    return round(min(capped(size), max(min(size, 12), room / max(ems, 1)) / scale), 1)
