"""Payments and balances in words."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from companion.rules.money import Money
from companion.words.forms import money, short_day
from companion.words.language import _, ngettext
from companion.words.names import listed


class BalanceChange(NamedTuple):
    """What a player is owed in one currency, or with a minus owes, before and after."""

    name: str
    was: Money
    now: Money
    is_square: bool  # afterwards, in every currency


def debt_line(payer: str, payee: str, amount: Money) -> str:
    return _("{payer} pays {payee} {amount}").format(payer=payer, payee=payee, amount=money(amount))


def paid_line(payer: str, payee: str, amount: Money, *, carried_over: bool = False) -> str:
    words = _("{payer} paid {payee} {amount}")
    if carried_over:
        words = _("{amount} was carried over from {payer} to {payee}")
    return words.format(payer=payer, payee=payee, amount=money(amount))


def awaiting_line(evening: date) -> str:
    words = _(
        "{day} was paid on the tab, with a payment that has not come here. "
        "It stays off this tab until news or an invitation brings that."
    )
    return words.format(day=short_day(evening))


def balance_words(name: str, balance: Money) -> tuple[str, str]:
    """Returns the last line of a statement: its words, and its figure."""
    if not balance.minor:
        return _("{name} is square").format(name=name), ""
    words = _("{name} owes") if balance.minor < 0 else _("{name} is owed")
    return words.format(name=name), money(balance._replace(minor=abs(balance.minor)))


def ticked_twice(payer: str, payee: str, amount: Money) -> str:
    words = _("This seems to be ticked off twice: {payment}.")
    return words.format(payment=paid_line(payer, payee, amount))


def balance_lines(changes: Iterable[BalanceChange]) -> list[str]:
    """A line for all of whom the same can be said. Those who owe come first."""
    alike: dict[str, list[BalanceChange]] = {}
    for change in sorted(changes, key=_debtors_first):
        without_a_name = _balance_line(change, [""])
        alike.setdefault(without_a_name, []).append(change)
    return [
        _balance_line(same[0], sorted({change.name for change in same})) for same in alike.values()
    ]


def _debtors_first(change: BalanceChange) -> tuple[bool, str, str]:
    balance = change.now.minor or change.was.minor
    return balance > 0, change.now.currency, change.name


def _balance_line(change: BalanceChange, names: Sequence[str]) -> str:
    was = change.was.minor
    now = change.now.minor
    currency = change.now.currency
    return _balance_words(change, len(names)).format(
        who=listed(names),
        was=money(Money(abs(was), currency)),
        now=money(Money(abs(now), currency)),
        by=money(Money(abs(now - was), currency)),
    )


def _balance_words(change: BalanceChange, people: int) -> str:
    was = change.was.minor
    now = change.now.minor
    if change.is_square:
        return ngettext("{who} is square", "{who} are square", people)
    if now < 0:
        return _debtor_words(-was, -now, people)
    if now > 0:
        return _creditor_words(was, now, people)
    if was < 0:
        return ngettext("{who} no longer owes {was}", "{who} no longer owe {was} each", people)
    return ngettext("{who} is no longer owed {was}", "{who} are no longer owed {was} each", people)


def _debtor_words(old_debt: int, debt: int, people: int) -> str:
    if old_debt < 0:
        return ngettext(
            "{who} owes {now}, and was owed {was}",
            "{who} each owe {now}, and were owed {was}",
            people,
        )
    if old_debt == 0:
        return ngettext("{who} owes {now}", "{who} each owe {now}", people)
    if debt > old_debt:
        return ngettext("{who} owes {by} more", "{who} each owe {by} more", people)
    return ngettext("{who} owes {by} less", "{who} each owe {by} less", people)


def _creditor_words(old_credit: int, credit: int, people: int) -> str:
    if old_credit < 0:
        return ngettext(
            "{who} is owed {now}, instead of owing {was}",
            "{who} are each owed {now}, instead of owing {was}",
            people,
        )
    if old_credit == 0:
        return ngettext("{who} is owed {now}", "{who} are each owed {now}", people)
    if credit > old_credit:
        return ngettext("{who} is owed {by} more", "{who} are each owed {by} more", people)
    return ngettext("{who} is owed {by} less", "{who} are each owed {by} less", people)
