"""The one ledger: what sessions make owing, and what has been paid. All else is a view of it."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from companion.notation.record import ChipsFor, Share
from companion.problem import Problem
from companion.rules.money import CHIPS, ONE_CHIP, Money
from companion.services.store import departures, players, seats, sessions
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import GameSession
from models.summaries import Balance, Posting

MOST = 10**18  # minor units. A few times as much would not fit SQLite's integers.


class Parts(NamedTuple):
    """What a payment says of particular sessions."""

    chips: tuple[ChipsFor, ...] = ()
    share: Share | None = None

    @classmethod
    def of(cls, payment: Payment) -> "Parts":
        chips, share = json.loads(payment.parts or "[[], null]")
        return cls(tuple(ChipsFor(*part) for part in chips), share and Share(*share))

    def __str__(self) -> str:
        return json.dumps(self) if any(self) else ""


def post_session(
    db: Session, row: GameSession, people: Sequence[Player], net: Mapping[int, int]
) -> None:
    """Puts these chips, by seat, in place of what the session made owing before."""
    chip = sessions.chip_of(row) or ONE_CHIP
    dues = [
        Posting(
            player_id=people[seat].id,
            currency=chip.currency,
            minor=chip.times(chips).minor,
            at=row.started_at,
            seat=seat,
            session_id=row.id,
        )
        for seat, chips in net.items()
        if chips
    ]
    _replace(db, col(Posting.session_id) == row.id, dues)
    for payment in naming(db, row):
        post_payment(db, payment)


def naming(db: Session, row: GameSession) -> list[Payment]:
    """Returns the payments that were made for this session, or that have a part in it."""
    parts = col(Payment.parts)
    has_a_part = (parts > "") & parts.contains(json.dumps(row.identity), autoescape=True)
    ways = has_a_part, col(Payment.session_id) == row.id  # apart, so that each uses its index
    return list({p.id: p for way in ways for p in db.exec(select(Payment).where(way))}.values())


def post_payment(db: Session, payment: Payment) -> None:
    """Is called after any change to it."""
    sums = Counter[tuple[str, str, bool]]()
    if _counts(db, payment):
        for giver, taker, (minor, currency), is_share in _transfers(db, payment):
            sums[giver, currency, is_share] += minor
            sums[taker, currency, is_share] -= minor
    postings = [
        Posting(
            player_id=who,
            currency=currency,
            minor=minor,
            at=payment.made_at,
            payment_id=payment.id,
            is_share=is_share,
        )
        for (who, currency, is_share), minor in sums.items()
        if minor
    ]
    _replace(db, col(Posting.payment_id) == payment.id, postings)


def set_parties(db: Session, payment: Payment, paid_by: str, paid_to: str) -> None:
    payer, payee = players.required(db, paid_by), players.required(db, paid_to)
    payment.paid_by = paid_by
    payment.paid_to = paid_to
    payment.payer_id = payer.id
    payment.payee_id = payee.id
    post_payment(db, payment)


def chips_paid(db: Session, payment: Payment) -> Iterator[tuple[GameSession, str, str, int]]:
    """Yields each session here whose chips it paid: with who lost them, who won them, how many."""
    group = db.get_one(Player, payment.payer_id).group_id
    for part in Parts.of(payment).chips:
        row = sessions.with_identity(db, part.session)
        if row and row.players_group == group:
            seated = players_by_place(db, row) if part.loser or part.winner else {}
            loser = seated.get(part.loser, payment.payer_id)
            yield row, loser, seated.get(part.winner, payment.payee_id), part.chips


def players_by_place(db: Session, row: GameSession) -> dict[int, str]:
    """Counts from 1 in the order of sitting down, which is the same on every device."""
    people = seats.people_of(db, row.id)
    entries = sessions.log_of(db, row).entries if len(people) > row.players else ()
    used = seats.in_use(row.players, entries)
    return {place: people[seat].id for place, seat in enumerate(used, 1)}


def _counts(db: Session, payment: Payment) -> bool:
    if payment.undone or payment.payer_id == payment.payee_id:
        return False
    return not departures.is_paid_elsewhere(db, payment)


def _transfers(db: Session, payment: Payment) -> Iterator[tuple[str, str, Money, bool]]:
    """Yields what it counts as, and whether that is a leaver's share of a game in progress."""
    payer, payee = payment.payer_id, payment.payee_id
    yield payer, payee, Money(payment.minor, payment.currency), False
    for row, loser, winner, chips in chips_paid(db, payment):
        if chip := sessions.chip_of(row):  # chips that were paid are worth what they are now
            yield winner, loser, Money(chips, CHIPS), False
            yield loser, winner, chip.times(chips), False
    if share := Parts.of(payment).share:
        game = sessions.with_identity(db, share.session)
        if not (game and (game.ended or game.deleted or game.spare)):
            chip = sessions.chip_of(game) if game and payment.currency == CHIPS else None
            yield payer, payee, (chip or Money(1, payment.currency)).times(share.minor), True


def _replace(db: Session, which: ColumnElement[bool], postings: list[Posting]) -> None:
    old = db.exec(select(Posting).where(which)).all()
    changes = Counter[tuple[str, str]]()
    for sign, lines in ((-1, old), (1, postings)):
        for line in lines:
            changes[line.player_id, line.currency] += sign * line.minor
    sums = [
        db.get(Balance, key) or Balance(player_id=key[0], currency=key[1], minor=0)
        for key in changes
    ]
    after = [balance.minor + change for balance, change in zip(sums, changes.values(), strict=True)]
    if postings and max(map(abs, after + [line.minor for line in postings])) > MOST:
        raise Problem(_("That makes more money than Chalk can count. Check the amounts."))
    for balance, minor in zip(sums, after, strict=True):
        balance.minor = minor
    for line in old:
        db.delete(line)
    db.add_all([*sums, *postings])
