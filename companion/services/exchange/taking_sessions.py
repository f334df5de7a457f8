"""A session's file: added if it is new, and else combined with the copy that is here."""

from dataclasses import replace
from datetime import UTC, date, timedelta
from functools import partial

from sqlmodel import Session

from companion.notation.entries import Copy
from companion.notation.reader import Scored
from companion.notation.record import Detail, Record
from companion.problem import Problem
from companion.services.exchange import (
    clashes,
    exporting,
    lookalikes,
    older,
    questions,
    spares,
    storing,
)
from companion.services.exchange.arrival import Arrival, Part, Taken
from companion.services.exchange.cast import cast_of
from companion.services.exchange.comparing import Clash, Copies, Edition, combine, wholly
from companion.services.exchange.pairing import Pair, paired
from companion.services.exchange.plan import Outcome, Reply
from companion.services.exchange.taking_groups import group_for
from companion.services.exchange.taking_payments import take_payments
from companion.services.exchange.taking_people import take_people
from companion.services.exchange.versioned import Side
from companion.services.people import groups
from companion.services.store import seats, sessions, unsent
from companion.services.store.clock import now
from companion.words import results
from companion.words.language import _
from models.sessions import GameSession

_ANY_ZONE = timedelta(days=1)
_CHOSEN = {
    Reply.MINE: Outcome.KEPT_MINE,
    Reply.THEIRS: Outcome.REPLACED,
    Reply.BOTH: Outcome.KEPT_BOTH,
}


def take_session(arrival: Arrival, scored: Scored) -> tuple[Taken, Part]:
    identity, row = found_here(arrival.db, scored.record)
    if row is None:
        return _add(arrival, scored, identity)
    pair, met = paired(arrival, row, scored.record)
    outcome, part = _combine(arrival, pair, scored) if scored.record.id else _again(arrival, pair)
    if part.refusals:
        return Taken(None, row.group_id), met + part
    groups.bring_payments(arrival.db, row, partial(storing.successor, arrival.db, pair))
    storing.forget_the_idle(arrival.db, pair)
    if row.deleted and not outcome.is_news:
        outcome = Outcome.DELETED
    return Taken(outcome, row.group_id, row), met + part


def found_here(db: Session, record: Record) -> tuple[str, GameSession | None]:
    """A typed file has no identity, so its content serves as one, whatever the time zone."""
    if record.id:
        return record.id, sessions.with_identity(db, record.id)
    zoneless = record.started and record.offset_assumed and record.started.replace(tzinfo=UTC)
    todays = exporting.fingerprint(replace(record, started=zoneless or record.started))
    for identity in [todays, *older.fingerprints(record)]:
        if row := sessions.with_identity(db, identity):
            return identity, row
    return todays, None


def _add(arrival: Arrival, scored: Scored, identity: str) -> tuple[Taken, Part]:
    db, record = arrival.db, scored.record
    if not record.id and record.started and record.started > now() + _ANY_ZONE:
        words = _("Its date, {day}, has not come yet. Mend the Date: line.")
        raise Problem(words.format(day=record.started.date()))
    group, found = group_for(arrival, record)
    known, met = take_people(arrival, record.people, group)
    cast, typed = cast_of(db, record, group, known)
    row, parted = storing.add(arrival, scored._replace(record=replace(record, id=identity)), cast)
    part = found + met + typed + parted
    if row is None:
        return Taken(None, group), part
    part += Part(alike=(unsent.held(db, row),))
    part += take_payments(db, record.paid, cast, row)[1]
    groups.bring_payments(db, row, lambda player: cast.player(db, player.name))
    cast.forget_the_idle(db, seats.identities_in(db, row.id).values())
    if row.deleted:
        return Taken(Outcome.ADDED_DELETED, row.group_id, row), part
    taken, asked = lookalikes.settle(arrival, row, record)
    return taken, part + asked


def _again(arrival: Arrival, pair: Pair) -> tuple[Outcome, Part]:
    """A typed file that is here already can bring only payments."""
    has_paid, part = take_payments(arrival.db, pair.record.paid, pair.cast, pair.row)
    if len(arrival.answers.brought) == 1:  # of a whole folder, it would be said too often
        words = _(
            "{file} says the same as a session that is here. "
            "If it is another game, give it a Date: line of its own, with the time."
        )
        part += Part(notes=(words.format(file=arrival.source),))
    return Outcome.PAYMENTS if has_paid else Outcome.KNOWN, part


def _combine(arrival: Arrival, pair: Pair, scored: Scored) -> tuple[Outcome, Part]:
    db, row, record = arrival.db, pair.row, pair.record
    edition, reply, asked = _decided(arrival, pair)
    if reply is Reply.LATER:
        return Outcome.KNOWN, asked + Part(refusals=1)
    outcome = _CHOSEN[reply] if reply else _outcome(pair.copies, edition)
    if outcome is Outcome.CARRIED_ON:
        row.touched = 0  # it is scored there now, until somebody taps here
    if reply is Reply.THEIRS:
        storing.put_by(db, pair)
    is_chosen = asked.questions or arrival.answers.copies
    if outcome is Outcome.KEPT_MINE and pair.copies.theirs.deleted and not is_chosen:
        asked += _why_it_stays(row)
    is_paid, stored = storing.become(arrival, pair, edition)
    if stored.refusals:
        return outcome, asked + stored
    is_linked = record.copy_of and lookalikes.link(db, row, record.copy_of)
    spare = spares.keep(arrival, pair, scored) if reply is Reply.BOTH else Part()
    has_paid, paid = take_payments(db, record.paid, pair.cast, row, _seats_from(pair, edition))
    if not outcome.is_news and (is_linked or is_paid or has_paid):
        outcome = Outcome.COUNTED_ONCE if is_linked else Outcome.PAYMENTS
    return outcome, asked + stored + spare + paid


def _decided(arrival: Arrival, pair: Pair) -> tuple[Edition, Reply | None, Part]:
    """Returns what the session becomes, with the choice that this took, if any."""
    copies, flag = pair.copies, arrival.answers.copies
    combined = combine(copies)
    if isinstance(combined, Edition) and combined.deleted:
        return _unless_kept(arrival, pair, combined)
    if flag is Reply.THEIRS and (isinstance(combined, Clash) or _differ(combined, copies.theirs)):
        return wholly(copies, Side.THEIRS), flag, Part()
    if isinstance(combined, Edition):
        return combined, None, Part()
    if older.second_copy(arrival.db, pair.row, pair.record):
        flag = Reply.BOTH
    if flag:
        return wholly(copies, Side.OURS), flag, Part()
    if copies.ours.deleted != copies.theirs.deleted and not combined.details:
        # Whoever deleted their play has chosen already.
        reply, asked = Reply.THEIRS.value if copies.ours.deleted else Reply.MINE, Part()
    else:
        reply, asked = arrival.ask(clashes.question(arrival.db, pair, combined))
    side = Side.THEIRS if reply == Reply.THEIRS else Side.OURS
    return clashes.chosen(copies, side), Reply(reply), asked


def _unless_kept(
    arrival: Arrival, pair: Pair, deleted: Edition
) -> tuple[Edition, Reply | None, Part]:
    """A second copy counts for nothing, so its deletion is not asked about."""
    reply, asked = Reply.THEIRS.value, Part()
    if arrival.answers.copies is Reply.MINE and not pair.row.deleted:
        reply = Reply.MINE
    elif not (pair.row.deleted or pair.record.copy_of):
        reply, asked = arrival.ask(questions.deletion(arrival.db, pair.row, pair.record))
    if reply == Reply.THEIRS:
        return deleted, None, asked
    kept = {**deleted.details, Detail.DELETED: pair.copies.chosen(Detail.DELETED, Side.OURS)}
    return deleted._replace(details=kept), Reply(reply), asked


def _why_it_stays(row: GameSession) -> Part:
    words = _(
        "{session} was deleted on the other phone, which had not seen "
        "what was entered or paid here. So it stays."
    )
    title = results.title(row.game, date.fromisoformat(row.evening), row.place)
    return Part(notes=(words.format(session=title),))


def _differ(one: Edition, other: Edition) -> bool:
    return one.play.events != other.play.events or bool(one.differing(other))


def _outcome(copies: Copies, result: Edition) -> Outcome:
    ours, theirs = copies.ours, copies.theirs
    if result.deleted != ours.deleted:
        return Outcome.NOW_DELETED if result.deleted else Outcome.BROUGHT_BACK
    if result.deleted:
        return Outcome.DELETED
    if theirs.deleted and result.versions != ours.versions:
        return Outcome.KEPT_MINE
    if result.play.events == ours.play.events:
        if result.differing(ours):
            return Outcome.UPDATED
        return Outcome.KNOWN if ours.play.events == theirs.play.events else Outcome.OLDER
    if result.play.events != theirs.play.events:
        return Outcome.COMBINED
    return Outcome.CARRIED_ON if _begins_with(result.play, ours.play) else Outcome.CORRECTED


def _begins_with(play: Copy, start: Copy) -> bool:
    return play.events[0][: len(start.entries)] == start.events[0]


def _seats_from(pair: Pair, edition: Edition) -> Side | None:
    """Returns the copy whose players the session has, where the two differ in that."""
    ours = pair.copies.ours
    if Detail.PLAYERS in edition.differing(ours):
        return Side.THEIRS
    differ = Detail.PLAYERS in ours.differing(pair.copies.theirs)
    return Side.OURS if differ or pair.moved is Side.OURS else None
