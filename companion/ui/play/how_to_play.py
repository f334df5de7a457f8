"""How to play: short, shown with cards, and following the rules that were chosen."""

import flet as ft

from companion.notation.options import read_rules
from companion.rules.money import Money
from companion.rules.table import Game, Rules
from companion.services.play import presets, starting
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import choice, link, main_button, segments
from companion.ui.widgets.cards import on_felt
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.text import column, heading, note, panel, text
from companion.words.language import _
from companion.words.presets import preset_name, who_plays
from companion.words.rulebook import rulebook


def how_to_play(window: Window, game: Game) -> Screen:
    """Either game, under the rules that were last played or any other preset."""
    which = window.draft(lambda: Chosen(game))
    game = which.value
    last = starting.new_plan(window.repository, game)
    known = {**presets.available(window.repository, game), last.preset: last.options}
    preset = window.draft(lambda: Chosen(last.preset), game)
    sections = _sections(read_rules(game, known[preset.value]), last.chip)
    body = [
        segments({game: str(game) for game in Game}, game, which.choose),
        *_lesson(window, game),
        *sections[:2],  # the aim, with its heading
        heading(_("Rules")),
        choice({name: preset_name(name) for name in known}, preset.value, preset.choose),
        note(who_plays(preset.value)),
        *sections[2:],
    ]
    return Screen(_("How to play {game}").format(game=game), body)


def how_to_play_here(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    setup = live.setup
    title = _("How to play {game}").format(game=setup.game)
    return Screen(
        title,
        [*_lesson(window, setup.game), *_sections(setup.rules, live.chip)],
        [main_button(_("Back to the game"), window.going(routes.AtTable(session)))],
    )


def _lesson(window: Window, game: Game) -> list[ft.Control]:
    route = routes.Lesson(game)
    key = link(_("Learn in one deal"), _("Two minutes, with open hands"), window.going(route))
    return [key] if window.access.allows(route) else []


def _sections(rules: Rules, chip: Money | None) -> list[ft.Control]:
    body = []
    for title, lines, cards, terms in rulebook(rules, chip):
        explained = [column([text(term, bold=True), note(meaning)], 0) for term, meaning in terms]
        body += [
            heading(title),
            panel(on_felt(cards) if cards else None, *map(text, lines), *explained),
        ]
    return body
