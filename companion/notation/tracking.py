"""The header lines that an export adds, by which devices keep people and payments apart."""

import re

from companion.notation.amounts import MAX_PAYMENT, read_money
from companion.notation.dates import in_milliseconds, read_moment
from companion.notation.record import Detail, InGroup, Paid
from companion.notation.roster import Roster
from companion.notation.text import excerpt, read_name, split_fields, unquoted
from companion.problem import Problem
from companion.words.language import _


def read_id(text: str) -> str:
    return read_name(unquoted(text))


def read_yes(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise Problem(_("'{text}' is neither yes nor no.").format(text=excerpt(text)))
    return text.lower() == "yes"


def read_person(text: str) -> tuple[str, str]:
    return _two_fields(text, "Person: name, identity")


def read_group(text: str) -> InGroup:
    return InGroup(*_two_fields(text, "In-group: name, identity"))


def read_alias(text: str) -> tuple[str, str]:
    return _two_fields(text, "Alias: identity, identity")


def read_renamed(text: str) -> tuple[str, int]:
    identity, when = _two_fields(text, "Renamed: identity, date")
    return identity, in_milliseconds(read_moment(when))


def read_changed(text: str) -> tuple[Detail, int]:
    form = f"Changed: {' | '.join(Detail)}, date"
    what, when = _two_fields(text, form)
    if what.lower() not in list(Detail):
        raise _not_like(form)
    return Detail(what.lower()), in_milliseconds(read_moment(when))


def read_paid(text: str) -> Paid:
    fields = split_fields(text, 7)
    if fields[3:] and re.fullmatch(
        r"\D*[0-9]+,[0-9]{1,2}\D*", amount_text := ",".join(fields[2:4])
    ):
        fields[2:4] = [amount_text]  # the comma was a decimal one
    if len(fields) not in (5, 6):
        raise Problem(_("Write a payment like 'Paid: payer, payee, amount, date, identity'."))
    payer, payee = Roster(fields[:2]).names
    amount = read_money(fields[2], most=MAX_PAYMENT)
    undone = read_moment(fields[5]) if fields[5:] else None
    return Paid(payer, payee, amount, read_moment(fields[3]), read_name(fields[4]), undone)


def _two_fields(text: str, form: str) -> tuple[str, str]:
    fields = split_fields(text, 2)
    if len(fields) != 2:
        raise _not_like(form)
    return read_name(fields[0]), read_name(fields[1])


def _not_like(form: str) -> Problem:
    return Problem(_("Write this line like '{form}'.").format(form=form))
