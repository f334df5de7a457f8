"""The game in play as a story and a grid: beside the table, or on a phone one tap from it."""

import flet as ft

from companion.rules.session import games_in
from companion.services.store.live import LiveSession
from companion.ui.games import screens_for
from companion.ui.play.game_story import game_story, telling_of
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link, main_button, quiet_button
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import column, note, panel
from companion.words.language import _

PAGES = 300  # more than the longest game has, and few enough to go through after every tap
ROWS_BESIDE = 7
ROWS_ALONE = 30


def so_far(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    body = [*_parts(window, live, ROWS_ALONE), review_link(window, session)]
    back = main_button(_("Back to the game"), window.going(routes.AtTable(session)))
    return Screen(_("The game so far"), body, [back])


def review_link(window: Window, session: int) -> ft.Control | None:
    route = routes.Review(session)
    detail = _("Every deal, and corrections to earlier ones")
    return link(_("Review"), detail, window.going(route)) if window.access.allows(route) else None


class SideSheet:
    """On a wide window. It is drawn after the table, so that no tap waits for it."""

    def __init__(self, window: Window, live: LiveSession, width: float) -> None:
        self._window = window
        self._live = live
        self._version: int | None = None
        self._is_closed = False
        self._parts = ft.Column(scroll=ft.ScrollMode.AUTO, expand=True)
        self.control = ft.Container(self._parts, width=width, padding=ft.Padding(0, 12, 8, 12))

    def refresh(self) -> None:
        if self._version != self._live.version:
            self._draw()

    def close(self) -> None:
        self._is_closed = True

    def _draw(self) -> None:
        if not self._is_closed:
            self._version = self._live.version
            parts = _parts(self._window, self._live, ROWS_BESIDE, self._draw)
            self._parts.controls = [column([*parts, *self._more()], 10)]
            self._parts.update()

    def _more(self) -> list[ft.Control]:
        """A game with no count has the reasons for its latest deal here."""
        live = self._live
        latest = [] if screens_for(live.setup.game).HAS_COUNT else live.pages(1)
        asking = quiet_button(_("Ask the referee"), self._window.going(routes.Ask(live.id)))
        return [*(deal_panel(page, live.names) for page in latest), asking]


def _parts(
    window: Window, live: LiveSession, rows: int, redraw: Action | None = None
) -> list[ft.Control | None]:
    from companion.ui.play.terms import terms  # which a phone's table starts without

    game = games_in(live.pages(PAGES), live.table)[-1]
    told = game_story(telling_of(window, live, game, "", redraw), slice(-rows, None))
    empty = panel(note(_("Each deal gets a row here.")))
    return [*told.above, told.grid or empty, *told.below, terms(window, live)]
