"""The competitions, and making a new one."""

from datetime import datetime
from functools import partial

from companion.notation.options import read_rules
from companion.notation.results import COLUMNS
from companion.rules.session import Game
from companion.services.league import founding, state
from companion.services.league.founding import MOST_TABLES, Format
from companion.services.play import starting
from companion.ui.app import App
from companion.ui.device import Picked
from companion.ui.frame import Screen
from companion.ui.widgets.buttons import button, choice, counter, link, main_button, stepper
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.text import heading, note, on_slate
from companion.words.forms import day
from companion.words.language import _
from companion.words.options import in_a_line, preset_name


def competitions(app: App) -> Screen:
    async def load(name: str, data: bytes) -> None:
        await app.go(f"/league/{await founding.found_from_file(app.repository, data, name)}")

    async def picked(files: Picked) -> None:
        await app.act(partial(load, *files[0]))

    lines = [
        link(
            row.name,
            _("Deleted") if row.deleted else day(datetime.fromisoformat(row.made)),
            partial(app.go, f"/league/{row.id}"),
        )
        for row in sorted(state.competitions(app.repository), key=lambda row: row.deleted)
    ]
    empty = on_slate(
        _("League night"), _("Draw the fixtures, score every table and keep the standings.")
    )
    body = [
        *lines,
        None if lines else empty,
        button(_("Load results from CSV"), app.draw, action=app.device.picking("league", picked)),
        note(_("The columns are: {columns}.").format(columns=", ".join(COLUMNS))),
    ]
    return Screen(
        _("League"), body, [main_button(_("New competition"), partial(app.go, "/league/new"))]
    )


def new_competition(app: App) -> Screen:
    form, typed = app.draft(Format), app.draft(Typed, "typed")
    presets = starting.presets(app.repository, Game.ALL_FOURS)
    setting = partial(partial, setattr, form)

    async def draw() -> None:
        teams = founding.read_teams(typed["teams"])
        made = await founding.found(
            app.repository, typed["name"].strip() or _("League night"), teams, form
        )
        await app.go(f"/league/{made}")

    if form.race:
        size = [
            counter(_("Bullseyes to win"), form.target, setting("target"), 1),
            counter(_("Tables in a match"), form.tables, setting("tables"), 1, MOST_TABLES),
        ]
    else:
        fewer = partial(setting("games"), form.games - 2) if form.games > 1 else None
        size = [
            stepper(_("Games"), str(form.games), fewer, partial(setting("games"), form.games + 2))
        ]
    body = [
        field(_("Name"), typed, "name"),
        field(_("Teams, one a line, the top seed first"), typed, "teams", lines=5),
        note(_("Write a pair as Anna & Bo. To name a team's players: Socosa: Anna, Bo, Cia, Dan")),
        choice({False: _("Round robin"), True: _("Knockout")}, form.knockout, setting("knockout")),
        heading(_("A match is")),
        choice({True: _("A race"), False: _("Best of")}, form.race, setting("race")),
        *size,
        heading(_("Rules")),
        choice({name: preset_name(name) for name in presets}, form.preset, setting("preset")),
        note(in_a_line(read_rules(Game.ALL_FOURS, presets[form.preset]))),
    ]
    return Screen(_("New competition"), body, [main_button(_("Draw the fixtures"), draw)])
