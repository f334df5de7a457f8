"""The referee: what tables argue about, answered for this one. Asking enters nothing."""

from functools import partial

import flet as ft

from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import menu_list
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import main_button, pill, quiet_button, row_button, side_by_side
from companion.ui.widgets.cards import fan
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import caption, column, note, panel, text
from companion.words.language import _
from companion.words.lines import Dispute
from companion.words.presets import preset_name


def ask(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    game = screens_for(live.setup.game)
    opened = window.draft(lambda: Chosen[int | None](0))

    def unfolded(dispute: Dispute) -> list[ft.Control | None]:
        penalty = game.penalising(window, session, dispute) if dispute.sanction else None
        return [_answer(dispute), menu_list([penalty] if penalty else [])]

    disputes = [
        panel(
            _question(dispute, partial(opened.choose, None if place == opened.value else place)),
            *(unfolded(dispute) if place == opened.value else []),
            spacing=0,
            padding=2,
        )
        for place, dispute in enumerate(game.disputes(live.position.in_play, live.names))
    ]
    with_cards = [
        quiet_button(_(title), window.going(routes.AskWithCards(session, place)))
        for place, title in enumerate(game.QUESTIONS)
    ]
    return Screen(
        _("Ask the referee"),
        [
            column(disputes, 4),
            caption(_("With the cards in front of you")),
            side_by_side(*with_cards),
        ],
        [main_button(_("Back to the game"), window.going(routes.AtTable(session)))],
        action=pill(_("Rules"), window.going(routes.HowToPlayHere(session)), _("How to play")),
        under_title=preset_name(live.setup.preset),
    )


def with_cards(window: Window, session: int, place: int) -> Screen:
    questions = screens_for(window.repository.live_session(session).setup.game).QUESTIONS
    for title in list(questions)[place : place + 1]:
        return Screen(_(title), questions[title](window, session))
    raise NoSuchScreen


def _question(dispute: Dispute, fold: Action) -> ft.Control:
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    row = ft.Row([text(dispute.question, bold=True, expand=True), arrow])
    return row_button(row, dispute.question, fold, 12)


def _answer(dispute: Dispute) -> ft.Control:
    words = column(
        [text(dispute.answer, 19, palette().side_ink(0), bold=True), note(dispute.why)], 2
    )
    words.expand = True
    row = ft.Row([fan(dispute.cards), words] if dispute.cards else [words], spacing=8)
    said = ft.Semantics(
        content=row,
        label=f"{dispute.answer} {dispute.why}",
        exclude_semantics=True,
        container=True,
        live_region=True,
    )
    return ft.Container(said, padding=ft.Padding(12, 0, 12, 10))
