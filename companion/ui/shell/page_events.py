"""What Flet's page says has happened to it: a start, a key, a new address, a wake or a drop."""

from functools import partial

import flet as ft

from companion.ui.shell import routes
from companion.ui.shell.address_bar import path_in
from companion.ui.shell.late_answers import accept_late_answers
from companion.ui.shell.window import Window


class PageEvents:
    """Turns each into what its window should do."""

    def __init__(self, window: Window) -> None:
        self._window = window

    async def start(self) -> None:
        window, page = self._window, self._window.page
        accept_late_answers()
        ft.context.disable_auto_update()
        page.on_route_change = self._address_changed
        page.on_keyboard_event = self._key_pressed
        page.on_connect = self._reconnected
        page.on_app_lifecycle_state_change = self._woke
        page.on_resize = page.on_platform_brightness_change = window.draw_again
        page.on_close = window.close
        window.frame.on_back = partial(window.act, window.back)
        try:
            await window.device.read_locale()
            await window.act(lambda: window.open(routes.parse(path_in(page.route))))
        finally:  # or the splash would cover Flet's account of what went wrong
            if window.context.host:
                window.context.host.drawn()
        if window.access.owns_data:
            window.actions.later(window.context.check_file_once, 3)

    async def _address_changed(self, event: ft.RouteChangeEvent) -> None:
        window, path = self._window, path_in(event.route)
        by_browser = not window.address.is_echo(path)  # its Back or Forward
        if by_browser and path != window.navigator.here.path and window.is_drawn:
            window.navigator.arrive(routes.parse(path), by_address=True)
            await window.actions.run(window.draw)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        window, live = self._window, self._window.frame.live
        if event.key == "Escape" and window.navigator.can_go_back:
            await window.act(window.back)
        elif live and (action := live.hotkey(event)):
            await window.act(action)
        if live and not window.keyboard:
            window.keyboard = True
            await window.draw()

    async def _reconnected(self) -> None:
        """Flet carries on its session, but later changes would reach only part of the screen."""
        window = self._window
        if not window.is_drawn:  # the start still waits for an answer that was lost
            await self.start()
            return
        window.address.expect_no_echo()
        window.frame.start_afresh()
        await window.actions.run(window.draw)
        await window.device.bind_services_again()
        await window.device.stay_awake(awake=bool(window.frame.live), again=True)

    async def _woke(self) -> None:
        """Updates sent to a sleeping phone are lost, so start again from the database."""
        window = self._window
        window.address.expect_no_echo()
        if window.frame.live and window.page.app_visible:
            await window.actions.run(window.frame.live.catch_up)
            await window.device.stay_awake(awake=True, again=True)
