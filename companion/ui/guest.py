"""The window behind a scorer's link."""

import flet as ft

from companion.problem import Problem
from companion.services.league import links
from companion.services.league.links import Link
from companion.ui import routes
from companion.ui.app import App
from companion.ui.context import AppContext
from companion.ui.frame import Live, Screen
from companion.ui.surface import Action
from companion.ui.widgets.text import on_slate
from companion.words.language import _


class Guest(App):
    """The link is checked here, on the server, before every tap and every screen."""

    def __init__(self, page: ft.Page, context: AppContext, link: Link) -> None:
        super().__init__(page, context, f"/table/{link.target}")
        self._link = link

    def may_go(self, route: str) -> bool:
        return routes.open_to_scorer(route, self._link.target)

    async def act(self, do: Action, key: object = None) -> None:
        await super().act(do if self._admitted() else self.draw, key)

    async def remember(self, key: str, value: str) -> None:
        self.settings[key] = value

    async def _open(self) -> None:
        self.repository.links_changed.add(self._check_link)
        await self.go(self.page.route)

    def _check_link(self) -> None:
        if not self._admitted():
            self._frame.close()
            self.later(self.draw)

    def _close(self) -> None:
        super()._close()
        self.repository.links_changed.discard(self._check_link)

    async def _screen(self) -> Screen | Live:
        if self._admitted() and not self._unusable:
            return await super()._screen()
        closed = on_slate("Chalk", _("This link is not in use. Ask the organiser for a new one."))
        return Screen("Chalk", [closed], has_back=False)

    def _trouble(self, problem: Problem) -> Screen:
        return Screen("Chalk", [on_slate(_("Something is wrong"), str(problem), size=28)])

    def _admitted(self) -> bool:
        try:
            return links.admitted(self.repository, self._link.token) is not None
        except Problem:
            return False
