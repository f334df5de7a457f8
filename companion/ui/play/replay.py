"""A deal that was entered card by card, played again on the table with every hand open."""

import flet as ft

from companion.problem import Problem
from companion.rules.cards import Card, as_in_a_hand
from companion.rules.table import Deal
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.open_hands import Shown, Spread, open_hands, progress
from companion.ui.table.telling import Replayed
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import button, main_button, option_line, side_by_side
from companion.ui.widgets.faces import PlayingCard
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.text import column, note, panel, text
from companion.words.language import _
from companion.words.names import Names, card_name
from companion.words.rulings import ruling_line
from companion.words.short_names import shortened


def replay(window: Window, session: int, first: int) -> Screen:
    live = window.repository.live_session(session)
    page = next((page for page in live.pages() if page.first == first and page.is_deal), None)
    if page is None or not page.table.deal.rounds:
        raise Problem(_("That deal is not here any more."))
    names = live.names.at(page.table.sitting)
    deal = page.table.deal
    replayed = screens_for(names.game).replayed(page.table, names)
    place = window.draft(lambda: Chosen(0))
    last = len(deal.rounds) - 1
    number = min(place.value, last)
    title, words, _winners = replayed.rounds[number]
    rulings = [r for r in deal.rulings if number + 1 in (r.act.round, r.proof and r.proof.round)]
    said = column([text(title, 22, bold=True), note(words)], 2)
    beside: list[ft.Control] = [
        progress(number, last + 1),
        ft.Semantics(content=said, live_region=True, container=True),
        *(panel(text(ruling_line(ruling, names))) for ruling in rulings),
    ]
    if window.has_two_columns:
        every = [
            option_line(f"{at + 1}. {round_.title}", "", place.choosing(at), chosen=at == number)
            for at, round_ in enumerate(replayed.rounds)
        ]
        beside.append(column(every, 6))
    onward = main_button(replayed.ending, window.going(routes.PastDeal(session, deal.number)))
    if number < last:
        onward = main_button(replayed.onward, place.choosing(number + 1))
    earlier = button(_("Previous"), place.choosing(number - 1) if number else None)
    heading = _("Deal {number}").format(number=deal.number)
    picture = _picture(window, deal, replayed, number, names, has_rulings=bool(deal.rulings))
    keys = side_by_side(earlier, onward)
    return Screen(f"{heading} · {replayed.about}", [picture], [keys], beside=beside)


def _picture(
    window: Window, deal: Deal, replayed: Replayed, number: int, names: Names, *, has_rulings: bool
) -> ft.Control:
    height = window.device.size[1]
    for_words = 0 if window.has_two_columns else 210 if has_rulings else 110
    across = window.column_width - 2 * theme.MARGIN
    whole = Box(0, 0, across, clamp(height - 154 - for_words, 340, 760))
    played = (f"{names[seat]}: {card_name(card)}" for seat, card in deal.rounds[number])
    hands = (
        _("{name} held {cards}").format(
            name=names[seat], cards=", ".join(map(card_name, _hand_of(deal, seat)))
        )
        for seat in replayed.seats
    )
    return ft.Semantics(
        content=open_hands(_spread(deal, replayed, number), shortened(names), whole),
        label=". ".join([*played, *hands]),
        exclude_semantics=True,
        container=True,
    )


def _spread(deal: Deal, replayed: Replayed, number: int) -> Spread:
    gone = {card for round_ in deal.rounds[: number + 1] for _seat, card in round_}
    hands = {
        seat: [PlayingCard(*card, spent=card in gone) for card in _hand_of(deal, seat)]
        + [PlayingCard()] * replayed.unseen.get(seat, 0)
        for seat in replayed.seats
    }
    winners = replayed.rounds[number].winners
    middle = [Shown(card, seat, wins=card in winners) for seat, card in deal.rounds[number]]
    return Spread(hands, middle, replayed.sides, replayed.one_card_each, deal.rules.clockwise)


def _hand_of(deal: Deal, seat: int) -> list[Card]:
    return as_in_a_hand(card for round_ in deal.rounds for who, card in round_ if who == seat)
