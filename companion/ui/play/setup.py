"""Sitting down: who plays, where they sit, who deals, and by which rules."""

from functools import partial

import flet as ft

from companion.notation.header import read_chip
from companion.notation.options import options_of, read_rules, write_rules
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import starting
from companion.services.play.starting import Plan
from companion.ui.games import screens_for
from companion.ui.play.house_rules import option_editor, plan_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    choice,
    link,
    main_button,
    side_by_side,
    toggle,
    wrapped,
)
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.seating import seating
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import heading, note
from companion.words.forms import chip_as_typed
from companion.words.language import _
from companion.words.names import Names
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line

RECENT = 16


def setup(window: Window, game: Game) -> Screen:
    plan = plan_for(window, game)
    typed = window.draft(lambda: Typed(place=plan.place, chip=chip_as_typed(plan.chip)), "typed")
    presets, rules = (
        starting.presets(window.repository, plan.game),
        read_rules(plan.game, plan.options),
    )
    as_preset = plan.preset in presets and write_rules(rules) == write_rules(
        read_rules(plan.game, presets[plan.preset])
    )

    def choose(preset: str) -> None:
        plan.preset, plan.options = preset, dict(presets[preset])

    screens = screens_for(game)
    remark = screens.setup_note(plan)
    chip_label = _("A chip is worth (such as 0.10 {currency})").format(
        currency=window.device.currency
    )
    body = [
        *_players(window, plan, typed),
        *_seats(plan),
        heading(_("Rules")),
        choice(
            {name: preset_name(name) for name in presets},
            plan.preset if as_preset else None,
            choose,
        ),
        link(_("House rules"), in_a_line(rules), window.going(routes.HouseRules(game))),
        *(option_editor(plan, options_of(game)[name]) for name in screens.OPEN_OPTIONS),
        note(remark) if remark else None,
        heading(_("If you like")),
        field(_("Place"), typed, "place"),
        field(chip_label, typed, "chip"),
    ]
    ready = len(plan.names) in rules_for(plan.game).PLAYERS
    label = _("Start") if ready else _("Start with four unnamed players")
    start = partial(_start, window, plan, typed) if ready or not plan.names else None
    return Screen(plan.game, body, [main_button(label if start else _("Start"), start)])


def _players(window: Window, plan: Plan, typed: Typed) -> list[ft.Control | None]:
    known = starting.recent_names(window.repository)
    full = len(plan.names) == rules_for(plan.game).PLAYERS[-1]

    def seat_or_unseat(name: str) -> None:
        if name in plan.names:
            plan.names.remove(name)
            plan.dealer = 0
        elif len(plan.names) == rules_for(plan.game).PLAYERS[-1]:
            raise Problem(_("The table is full. Tap a player to make room."))
        else:
            plan.names.append(name)

    def add() -> None:
        name = read_name(typed["name"])
        name = next((other for other in known if folded(other) == folded(name)), name)
        if folded(name) in map(folded, plan.names):
            raise Problem(
                _("{name} is seated already. Give the other a name of their own.").format(name=name)
            )
        seat_or_unseat(name)
        typed["name"], typed["namesake"] = "", name if name in known else ""

    def another() -> None:
        place = plan.names.index(typed["namesake"])
        plan.names[place] = starting.another(window.repository, typed.pop("namesake"))

    offered = dict.fromkeys([*known[:RECENT], *plan.names])
    least, most = rules_for(plan.game).PLAYERS[0], rules_for(plan.game).PLAYERS[-1]
    entry = field(_("New player"), typed, "name", add, stay=True)
    return [
        note(
            _("Choose {least} to {most} players, in the order of play.").format(
                least=least, most=most
            )
        ),
        wrapped(
            toggle(name, partial(seat_or_unseat, name), chosen=name in plan.names)
            for name in offered
        ),
        with_button(entry, button(_("Add"), None if full else add)),
        button(_("No, a different {name}").format(name=typed["namesake"]), another)
        if typed["namesake"] in plan.names
        else None,
    ]


def _seats(plan: Plan) -> list[ft.Control | None]:
    if len(plan.names) < 2:
        return []

    def deals(seat: int) -> None:
        plan.dealer = seat

    def shuffle() -> None:
        plan.names[1:] = [*plan.names[2:], plan.names[1]]

    players = len(plan.names)
    colours = rules_for(plan.game).sides_for(players)
    looks = [palette().side(seat % colours) for seat in range(players)]
    pairs = colours < players
    words = _("{name} deals first. Tap a seat to change that.").format(name=plan.names[plan.dealer])
    clockwise = read_rules(plan.game, plan.options).clockwise
    return [
        seating(plan.names, looks, plan.dealer, deals, clockwise=clockwise),
        note(_(" v ").join(Names(plan.game, plan.names).sides) + ". " + words if pairs else words),
        side_by_side(button(_("Change partners") if pairs else _("Change seats"), shuffle))
        if players > 2
        else None,
    ]


async def _start(window: Window, plan: Plan, typed: Typed) -> None:
    plan.place, plan.chip = typed["place"], read_chip(typed["chip"], window.device.currency)
    if typed["name"].strip():
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    plan.names = plan.names or [_("North"), _("East"), _("South"), _("West")]
    await window.go(routes.AtTable(await starting.start(window.repository, plan)))
