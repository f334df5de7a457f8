"""The header lines about money: payments, what each was for, and what took an evening in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.notation import older
from companion.notation.amounts import MAX_PAYMENT, read_money, write_money
from companion.notation.dates import read_moment, write_moment
from companion.notation.fields import Lines, line, not_as_its_form, read_versions, rows
from companion.notation.record import ChipsFor, Intake, Paid, Purpose, Record, Share
from companion.notation.roster import Roster
from companion.notation.text import quoted, read_name, split_fields
from companion.notation.tracking import read_id
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.rules.money import CHIPS
from companion.words.language import _


def read_payments(header: Lines, currency: str | None = None) -> tuple[Paid, ...]:
    """One that does not say what it had seen had seen its payer's payment above it."""
    after, moved, besides = (
        dict(rows(header, key, lambda paid, text: (paid, read_versions(text))))
        for key in ("paid-after", "paid-moved", "paid-besides")
    )
    parties = dict(rows(header, "paid-by", lambda paid, payer, payee: (paid, (payer, payee))))
    purposes = dict(rows(header, "paid-on", _read_purpose))
    shares = dict(rows(header, "paid-leaving", _read_share))
    confirmed = set(header.each("paid-confirmed", read_id))
    balancing = set(header.each("paid-balancing", read_id))
    chips = defaultdict[str, list[ChipsFor]](list)
    for identity, part in rows(header, "paid-chips", _read_chips):
        chips[identity].append(part)
    also_for = older.also_paid_for(header)
    payments: list[Paid] = []
    above = defaultdict[str, Versions](Versions)
    for paid in header.each("paid", partial(_read_paid, currency)):
        payments.append(
            replace(
                paid,
                after=after.get(paid.id, above[paid.payer]),
                moved=moved.get(paid.id, Versions()),
                parties=parties.get(paid.id),
                purpose=purposes.get(paid.id),
                chips=tuple(chips[paid.id]) if paid.amount.currency == CHIPS else (),
                share=shares.get(paid.id),
                besides=besides.get(paid.id, Versions()),
                confirmed=paid.id in confirmed,
                balancing=paid.id in balancing,
                also_for=tuple(also_for[paid.id]),
            )
        )
        above[paid.payer] = Versions.of([paid.version])
    return tuple(payments)


def with_intakes(record: Record, header: Lines) -> Record:
    ticks = Versions.of(tick for one in header.each("ticks", read_versions) for tick in one)
    return replace(record, intakes=tuple(rows(header, "taken-in", _read_intake)), ticks=ticks)


def write_intakes(record: Record) -> Iterator[str]:
    for payment, currency, lapsed in record.intakes:
        yield line("Taken-in", payment, currency or "chips", "lapsed" if lapsed else "stands")
    if record.ticks:
        yield line("Ticks", record.ticks)


def write_payment(paid: Paid) -> Iterator[str]:
    fields = [paid.payer, paid.payee, write_money(paid.amount)]
    undone = f", {write_moment(paid.undone)}" if paid.undone else ""
    yield f"{line('Paid', *fields)}, {write_moment(paid.at)}, {quoted(paid.id)}{undone}"
    if paid.purpose:
        yield line("Paid-on", paid.id, paid.purpose)
    yield line("Paid-after", paid.id, paid.after)
    for session, *numbers in paid.chips:
        yield line("Paid-chips", paid.id, str(session), *map(str, numbers))
    if paid.share:
        yield line("Paid-leaving", paid.id, paid.share.session, str(paid.share.minor))
    if paid.besides:
        yield line("Paid-besides", paid.id, paid.besides)
    if paid.moved:
        yield line("Paid-moved", paid.id, paid.moved)
    if paid.parties:
        yield line("Paid-by", paid.id, *paid.parties)
    if paid.confirmed:
        yield line("Paid-confirmed", paid.id)
    if paid.balancing:
        yield line("Paid-balancing", paid.id)


def _read_paid(currency: str | None, text: str) -> Paid:
    fields = split_fields(text, 7)
    amount_text = ",".join(fields[2:4])
    if fields[3:] and re.fullmatch(r"\D*[0-9]+,[0-9]{1,2}\D*", amount_text):
        fields[2:4] = [amount_text]  # the comma was a decimal one
    if len(fields) not in (5, 6):
        raise Problem(_("Write a payment like 'Paid: payer, payee, amount, date, identity'."))
    payer, payee = Roster(fields[:2]).names
    amount = read_money(fields[2], most=MAX_PAYMENT, signs_of=currency)
    undone = read_moment(fields[5]) if fields[5:] else None
    return Paid(payer, payee, amount, read_moment(fields[3]), read_name(fields[4]), undone)


def _read_purpose(paid: str, text: str) -> tuple[str, Purpose]:
    if text.lower() not in list(Purpose):
        raise not_as_its_form("paid-on")
    return paid, Purpose(text.lower())


def _read_chips(paid: str, session: str, *numbers: str) -> tuple[str, ChipsFor]:
    return paid, ChipsFor(session, *(_whole(number, "paid-chips") for number in numbers))


def _read_share(paid: str, session: str, minor: str) -> tuple[str, Share]:
    return paid, Share(session, _whole(minor, "paid-leaving"))


def _read_intake(payment: str, currency: str, state: str) -> Intake:
    if not re.fullmatch("chips|[A-Z]{3}", currency) or state not in ("stands", "lapsed"):
        raise not_as_its_form("taken-in")
    return Intake(payment, CHIPS if currency == "chips" else currency, lapsed=state == "lapsed")


def _whole(text: str, key: str) -> int:
    if not re.fullmatch("-?[0-9]{1,16}", text):
        raise not_as_its_form(key)
    return int(text)
