"""The game, the players, the slate and the rows, on one screen."""

from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import results
from companion.ui.history.add_result.form import ResultForm
from companion.ui.history.add_result.people import WhoPlayed
from companion.ui.history.add_result.rows import rows
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import main_button, pill, segments
from companion.ui.widgets.folds import Folds
from companion.ui.widgets.text import on_slate
from companion.words.language import _
from companion.words.names import Names

_EMPTY_SLATE = 214  # as high as a score, so that the rows stay where they are


def add_result(window: Window) -> Screen:
    unfolded = "day" if window.has_two_columns else ""  # there is room for the calendar
    form = window.draft(lambda: ResultForm(window.repository, window.own_group, Folds(unfolded)))
    people = WhoPlayed(window, form)
    games = segments({game: str(game) for game in Game}, form.game, form.choose_game)
    storing = partial(_put_in_the_book, window, form, people)
    return Screen(
        _("Add a result"),
        [games, *people.draw(), *_slate(form)],
        [main_button(_("Put it in the book"), storing)],
        action=pill(_("Change partners"), people.change_partners) if _has_pairs(form) else None,
        beside=[rows(window, form)],
    )


def _has_pairs(form: ResultForm) -> bool:
    players = len(form.plan.names)
    return form.has_enough_players and rules_for(form.game).sides_for(players) < players


def _slate(form: ResultForm) -> list[ft.Control]:
    if not form.has_enough_players:
        asking = on_slate(_("Who played?"), _how_many(form.game))
        asking.height = _EMPTY_SLATE
        asking.alignment = ft.Alignment.CENTER
        return [asking]
    table = form.plan.record().setup.sit_down()
    return form.slate.draw(table, Names(form.game, tuple(form.plan.names)), correcting=False)


def _how_many(game: Game) -> str:
    allowed = rules_for(game).PLAYERS
    words = _("Choose {least} to {most} players, in the order of play.")
    return words.format(least=allowed[0], most=allowed[-1])


async def _put_in_the_book(window: Window, form: ResultForm, people: WhoPlayed) -> None:
    await form.folds.fold()
    people.require_none_half_added()
    if not form.has_enough_players:
        raise Problem(_how_many(form.game))
    plan = form.plan
    chalked = form.slate.results(plan.record().setup.sit_down(), Names(plan.game, plan.names))
    session = await results.put_in_the_book(
        window.repository, plan, chalked, form.evening, form.identity
    )
    await window.open_book(plan.group)
    await window.go(routes.Review(session))
    window.notice(_("It is in the book."))
