"""The policy behind a scorer's link."""

import time

from companion.problem import Problem
from companion.services.league import links
from companion.services.league.links import Link
from companion.ui.shell import routes
from companion.ui.shell.access import NotAdmitted
from companion.ui.shell.context import AppContext
from companion.ui.shell.route import Route, SessionRoute
from companion.words.language import _

_NOTED_EVERY = 60  # seconds, so that few taps pay for a second save


class Guest:
    """Reaches one table and the forms that score it, for as long as the link is in use."""

    owns_data = False

    def __init__(self, link: Link) -> None:
        self._link = link
        self._noted = link.used
        self.home = routes.AtTable(link.target)

    def allows(self, route: Route) -> bool:
        own_table = isinstance(route, SessionRoute) and route.session == self._link.target
        return own_table and route.open_to_scorer

    async def note_use(self, context: AppContext) -> None:
        if time.time() - self._noted > _NOTED_EVERY:
            self._noted = time.time()
            await links.note_use(context.repository, self._link.token)

    def require_admitted(self, context: AppContext) -> None:
        try:
            admitted = links.admitted(context.repository, self._link.token)
        except Problem:
            admitted = None
        if admitted is None:
            raise NotAdmitted(_("This link is not in use. Ask the organiser for a new one."))
