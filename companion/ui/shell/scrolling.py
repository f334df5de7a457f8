"""Scrolling a page for a row that unfolds, or folds."""

import asyncio
from contextlib import suppress
from typing import Any

import flet as ft

from companion.ui.shell.device import Device

_A_FEW_FRAMES = 0.08  # seconds


class Scrolling:
    """A tap asks for it, and the window does it just before and after the drawing that follows."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._folding: ft.Control | None = None
        self._unfolded: ft.Control | None = None

    def bring_into_view(self, control: ft.Control) -> None:
        """It must have a `ScrollKey`."""
        self._unfolded = control

    def will_shrink(self, control: ft.Control) -> None:
        self._folding = control

    async def before_drawing(self) -> None:
        """If a scrolled page comes to fit, Flutter leaves a screen reader's boxes displaced."""
        control = self._folding
        self._folding = None
        if control and self._device.is_read_aloud:
            await _scroll(control, offset=0)
            await asyncio.sleep(_A_FEW_FRAMES)

    async def after_drawing(self) -> None:
        control = self._unfolded
        self._folding = self._unfolded = None
        if control:
            await self._device.read_motion_setting()
            await asyncio.sleep(_A_FEW_FRAMES)
            duration = 0 if self._device.wants_less_motion else 200
            await _scroll(control, scroll_key=control.key, duration=duration)


async def _scroll(control: ft.Control, **where: Any) -> None:
    """The page that holds it. Nothing happens if that has been left meanwhile."""
    holder = control.parent
    while holder and not (isinstance(holder, ft.Column) and holder.scroll):
        holder = holder.parent
    if isinstance(holder, ft.Column):
        with suppress(RuntimeError, TimeoutError):
            await asyncio.wait_for(holder.scroll_to(**where), 2)
