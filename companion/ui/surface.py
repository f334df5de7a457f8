"""What a widget needs to know of the window that it is being drawn for."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Protocol

from companion.ui.theme import Palette

Do = Callable[[], object]  # may return something to await


class Surface(Protocol):
    palette: Palette
    text_scale: float
    keyboard: bool  # a real keyboard has been used

    async def act(self, do: Do, key: object = None) -> None: ...


current: ContextVar[Surface] = ContextVar("surface")


def palette() -> Palette:
    return current.get().palette


def handler(do: Do, key: object = None) -> Callable[[], Awaitable[None]]:
    """A second call with the same `key` straight after the first is a bounce, and is dropped."""
    surface = current.get()

    async def handle() -> None:
        await surface.act(do, key)

    return handle


def capped(size: float, most: float = 1.2) -> float:
    """A font size that follows the user's text scale only so far, for places that cannot grow."""
    scale = current.get().text_scale
    return round(size * min(scale, most) / scale, 1)
