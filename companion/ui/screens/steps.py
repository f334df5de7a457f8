"""A deal that was entered card by card, a trick or a run at a time."""

from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.all_fours.deal import Deal as AllFoursDeal
from companion.rules.all_fours.tricks import game_value, winning
from companion.rules.cards import Played
from companion.rules.session import SheetDeal
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.surface import palette
from companion.ui.table.turn_ups import trumps
from companion.ui.widgets.buttons import button, main_button, side_by_side
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import in_rows, still_keys
from companion.ui.widgets.text import on_slate, panel, text
from companion.words.language import _
from companion.words.names import Names, card_face, card_name, score_line
from companion.words.rulebook import why_it_wins
from companion.words.rulings import ruling_line
from companion.words.sheet import heading


@dataclass
class _Place:
    step: int = 0


def rounds(page: SheetDeal) -> list[tuple[Played, ...]]:
    deal = page.table.deal
    found = (*deal.tricks, deal.on_table) if isinstance(deal, AllFoursDeal) else deal.runs
    return [cards for cards in found if cards and page.is_deal]


def steps(app: App, session: int, first: int) -> Screen:
    live = app.repository.live_session(session)
    page = next((page for page in live.pages() if page.first == first and rounds(page)), None)
    if page is None:
        raise Problem(_("That deal is not here any more."))
    place, played, names, deal = app.draft(_Place), rounds(page), live.names, page.table.deal
    step = min(place.step, len(played) - 1)
    cards = played[step]
    if isinstance(deal, AllFoursDeal):
        title, said = _("Trick {number} of {count}"), _trick_words(deal, step, cards, names)
    else:
        title = _("Run {number} of {count}")
        said = [
            _("{name} won {cards}").format(name=names[s], cards=card_face(c))
            for s, c in cards
            if c in deal.rules.boodle
        ]
    keys = [
        Key(
            card_face(card),
            None,
            palette().card(card.suit.red),
            f"{names[seat]}: {card_name(card)}",
            names[seat],
            size=26,
        )
        for seat, card in cards
    ]
    rulings = [r for r in deal.rulings if step + 1 in (r.act.round, r.proof and r.proof.round)]
    body: list[ft.Control] = [
        on_slate(title.format(number=step + 1, count=len(played)), *said, size=28),
        still_keys(in_rows(keys, 4), 96),
        *(panel(text(ruling_line(ruling, names))) for ruling in rulings),
    ]
    to = partial(partial, setattr, place, "step")
    earlier = button(_("Previous"), to(step - 1) if step else None)
    later = main_button(_("Next"), to(step + 1) if step + 1 < len(played) else None)
    return Screen(heading(page, names), body, [side_by_side(earlier, later)])


def _trick_words(
    deal: AllFoursDeal, step: int, trick: tuple[Played, ...], names: Names
) -> list[str]:
    if deal.trump is None or len(trick) < deal.players:
        return [_("This trick was not followed to its end.")]
    cards, best = [card for _seat, card in trick], winning(trick, deal.trump)
    totals = replace(deal, tricks=deal.tricks[: step + 1], piles=()).game_totals()
    wins = _("{name} wins with the {card}.").format(
        name=names[best.seat], card=card_face(best.card)
    )
    count = _("Worth {value} for Game, which stands at {totals}")
    count = count.format(value=game_value(cards), totals=score_line(totals))
    return [trumps(deal.trump), f"{wins} {why_it_wins(cards, deal.trump)}", count]
