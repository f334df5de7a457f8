"""A session's story, one game at a time."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.rules.session import PlayedGame
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.services.files import score_sheets
from companion.services.people import history
from companion.services.play import numbering
from companion.services.play.corrections import first_to_mend
from companion.services.store.live import LiveSession
from companion.ui.history.aside import aside_panel
from companion.ui.play.game_story import game_story, telling_of
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import choice, counter, link, main_button, segments
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.text import note, panel, text
from companion.words import sheet
from companion.words.language import _

AT_ONCE = 30  # deals
MOST_TABS = 4  # games


@dataclass
class Bookmark:
    """Where in a session the reader is."""

    session: int
    game: int | None = None  # until it is first shown
    start: int = 0  # of its pages

    def turn_to(self, game: int) -> None:
        self.game = game
        self.start = 0

    def start_at(self, page: int) -> None:
        self.start = page

    def among(self, games: list[PlayedGame]) -> int:
        """At first the latest that has anything to tell. A correction may leave fewer games."""
        if self.game is None:
            has_just_begun = len(games[-1].pages) == 1 and not games[-1].table.between_deals
            self.game = max(0, len(games) - (2 if has_just_begun else 1))
        return min(self.game, len(games) - 1)


class StoryParts(NamedTuple):
    """The game that is being read, in the order that a phone shows it."""

    above: list[ft.Control | None]
    grid: list[ft.Control | None]
    below: list[ft.Control | None]
    page: SheetDeal[Table] | None  # for a third column


def story(
    window: Window, live: LiveSession, games: list[PlayedGame], *, with_a_deal: bool = False
) -> StoryParts:
    reading = window.draft(lambda: Bookmark(live.id), live.id)
    number = reading.among(games)
    count = len(games[number].pages)
    parts = {at: f"{at + 1}–{min(at + AT_ONCE, count)}" for at in range(0, count, AT_ONCE)}
    start = reading.start if reading.start in parts else 0
    about = score_sheets.session_title(live).partition(" · ")[2]
    telling = telling_of(window, live, games[number], about)
    if with_a_deal:
        picked = window.draft(lambda: Chosen[int | None](None), live.id)
        telling = replace(telling, beside=picked)
    above, grid, below, page = game_story(telling, slice(start, start + AT_ONCE))
    first = [
        _caveat(window, live),
        aside_panel(live),
        *_games(window, live, reading, number, len(games)),
    ]
    paging = choice(parts, start, reading.start_at) if len(parts) > 1 else None
    return StoryParts([*first, *above], [paging, grid], list(below), page)


def _games(
    window: Window, live: LiveSession, reading: Bookmark, number: int, count: int
) -> list[ft.Control]:
    if count == 1:
        return []
    won = note(sheet.outcome(live.table, live.names)[0])
    if count <= MOST_TABS:
        first = numbering.games_before(window.repository, live.row) + 1
        names = {game: _("Game {number}").format(number=first + game) for game in range(count)}
        return [won, segments(names, number, reading.turn_to)]
    label = _("Game, of {count}").format(count=count)
    return [won, counter(label, number + 1, lambda game: reading.turn_to(game - 1), 1, count)]


def _caveat(window: Window, live: LiveSession) -> ft.Control | None:
    """For a session that does not count, with the way to make it."""
    if live.row.deleted:
        bring_back = partial(history.set_deleted, window.repository, live.id, deleted=False)
        return main_button(_("Bring this session back"), bring_back)
    if not live.is_sound:
        words = _("The rules refuse one of its entries, so it does not count until it is mended.")
        mend = window.going(routes.EditDeal(live.id, first_to_mend(live)))
        return panel(text(words), main_button(_("Mend it"), mend))
    if live.row.spare:
        other = history.counted_copy(window.repository, live.row)
        words = _("Only the other copy counts. Delete that one, and this counts in its place.")
        return link(_("A second copy"), words, window.going(routes.Review(other.id)))
    return None
