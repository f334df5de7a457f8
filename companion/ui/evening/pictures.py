"""A win, an evening or the leaderboard as a slate to show off."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.session import PlayedGame, games_in, latest_win
from companion.services.files import printing
from companion.services.people import groups, leaderboard
from companion.services.store.clock import now
from companion.services.store.live import LiveSession
from companion.ui.evening.recap import Recap
from companion.ui.games import screens_for
from companion.ui.history.cards import glance
from companion.ui.history.story import Bookmark
from companion.ui.play.colours import Colours
from companion.ui.play.game_story import telling_of
from companion.ui.players.board import board_name
from companion.ui.players.leaderboard import View
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import results
from companion.ui.widgets.buttons import copy_button, main_button, side_by_side
from companion.ui.widgets.slate_picture import Capture, slate_picture
from companion.ui.widgets.text import text
from companion.words.evening import honour, night_figure, night_legend
from companion.words.language import _
from companion.words.lines import Placing
from companion.words.names import listed, score_line

MOST_LINES = 8  # of a leaderboard


class Picture(NamedTuple):
    """What is chalked on it, and the line that goes with it."""

    title: str
    placings: Sequence[Placing]
    below: str
    line: str
    curve: ft.Control | None = None


def win_to_share(window: Window, live: LiveSession) -> PlayedGame | None:
    """The game that is being reviewed, or else the latest that was won."""
    games = games_in(live.pages(), live.table)
    reading = window.navigator.held(Bookmark)
    if reading and reading.session == live.id:
        games = games[: reading.among(games) + 1]
    return latest_win(games)


def of_a_win(window: Window, live: LiveSession, game: PlayedGame) -> Picture:
    names = live.names
    winner, score = rules_for(names.game).result(*game).games[-1]
    order = sorted(range(len(score)), key=lambda side: (side != winner, -score[side]))
    placings = [Placing(names.side(side), str(score[side]), side, side == winner) for side in order]
    line = _("{winners} beat {losers} {score} at {game}.").format(
        winners=placings[0].name,
        losers=", ".join(placing.name for placing in placings[1:]),
        score=score_line([score[side] for side in order]),
        game=names.game,
    )
    title = _("Won by {side}").format(side=placings[0].name)
    curve = screens_for(names.game).shared_curve(telling_of(window, live, game))
    return Picture(title, placings, printing.session_title(live), line, curve)


def of_an_evening(window: Window, recap: Recap, line: str) -> Picture:
    """One session is shown by its result, and several by how each player's night went."""
    if len(recap.sessions) == 1:
        placings, facts = glance(recap.sessions[0])
        game, _dot, rest = facts.partition(" · ")
        return Picture(game, placings, f"{recap.title}\n{rest}", line)
    colours = Colours(window, recap.sessions[0].row.group_id)
    placings = [
        Placing(name, night_figure(night), colours[name], name in recap.best)
        for name, night in recap.nights.items()
    ]
    below = "\n".join([recap.title, night_legend(recap.nights.values())])
    title = f"{honour(len(recap.best))}: {listed(recap.best)}" if recap.best else _("The evening")
    return Picture(title, placings, below, line)


async def share_leaderboard(window: Window) -> Screen:
    view = window.navigator.held(View) or View.opening(window)
    boards = await leaderboard.boards(window.repository, window.group, view.stretch.period)
    which = view.board or leaderboard.busiest(boards)
    colours = Colours(window, window.group)
    placings = [
        Placing(
            f"{line.rank}  {line.name}",
            str(line.tally.rating),
            colours[line.people[0].name],
            line.rank == 1,
        )
        for line in boards[which][:MOST_LINES]
        if line.rank
    ]
    if not placings:
        raise Problem(_("Nobody has played enough to be ranked yet."))
    names = groups.names(window.repository)
    whose = names.get(window.group, "") if len(names) > 1 else ""
    about = " · ".join(filter(None, [whose, board_name(which), view.stretch.name]))
    line = _("Top of the table: {name}.").format(name=boards[which][0].name)
    picture = Picture(_("The table"), placings, about, f"{line} {about}")
    shown, share = drawn(window, picture)
    copy = copy_button(_("Copy the text"), picture.line, partial(window.notice, _("Copied")))
    return Screen(_("Share"), [shown, text(picture.line, centre=True)], [side_by_side(copy, share)])


def drawn(window: Window, picture: Picture) -> tuple[ft.Control, ft.Control]:
    """With the key that shares it."""
    title, placings, below, line, curve = picture
    shot = ft.Screenshot(slate_picture(title, placings, below, curve))
    capture = window.draft(Capture, repr((title, placings, below, bool(curve), window.text_scale)))
    # A share sheet opens only soon after a tap, so the picture must be ready by then.
    window.actions.later(partial(capture.prepare, shot))

    async def share() -> None:
        name = f"chalk-{now():%Y-%m-%d}.png"
        await window.device.share_file(name, await capture.png(shot), "image/png", line)

    said = f"{title}. {results.spoken(placings)}"
    shown = ft.Semantics(
        content=shot, label=said, image=True, exclude_semantics=True, container=True
    )
    centred = ft.Container(shown, alignment=ft.Alignment.CENTER)
    return centred, main_button(_("Share the picture"), share)
