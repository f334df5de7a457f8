"""A session, or a night of winners staying on, at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.services.people import history
from companion.services.people.history import Listed
from companion.ui.widgets import results
from companion.ui.widgets.buttons import card_button
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.text import column, note
from companion.ui.widgets.theme import Look
from companion.words import results as told
from companion.words.language import _, ngettext
from companion.words.lines import Placing
from companion.words.standing import night_placings


class Glance(NamedTuple):
    """Who won, and a line of facts."""

    placings: list[Placing]
    facts: str


def glance(night: Sequence[Listed]) -> Glance:
    row, names, result = night[-1]
    state = history.caveat(row) or ("" if result.ended else _("not ended"))
    if len(night) == 1:
        placings, facts = told.placings(result, names), told.facts(result, names)
    else:
        placings = night_placings((one.names, one.result) for one in night)
        games = sum(len(one.result.games) for one in night)
        facts = [_("winners stayed on"), ngettext("{n} game", "{n} games", games)]
    return Glance(placings, " · ".join(filter(None, [row.game, *facts, state])))


def session_card(night: Sequence[Listed], action: Action, *, chosen: bool = False) -> ft.Control:
    placings, facts = glance(night)
    look = Look(palette().panel, palette().ink, palette().ink) if chosen else None
    shown = column([results.compact(placings, 28), note(facts)], 6)
    return card_button(
        shown, ". ".join(filter(None, [results.spoken(placings), facts])), action, look
    )
