"""Sitting down, on one screen: who plays, where they sit, and a row for each other choice."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.notation.options import read_rules
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import starting
from companion.services.play.starting import Plan
from companion.services.store import groups
from companion.ui.games import screens_for
from companion.ui.play import setup_people
from companion.ui.play.house_rules import plan_for
from companion.ui.play.setup_rows import ROWS_HEIGHT, habits_for, rows
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.seating import places
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import icon_button, main_button, quiet_button
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.folds import Folds
from companion.ui.widgets.geometry import clamp
from companion.ui.widgets.seating import Chair, felt_key, felt_words, seating
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import note
from companion.words.language import _
from companion.words.names import Names
from companion.words.short_names import shortened

_AROUND = 176  # the height of the title, Start, and the gaps between the parts
_REMARK = 58
_ROOM_FOR_PAIRS = 380  # the width from which their names fit on the felt


def setup(window: Window, game: Game) -> Screen:
    """Only the players are needed. The table takes the height that is left."""
    plan = plan_for(window, game)
    folds = window.draft(Folds, "folds")
    people, people_height = setup_people.people(window, plan)
    remark = _remark(plan)
    taken = _AROUND + people_height + ROWS_HEIGHT + (_REMARK if remark else 0)
    height = window.device.size[1]
    if window.has_two_columns:
        beside = [_table(window, plan, clamp(height - 100, 176, window.column_width * 1.1))]
        body = [*people, remark, rows(window, folds, plan)]
    else:
        beside = []
        table = _table(window, plan, clamp(height - taken, 176, 340))
        body = [*people, table, remark, rows(window, folds, plan)]
    label = _("Start") if plan.names else _("Start with four unnamed players")
    return Screen(
        game,
        body,
        [main_button(label, partial(_start, window, folds, plan))],
        action=icon_button(theme.Icon.HELP, _("How to play"), window.going(routes.HowToPlay(game))),
        beside=beside,
    )


def _remark(plan: Plan) -> ft.Control | None:
    remark = screens_for(plan.game).setup_note(plan)
    if remark is None:
        return None
    words = note(remark.words)
    words.expand = True
    keys = [quiet_button(remark.key, partial(plan.options.update, remark.options))]
    return ft.Row([words, *(keys if remark.key else [])])


def _table(window: Window, plan: Plan, height: float) -> ft.Control:
    picked = window.draft(lambda: Chosen[str | None](None), "seat")
    picked_seat = plan.names.index(picked.value) if picked.value in plan.names else None

    def tap(seat: int) -> None:
        if picked_seat is not None:
            plan.swap_seats(picked_seat, seat)
        picked.choose(plan.names[seat] if picked_seat is None else None)

    def deal_first(seat: int) -> None:
        plan.dealer = seat
        picked.choose(None)

    if picked_seat is None:
        middle = [*_arrow(plan), felt_words(_what_to_do(window, plan))]
    else:
        label = _("Let {name} deal first")
        short = shortened(Names(plan.game, plan.names))
        dealing = felt_key(
            label.format(name=short[picked_seat]),
            label.format(name=plan.names[picked_seat]),
            partial(deal_first, picked_seat),
        )
        middle = [dealing, felt_words(_("or tap a seat to swap"))]
    return seating(_seats(plan, picked_seat), tap, middle, height)


def _seats(plan: Plan, picked: int | None) -> list[Chair]:
    players = len(plan.names)
    if not players:
        return []
    sides = rules_for(plan.game).sides_for(players)
    short = shortened(Names(plan.game, plan.names))
    clockwise = read_rules(plan.game, plan.options).clockwise
    seats = []
    for seat, place in enumerate(places(players, clockwise=clockwise)):
        colour = theme.SIDES[seat % sides]
        label = short[seat]
        look = theme.Look(theme.SEAT, colour, colour)
        spoken = _("Seat of {name}").format(name=plan.names[seat])
        if seat == plan.dealer:
            label = _("{name} deals").format(name=label)
            look = palette().side(seat % sides)
            spoken += ". " + _("{name} deals first").format(name=plan.names[seat])
        if seat == picked:
            spoken = _("{label}, chosen").format(label=spoken)
            look = theme.Look(theme.CHALK_WHITE, theme.CARD_BLACK)
        seats.append(Chair(label, spoken, look, place))
    return seats


def _arrow(plan: Plan) -> list[ft.Control]:
    """For a game that can run either way."""
    if "direction" not in plan.options:
        return []
    icon = theme.Icon.CLOCKWISE
    other = "anticlockwise"
    spoken = _("Play runs clockwise. Turn it")
    if not read_rules(plan.game, plan.options).clockwise:
        icon = theme.Icon.ANTICLOCKWISE
        other = "clockwise"
        spoken = _("Play runs anticlockwise. Turn it")
    look = theme.Look(theme.CLEAR, theme.CHALK_WHITE)
    return [icon_button(icon, spoken, partial(plan.set, "direction", other), look, size=36)]


def _what_to_do(window: Window, plan: Plan) -> str:
    players = len(plan.names)
    rules = rules_for(plan.game)
    if players < rules.PLAYERS[0]:
        words = _("Choose {least} to {most} players, in the order of play.")
        return words.format(least=rules.PLAYERS[0], most=rules.PLAYERS[-1])
    swapping = _("Tap a seat to swap or deal")
    if rules.sides_for(players) == players or window.width < _ROOM_FOR_PAIRS:
        return swapping
    return _(" v ").join(shortened(Names(plan.game, plan.names)).sides) + "\n" + swapping


async def _start(window: Window, folds: Folds, plan: Plan) -> None:
    await folds.fold()
    if setup_people.has_unadded_name(window):
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    plan = replace(plan, habits=habits_for(window, plan))
    if not plan.names:
        unnamed = [_("North"), _("East"), _("South"), _("West")]
        plan = replace(plan, names=unnamed, unnamed=groups.for_unnamed())
    await window.open_book(plan.group)
    await window.go(routes.AtTable(await starting.start(window.repository, plan)))
