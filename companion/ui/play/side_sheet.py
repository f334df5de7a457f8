"""The score sheet beside the table, on a wide window."""

import flet as ft

from companion.services.store.live import LiveSession
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import chalked, column, note, panel, text
from companion.words.language import _
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line

DEALS = 12


class SideSheet:
    """The latest deals, the newest first, over the rules that they are played by."""

    def __init__(self, live: LiveSession, width: float) -> None:
        self._live, self._version = live, live.version
        self._deals = ft.Column([self._latest()], scroll=ft.ScrollMode.AUTO, expand=True)
        title = chalked(_("Score sheet"), 30, palette().ink)
        title.text_align = ft.TextAlign.START
        rules = panel(
            text(preset_name(live.setup.preset), 15, bold=True), note(in_a_line(live.setup.rules))
        )
        parts = column([title, self._deals, rules], 10)
        parts.tight = False
        self.control = ft.Container(parts, width=width, padding=ft.Padding(0, 12, 8, 12))

    def refresh(self) -> None:
        if self._version != self._live.version:
            self._version, self._deals.controls = self._live.version, [self._latest()]
            self._deals.update()

    def _latest(self) -> ft.Control:
        deals = [deal_panel(page, self._live.names) for page in reversed(self._live.pages(DEALS))]
        return column(deals or [panel(note(_("The score sheet fills in here.")))])
