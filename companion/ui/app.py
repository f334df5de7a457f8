"""One window: what happens around every tap, and when a screen is drawn."""

import asyncio
import inspect
import logging
import time
from contextvars import copy_context
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.services.exchange import backups
from companion.services.store.repository import Repository
from companion.services.store.signals import Signal
from companion.ui import routes, surface, theme
from companion.ui.context import AppContext
from companion.ui.device import Device
from companion.ui.frame import WIDEST, Frame, Live, Screen
from companion.ui.surface import Action
from companion.ui.trail import Trail
from companion.words.language import _, speak

BOUNCE = 0.25  # seconds

_ANY_KEY = object()


class App:
    def __init__(self, page: ft.Page, context: AppContext, home: str = routes.HOME) -> None:
        self.page, self.context = page, context
        self.device = Device(page)
        self.settings: dict[str, str] = {}
        self.palette = theme.DARK
        self.text_scale = 1.0
        self.keyboard = False
        self.trail = Trail(home)
        self.draft = self.trail.draft
        self._following = Signal()
        self._redraw_due = False
        self._frame = Frame(page, self._rescaled)
        self._pushed: list[str] = []
        self._last_tap: tuple[object, float] = (None, 0)
        self._unusable: Problem | None = None
        self._drawn = 0
        self._context = copy_context()  # holds Flet's current page, for work set off elsewhere
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def repository(self) -> Repository:
        return self.context.repository

    @property
    def route(self) -> str:
        return self.trail.here

    @property
    def width(self) -> float:
        return min(self.page.width or WIDEST, WIDEST)

    @property
    def can_go_back(self) -> bool:
        return self.route != self.trail.home

    def may_go(self, route: str) -> bool:
        return True

    async def start(self) -> None:
        page = self.page
        ft.context.disable_auto_update()
        page.on_route_change = self._route_changed
        page.on_keyboard_event = self._key_pressed
        page.on_connect = page.on_app_lifecycle_state_change = self._woke
        page.on_resize = page.on_platform_brightness_change = self._reshaped
        page.on_close = self._close
        self._frame.on_back = lambda: self.act(self.back)
        await self.device.meet()
        await self.act(self._open)
        if self.context.host:
            self.context.host.drawn()
        if not self.context.checked and self.may_go("/keep"):
            self.context.checked = True
            self.later(self._look_after_the_file, 3)

    async def act(self, do: Action, key: object = None) -> None:
        """Do what was tapped, tell the user if it fails, and show the result."""
        last, at = self._last_tap
        if key is not None and last in (key, _ANY_KEY) and time.monotonic() - at < BOUNCE:
            return
        self._last_tap = key, time.monotonic()
        self.enter()
        self._frame.dismiss_notice()
        drawn, tapped = self._drawn, self._last_tap[1]
        await self._guarded(do)
        if self._drawn == drawn:
            await self._guarded(self._frame.live.refresh if self._frame.live else self.draw)
        elif self._frame.live and key is not None:
            self._last_tap = _ANY_KEY, tapped  # a bounce would land on the table, and count

    def hold_taps(self) -> None:
        self._last_tap = _ANY_KEY, time.monotonic()

    def is_acting(self) -> bool:
        """The code that is running was set off by a tap in this window."""
        return surface.current.get(None) is self

    def enter(self) -> None:
        """Make this the window that words and widgets are made for."""
        surface.current.set(self)
        speak(self.settings.get("language") or self.device.language)

    def later(self, do: Action, seconds: float = 0) -> None:
        async def run() -> None:
            await asyncio.sleep(seconds)
            self.enter()
            await self._guarded(do)

        task = asyncio.create_task(run(), context=self._context.copy())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def go(self, route: str) -> None:
        self._arrive(route)
        await self.draw()
        if self.page.route != self.route or self._pushed:
            self._pushed.append(self.route)
            self.later(partial(self.page.push_route, self.route))

    async def back(self) -> None:
        await self.go(self.trail.behind)

    def notice(self, text: str, warning: bool = False) -> None:
        self._frame.notice(text, warning)
        if not warning:
            self.later(lambda: self._frame.dismiss_notice(text), 4)

    async def remember(self, key: str, value: str) -> None:
        await self.repository.remember(key, value)
        self.settings[key] = value

    async def draw(self) -> None:
        self._drawn += 1
        drawn, mode = self._drawn, self.settings.get("theme") or self.device.brightness
        self.palette = theme.LIGHT if mode == "light" else theme.DARK
        self.enter()
        screen = await self._screen()
        if drawn == self._drawn:
            self._frame.show(screen, self.route, self.back)
            self._following.discard(self._redraw_soon)
            if isinstance(screen, Screen) and screen.follows is not None:
                self._following = screen.follows
                self._following.add(self._redraw_soon)
            self.later(lambda: self.device.stay_awake(not isinstance(screen, Screen)))

    async def reopen(self) -> None:
        """Start again from the file, which has been restored."""
        self._unusable = None
        self.settings = self.repository.settings()
        await self.go(routes.HOME)

    async def _open(self) -> None:
        self.settings = self.repository.settings()
        route = self.page.route or routes.HOME
        if route == routes.HOME and (last := self.repository.last_played()) and not last.ended:
            route = f"/table/{last.id}"
        await self.go(route)

    async def _screen(self) -> Screen | Live:
        try:
            if self._unusable:
                raise self._unusable
            found = routes.screen_for(self.route)
            if found is None:
                raise Problem(_("There is no such screen."))
            screen = found[0](self, *found[1])
            built: Screen | Live = await screen if inspect.isawaitable(screen) else screen
        except Problem as problem:
            return self._trouble(problem)
        return built

    def _trouble(self, problem: Problem) -> Screen:
        from companion.ui.screens.trouble import trouble

        return trouble(self, problem)

    def _redraw_soon(self) -> None:
        async def redraw() -> None:
            self._redraw_due = False
            if self._redraw_soon in self._following:
                await self.draw()

        if not self._redraw_due:
            self._redraw_due = True
            self.later(redraw, 0.5)

    def _close(self) -> None:
        self._frame.close()
        self._following.discard(self._redraw_soon)

    async def _guarded(self, do: Action) -> None:
        try:
            result = do()
            if inspect.isawaitable(result):
                await result
        except backups.Unusable as problem:
            self._unusable = problem
            await self.draw()
        except Problem as problem:
            self.notice(str(problem), warning=True)
        except Exception as error:
            logging.getLogger(__name__).exception("A tap failed")
            words = _("That did not work ({cause}). Your scores are as they were stored.")
            self.notice(words.format(cause=type(error).__name__), warning=True)

    async def _look_after_the_file(self) -> None:
        if self.context.opened:
            await backups.back_up_if_due(self.repository)

    def _arrive(self, route: str) -> None:
        self.trail.arrive(route if self.may_go(route) else self.trail.home)

    async def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._pushed:
            del self._pushed[: self._pushed.index(event.route) + 1]
        elif event.route != self.route and self._drawn:  # the browser's Back or Forward
            self._arrive(event.route)
            await self._guarded(self.draw)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        live = self._frame.live
        if event.key == "Escape" and self.can_go_back:
            await self.act(self.back)
        elif live and (do := live.hotkey(event.key, event.ctrl or event.meta, event.shift)):
            await self.act(do)
        if live and not self.keyboard:
            self.keyboard = True
            await self.draw()

    async def _woke(self) -> None:
        """Updates sent to a sleeping phone are lost, so start again from the database."""
        self._pushed.clear()
        if self._frame.live and self.page.app_visible:
            self.enter()
            await self._guarded(self._frame.live.catch_up)
            await self.device.stay_awake(True, again=True)

    async def _reshaped(self) -> None:
        if self._drawn:
            await self.draw()

    async def _rescaled(self, scale: float) -> None:
        if abs(scale - self.text_scale) > 0.05:
            self.text_scale = scale
            await self._reshaped()
