"""One game as a story and a grid, for the review and for the table alike."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.rules.session import PlayedGame
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.store.live import LiveSession
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table.telling import Telling
from companion.ui.widgets import theme
from companion.ui.widgets.grid import grid_panel
from companion.ui.widgets.surface import Action
from companion.words.games import words_for
from companion.words.grid import Row
from companion.words.names import Names


class GameStory(NamedTuple):
    """In the order that a phone shows it."""

    above: Sequence[ft.Control | None]
    grid: ft.Control | None
    below: Sequence[ft.Control | None]
    page: SheetDeal[Table] | None  # that is shown beside it


def telling_of(
    window: Window,
    live: LiveSession,
    game: PlayedGame,
    about: str = "",
    redraw: Action | None = None,
) -> Telling[Table]:
    """On a screen that is drawn whole, unless it has a `redraw` of its own."""
    redraw = redraw or drawing_again(window)
    names = live.names.at(game.table.sitting)
    return Telling(window, live.id, names, *game, redraw, about, _colours(window, live, names))


def _colours(window: Window, live: LiveSession, names: Names) -> list[int]:
    """At the table a seat has its colour, and everywhere else a player has their own."""
    if window.navigator.page == routes.AtTable(live.id):
        return []
    from companion.ui.play.colours import Colours  # which a table starts without

    colours = Colours(window, live.row.group_id, live.people)
    own = list[int]()
    for name in names.seats:  # two in one chart must differ
        free = (colour for colour in range(len(theme.SIDES)) if colour not in own)
        own.append(next(free, colours[name]) if colours[name] in own else colours[name])
    return own


def drawing_again(window: Window) -> Action:
    route = window.navigator.here

    async def draw_if_still_here() -> None:
        if window.navigator.here == route:
            await window.draw()

    return draw_if_still_here


def game_story(telling: Telling[Table], rows: slice) -> GameStory:
    """`rows` are the game's pages that the grid has."""
    window = telling.window
    names = telling.names
    above, below, marked = screens_for(names.game).tell(telling)

    page = _page_beside(telling, marked) if telling.beside else None
    if page and page.is_deal:
        marked = page.table.deal.number

    def opening(row: Row) -> Action | None:
        if row.deal is not None:
            return telling.opening(row.deal)
        if row.first is None:
            return None
        correcting = routes.EditDeal(telling.session, row.first)
        return window.going(correcting) if window.access.allows(correcting) else None

    grid = words_for(names.game).grid(telling.pages[rows], telling.table, names)
    return GameStory(above, grid_panel(grid, opening, marked, telling.colour_of), below, page)


def _page_beside(telling: Telling[Table], turning_point: int | None) -> SheetDeal[Table] | None:
    """The deal that was picked, or else the one that mattered most, or else the last."""
    deals = {page.table.deal.number: page for page in telling.pages if page.is_deal}
    picked = telling.beside.value if telling.beside else None
    for number in (picked, turning_point, max(deals, default=None)):
        if number in deals:
            return deals[number]
    return telling.pages[-1] if telling.pages else None
