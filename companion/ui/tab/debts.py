"""Debts and payments, as Settle up and the tab both show them."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import flet as ft

from companion.services.money import doubles, paying, tab
from companion.services.money.payments import Made
from companion.services.money.tab import Debt, PlayerBalance
from companion.ui.play.colours import Colours
from companion.ui.shell.window import Window
from companion.ui.tab.paying import open_payment
from companion.ui.widgets.buttons import quiet_button, row_button, side_by_side
from companion.ui.widgets.surface import Action, capped, current, palette
from companion.ui.widgets.text import caption, column, note, panel, text
from companion.words.forms import moment, money
from companion.words.language import _
from companion.words.payments import debt_line, paid_line, ticked_twice


class Ticks(dict[int, Debt]):
    """The debts that were ticked off since this screen was opened, by their places in its list.

    They keep their rows, so that the next does not come under the finger. Taps are timed as they
    reach Python, so on a busy machine a double tap can look like two.
    """

    def places_of(self, unpaid: Sequence[Debt]) -> dict[int, Debt]:
        free = (place for place in range(len(unpaid) + len(self)) if place not in self)
        return dict(zip(free, unpaid, strict=False))

    def mark(self, unpaid: Sequence[Debt], paid: Sequence[Debt]) -> None:
        self.update({place: debt for place, debt in self.places_of(unpaid).items() if debt in paid})

    def in_their_places(self, standings: Sequence[PlayerBalance]) -> list[PlayerBalance]:
        """Whoever a tick has made square keeps a row too."""
        rows = {
            (player.id, debt.amount.currency): PlayerBalance(player, debt.amount._replace(minor=0))
            for debt in self.values()
            for player in (debt.payer, debt.payee)
        }
        rows |= {(line.player.id, line.balance.currency): line for line in standings}
        return tab.in_order(rows.values())


def to_pay(
    window: Window,
    debts: Sequence[Debt],
    title: str,
    colours: Colours,
    pay: Callable[[Sequence[Debt]], Awaitable[None]],
    session: int | None = None,
) -> list[ft.Control]:
    ticks = window.draft(Ticks)

    async def tick(place: int, debt: Debt) -> None:
        await pay([debt])
        ticks[place] = debt

    rows = {place: _paid(debt_row(debt, colours)) for place, debt in ticks.items()}
    for place, debt in ticks.places_of(debts).items():
        words = debt_line(debt.payer.name, debt.payee.name, debt.amount)
        another_amount = partial(open_payment, window, session, debt)
        told = debt_row(debt, colours)
        rows[place] = _unpaid(told, words, another_amount, partial(tick, place, debt))
    return [caption(title), *(rows[place] for place in sorted(rows))]


async def doubts(window: Window, group: str) -> list[ft.Control]:
    """Asks about each two payments that may be one."""
    return [_doubt(window, double) for double in await doubles.suspected(window.repository, group)]


def _doubt(window: Window, double: doubles.Double) -> ft.Control:
    both = quiet_button(_("Both were paid"), partial(doubles.confirm, window.repository, double))
    first, second = double
    if double.are_alike:
        words = ticked_twice(second.payer, second.payee, second.amount)
        dropping = quiet_button(_("Drop one"), partial(_untick, window, second.id))
        below = [note(f"{moment(first.at)} · {moment(second.at)}"), side_by_side(both, dropping)]
    else:
        words = _("Two phones each have a payment by {name}. Were both paid?").format(
            name=first.payer
        )
        below = [*ticked_off(window, [Made(paid, None) for paid in double])[1:], both]
    return panel(text(words, colour=palette().side_ink(0), bold=True), *below)


def ticked_off(window: Window, made: Sequence[Made]) -> list[ft.Control]:
    lines: list[ft.Control] = [caption(_("Ticked off"))] if made else []
    for paid, _session in made:
        words = paid_line(paid.payer, paid.payee, paid.amount, carried_over=paid.balancing)
        if paid.undone:
            lines.append(
                panel(
                    note(words),
                    note(_("Unticked {when}").format(when=moment(paid.undone))),
                    spacing=2,
                )
            )
            continue
        untick = partial(_untick, window, paid.id)
        key = quiet_button(_("Untick"), untick, _("Untick: {payment}").format(payment=words))
        told = column([text(words), note(moment(paid.at))], 2)
        told.expand = True
        lines.append(panel(ft.Row([told] if paid.balancing else [told, key])))
    return lines


async def _untick(window: Window, payment: str) -> None:
    await paying.untick(window.repository, payment)
    window.draft(Ticks).clear()


def _unpaid(told: ft.Control, words: str, another_amount: Action, tick: Action) -> ft.Control:
    line = row_button(told, _("{debt}. Another amount").format(debt=words), another_amount)
    line.expand = True
    key = quiet_button(_("Paid"), tick, _("Mark paid: {debt}").format(debt=words))
    return panel(ft.Row([line, key]), padding=8)


def _paid(told: ft.Control) -> ft.Control:
    line = ft.Container(ft.Semantics(content=told, container=True), padding=6, expand=True)
    mark = text(_("✓ Paid"), colour=palette().up, bold=True)
    return panel(ft.Row([line, ft.Container(mark, padding=ft.Padding(4, 0, 10, 0))]), padding=8)


def debt_row(debt: Debt, colours: Colours) -> ft.Control:
    payer, payee = debt.payer.name, debt.payee.name
    who = text(_("{payer} pays {payee}").format(payer=payer, payee=payee), 15)
    words = column([who, text(money(debt.amount), 18, bold=True)], 0)
    if current.get().text_scale > 1.3:
        return words
    words.expand = True
    arrow = ft.Semantics(content=text("→", capped(14, 1), palette().soft), exclude_semantics=True)
    people = [colours.badge(payer, 28), arrow, colours.badge(payee, 28)]
    return ft.Row([ft.Row(people, spacing=3, tight=True), words], spacing=10)
