"""A game's story on a wide Home: the group's latest, or for a newcomer one from the sample."""

from functools import partial

import flet as ft

from companion.rules.session import games_in, latest_win
from companion.services.files import sample
from companion.services.people import history
from companion.services.people.history import Listed
from companion.services.store.live import UnreadableSession
from companion.ui.games import screens_for
from companion.ui.play.game_story import drawing_again, game_story, telling_of
from companion.ui.play.so_far import ROWS_BESIDE
from companion.ui.settings.backups import load_sample
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table.telling import Telling
from companion.ui.widgets.buttons import row_button
from companion.ui.widgets.grid import grid_panel
from companion.ui.widgets.text import caption
from companion.words.games import words_for
from companion.words.language import _

LOOKED_THROUGH = 12  # sessions


async def story(window: Window, in_play: Listed | None) -> list[ft.Control | None]:
    """Returns that of the latest win, or else of the game in play."""
    return await _latest_win(window) or _so_far(window, in_play)


def _so_far(window: Window, in_play: Listed | None) -> list[ft.Control | None]:
    if in_play is None:
        return []
    live = window.repository.live_session(in_play.row.id)
    game = games_in(live.pages(), live.table)[-1]
    told = game_story(telling_of(window, live, game), slice(-ROWS_BESIDE, None))
    return [*told.above, told.grid] if told.grid else []


async def _latest_win(window: Window) -> list[ft.Control | None]:
    """Its curve, where one of the latest sessions has a game that was scored to its end."""
    latest = await history.find(window.repository, group=window.group, most=LOOKED_THROUGH)
    scored = [row for row, _names, result in latest if result.games and not result.given]
    if not scored or scored[0].unsound:
        return []
    try:
        live = window.repository.live_session(scored[0].id)
    except UnreadableSession:
        return []
    game = latest_win(games_in(live.pages(), live.table))
    if game is None:
        return []
    slate, *_more = screens_for(live.setup.game).tell(telling_of(window, live, game)).above
    reviewing = window.going(routes.Review(live.id))
    return [row_button(slate, _("Review the latest game"), reviewing, 0) if slate else None]


def from_the_sample(window: Window) -> list[ft.Control | None]:
    """Read from its file, so that nothing is stored until somebody asks to see more."""
    scored = sample.comeback()
    [game] = games_in(scored.pages, scored.table)
    names = scored.names
    telling = Telling(window, 0, names, *game, drawing_again(window), scored.record.place)
    (slate, *_more), _below, marked = screens_for(names.game).tell(telling)
    grid = grid_panel(words_for(names.game).grid(*game, names), lambda _row: None, marked)
    looking = partial(load_sample, window)
    return [
        caption(_("From the sample season")),
        row_button(slate, _("A comeback in the sample season"), looking, 0) if slate else None,
        ft.Semantics(content=grid, exclude_semantics=True),
    ]
