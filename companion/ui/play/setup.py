"""Sitting down: who plays, where they sit, who deals, and by which rules."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.notation.header import read_chip
from companion.notation.options import options_of, read_rules
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import presets, starting
from companion.services.play.habits import Way
from companion.services.play.starting import Plan
from companion.services.store import groups
from companion.ui.games import screens_for
from companion.ui.play.house_rules import option_editor, plan_for
from companion.ui.play.ways import way_choice
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.seating import places
from companion.ui.widgets.buttons import button, link, main_button, option_line, toggle, wrapped
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.seating import Seat, seating
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import column, heading, note, text
from companion.words.forms import chip_as_typed
from companion.words.language import _
from companion.words.names import Names
from companion.words.presets import preset_name, who_plays
from companion.words.rulebook import in_a_line
from companion.words.short_names import shortened

RECENT = 16


def setup(window: Window, game: Game) -> Screen:
    """Only the players are needed. The rest has a default, and comes below them."""
    plan, screens = plan_for(window, game), screens_for(game)
    typed = window.draft(lambda: Typed(place=plan.place, chip=chip_as_typed(plan.chip)), "typed")
    plan.habits = plan.habits or screens.usual_habits(plan.preset, None, window.settings)
    habits, remark = plan.habits, screens.setup_note(plan)

    def score_by(way: Way) -> None:
        plan.habits = habits._replace(way=way)
        window.draft(lambda: Chosen(value=False), "way chosen").choose(value=True)

    body = [
        *_players(window, plan, typed),
        *_seats(window, plan),
        heading(_("Rules")),
        *_presets(window, plan),
        *(option_editor(plan, options_of(game)[name]) for name in screens.OPEN_OPTIONS),
        note(remark.words) if remark else None,
        button(remark.key, partial(plan.options.update, remark.options))
        if remark and remark.key
        else None,
        link(
            _("House rules"),
            in_a_line(read_rules(game, plan.options)),
            window.going(routes.HouseRules(game)),
        ),
        way_choice(screens, habits.way, score_by),
        *_extras(window, typed),
    ]
    label = _("Start") if plan.names else _("Start with four unnamed players")
    return Screen(game, body, [main_button(label, partial(_start, window, plan, typed))])


def _presets(window: Window, plan: Plan) -> list[ft.Control]:
    known = presets.available(window.repository, plan.game)
    current = presets.name_for(window.repository, plan.game, plan.options, plan.preset)

    def choose(preset: str) -> None:
        plan.use(preset, known[preset])
        if not window.draft(lambda: Chosen(value=False), "way chosen").value:
            plan.habits = None  # so that the preset's usual way follows it

    lines = [
        option_line(
            preset_name(name), who_plays(name), partial(choose, name), chosen=name == current
        )
        for name in known
    ]
    return [column(lines, 6)]


def _extras(window: Window, typed: Typed) -> list[ft.Control]:
    """Folded away, unless they are filled in from last time."""
    unfolded = window.draft(lambda: Chosen(bool(typed["place"] or typed["chip"])), "extras")
    if not unfolded.value:
        return [
            link(
                _("Place and stakes"),
                _("If you like. They can also be added later"),
                unfolded.choosing(value=True),
            )
        ]
    chip_label = _("A chip is worth (such as 0.10 {currency})").format(
        currency=window.device.currency
    )
    return [
        heading(_("Place and stakes")),
        field(_("Place"), typed, "place"),
        field(chip_label, typed, "chip"),
    ]


def _players(window: Window, plan: Plan, typed: Typed) -> list[ft.Control | None]:
    known = starting.recent_names(window.repository, plan.group)

    def add() -> None:
        name = read_name(typed["name"])
        name = next((other for other in known if folded(other) == folded(name)), name)
        if folded(name) in map(folded, plan.names):
            raise Problem(
                _("{name} is seated already. Give the other a name of their own.").format(name=name)
            )
        plan.seat_or_unseat(name)
        typed["name"], typed["namesake"] = "", name if name in known else ""

    def another() -> None:
        place = plan.names.index(typed["namesake"])
        plan.names[place] = starting.another(window.repository, plan.group, typed.pop("namesake"))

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
            toggle(name, partial(plan.seat_or_unseat, name), chosen=name in plan.names)
            for name in offered
        ),
        with_button(entry, button(_("Add"), add)),
        button(_("No, a different {name}").format(name=typed["namesake"]), another)
        if typed["namesake"] in plan.names
        else None,
    ]


def _seats(window: Window, plan: Plan) -> list[ft.Control]:
    players = len(plan.names)
    if players < 2:
        return []
    picked = window.draft(lambda: Chosen[str | None](None), "seat")
    sides, names = rules_for(plan.game).sides_for(players), Names(plan.game, plan.names)
    short, clockwise = shortened(names), read_rules(plan.game, plan.options).clockwise

    def tap(seat: int) -> None:
        if picked.value in plan.names:
            plan.swap_seats(plan.names.index(picked.value), seat)
            picked.choose(None)
        else:
            picked.choose(plan.names[seat])

    def deal_first(seat: int) -> None:
        plan.dealer = seat

    seats = []
    for seat, place in enumerate(places(players, clockwise=clockwise)):
        spoken, look = _("Seat of {name}").format(name=names[seat]), palette().side(seat % sides)
        if names[seat] == picked.value:
            spoken, look = _("{label}, chosen").format(label=spoken), palette().chosen
        label = _("{name} deals").format(name=short[seat]) if seat == plan.dealer else short[seat]
        seats.append(Seat(label, spoken, look, place))
    words = _("Tap two seats to swap them.")
    if sides < players:
        words = _(" v ").join(short.sides) + ". " + _("Tap two seats to change partners.")
    dealers = [
        button(
            short[seat],
            partial(deal_first, seat),
            palette().chosen if seat == plan.dealer else None,
            (_("{name} deals first") if seat == plan.dealer else _("Let {name} deal first")).format(
                name=names[seat]
            ),
        )
        for seat in range(players)
    ]
    return [
        seating(seats, tap, clockwise=clockwise),
        note(words),
        text(_("First to deal")),
        wrapped(dealers),
    ]


async def _start(window: Window, plan: Plan, typed: Typed) -> None:
    plan.place, plan.chip = typed["place"], read_chip(typed["chip"], window.device.currency)
    if typed["name"].strip():
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    if not plan.names:
        plan = replace(
            plan, names=[_("North"), _("East"), _("South"), _("West")], unnamed=groups.for_unnamed()
        )
    await window.open_book(plan.group)
    await window.go(routes.AtTable(await starting.start(window.repository, plan)))
