"""Debts and payments, as Settle up and the tab both show them."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.money import Money
from companion.services.money import doubles, payments
from companion.services.money.payments import Made
from companion.services.money.tab import Debt, Settling
from companion.ui.book.paying import open_payment
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import quiet_button, row_button, side_by_side
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import caption, column, note, panel, text
from companion.words.forms import moment
from companion.words.language import _, ngettext
from companion.words.payments import debt_line, money_and_chips, paid_line, ticked_twice


def debt_lines(debts: Sequence[Debt], chip: Money | None = None) -> list[str]:
    return [debt_line(payer.name, payee.name, amount, chip) for payer, payee, amount in debts]


def owing_lines(settling: Settling) -> list[str]:
    """What is still to pay after a session, for its sheet and for every copy of that."""
    if not settling.debts:
        return [_("All paid.")] if settling.has_money else []
    others = [_("This includes what is owed from other sessions.")] if settling.with_others else []
    return debt_lines(settling.debts, settling.chip) + others


def to_pay(
    window: Window, debts: Sequence[Debt], session: int | None = None, chip: Money | None = None
) -> list[ft.Control]:
    title = ngettext("{n} payment settles it", "{n} payments settle it", len(debts))
    return (
        [caption(title), *(_debt(window, debt, session, chip) for debt in debts)] if debts else []
    )


async def doubts(window: Window, group: str) -> list[ft.Control]:
    """A question for each debt that seems to be ticked twice."""
    panels: list[ft.Control] = []
    for double in await doubles.suspected(window.repository, group):
        first, second = double
        keys = side_by_side(
            quiet_button(_("Both were paid"), partial(doubles.confirm, window.repository, double)),
            quiet_button(_("Drop one"), partial(payments.untick, window.repository, second.id)),
        )
        words = ticked_twice(second.payer, second.payee, second.amount)
        times = note(f"{moment(first.at)} · {moment(second.at)}")
        panels.append(panel(text(words, colour=palette().side_ink(0), bold=True), times, keys))
    return panels


def ticked_off(window: Window, made: Sequence[Made]) -> list[ft.Control]:
    lines: list[ft.Control] = [caption(_("Ticked off"))] if made else []
    for paid, _session in made:
        words = paid_line(paid.payer, paid.payee, paid.amount)
        if paid.undone:
            lines.append(
                panel(
                    note(words),
                    note(_("Unticked {when}").format(when=moment(paid.undone))),
                    spacing=2,
                )
            )
            continue
        untick = partial(payments.untick, window.repository, paid.id)
        key = quiet_button(_("Untick"), untick, _("Untick: {payment}").format(payment=words))
        told = column([text(words), note(moment(paid.at))], 2)
        told.expand = True
        lines.append(panel(ft.Row([told, key])))
    return lines


def _debt(window: Window, debt: Debt, session: int | None, chip: Money | None) -> ft.Control:
    payer, payee, amount = debt
    words = debt_line(payer.name, payee.name, amount, chip)
    told = column(
        [
            text(f"{payer.name} → {payee.name}", 17, bold=True),
            text(money_and_chips(amount, chip), 16, palette().soft),
        ],
        2,
    )
    other = _("{debt}. Another amount").format(debt=words)
    line = row_button(told, other, partial(open_payment, window, session, debt))
    line.expand = True
    paid = partial(payments.tick_off, window.repository, debt, session)
    key = quiet_button(_("Mark paid"), paid, _("Mark paid: {debt}").format(debt=words))
    return panel(ft.Row([line, key]), padding=8)
