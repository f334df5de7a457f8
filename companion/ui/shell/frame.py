"""What surrounds every screen: the ground, the sheet that a form opens in, and notices."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.ui.shell import routes
from companion.ui.shell.device import Device
from companion.ui.shell.page import WIDEST, Whereabouts, laid_out
from companion.ui.shell.screen import LiveScreen, Screen
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import text
from companion.words.language import _

_PROBE = 10  # the size of an unseen letter, whose height gives away the user's text scale


class Frame:
    """Puts a screen on Flet's page, with a notice over it when there is one."""

    def __init__(
        self, page: ft.Page, device: Device, rescaled: Callable[[float], Awaitable[None]]
    ) -> None:
        self.live: LiveScreen | None = None
        self.on_back: Callable[[], Awaitable[None]] | None = None
        self._page = page
        self._device = device
        self._rescaled = rescaled
        self.start_afresh()

    def start_afresh(self) -> None:
        """With controls that the client has never seen."""
        self._said = ""
        self._screen = ft.Column(expand=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        self.page_shown: object = None  # what the page was drawn for
        self._behind = ft.Semantics(content=self._screen)
        self._sheet = ft.Row(spacing=0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        self._sheet.visible = False
        self._notice = ft.Container(left=0, right=0, top=0, visible=False)

        async def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            await self._rescaled(event.height / _PROBE)

        letter = ft.Text(" ", size=_PROBE, style=ft.TextStyle(height=1))
        probe = ft.Container(ft.Container(letter, on_size_change=measured), left=0, top=0)
        layers: list[ft.Control] = [probe, self._behind, self._sheet, self._notice]
        self._layers = ft.Stack(layers, fit=ft.StackFit.EXPAND, left=0, top=0)
        self._root = ft.SafeArea(ft.Stack([self._layers], fit=ft.StackFit.EXPAND), expand=True)

    def put_page(self, screen: Screen | LiveScreen, place: Whereabouts) -> None:
        self._screen.controls = [self._built(screen, place, self._device.size[0])]
        self._sheet.controls = []
        self._cover(is_covered=False)

    def put_sheet(self, screen: Screen | LiveScreen, place: Whereabouts) -> None:
        """At the right of a wide window. The page stays in sight, and a tap on it goes back."""
        inside = ft.Column([self._built(screen, place._replace(bar=None), WIDEST)])
        edge = ft.Border(left=ft.BorderSide(1, palette().faint))
        sheet = ft.Container(inside, bgcolor=palette().ground, border=edge, key="sheet")
        shade = ft.Container(bgcolor=theme.SHADE, expand=True, on_click=self.on_back)
        outside = ft.Semantics(content=shade, exclude_semantics=True, expand=True, key="shade")
        self._sheet.controls = [outside, sheet]
        self._cover(is_covered=True)

    def send(self, place: Whereabouts) -> None:
        page = self._page
        view = self._page.views[0]
        self._root.minimum_padding = self._device.insets
        self._zoom()
        self._notice.top = theme.KEY if self.live else 0  # the table's Undo stays in reach
        if not self._is_shown:
            page.title = "Chalk"
            view.padding = ft.Padding()
            view.controls = [self._root]
            page.fonts = None if page.web else theme.FONTS  # a browser has them before it starts
        if not page.web:
            view.can_pop = place.route == routes.Home()
            view.on_confirm_pop = self._system_back
        view.bgcolor = palette().ground
        page.theme_mode = ft.ThemeMode.DARK if palette() is theme.DARK else ft.ThemeMode.LIGHT
        page.update()

    def close(self) -> None:
        if self.live:
            self.live.close()
            self.live = None

    def notice(self, words: str, *, warning: bool) -> None:
        look = palette().warning if warning else palette().accent
        message = text(words, capped(16, 1.5), look.ink, bold=True, expand=True)
        close = icon_button(theme.Icon.REMOVE, _("Dismiss"), self.dismiss_notice, look)
        self._said = words
        self._notice.content = ft.Container(
            ft.Row(
                [
                    ft.Semantics(content=message, live_region=True, container=True, expand=True),
                    close,
                ]
            ),
            bgcolor=look.ground,
            padding=ft.Padding(14, 2, 0, 2),
            margin=4,
            border_radius=10,
        )
        self._show_notice(visible=True)

    def dismiss_notice(self, only: str | None = None) -> None:
        if self._said and only in (None, self._said):
            self._said = ""
            self._show_notice(visible=False)

    @property
    def _is_shown(self) -> bool:
        return any(control is self._root for control in self._page.views[0].controls)

    def _zoom(self) -> None:
        """Unzoomed, it is left to Flutter, which also makes room for a phone's keyboard."""
        layers = self._layers
        zoom = self._device.zoom
        is_zoomed = zoom > 1
        layers.right = layers.bottom = None if is_zoomed else 0
        layers.width, layers.height = self._device.size if is_zoomed else (None, None)
        layers.scale = ft.Scale(zoom, alignment=ft.Alignment.TOP_LEFT) if is_zoomed else None

    def _built(self, screen: Screen | LiveScreen, place: Whereabouts, width: float) -> ft.Control:
        self.close()
        if isinstance(screen, Screen):
            return laid_out(screen, place, width, self._device.size[1])
        self.live = screen
        return screen.build()

    def _cover(self, *, is_covered: bool) -> None:
        """Neither a screen reader nor the Tab key reaches what is covered."""
        self._sheet.visible = is_covered
        self._behind.exclude_semantics = is_covered
        self._screen.disabled = is_covered

    def _show_notice(self, *, visible: bool) -> None:
        self._notice.visible = visible
        if self._is_shown:
            self._notice.update()

    async def _system_back(self) -> None:
        await self._page.views[0].confirm_pop(should_pop=False)
        if self.on_back:
            await self.on_back()
