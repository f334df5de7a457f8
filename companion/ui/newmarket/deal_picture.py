"""A deal to look back at: the boodle cards, what each player won or lost, and why."""

from collections import Counter

import flet as ft

from companion.rules.cards import Card
from companion.rules.newmarket.chips import MoveReason
from companion.rules.newmarket.statistics import before_sharing_out, changes
from companion.rules.newmarket.table import Table
from companion.rules.sheet import SheetDeal, replay
from companion.ui.table.telling import Telling
from companion.ui.widgets.cards import on_felt
from companion.ui.widgets.people import badge
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, note, panel, text
from companion.words.language import _, ngettext
from companion.words.names import Names, signed
from companion.words.newmarket import sheet
from companion.words.rulings import ruling_line
from companion.words.short_names import letters_for, shortened


def deal_picture(
    telling: Telling[Table], page: SheetDeal[Table], size: tuple[float, float]
) -> ft.Control:
    names = telling.names
    table = before_sharing_out(page)
    best_first = sorted(changes(page.start, table).items(), key=lambda change: -change[1])
    players = (_player(telling, table, seat, won) for seat, won in best_first)
    reasons = [note(line.text) for line in sheet.lines(page, names)]
    reasons += [note(ruling_line(ruling, names)) for ruling in page.rulings]
    return column(
        [
            on_felt(_boodle_cards(page, table, shortened(names))),
            panel(*players),
            panel(*reasons, spacing=4) if reasons else None,
        ]
    )


def _boodle_cards(page: SheetDeal[Table], table: Table, names: Names) -> list[tuple[Card, str]]:
    """Each with who won it and how much, or with what stayed on it."""
    pots = Counter[object]()
    for _event, after in replay(page.start, page.events):
        pots.update(
            {move.source: move.chips for move in after.moves if move.why is MoveReason.BOODLE}
        )
    winners = {card: seat for seat, card in table.deal.won}

    def caption(card: Card) -> str:
        if card in winners:
            return f"{names[winners[card]]}\n{signed(pots[card])}"
        return ngettext("{n} stays", "{n} stay", table.chips[card])

    return [(card, caption(card)) for card in table.deal.rules.boodle]


def _player(telling: Telling[Table], table: Table, seat: int, won: int) -> ft.Control:
    names = telling.names
    deal = table.deal
    how = _("out") if seat == deal.out else ""
    if seat in deal.left:
        how = ngettext("{n} card left", "{n} cards left", deal.left[seat])
    cells = [
        badge(letters_for(names.seats)[names[seat]], telling.colour_of(seat), 28),
        text(names[seat], capped(17, 1.4), bold=True, expand=True),
        note(how),
        text(signed(won), capped(20), palette().trend(won) if won else None, bold=True),
    ]
    said = " ".join(filter(None, [names[seat], signed(won), how]))
    return ft.Semantics(content=ft.Row(cells), label=said, exclude_semantics=True, container=True)
