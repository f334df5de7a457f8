"""Newmarket's menu, and its forms for payments, the dead hand and a forgotten boodle."""

from functools import partial

import flet as ft

from companion.rules.cards import Card
from companion.rules.newmarket import flow
from companion.rules.newmarket.events import Boodle, Pay, Swap
from companion.rules.newmarket.table import Phase, Table, proposed_penalty
from companion.rules.position import Edit, Position
from companion.rules.sheet import SheetDeal
from companion.services.play.scorer import Scorer
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import Line, entering, session_at
from companion.ui.widgets.buttons import (
    choice,
    counter,
    main_button,
    pressable,
    refusing,
    wrapped,
)
from companion.ui.widgets.cards import card_picture
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.people import one_person
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import panel, text, titled
from companion.words.language import _, ngettext
from companion.words.lines import Dispute
from companion.words.names import card_face, chips

KITTY = -1
EVERYONE = -2


class _Payment:
    def __init__(self, amount: int) -> None:
        self.payer = Chosen[int | None](None)
        self.chips = Chosen(amount)
        self.payee = Chosen(KITTY)

    def entries(self, table: Table) -> tuple[Pay, ...]:
        payer = self.payer.value
        amount = self.chips.value
        payee = self.payee.value
        if payer is None or not amount:
            return ()
        if payee == EVERYONE:
            return proposed_penalty(table, payer, amount)
        return (Pay(payer, amount, None if payee == KITTY else payee),)


def menu_lines(window: Window, scorer: Scorer, position: Position[Table]) -> list[Line]:
    to = window.going
    played = _last_played(position)
    lines = []
    if not flow.why_not_pay(position.table):
        detail = _("A penalty, or anything else agreed")
        lines.append(Line("⚑", _("Pay"), to(routes.Pay(scorer.id)), detail))
    if not flow.why_not_win_boodle(played):
        detail = _("For deal {number}").format(number=played.deal.number)
        lines.append(Line("★", _("A forgotten boodle"), to(routes.LateBoodle(scorer.id)), detail))
    if not (flow.why_not_change_seats(position.before_empty_deal) or position.open_ruling):
        lines.append(Line("⇄", _("Somebody comes or goes"), to(routes.Seats(scorer.id))))
    if not position.correcting:
        lines.append(Line("●", _("Check the stacks"), to(routes.Stacks(scorer.id))))
    return lines


def by_hand(window: Window, scorer: Scorer, position: Position[Table]) -> list[Line]:
    """Chips are mended with a payment, which is in the menu."""
    return []


def changing(session: int, page: SheetDeal[Table]) -> Route:
    return routes.EditDeal(session, page.first)


def penalising(window: Window, session: int, dispute: Dispute) -> Line | None:
    if flow.why_not_pay(session_at(window, session, Table)[1].table):
        return None
    return Line("⚑", _("Pay the penalty"), partial(_paying_a_penalty, window, session))


async def _paying_a_penalty(window: Window, session: int) -> None:
    route = routes.Pay(session)
    window.draft(lambda: _Payment(1), route=route, kind=_Payment).payee.choose(EVERYONE)
    await window.go(route)


def before_ending(table: Table) -> str:
    if not table.deals_to_even:
        return _("Shares out the table and shows who pays whom")
    return ngettext(
        "{n} more deal and all will have dealt equally often",
        "{n} more deals and all will have dealt equally often",
        table.deals_to_even,
    )


def pay(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    form = window.draft(lambda: _Payment(1), kind=_Payment)
    payees = _payees(scorer, form) | {EVERYONE: _("Each opponent")}
    body = [
        _who(_("Who pays?"), scorer, form.payer),
        panel(counter(_("Chips"), form.chips.value, form.chips.choose, 1)),
        titled(_("To"), choice(payees, form.payee.value, form.payee.choose)),
    ]
    action = refusing(_("Choose who pays, and to whom, first."))
    if form.payer.value is not None and form.payee.value in payees:
        action = entering(window, scorer, position.then(*form.entries(position.table)))
    return Screen(_("Pay"), body, [main_button(_("Pay it"), action)])


def dead_hand(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    form = window.draft(lambda: _Payment(0))
    body = [
        _who(_("Who takes it?"), scorer, form.payer),
        panel(counter(_("Price in chips"), form.chips.value, form.chips.choose)),
    ]
    if form.chips.value:
        payees = _payees(scorer, form)
        body.append(titled(_("To"), choice(payees, form.payee.value, form.payee.choose)))
    action = refusing(_("Choose who takes it first."))
    if form.payer.value is not None:
        taken = position.playing(Swap(form.payer.value), *form.entries(position.table))
        action = entering(window, scorer, taken)
    return Screen(_("Dead hand"), body, [main_button(_("Take the dead hand"), action)])


def late_boodle(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    table = _last_played(position)
    card = window.draft(lambda: Chosen[Card | None](None))
    seat = window.draft(lambda: Chosen[int | None](None))
    cards = [unwon for unwon in table.deal.unwon if table.chips[unwon]]
    which = _("Which card was played in deal {number}?").format(number=table.deal.number)
    keys = [_boodle_key(unwon, table.chips[unwon], card) for unwon in cards]
    body = [titled(which, wrapped(keys)), _who(_("Who played it?"), scorer, seat)]
    label, action = _("Pay it"), refusing(_("Choose the card, and who played it, first."))
    if card.value in cards and card.value and seat.value is not None:
        won = Boodle(seat.value, (card.value,))
        edit = position.then(won)
        if table is not position.table:  # it goes before the new deal's antes
            edit = Edit((won, *position.entries), len(position.entries))
        label = _("Pay {chips} to {name}").format(
            chips=chips(table.chips[card.value]), name=scorer.names[seat.value]
        )
        action = entering(window, scorer, edit)
    return Screen(_("A forgotten boodle"), body, [main_button(label, action)])


def _boodle_key(card: Card, on_it: int, chosen: Chosen[Card | None]) -> ft.Control:
    said = f"{card_face(card)} · {chips(on_it)}"
    look = palette().bare
    if card == chosen.value:
        said = _("{label}, chosen").format(label=said)
        look = palette().chosen
    shown = ft.Column(
        [card_picture(card, 48), text(chips(on_it), capped(13))],
        spacing=4,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    inside = ft.Semantics(content=shown, label=said, exclude_semantics=True)
    return pressable(inside, chosen.choosing(card), look, ft.Padding.all(8), said)


def _who(question: str, scorer: Scorer, seat: Chosen[int | None]) -> ft.Control:
    """A seat's colour goes by its number."""
    return titled(question, one_person(_seated(scorer), seat.value, seat.choose, int))


def _last_played(position: Position[Table]) -> Table:
    """At the latest deal in which a card may have been played and forgotten."""
    earlier = position.tables[0]
    just_dealt = position.table.phase is Phase.DEALT and not position.correcting
    return earlier if just_dealt and earlier.deal.number else position.table


def _seated(scorer: Scorer) -> dict[int, str]:
    return {seat: scorer.names[seat] for seat in scorer.position.table.seated}


def _payees(scorer: Scorer, form: _Payment) -> dict[int, str]:
    others = {seat: name for seat, name in _seated(scorer).items() if seat != form.payer.value}
    return {KITTY: _("The kitty"), **others}
