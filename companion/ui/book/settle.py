"""Who pays whom: after a session, and on the running tab."""

from functools import partial
from itertools import groupby

import flet as ft

from companion.notation.amounts import read_money
from companion.notation.header import MAX_PAYMENT
from companion.notation.record import Paid
from companion.rules.session import transfers
from companion.services.exchange import printing
from companion.services.money import tab as accounts
from companion.services.money.tab import Debt
from companion.ui.book.reminder import reminder
from companion.ui.play.again import again
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, copy_button, link, main_button, side_by_side
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import heading, note, on_slate, panel, text
from companion.words import results, sheet
from companion.words.forms import moment, money
from companion.words.games import words_for
from companion.words.language import _


def settle(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    table, names, chip = live.table, live.names, live.chip
    owing = transfers(table) if table.can_settle else []
    made = accounts.payments(window.repository, session)
    body: list[ft.Control | None] = [on_slate(_("Result"), *sheet.outcome(table, names))]
    if shared := words_for(names.game).share_out(table, names):
        body.append(panel(*map(note, shared)))
    if not table.can_settle:
        body.append(note(_("End the session to share out the table and see who pays whom.")))
    elif not owing and not made:
        body.append(note(_("Nobody owes anything.")))
    elif accounts.carried_to_tab(window.repository, live):
        body.append(panel(*map(text, sheet.payment_lines(table, names, chip))))
        body.append(
            link(
                _("The tab"),
                _("These payments are carried to the running tab"),
                window.going(routes.Tab()),
            )
        )
    else:
        debts = accounts.session_debts(window.repository, live)
        body += [_debt(window, debt, sheet.money_and_chips(debt.amount, chip)) for debt in debts]
        body.append(
            note(_("What is not ticked off stays on the tab.") if debts else _("All paid."))
        )
    if owing and not chip:
        body.append(
            link(
                _("Play for money?"),
                _("Give a chip its value"),
                window.going(routes.Details(session)),
            )
        )
    chat = results.summary(printing.session_title(live), live.pages(), table, names, chip)
    body += [
        *_made(window, made),
        reminder(window),
        link(
            _("Score sheet"),
            _("Every deal, the chart and the highlights"),
            window.going(routes.Review(session)),
        ),
        link(
            _("The same table again"),
            _("A new session with these players and rules"),
            partial(again, window, session),
        ),
    ]
    copy = copy_button(_("Copy for a chat"), chat, partial(window.notice, _("Copied")))
    return Screen(
        _("Settle up"),
        body,
        [side_by_side(copy, main_button(_("Done"), window.going(routes.Home())))],
    )


async def tab(window: Window) -> Screen:
    debts = await accounts.running_tab(window.repository)
    body: list[ft.Control | None] = []
    for currency, owed in groupby(debts, key=lambda debt: debt.amount.currency):
        body.append(heading(currency or _("Chips with no value")))
        body += [_debt(window, debt, money(debt.amount)) for debt in owed]
    if not debts:
        body.append(
            on_slate(_("All square"), _("What is left unpaid after an evening gathers here."))
        )
    chat = "\n".join(sheet.payment_line(d.payer.name, d.payee.name, money(d.amount)) for d in debts)
    copy = (
        copy_button(_("Copy for a chat"), chat, partial(window.notice, _("Copied")))
        if debts
        else None
    )
    return Screen(
        _("The tab"), [*body, *_made(window, accounts.payments(window.repository))], [copy]
    )


def _debt(window: Window, debt: Debt, amount: str) -> ft.Control:
    typed, this = window.draft(Typed), f"{debt.payer.id} {debt.payee.id} {debt.amount.currency}"
    words = sheet.payment_line(debt.payer.name, debt.payee.name, amount)

    async def pay_part() -> None:
        await accounts.pay(
            window.repository, debt, read_money(typed["part"], debt.amount.currency, MAX_PAYMENT)
        )
        typed.clear()

    if typed["open"] == this:
        keys: ft.Control = with_button(
            field(_("Amount paid"), typed, "part", pay_part),
            button(_("Tick off"), pay_part, palette().accent),
        )
    else:
        part = button(
            _("Part paid"),
            partial(typed.update, open=this, part=""),
            spoken=_("Part paid: {debt}").format(debt=words),
        )
        paid = button(
            _("Paid"),
            partial(accounts.pay, window.repository, debt),
            palette().accent,
            _("Paid: {debt}").format(debt=words),
        )
        keys = side_by_side(part, paid)
    return panel(text(words, 18, bold=True), keys)


def _made(window: Window, payments: list[Paid]) -> list[ft.Control]:
    lines: list[ft.Control] = [heading(_("Ticked off"))] if payments else []
    for paid in payments:
        words = _("{payer} paid {payee} {amount}").format(
            payer=paid.payer, payee=paid.payee, amount=money(paid.amount)
        )
        if paid.undone:
            unticked = _("Unticked {when}").format(when=moment(paid.undone))
            lines.append(panel(note(words), note(unticked)))
        else:
            untick = button(
                _("Untick"),
                partial(accounts.untick, window.repository, paid.id),
                spoken=_("Untick: {payment}").format(payment=words),
            )
            lines.append(panel(ft.Row([text(words, expand=True), untick]), note(moment(paid.at))))
    return lines
