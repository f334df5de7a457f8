"""The one way out: a game or an evening, in whatever form the other person should get it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.rules.games import rules_for
from companion.rules.session import PlayedGame, games_in, latest_win
from companion.services.evenings import recap as recaps
from companion.services.evenings.recap import Recap
from companion.services.exchange import exporting
from companion.services.files import score_sheets
from companion.services.store.groups import SAMPLE
from companion.services.store.live import LiveSession
from companion.ui.evening.recap_picture import recap_picture
from companion.ui.games import screens_for
from companion.ui.history.story import Bookmark
from companion.ui.play.colours import Colours
from companion.ui.play.game_story import telling_of
from companion.ui.settings.pictures import Picture, to_share
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import copying, segments, tile, tiles
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.results import spoken
from companion.ui.widgets.slate_picture import slate_picture
from companion.words import results
from companion.words.language import _
from companion.words.lines import Placing
from companion.words.names import score_line

WIDEST = 362  # of an evening's picture
_ROOM_FOR_KEYS = 760  # the height from which they stay in sight under the picture


class _Subject(NamedTuple):
    """A game or an evening, in each of its forms."""

    picture: Picture
    chat: str
    page: Callable[[], tuple[str, bytes]]
    file: Callable[[], tuple[str, bytes]]


async def share(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    recap = await recaps.of_evening(window.repository, session)
    win = _win_to_share(window, live)
    is_from_the_evening = isinstance(window.navigator.behind, routes.Evening)
    whole = window.draft(lambda: Chosen(is_from_the_evening))
    subject = (
        _game(window, live, win, recap) if win and not whole.value else _evening(window, recap)
    )
    shown, share_it = to_share(window, subject.picture)
    subjects = {False: _("This game"), True: _("The evening")}
    choice = segments(subjects, whole.value, whole.choose) if win else None
    ways = tiles(_ways(window, live, subject))
    if window.device.size[1] < _ROOM_FOR_KEYS * window.text_scale:
        return Screen(_("Share"), [choice, ways, shown], [share_it])
    return Screen(_("Share"), [choice, shown], [ways, share_it])


def _win_to_share(window: Window, live: LiveSession) -> PlayedGame | None:
    """The game that is being reviewed, or else the latest that was won."""
    games = games_in(live.pages(), live.table)
    reading = window.navigator.held(Bookmark)
    if reading and reading.session == live.id:
        games = games[: reading.among(games) + 1]
    return latest_win(games)


def _evening(window: Window, recap: Recap) -> _Subject:
    repository, chat = window.repository, recap.for_a_chat()
    colours = Colours(window, recap.last.group_id, recap.players)
    drawn = recap_picture(recap, colours, int(min(window.width - 2 * theme.MARGIN, WIDEST)))
    return _Subject(
        Picture(drawn, chat, chat),
        chat,
        lambda: (f"{recap.day}-chalk.html", score_sheets.of_an_evening(repository, recap)),
        partial(exporting.evening_file, repository, [listed.row for listed in recap.sessions]),
    )


def _game(window: Window, live: LiveSession, game: PlayedGame, recap: Recap) -> _Subject:
    repository, title = window.repository, score_sheets.session_title(live)
    highlights = results.highlights(live.pages(), live.names)
    page = exporting.file_stem(live.row) + ".html"
    return _Subject(
        _picture_of_a_win(window, live, game),
        results.summary(title, live.table, live.names, highlights, recap.owing),
        lambda: (page, score_sheets.of_a_session(repository, live, recap.owing)),
        partial(exporting.evening_file, repository, [live.row]),
    )


def _picture_of_a_win(window: Window, live: LiveSession, game: PlayedGame) -> Picture:
    telling = telling_of(window, live, game)
    names = telling.names
    winner, score = rules_for(names.game).result(*game).games[-1]
    order = sorted(range(len(score)), key=lambda side: (side != winner, -score[side]))
    placings = [
        Placing(names.side(side), str(score[side]), telling.colour_of(side), side == winner)
        for side in order
    ]
    line = _("{winners} beat {losers} {score} at {game}.").format(
        winners=placings[0].name,
        losers=", ".join(placing.name for placing in placings[1:]),
        score=score_line([score[side] for side in order]),
        game=names.game,
    )
    title = _("Won by {side}").format(side=placings[0].name)
    curve = screens_for(names.game).shared_curve(telling)
    drawn = slate_picture(title, placings, score_sheets.session_title(live), curve)
    return Picture(drawn, f"{title}. {spoken(placings)}", line)


def _ways(window: Window, live: LiveSession, subject: _Subject) -> list[ft.Control | None]:
    async def save(made: Callable[[], tuple[str, bytes]]) -> None:
        await window.device.save(*made())

    copied = partial(window.notice, _("Copied"))
    there = _("Their book gets it too") if live.table.ended else _("It can carry on the game")
    phone = tile(_("To another phone"), there, window.going(routes.SendEvening(live.id)))
    link = tile(_("A live link"), _("To watch or to score"), window.going(routes.LiveLink(live.id)))
    return [
        tile(_("The text"), _("Copied, for a chat"), copied, in_browser=copying(subject.chat)),
        None if live.row.group_id == SAMPLE else phone,
        tile(_("A page to print"), _("With every deal"), partial(save, subject.page)),
        tile(_("A file"), _("Any Chalk can import it"), partial(save, subject.file)),
        link if window.context.sharing else None,
    ]
