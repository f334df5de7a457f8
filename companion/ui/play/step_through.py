"""A deal that was entered card by card, a trick or a run at a time."""

import flet as ft

from companion.problem import Problem
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.pickers import Key, in_rows, key_rows
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import on_slate, panel, text
from companion.words import sheet
from companion.words.language import _
from companion.words.names import card_face, card_name
from companion.words.rulings import ruling_line


def step_through_button(window: Window, session: int, page: SheetDeal[Table]) -> ft.Control | None:
    if not _was_followed(page):
        return None
    spoken = _("Step through deal {number}").format(number=page.table.deal.number)
    return button(
        _("Step through"), window.going(routes.StepThrough(session, page.first)), spoken=spoken
    )


def step_through(window: Window, session: int, first: int) -> Screen:
    live = window.repository.live_session(session)
    page = next((p for p in live.pages() if p.first == first and _was_followed(p)), None)
    if page is None:
        raise Problem(_("That deal is not here any more."))
    place, names, deal = window.draft(lambda: Chosen(0)), live.names, page.table.deal
    step = min(place.value, len(deal.rounds) - 1)
    cards = [
        Key(
            card_face(card),
            look=palette().card(card.suit),
            spoken=f"{names[seat]}: {card_name(card)}",
            note=names[seat],
            size=26,
        )
        for seat, card in deal.rounds[step]
    ]
    rulings = [r for r in deal.rulings if step + 1 in (r.act.round, r.proof and r.proof.round)]
    body: list[ft.Control] = [
        on_slate(*screens_for(names.game).round_words(page.table, step, names), size=28),
        key_rows(in_rows(cards, 4), 96),
        *(panel(text(ruling_line(ruling, names))) for ruling in rulings),
    ]
    earlier = button(_("Previous"), place.choosing(step - 1) if step else None)
    later = main_button(
        _("Next"), place.choosing(step + 1) if step + 1 < len(deal.rounds) else None
    )
    return Screen(sheet.heading(page, names), body, [side_by_side(earlier, later)])


def _was_followed(page: SheetDeal[Table]) -> bool:
    return page.is_deal and bool(page.table.deal.rounds)
