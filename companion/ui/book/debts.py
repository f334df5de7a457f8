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
from companion.ui.widgets.surface import Action, palette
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


class Ticks(dict[int, Debt]):
    """The debts that were ticked off since this screen was opened, by their places in its list."""


def to_pay(
    window: Window, debts: Sequence[Debt], session: int | None = None, chip: Money | None = None
) -> list[ft.Control]:
    """A debt that is ticked off keeps its row, so that the next does not come under the finger."""
    ticks = window.draft(Ticks, "ticks")

    async def tick(place: int, debt: Debt) -> None:
        await payments.tick_off(window.repository, debt, session)
        ticks[place] = debt

    rows, unpaid = list[ft.Control](), list(debts)
    for place in range(len(debts) + len(ticks)):
        if place in ticks:
            rows.append(_paid(ticks[place], chip))
        elif unpaid:
            debt = unpaid.pop(0)
            rows.append(_unpaid(window, debt, session, chip, partial(tick, place, debt)))
    title = ngettext("{n} payment settles it", "{n} payments settle it", len(debts))
    return [caption(title if debts else _("All square")), *rows] if rows else []


async def doubts(window: Window, group: str) -> list[ft.Control]:
    """A question for each debt that seems to be ticked twice."""
    panels: list[ft.Control] = []
    for double in await doubles.suspected(window.repository, group):
        first, second = double
        keys = side_by_side(
            quiet_button(_("Both were paid"), partial(doubles.confirm, window.repository, double)),
            quiet_button(_("Drop one"), partial(_untick, window, second.id)),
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
        untick = partial(_untick, window, paid.id)
        key = quiet_button(_("Untick"), untick, _("Untick: {payment}").format(payment=words))
        told = column([text(words), note(moment(paid.at))], 2)
        told.expand = True
        lines.append(panel(ft.Row([told, key])))
    return lines


async def _untick(window: Window, payment: str) -> None:
    await payments.untick(window.repository, payment)
    window.draft(Ticks, "ticks").clear()


def _unpaid(
    window: Window, debt: Debt, session: int | None, chip: Money | None, tick: Action
) -> ft.Control:
    words = debt_line(debt.payer.name, debt.payee.name, debt.amount, chip)
    other = _("{debt}. Another amount").format(debt=words)
    line = row_button(_told(debt, chip), other, partial(open_payment, window, session, debt))
    line.expand = True
    key = quiet_button(_("Mark paid"), tick, _("Mark paid: {debt}").format(debt=words))
    return panel(ft.Row([line, key]), padding=8)


def _paid(debt: Debt, chip: Money | None) -> ft.Control:
    line = ft.Container(_told(debt, chip), padding=6, expand=True)
    mark = ft.Container(text(_("✓ Paid"), bold=True), padding=ft.Padding(14, 0, 14, 0))
    return panel(ft.Row([line, mark]), padding=8)


def _told(debt: Debt, chip: Money | None) -> ft.Control:
    who = text(f"{debt.payer.name} → {debt.payee.name}", 17, bold=True)
    return column([who, text(money_and_chips(debt.amount, chip), 16, palette().soft)], 2)
