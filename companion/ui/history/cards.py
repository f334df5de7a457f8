"""A session at a glance."""

from typing import NamedTuple

import flet as ft

from companion.services.people import history
from companion.services.people.history import Listed
from companion.ui.play.colours import Colours
from companion.ui.widgets import results
from companion.ui.widgets.buttons import card_button
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import column, note, text
from companion.ui.widgets.theme import Look
from companion.words import results as told
from companion.words.language import _
from companion.words.lines import Headline, Placing


class Glance(NamedTuple):
    """Who won, and a line of facts."""

    placings: list[Placing]
    facts: str


def glance(listed: Listed) -> Glance:
    row, names, result = listed
    facts = [row.game, *told.facts(result, names), _state(listed)]
    return Glance(told.placings(result, names), " · ".join(filter(None, facts)))


def headline_of(listed: Listed) -> Headline:
    return told.headline(listed.result, listed.names)


def colour_of(listed: Listed, colours: Colours) -> int:
    """That of whoever its headline names first."""
    return colours[listed.names[headline_of(listed).seat]] if listed.result.net else 0


def session_card(
    listed: Listed, colours: Colours, action: Action, *, chosen: bool = False
) -> ft.Control:
    who, what, figure, _seat = headline_of(listed)
    name = text(who, 17, palette().side_ink(colour_of(listed, colours)), bold=True)
    words = column([name, note(" · ".join(filter(None, [what, _state(listed)])))], 2)
    words.expand = True
    shown = ft.Row([words, text(figure, capped(22, 1.3), bold=True)])
    placings, facts = glance(listed)
    spoken = ". ".join(filter(None, [results.spoken(placings), facts]))
    look = Look(palette().panel, palette().ink, palette().ink) if chosen else None
    return card_button(shown, spoken, action, look)


def _state(listed: Listed) -> str:
    return history.caveat(listed.row) or ("" if listed.result.ended else _("not ended"))
