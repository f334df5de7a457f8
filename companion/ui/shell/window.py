"""One window: draws the screen that it is at, and draws it again when something changes."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

import flet as ft

from companion.problem import Problem
from companion.services.files import backups
from companion.services.store.groups import SAMPLE
from companion.services.store.repository import Repository
from companion.services.store.signals import Signal
from companion.ui.shell import routes
from companion.ui.shell.access import Access, NotAdmitted
from companion.ui.shell.actions import ActionRunner
from companion.ui.shell.address_bar import AddressBar
from companion.ui.shell.consent import Consent, HeldBack
from companion.ui.shell.context import AppContext
from companion.ui.shell.counting import Counting
from companion.ui.shell.device import Device
from companion.ui.shell.frame import Frame
from companion.ui.shell.main_bar import RAIL, main_bar
from companion.ui.shell.navigator import Navigator, game_in_progress
from companion.ui.shell.page import THREE_FROM, WIDE_FROM, WIDEST, Whereabouts
from companion.ui.shell.picking import Pickers
from companion.ui.shell.preferences import Preferences
from companion.ui.shell.route import Route
from companion.ui.shell.screen import Opened, Screen, Shown
from companion.ui.shell.scrolling import Scrolling
from companion.ui.shell.splash import Splash
from companion.ui.widgets import surface, theme
from companion.ui.widgets.surface import Action
from companion.ui.widgets.tap_guard import KeyClock, TapGuard
from companion.words.language import speak


class Screens(Protocol):
    """Finds the screens, which the shell itself knows nothing of."""

    def screen_at(self, window: "Window", route: Route) -> Opened: ...
    def trouble(self, window: "Window", problem: Problem) -> Screen: ...
    def held_back(self, window: "Window", held: HeldBack) -> Screen: ...


class Window:
    """What every screen is given. It joins the navigator, the actions and the access policy."""

    def __init__(
        self, page: ft.Page, context: AppContext, access: Access, screens: Screens
    ) -> None:
        self.page = page
        self.context = context
        self.access = access
        self.device = Device(page, context.host)
        self.scrolling = Scrolling(self.device)
        self.pickers = Pickers(context.uploads)
        self.navigator = Navigator(access)
        self.actions = ActionRunner(self._make_current, self._report)
        self.settings = Preferences(context, stored=access.owns_data)
        self.splash = Splash(context, self.actions)
        self.guard = TapGuard()
        self.draft = self.navigator.draft
        self.palette = theme.DARK
        self.text_scale = 1.0
        self.keyboard = False
        self._screens = screens
        self.frame = Frame(page, self.device, self._rescaled)
        self.address = AddressBar(page, self.actions)
        self._consent = Consent(self.navigator)
        self._counting = Counting(context, self.draw)
        self._redraw_on = Signal()
        self._busy_with = ""
        self._redraw_due = False
        self._shut_out = False
        self._unusable: Problem | None = None
        self._drawings = 0
        self._drawn_by: asyncio.Task[object] | None = None

    @property
    def repository(self) -> Repository:
        return self.context.repository

    @property
    def is_drawn(self) -> bool:
        return self._drawings > 0

    @property
    def width(self) -> float:
        """Of one column, as far as what is in it need care."""
        return min(self.column_width, WIDEST)

    @property
    def column_width(self) -> float:
        width = self.device.size[0]
        return (width - RAIL) / 2 if self.has_two_columns else min(width, WIDEST)

    @property
    def is_wide(self) -> bool:
        return self.device.size[0] >= WIDE_FROM

    @property
    def has_two_columns(self) -> bool:
        return self.is_wide and self.navigator.here.is_a_page

    @property
    def has_three_columns(self) -> bool:
        return self.has_two_columns and self.device.size[0] >= THREE_FROM

    @property
    def group(self) -> str:
        """Whose book is open, which may be the sample's."""
        return SAMPLE if self.settings.get("sample") == "open" else self.own_group

    @property
    def own_group(self) -> str:
        """Where new sessions go."""
        return self.settings.get("group")

    async def open_book(self, group: str) -> None:
        if (group == SAMPLE) != (self.group == SAMPLE):
            await self.settings.remember("sample", "open" if group == SAMPLE else "")
        if group not in (SAMPLE, self.own_group):
            await self.settings.remember("group", group)

    async def act(self, action: Action, clock: KeyClock | None = None) -> None:
        """Do what was tapped, and show the result."""
        if clock and not clock.admits_tap():
            return
        self.frame.dismiss_notice()
        self._drawn_by = None
        await self.actions.run(partial(self._if_admitted, action))
        if self._drawn_by is not asyncio.current_task():  # another's drawing may be from before
            await self.scrolling.before_drawing()
            await self.actions.run(self.frame.live.refresh if self.frame.live else self.draw)
        if clock:
            clock.answered()
        await self.scrolling.after_drawing()
        if not self.access.owns_data:
            self.actions.later(partial(self.access.note_use, self.context))
        if self.frame.live and not self.device.is_awake:  # WebKit allows it only just after a tap
            self.actions.later(partial(self.device.stay_awake, awake=True), 0.1)

    def soon(self, action: Action) -> None:
        self.actions.later(action, 0.04)

    async def go(self, route: Route) -> None:
        self.navigator.arrive(route)
        await self.draw()
        self.address.show(self.navigator)

    def going(self, route: Route) -> Callable[[], Awaitable[None]]:
        """For a key that opens a screen."""
        return partial(self.go, route)

    async def back(self) -> None:
        await self.go(self.navigator.behind)

    def notice(self, text: str, *, warning: bool = False) -> None:
        """A warning stays until the next tap. Anything else goes by itself."""
        self.frame.notice(text, warning=warning)
        if not warning:
            self.actions.later(partial(self.frame.dismiss_notice, text), 4)

    @asynccontextmanager
    async def busy(self, text: str) -> AsyncIterator[None]:
        """Says what is going on, for work that holds up everything else."""
        await self.say_busy(text)
        try:
            yield
        finally:
            self.frame.dismiss_notice(self._busy_with)

    async def say_busy(self, text: str) -> None:
        """Says how far that work has got."""
        self._busy_with = text
        self.frame.notice(text, warning=False)
        await asyncio.sleep(0.05)  # lets the notice out

    async def draw(self) -> None:
        self._drawings += 1
        self._drawn_by = asyncio.current_task()
        drawing = self._drawings
        look = self.settings.get("theme")
        is_light = (self.device.brightness if look == "device" else look) == "light"
        self.palette = theme.LIGHT if is_light else theme.DARK
        self._make_current()
        self.guard.begin_page(self.navigator.here.path)
        screen = await self._screen()
        is_a_sheet = self._opens_in_a_sheet(screen)
        page_for = self.navigator.page, self.device.size, self.palette, self.text_scale
        page = None if is_a_sheet else screen
        if is_a_sheet and self.frame.page_shown != page_for:
            with self.navigator.at_its_page():
                page = await self._screen()
        if drawing != self._drawings:
            return  # a later one has overtaken it
        place = Whereabouts(
            self.navigator.here, self.back, self._bar if self.access.owns_data else None
        )
        if page:
            route = self.navigator.page if is_a_sheet else place.route
            self.frame.put_page(page, place._replace(route=route))
            self.frame.page_shown = page_for if route.is_a_page else None
        if is_a_sheet:
            self.frame.put_sheet(screen, place)
        self.frame.send(place)
        self.guard.end_page()
        self.guard.sent()
        self._redraw_on.discard(self._redraw_soon)
        if isinstance(screen, Screen) and screen.redraw_on is not None:
            self._redraw_on = screen.redraw_on
            self._redraw_on.add(self._redraw_soon)
        self.actions.later(partial(self.device.stay_awake, awake=bool(self.frame.live)))

    async def draw_again(self) -> None:
        """Draws it for a new size or look, unless it is yet to be drawn at all."""
        if self.is_drawn:
            await self.draw()

    async def open(self, route: Route) -> None:
        """Shows its first screen. At Home, that is any game in progress."""
        self._listen()
        await self.count_in_sight()
        route = game_in_progress(self.repository) if route == routes.Home() else route
        self.navigator.arrive(route, by_address=True)
        await self.go(route)

    def close(self) -> None:
        self.actions.is_closed = True
        self.frame.close()
        self._redraw_on.discard(self._redraw_soon)
        if self.context.opened:
            self.repository.links_changed.discard(self._check_access)
            self.repository.reloaded.discard(self.splash.update_soon)

    async def reopen(self) -> None:
        """Start again from the file, which has been restored."""
        self._unusable = None
        self._listen()
        self.splash.update_soon()
        await self.count_in_sight()
        await self.go(self.access.home)

    async def count_in_sight(self) -> None:
        await self._counting.run()

    def _opens_in_a_sheet(self, screen: Shown) -> bool:
        """Not where there is no way back, as when a link is revoked or the file is damaged."""
        has_back = screen.has_back if isinstance(screen, Screen) else True
        return self.is_wide and has_back and not self.navigator.here.is_a_page

    def _bar(self, *, upright: bool) -> ft.Control:
        has_league = self.repository.has_a_competition(self.own_group)
        return main_bar(self.navigator.steps, self.going, has_league=has_league, upright=upright)

    def _make_current(self) -> None:
        """Make this the window that words and widgets are made for."""
        surface.current.set(self)
        speak(self.settings.get("language") or self.device.language)

    def _if_admitted(self, action: Action) -> object:
        self.access.require_admitted(self.context)
        return self._consent.run(action)

    async def _report(self, problem: Problem) -> None:
        if isinstance(problem, backups.Unusable):
            self._unusable = problem
        if isinstance(problem, backups.Unusable | NotAdmitted):
            await self.draw()
        else:
            self.notice(str(problem), warning=True)

    def _listen(self) -> None:
        self.settings.load()
        self.repository.links_changed.add(self._check_access)
        self.repository.reloaded.add(self.splash.update_soon)

    async def _screen(self) -> Shown:
        try:
            self.access.require_admitted(self.context)
            if self._unusable:
                raise self._unusable
            if self._counting.screen:
                return self._counting.screen()
            if held := self._consent.held_back:
                return self._screens.held_back(self, held)
            screen = self._screens.screen_at(self, self.navigator.here)
            return await screen if inspect.isawaitable(screen) else screen
        except Problem as problem:
            return self._screens.trouble(self, problem)

    def _check_access(self) -> None:
        try:
            self.access.require_admitted(self.context)
        except NotAdmitted:
            self._shut_out = True
            self.frame.close()
            self.actions.later(self.draw)
        else:
            if self._shut_out:  # its table has been brought back
                self._shut_out = False
                self.actions.later(self.draw)

    def _redraw_soon(self) -> None:
        async def redraw() -> None:
            self._redraw_due = False
            if self._redraw_soon in self._redraw_on:
                await self.draw()

        if not self._redraw_due:
            self._redraw_due = True
            self.actions.later(redraw, 0.5)

    async def _rescaled(self, scale: float) -> None:
        if abs(scale - self.text_scale) > 0.05:
            self.text_scale = scale
            await self.draw_again()
