"""A cup for the people who are here, which takes no typing."""

from functools import partial

import flet as ft

from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.table import Game
from companion.services.league import cups
from companion.services.league.cups import Cup, Draw
from companion.services.play import company, presets, starting
from companion.ui.play.colours import Colours
from companion.ui.play.common_rows import choose_and_fold, line_to_type, rules_keys, rules_title
from companion.ui.play.who_is_here import CompanyBadges
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import (
    button,
    link,
    main_button,
    option_line,
    side_by_side,
)
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import chalked, column, on_slate, slate, text
from companion.words.language import _, ngettext

LENGTHS = 1, 3, 5  # of a match, in games
MOST_LARGE = 6  # pairs that are written large on a wide window
_AROUND = 84  # the height of the title and the margins


def new_cup(window: Window) -> Screen:
    to = window.going
    group = window.own_group
    cup = window.draft(partial(_usual_cup, window))
    folds = window.draft(Folds)
    out = window.draft(set[str])
    entered = [player for player in company.here(window.repository, group) if player.id not in out]
    draw = cup.draw([player.name for player in entered])

    async def tap(person: str) -> None:
        if person in [player.id for player in entered]:
            out.add(person)
        elif person in out:
            out.remove(person)
        else:
            await company.arrive(window.repository, group, person)

    people = CompanyBadges(window, group, tuple(player.id for player in entered), tap)

    async def found() -> None:
        await folds.fold()
        if people.has_unadded_name:
            raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
        await window.go(routes.Competition(await cups.found(window.repository, group, cup, draw)))

    teams = link(
        _("Teams at several tables"),
        _("For a league, with teams of any size"),
        to(routes.NewCompetition()),
    )
    who = people.drawn(_("Who is in?"), Game.ALL_FOURS)
    pairs = _pairs(window, cup, draw)
    choices = [
        side_by_side(*(_format(cup, draw, knockout=knockout) for knockout in (False, True))),
        _rows(window, folds, cup),
        teams,
    ]
    keys = [main_button(_("Draw the fixtures"), found)]
    if window.has_two_columns:
        return Screen(_("New cup"), [who, *choices], keys, beside=[pairs])
    return Screen(_("New cup"), [who, pairs, *choices], keys)


def _rows(window: Window, folds: Folds, cup: Cup) -> ft.Control:
    repository = window.repository
    game = Game.ALL_FOURS

    def choose_length(games: int) -> None:
        cup.games = games

    def choose_rules(preset: str) -> None:
        cup.preset = preset

    def name_it(typed: str) -> None:
        cup.name = read_name(typed)

    def lengths() -> Inside:
        for games in LENGTHS:
            choosing = partial(choose_and_fold, folds, choose_length, games)
            yield option_line(_length(games), "", choosing, chosen=games == cup.games)

    def naming() -> Inside:
        return [line_to_type(folds, _("Name"), cup.name, name_it)]

    played_by = rules_title(game, cup.preset, presets.available(repository, game)[cup.preset])
    rules = partial(rules_keys, folds, repository, game, cup.preset, choose_rules)
    return folds.drawn(
        {
            "match": Fold(_("A match is"), _length(cup.games), lengths),
            "rules": Fold(_("Rules"), played_by, rules),
            "name": Fold(_("Name"), cup.name, naming),
        }
    )


def _usual_cup(window: Window) -> Cup:
    """It starts from the rules of the group's last game."""
    last = starting.new_plan(window.repository, Game.ALL_FOURS, window.own_group)
    known = presets.available(window.repository, Game.ALL_FOURS)
    return Cup(_("The cup"), last.preset if last.preset in known else next(iter(known)))


def _length(games: int) -> str:
    return _("Best of {games}").format(games=games) if games > 1 else _("One game")


def _format(cup: Cup, draw: Draw, *, knockout: bool) -> ft.Control:
    def choose() -> None:
        cup.knockout = knockout

    count = cups.matches(len(draw.pairs), knockout=knockout)
    title = _("Knockout") if knockout else _("Everybody meets")
    size = ngettext("{n} match", "{n} matches", count)
    return option_line(title, size, choose, chosen=knockout == cup.knockout)


def _pairs(window: Window, cup: Cup, draw: Draw) -> ft.Control:
    """On a wide window the slate takes the whole height, unless the pairs need more."""
    is_large = window.has_two_columns and len(draw.pairs) <= MOST_LARGE
    if draw.pairs:
        lines = _drawn(cup, draw, Colours(window, window.own_group), 30 if is_large else 18)
        shown = slate(column(lines, 16 if is_large else 8))
    else:
        how_many = _("A cup takes at least four people. Tap everybody who is in.")
        shown = on_slate(_("The draw"), how_many)
    if is_large:
        shown.height = window.device.size[1] - _AROUND
        shown.alignment = ft.Alignment.CENTER
    return shown


def _drawn(cup: Cup, draw: Draw, colours: Colours, size: float) -> Inside:
    count = ngettext("{n} pair", "{n} pairs", len(draw.pairs))
    yield chalked(count, size + 8)
    for pair in draw.pairs:
        faces = [colours.badge(name, size + 12) for name in pair]
        names = text(" & ".join(pair), capped(size), theme.CHALK_WHITE, bold=True, expand=True)
        yield ft.Semantics(content=ft.Row([*faces, names], spacing=8), container=True)
    if draw.left_over:
        sits_out = _("{name} has no partner, and sits out.").format(name=draw.left_over)
        yield text(sits_out, 14, theme.CHALK_DUST)
    outline = theme.Look(theme.CLEAR, theme.CHALK_WHITE, theme.CHALK_FADED)
    yield button(_("Draw again"), cup.draw_again, outline)
