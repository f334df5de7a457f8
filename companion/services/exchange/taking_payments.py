"""A file's payments into the ledger. Each has an identity, so two devices' ticks add up."""

from collections.abc import Iterable
from dataclasses import replace

from sqlmodel import Session

from companion.notation.record import ChipsFor, Paid, Purpose
from companion.problem import Problem
from companion.rules.money import CHIPS
from companion.services.exchange import older
from companion.services.exchange.arrival import Part
from companion.services.exchange.cast import Cast
from companion.services.exchange.versioned import Side, Versioned, later
from companion.services.money import paying, payments
from companion.services.store import departures, ledger, players, unsent
from companion.services.store.ledger import Parts
from companion.words.language import _
from companion.words.payments import paid_line
from models.people import Payment, Player
from models.sessions import GameSession


def take_payments(
    db: Session,
    lines: Iterable[Paid],
    cast: Cast,
    row: GameSession | None = None,
    seats_from: Side | None = None,
) -> tuple[bool, Part]:
    """Returns whether any is news. `row` has the players of `seats_from`, if the copies differ."""
    taken = [_take(db, _as_it_stands_in(line, row), cast, row, seats_from) for line in lines]
    return any(is_news for is_news, _part in taken), sum((part for _news, part in taken), Part())


def _take(
    db: Session, paid: Paid, cast: Cast, row: GameSession | None, seats_from: Side | None
) -> tuple[bool, Part]:
    named = row if paid.purpose is not Purpose.TAB else None
    named_id = named.id if named else None
    payment = db.get(Payment, paid.id)
    before = payment and _state(payment)
    had_moved = payment.moved if payment else ""
    is_told = payment is None or bool(paid.undone and not payment.undone)
    if payment:
        _catch_up(db, payment, paid, cast, named, seats_from)
    elif older.lacks_its_sessions(db, paid):
        words = _("{payment}. That is left out, since it was also for sessions that are not here.")
        line = paid_line(paid.payer, paid.payee, paid.amount)
        return False, Part(notes=(words.format(payment=line),))
    else:
        payment = payments.add(db, paid, *_parties(db, paid, cast), named_id)
        if seats_from is Side.OURS:
            payment.moved = str(paid.moved.changed())
    if named and payment.moved != had_moved:
        _tell_its_sender(db, payment, cast, named, seats_from)
    session = named_id if paid.purpose else payment.session_id
    as_theirs = bool(paid.undone), paid.confirmed, str(paid.besides), str(paid.moved), session
    return _state(payment) != before, Part(
        payments=(_in_words(db, payment),) if is_told else (),
        alike=(unsent.held(db, payment),) if _state(payment) == as_theirs else (),
    )


def _tell_its_sender(
    db: Session, payment: Payment, cast: Cast, named: GameSession, seats_from: Side | None
) -> None:
    """It may be in another group here, by a move of which its sender had not heard."""
    groups = departures.groups_left_by(db, named.identity) if seats_from is Side.OURS else set()
    for group in sorted({cast.group, *groups} if payment.session_id != named.id else groups):
        departures.note_payment(db, payment, group)


def _as_it_stands_in(paid: Paid, row: GameSession | None) -> Paid:
    """Fills in what a typed line leaves to its file."""
    if row is None and paid.purpose is Purpose.EVENING:  # its session does not travel
        return replace(paid, purpose=None)
    if row and not (paid.purpose or paid.chips) and paid.amount.currency == CHIPS:
        return replace(paid, chips=(ChipsFor(row.identity, paid.amount.minor),))
    return paid


def _catch_up(
    db: Session,
    payment: Payment,
    paid: Paid,
    cast: Cast,
    named: GameSession | None,
    seats_from: Side | None,
) -> None:
    """Unticking and confirming are for good. The rest changes when its evening does."""
    ours = payments.as_paid(db, payment)
    side = later(ours.moved, paid.moved)
    is_in_place = db.get_one(Player, payment.payer_id).group_id == cast.group and not seats_from
    if not _is_the_same(db, ours, paid, cast, compare_people=is_in_place):
        words = _(
            "The identity '{identity}' belongs to another payment: {payment}. "
            "Give this one an identity of its own."
        )
        other = paid_line(ours.payer, ours.payee, ours.amount)
        raise Problem(words.format(identity=paid.id, payment=other))
    if _takes_their_purpose(db, payment, paid, named, side):
        payment.session_id = named.id if named else None
        payment.placed = paid.purpose is not None
        payment.parts = str(Parts(paid.chips, paid.share)) or payment.parts
        ledger.post_payment(db, payment)
    if not ours.moved.covers(paid.moved):
        is_for_another = named is not None and payment.session_id != named.id
        mine = Versioned((payment.paid_by, payment.paid_to), ours.moved)
        yours = Versioned(_parties(db, paid, cast), paid.moved)
        are_theirs = (seats_from or side) is Side.THEIRS and not is_for_another
        parties = yours.over(mine) if are_theirs else mine.over(yours)
        payment.moved = str(parties.versions)
        ledger.set_parties(db, payment, *parties.value)
    if paid.undone:
        paying.mark_undone(db, payment, paid.undone)
    payment.confirmed |= paid.confirmed
    payment.besides = str(ours.besides | paid.besides)


def _takes_their_purpose(
    db: Session, payment: Payment, paid: Paid, named: GameSession | None, side: Side | None
) -> bool:
    """Of two that had not seen each other, every device picks the same."""
    ours = db.get(GameSession, payment.session_id) if payment.session_id else None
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
    db: Session, ours: Paid, theirs: Paid, cast: Cast, *, compare_people: bool
) -> bool:
    """A typed file may give two payments one identity."""
    on_the_wall = ours.at.replace(tzinfo=None) == theirs.at.replace(tzinfo=None)
    if ours.amount != theirs.amount or not (ours.at == theirs.at or on_the_wall):
        return False
    if ours.moved != theirs.moved or not compare_people or not ours.parties:
        return True
    names = (ours.payer, theirs.payer), (ours.payee, theirs.payee)
    identities = zip(ours.parties, _parties(db, theirs, cast), strict=True)
    return all(
        players.alike(*called) or len({players.required(db, who).id for who in both}) == 1
        for called, both in zip(names, identities, strict=True)
    )


def _parties(db: Session, paid: Paid, cast: Cast) -> tuple[str, str]:
    known = (db.get(Player, identity) for identity in paid.parties or ())
    if paid.parties and all(player and player.group_id == cast.group for player in known):
        return paid.parties
    payer, payee = cast.identity(paid.payer), cast.identity(paid.payee)
    if payer == payee:  # the seat of one of them has the other's namesake here
        payer, payee = (players.find_or_add(db, cast.group, n).id for n in (paid.payer, paid.payee))
    return payer, payee


def _state(payment: Payment) -> tuple[bool, bool, str, str, int | None]:
    undone = bool(payment.undone)
    return undone, payment.confirmed, payment.besides, payment.moved, payment.session_id


def _in_words(db: Session, payment: Payment) -> str:
    here = payments.as_paid(db, payment)
    line = paid_line(here.payer, here.payee, here.amount, carried_over=here.balancing)
    return _("{payment}, which was unticked").format(payment=line) if here.undone else line
