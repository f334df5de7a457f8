"""The competitions, and making a new one."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from companion.notation.options import read_rules
from companion.notation.result_rows import COLUMNS
from companion.notation.results import NO_RACE, RaceUnclear
from companion.rules.table import Game
from companion.services.league import founding, state
from companion.services.league.founding import MOST_TABLES, Format
from companion.services.play import presets as own_presets
from companion.ui.shell import routes
from companion.ui.shell.picking import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    choice,
    counter,
    link,
    main_button,
    side_by_side,
    stepper,
)
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.text import heading, note, on_slate, panel, text, titled
from companion.words.forms import day
from companion.words.language import _
from companion.words.presets import preset_name
from companion.words.rulebook import in_a_line


def competitions(window: Window) -> Screen:
    unclear = window.draft(lambda: Chosen[tuple[RaceUnclear, str, bytes] | None](None))

    async def load(name: str, data: bytes, race_to: int | None = None) -> None:
        unclear.choose(None)
        try:
            made = await founding.found_from_file(
                window.repository, data, name, window.own_group, race_to
            )
        except RaceUnclear as doubt:
            unclear.choose((doubt, name, data))
        else:
            await window.go(routes.Competition(made))

    if unclear.value:
        asked, name, data = unclear.value
        body = [
            text(_("Was it a race to {target}?").format(target=asked.usual), 20, bold=True),
            panel(text(str(asked))),
            note(_("If it was, mend that row in the file and load it again.")),
        ]
        as_it_is = partial(load, name, data, NO_RACE)
        keys = side_by_side(
            button(_("No, load it as it is"), as_it_is),
            main_button(_("Yes, go back"), unclear.choosing(None)),
        )
        return Screen(_("League"), body, [keys], part="race")

    async def picked(files: Picked) -> None:
        await load(*files[0])

    lines = [
        link(
            row.name,
            _("Deleted") if row.deleted else day(datetime.fromisoformat(row.made)),
            window.going(routes.Competition(row.id)),
        )
        for row in sorted(
            state.competitions(window.repository, window.own_group), key=lambda row: row.deleted
        )
    ]
    empty = on_slate(
        _("League night"), _("Draw the fixtures, score every table and keep the standings.")
    )
    loading = titled(
        _("A season that was kept elsewhere"),
        note(_("The columns are: {columns}.").format(columns=", ".join(COLUMNS))),
        button(
            _("Load results from CSV"),
            window.draw,
            in_browser=window.pickers.files("league", picked),
        ),
    )
    return Screen(
        _("League"),
        lines or [empty],
        [main_button(_("New cup or league"), window.going(routes.NewCup()))],
        main=True,
        beside=[loading],
    )


def new_competition(window: Window) -> Screen:
    chosen = window.draft(lambda: Chosen(Format()))
    typed = window.draft(Typed)
    presets = own_presets.available(window.repository, Game.ALL_FOURS)
    form = chosen.value
    change = chosen.choose

    async def draw() -> None:
        teams = founding.read_teams(typed["teams"])
        made = await founding.found(
            window.repository,
            typed["name"].strip() or _("League night"),
            teams,
            form,
            window.own_group,
        )
        await window.go(routes.Competition(made))
        if (suited := form.suited_to(teams)) != form:
            window.notice(_for_pairs(suited))

    if form.race:
        size = [
            counter(
                _("Bullseyes to win"),
                form.target,
                lambda target: change(replace(form, target=target)),
                1,
            ),
            counter(
                _("Tables in a match"),
                form.tables,
                lambda tables: change(replace(form, tables=tables)),
                1,
                MOST_TABLES,
            ),
        ]
    else:
        fewer = chosen.choosing(replace(form, games=form.games - 2)) if form.games > 1 else None
        size = [
            stepper(
                _("Games"),
                str(form.games),
                fewer,
                chosen.choosing(replace(form, games=form.games + 2)),
            )
        ]
    body = [
        field(_("Name"), typed, "name"),
        field(_("Teams, one a line, the top seed first"), typed, "teams", lines=5),
        note(_("Write a pair as Anna & Bo. To name a team's players: Socosa: Anna, Bo, Cia, Dan")),
        choice(
            {False: _("Round robin"), True: _("Knockout")},
            form.knockout,
            lambda knockout: change(replace(form, knockout=knockout)),
        ),
        heading(_("A match is")),
        choice(
            {True: _("A race"), False: _("Best of")},
            form.race,
            lambda race: change(replace(form, race=race)),
        ),
        note(_how_a_match_is_won(form)),
        *size,
        heading(_("Rules")),
        choice(
            {name: preset_name(name) for name in presets},
            form.preset,
            lambda preset: change(replace(form, preset=preset)),
        ),
        note(in_a_line(read_rules(Game.ALL_FOURS, presets[form.preset]))),
    ]
    return Screen(_("New competition"), body, [main_button(_("Draw the fixtures"), draw)])


def _how_a_match_is_won(form: Format) -> str:
    sentences = [_("A bullseye is a game won.")]
    if form.race:
        sentences += [
            _("A team adds up those of all its tables, and the first to the target wins."),
            _("Pairs meet at one table, for the best of 3 unless you change these figures."),
        ]
    else:
        sentences.append(_("The match is played at one table."))
    return " ".join(sentences)


def _for_pairs(form: Format) -> str:
    if form.race:
        return _("Pairs meet at one table.")
    return _("Pairs meet at one table, for the best of {games}.").format(games=form.games)
