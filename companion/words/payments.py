"""Payments in words."""

from companion.rules.money import Money
from companion.words.forms import money
from companion.words.language import _


def debt_line(payer: str, payee: str, amount: Money) -> str:
    return _("{payer} pays {payee} {amount}").format(payer=payer, payee=payee, amount=money(amount))


def paid_line(payer: str, payee: str, amount: Money) -> str:
    return _("{payer} paid {payee} {amount}").format(payer=payer, payee=payee, amount=money(amount))


def ticked_twice(payer: str, payee: str, amount: Money) -> str:
    words = _("This seems to be ticked off twice: {payment}.")
    return words.format(payment=paid_line(payer, payee, amount))
