"""The window behind a scorer's link."""

import flet as ft

from companion.problem import Problem
from companion.services import links
from companion.services.links import Link
from companion.ui import routes
from companion.ui.app import App
from companion.ui.frame import Live, Page
from companion.ui.surface import Do
from companion.ui.venue import Venue
from companion.ui.widgets.text import on_slate
from companion.words.language import _


class Guest(App):
    """The link is checked here, on the server, before every tap and every screen."""

    def __init__(self, page: ft.Page, venue: Venue, link: Link) -> None:
        super().__init__(page, venue, f"/table/{link.target}")
        self._link = link

    def may_go(self, route: str) -> bool:
        return routes.open_to_scorer(route, self._link.target)

    async def act(self, do: Do, key: object = None) -> None:
        await super().act(do if self._admitted() else self.draw, key)

    async def remember(self, key: str, value: str) -> None:
        self.settings[key] = value

    async def _open(self) -> None:
        self.club.links_changed.add(self._check_link)
        await self.go(self.page.route)

    def _check_link(self) -> None:
        if not self._admitted():
            self._frame.close()
            self.later(self.draw)

    def _close(self) -> None:
        super()._close()
        self.club.links_changed.discard(self._check_link)

    async def _screen(self) -> Page | Live:
        if self._admitted() and not self._unusable:
            return await super()._screen()
        closed = on_slate("Chalk", _("This link is not in use. Ask the organiser for a new one."))
        return Page("Chalk", [closed], has_back=False)

    def _trouble(self, problem: Problem) -> Page:
        return Page("Chalk", [on_slate(_("Something is wrong"), str(problem), size=28)])

    def _admitted(self) -> bool:
        try:
            return links.admitted(self.club, self._link.token) is not None
        except Problem:
            return False
