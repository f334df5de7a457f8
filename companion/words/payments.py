"""Payments in words."""

from companion.rules.money import Money
from companion.words.forms import money
from companion.words.language import _
from companion.words.names import chips


def money_and_chips(amount: Money, chip: Money | None) -> str:
    if chip is None or chip.currency != amount.currency or amount.minor % chip.minor:
        return money(amount)
    return f"{money(amount)} ({chips(amount.minor // chip.minor)})"


def debt_line(payer: str, payee: str, amount: Money, chip: Money | None = None) -> str:
    words = _("{payer} pays {payee} {amount}")
    return words.format(payer=payer, payee=payee, amount=money_and_chips(amount, chip))


def paid_line(payer: str, payee: str, amount: Money) -> str:
    return _("{payer} paid {payee} {amount}").format(payer=payer, payee=payee, amount=money(amount))


def ticked_twice(payer: str, payee: str, amount: Money) -> str:
    words = _("This seems to be ticked off twice: {payment}.")
    return words.format(payment=paid_line(payer, payee, amount))
