"""Sitting down: who plays, where they sit, who deals, and by which rules."""

from functools import partial

import flet as ft

from companion.notation.header import read_chip
from companion.notation.options import read_rules, write_rules
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.all_fours.options import sides_for
from companion.rules.session import Game
from companion.services.play import starting
from companion.services.play.starting import Plan
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.house_rules import option_editor, plan_for
from companion.ui.surface import palette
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
from companion.ui.widgets.text import heading, note
from companion.words.forms import chip_as_typed
from companion.words.language import _
from companion.words.names import Names
from companion.words.options import in_a_line, preset_name

RECENT = 16
_SHOWN_OPENLY = {Game.ALL_FOURS: ["direction"], Game.NEWMARKET: ["ante", "dead-hand"]}


def setup(app: App, game: str) -> Screen:
    plan = plan_for(app, game)
    typed = app.draft(lambda: Typed(place=plan.place, chip=chip_as_typed(plan.chip)), "typed")
    presets, rules = (
        starting.presets(app.repository, plan.game),
        read_rules(plan.game, plan.options),
    )
    as_preset = plan.preset in presets and write_rules(rules) == write_rules(
        read_rules(plan.game, presets[plan.preset])
    )

    def choose(preset: str) -> None:
        plan.preset, plan.options = preset, dict(presets[preset])

    nothing_out = plan.options.get("dead-hand") == "no" and len(plan.names) in (0, 2, 4)
    chip_label = _("A chip is worth (such as 0.10 {currency})").format(currency=app.device.currency)
    body = [
        *_players(app, plan, typed),
        *_seats(plan),
        heading(_("Rules")),
        choice(
            {name: preset_name(name) for name in presets},
            plan.preset if as_preset else None,
            choose,
        ),
        link(_("House rules"), in_a_line(rules), partial(app.go, f"/new/{game}/rules")),
        *(option_editor(plan, name) for name in _SHOWN_OPENLY[plan.game]),
        note(_("With two or four players and no dead hand, no card is out of play."))
        if nothing_out
        else None,
        heading(_("If you like")),
        field(_("Place"), typed, "place"),
        field(chip_label, typed, "chip"),
    ]
    ready = len(plan.names) in plan.game.players
    label = _("Start") if ready else _("Start with four unnamed players")
    start = partial(_start, app, plan, typed) if ready or not plan.names else None
    return Screen(plan.game, body, [main_button(label if start else _("Start"), start)])


def _players(app: App, plan: Plan, typed: Typed) -> list[ft.Control | None]:
    known = starting.recent_names(app.repository)
    full = len(plan.names) == plan.game.players[-1]

    def seat_or_unseat(name: str) -> None:
        if name in plan.names:
            plan.names.remove(name)
            plan.dealer = 0
        elif len(plan.names) == plan.game.players[-1]:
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
        plan.names[place] = starting.another(app.repository, typed.pop("namesake"))

    offered = dict.fromkeys([*known[:RECENT], *plan.names])
    least, most = plan.game.players[0], plan.game.players[-1]
    entry = field(_("New player"), typed, "name", add, stay=True)
    return [
        note(
            _("Choose {least} to {most} players, in the order of play.").format(
                least=least, most=most
            )
        ),
        wrapped(
            toggle(name, name in plan.names, partial(seat_or_unseat, name)) for name in offered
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

    all_fours, players = plan.game is Game.ALL_FOURS, len(plan.names)
    colours = sides_for(players) if all_fours else players
    looks = [palette().side(seat % colours) for seat in range(players)]
    pairs = all_fours and players == 4
    words = _("{name} deals first. Tap a seat to change that.").format(name=plan.names[plan.dealer])
    clockwise = plan.options.get("direction") != "anticlockwise"
    return [
        seating(plan.names, looks, plan.dealer, clockwise, deals),
        note(_(" v ").join(Names(plan.names).sides) + ". " + words if pairs else words),
        side_by_side(button(_("Change partners") if pairs else _("Change seats"), shuffle))
        if players > 2
        else None,
    ]


async def _start(app: App, plan: Plan, typed: Typed) -> None:
    plan.place, plan.chip = typed["place"], read_chip(typed["chip"], app.device.currency)
    if typed["name"].strip():
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    plan.names = plan.names or [_("North"), _("East"), _("South"), _("West")]
    await app.go(f"/table/{await starting.start(app.repository, plan)}")
