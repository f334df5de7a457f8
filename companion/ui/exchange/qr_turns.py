"""A code's QR codes, shown in turn."""

from collections.abc import Sequence

import flet as ft

from companion.services.store.signals import Signal
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import quiet_button, side_by_side
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.text import column, text
from companion.words.language import _

SHOWN_FOR = 0.4  # seconds. A window takes half a second more to heed a signal


class Turns:
    """Which part is shown. Only a drawing sets off the next turn, so they end with the screen."""

    def __init__(self, window: Window) -> None:
        self.due = Signal()  # for the screen's `redraw_on`
        self._window = window
        self._turns = 0
        self._paused: bool | None = None  # None until the user has chosen
        self._timer_is_set = False
        self._time_is_up = False

    async def shown(self, parts: Sequence[str], size: float) -> ft.Control:
        if len(parts) == 1:
            return qr_code(parts[0], size)
        await self._window.device.read_motion_setting()
        self._keep_turning()
        place = self._turns % len(parts)
        which = _("Part {number} of {count}").format(number=place + 1, count=len(parts))
        label = ft.Container(text(which, bold=True, centre=True), alignment=ft.Alignment.CENTER)
        keys = side_by_side(
            quiet_button(_("Pause") if self._is_running else _("Show in turn"), self._toggle),
            label,
            quiet_button(_("Next part"), self._step),
        )
        return column([qr_code(parts[place], size), keys])

    @property
    def _is_running(self) -> bool:
        if self._paused is None:
            return not self._window.device.wants_less_motion
        return not self._paused

    def _keep_turning(self) -> None:
        if self._time_is_up and self._is_running:
            self._turns += 1
        self._time_is_up = False
        if self._is_running and not self._timer_is_set:
            self._timer_is_set = True
            self._window.actions.later(self._ring, SHOWN_FOR)

    def _ring(self) -> None:
        self._timer_is_set = False
        self._time_is_up = True
        self.due()

    def _toggle(self) -> None:
        self._paused = self._is_running

    def _step(self) -> None:
        self._paused = True
        self._turns += 1
