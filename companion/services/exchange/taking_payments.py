"""A file's payments into the ledger. Each has an identity, so two devices' ticks add up."""

from collections.abc import Iterable
from dataclasses import replace

from companion.notation.record import ChipsFor, Paid, Purpose
from companion.problem import Problem
from companion.rules.money import CHIPS
from companion.services.exchange.arrival import Arrival
from companion.services.exchange.cast import Cast
from companion.services.exchange.comparing import later
from companion.services.exchange.comparing_play import Side
from companion.services.money import paying, payments
from companion.services.store import ledger, players, sessions
from companion.services.store.ledger import Parts
from companion.words.language import _
from companion.words.payments import paid_line
from models.people import Payment, Player
from models.sessions import GameSession


def take_payments(
    arrival: Arrival,
    lines: Iterable[Paid],
    cast: Cast,
    row: GameSession | None = None,
    seats_from: Side | None = None,
) -> bool:
    """True if any is news. `seats_from` is the copy whose players `row` has, if the two differ."""
    db = arrival.db
    news = False
    for line in lines:
        paid = _as_it_stands_in(line, row)
        named = row if paid.purpose is not Purpose.TAB else None
        named_id = named.id if named else None
        payment = db.get(Payment, paid.id)
        before = payment and _state(payment)
        if payment:
            _catch_up(arrival, payment, paid, cast, named, seats_from)
        elif all(sessions.with_identity(db, session) for session in paid.also_for):
            payment = payments.add(db, paid, *_parties(arrival, paid, cast), named_id)
            if seats_from is Side.OURS:
                payment.moved = str(paid.moved.changed())
            _tell(arrival, paid, _("{payment}, which was unticked") if paid.undone else "{payment}")
        else:
            words = _(
                "{payment}. That is left out, since it was also for sessions that are not here."
            )
            payment_words = paid_line(paid.payer, paid.payee, paid.amount)
            arrival.findings.notes.append(words.format(payment=payment_words))
            continue
        changed = _state(payment) != before
        session = named_id if paid.purpose else payment.session_id
        as_theirs = bool(paid.undone), paid.confirmed, str(paid.besides), str(paid.moved), session
        if arrival.delivery.is_code and _state(payment) == as_theirs:
            payment.sent = True
        elif changed:
            payment.sent = False
        news |= changed
    return news


def _as_it_stands_in(paid: Paid, row: GameSession | None) -> Paid:
    """Fills in what an old or a typed line leaves to its file."""
    if row is None and paid.purpose is Purpose.EVENING:  # its session does not travel
        return replace(paid, purpose=None)
    if row and not (paid.purpose or paid.chips) and paid.amount.currency == CHIPS:
        return replace(paid, chips=(ChipsFor(row.identity, paid.amount.minor),))
    return paid


def _catch_up(
    arrival: Arrival,
    payment: Payment,
    paid: Paid,
    cast: Cast,
    named: GameSession | None,
    seats_from: Side | None,
) -> None:
    """Unticking and confirming are for good. The rest changes when its evening does."""
    db = arrival.db
    ours = payments.as_paid(db, payment)
    side = later(ours.moved, paid.moved)
    is_in_place = db.get_one(Player, payment.payer_id).group_id == cast.group and not seats_from
    if not _is_the_same(arrival, ours, paid, cast, compare_people=is_in_place):
        words = _(
            "The identity '{identity}' belongs to another payment: {payment}. "
            "Give this one an identity of its own."
        )
        other = paid_line(ours.payer, ours.payee, ours.amount)
        raise Problem(words.format(identity=paid.id, payment=other))
    if _takes_their_purpose(arrival, payment, paid, named, side):
        payment.session_id = named.id if named else None
        payment.placed = paid.purpose is not None
        payment.parts = str(Parts(paid.chips, paid.share)) or payment.parts
        ledger.post_payment(db, payment)
    if not ours.moved.covers(paid.moved):
        theirs = _parties(arrival, paid, cast)
        takes_theirs = (seats_from or side) is Side.THEIRS
        follows = takes_theirs and side is Side.THEIRS
        agrees = theirs == ours.parties
        seen = ours.moved | paid.moved
        payment.moved = str(seen if follows or agrees else seen.changed())
        if takes_theirs:
            ledger.set_parties(db, payment, *theirs)
    if paid.undone and not ours.undone:
        paying.mark_undone(db, payment, paid.undone)
        _tell(arrival, paid, _("{payment}, which was unticked"))
    payment.confirmed |= paid.confirmed
    payment.besides = str(ours.besides | paid.besides)


def _takes_their_purpose(
    arrival: Arrival, payment: Payment, paid: Paid, named: GameSession | None, side: Side | None
) -> bool:
    """Of two that had not seen each other, every device picks the same."""
    ours = arrival.db.get(GameSession, payment.session_id) if payment.session_id else None
    if paid.purpose is None:
        if named is None or side is Side.OURS or (payment.placed and side is None):
            return False
        return side is Side.THEIRS or ours is None or _rank(named) < _rank(ours)
    if side or not payment.placed:
        return side is not Side.OURS
    return _rank(named) < _rank(ours)


def _rank(row: GameSession | None) -> tuple[str, ...]:
    return (row.origin, row.identity) if row else ()


def _is_the_same(
    arrival: Arrival, ours: Paid, theirs: Paid, cast: Cast, *, compare_people: bool
) -> bool:
    """A typed file may give two payments one identity."""
    on_the_wall = ours.at.replace(tzinfo=None) == theirs.at.replace(tzinfo=None)
    if ours.amount != theirs.amount or not (ours.at == theirs.at or on_the_wall):
        return False
    if ours.moved != theirs.moved or not compare_people or not ours.parties:
        return True
    names = (ours.payer, theirs.payer), (ours.payee, theirs.payee)
    identities = zip(ours.parties, _parties(arrival, theirs, cast), strict=True)
    return all(
        players.alike(*called) or len({players.required(arrival.db, who).id for who in both}) == 1
        for called, both in zip(names, identities, strict=True)
    )


def _parties(arrival: Arrival, paid: Paid, cast: Cast) -> tuple[str, str]:
    known = (arrival.db.get(Player, identity) for identity in paid.parties or ())
    if paid.parties and all(player and player.group_id == cast.group for player in known):
        return paid.parties
    return cast.identity(paid.payer), cast.identity(paid.payee)


def _state(payment: Payment) -> tuple[bool, bool, str, str, int | None]:
    undone = bool(payment.undone)
    return undone, payment.confirmed, payment.besides, payment.moved, payment.session_id


def _tell(arrival: Arrival, paid: Paid, words: str) -> None:
    here = payments.as_paid(arrival.db, arrival.db.get_one(Payment, paid.id))
    line = paid_line(here.payer, here.payee, here.amount, carried_over=here.balancing)
    arrival.findings.payments.append(words.format(payment=line))
