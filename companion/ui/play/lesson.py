"""Learning a game in one deal, with open hands and a sentence a step."""

import flet as ft

from companion.rules.cards import as_in_a_hand
from companion.rules.table import Game
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.lesson import Lesson, Teaching
from companion.ui.table.open_hands import Spread, open_hands, progress
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import main_button, pill, quiet_button, side_by_side
from companion.ui.widgets.faces import PlayingCard
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import column, text
from companion.words.language import _
from companion.words.names import card_name

_AROUND, _FOR_WORDS = 140, 156  # heights: the title and the keys, and the longest step


def lesson(window: Window, game: Game) -> Screen:
    deal = screens_for(game).lesson()
    place = window.draft(lambda: Chosen(0))
    step = deal.steps[place.value]
    said = [text(step.title, 21, bold=True), text(step.words, 15, palette().soft)]
    if step.tally:
        said.append(text(step.tally, 15, bold=True))
    beside = [
        progress(place.value, len(deal.steps)),
        ft.Semantics(content=column(said, 4), live_region=True, container=True),
    ]
    earlier = quiet_button(_("Previous"), place.choosing(place.value - 1))
    if not place.value:
        other = next(one for one in Game if one is not game)
        earlier = quiet_button(
            _("Learn {game}").format(game=other), window.going(routes.Lesson(other))
        )
    onward = main_button(_("Next"), place.choosing(place.value + 1))
    if step is deal.steps[-1]:
        onward = main_button(_("Sit down to play"), window.going(routes.NewSession(game)))
    return Screen(
        _("One deal of {game}").format(game=game),
        [_table(window, deal, step)],
        [side_by_side(earlier, onward)],
        action=pill(_("Rules"), window.going(routes.HowToPlay(game))),
        beside=beside,
    )


def _table(window: Window, deal: Lesson, step: Teaching) -> ft.Control:
    height = window.device.size[1] - _AROUND - (0 if window.has_two_columns else _FOR_WORDS)
    whole = Box(0, 0, window.column_width - 2 * theme.MARGIN, clamp(height, 330, 760))
    held = {
        seat: [card for card in as_in_a_hand(hand) if card not in step.gone]
        for seat, hand in deal.hands.items()
    }
    hands = {seat: [PlayingCard(*card) for card in hand] for seat, hand in held.items()}
    spread = Spread(hands, step.middle, len(hands), step.is_a_trick)
    holds = (
        _("{name} holds {cards}").format(
            name=deal.names[seat], cards=", ".join(map(card_name, hand))
        )
        for seat, hand in held.items()
        if hand
    )
    return ft.Semantics(
        content=open_hands(spread, deal.names, whole),
        label=". ".join([*(card_name(shown.card) for shown in step.middle), *holds]),
        exclude_semantics=True,
        container=True,
    )
