"""A session's file: added if it is new, and else combined with the copy that is here."""

import hashlib
from dataclasses import replace
from datetime import UTC, timedelta

from sqlmodel import Session

from companion.notation.entries import Copy
from companion.notation.reader import Scored
from companion.notation.record import Detail, Record
from companion.problem import Problem
from companion.services.exchange import clashes, exporting, lookalikes, storing
from companion.services.exchange.arrival import Arrival, LeftOut
from companion.services.exchange.cast import Cast
from companion.services.exchange.comparing import Clash, Combined, Copies, combine, wholly
from companion.services.exchange.comparing_play import Side
from companion.services.exchange.pairing import Pair, paired
from companion.services.exchange.plan import Outcome, Reply
from companion.services.exchange.taking_groups import group_for
from companion.services.exchange.taking_payments import take_payments
from companion.services.people import groups
from companion.services.store import seats, sessions
from companion.services.store.clock import now
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession

_ANY_ZONE = timedelta(days=1)
_CHOSEN = {
    Reply.MINE: Outcome.KEPT_MINE,
    Reply.THEIRS: Outcome.REPLACED,
    Reply.BOTH: Outcome.KEPT_BOTH,
}


def take_session(arrival: Arrival, scored: Scored) -> tuple[GameSession, Outcome]:
    record = scored.record
    identity, row = found_here(arrival.db, record)
    if row:
        return row, _meet(arrival, paired(arrival, row, record), scored)
    if not record.id and record.started and record.started > now() + _ANY_ZONE:
        words = _("Its date, {day}, has not come yet. Mend the Date: line.")
        raise Problem(words.format(day=record.started.date()))
    cast = Cast(arrival, group_for(arrival, record)).take(record.people)
    row = storing.add(arrival, scored._replace(record=replace(record, id=identity)), cast)
    take_payments(arrival, record.paid, cast, row)
    groups.bring_payments(arrival.db, row, lambda player: cast.player(player.name))
    cast.forget_the_idle(seats.identities_in(arrival.db, row.id).values())
    return row, lookalikes.settle(arrival, row, record)


def found_here(db: Session, record: Record) -> tuple[str, GameSession | None]:
    """A typed file has no identity, so its content serves as one, whatever the time zone."""
    identities = [record.id] if record.id else _fingerprints(record)
    for identity in identities:
        if row := sessions.with_identity(db, identity):
            return identity, row
    return identities[0], None


def _fingerprints(typed: Record) -> list[str]:
    """Today's comes first, and then those that earlier releases gave the same file."""
    readings = [typed]
    if typed.started and typed.offset_assumed:  # format 1 let the zone into it
        readings.insert(0, replace(typed, started=typed.started.replace(tzinfo=UTC)))
    if typed.rules_as_once_read and typed.rules_as_once_read != typed.setup.rules:
        setup = replace(typed.setup, rules=typed.rules_as_once_read)
        readings += [replace(reading, setup=setup) for reading in readings]
    return [exporting.fingerprint(reading) for reading in readings]


def _meet(arrival: Arrival, pair: Pair, scored: Scored) -> Outcome:
    db = arrival.db
    row = pair.row
    record = pair.record
    copies = pair.copies()
    outcome = Outcome.KNOWN
    seats_from = None
    paid = False
    if not record.id:
        words = _(
            "{file} says the same as a session that is here. "
            "If it is another game, give it a Date: line of its own, with the time."
        )
        if len(arrival.answers.brought) == 1:  # of a whole folder, it would be said too often
            arrival.findings.notes.append(words.format(file=arrival.source))
    else:
        combined, reply = _decided(arrival, pair, copies)
        outcome = _CHOSEN[reply] if reply else _outcome(copies, combined)
        if outcome is Outcome.CARRIED_ON:
            row.touched = 0  # it is scored there now, until somebody taps here
        if reply is Reply.THEIRS:
            storing.put_by(db, pair)
        paid = storing.become(arrival, pair, copies, combined)
        if record.copy_of and lookalikes.link(db, row, record.copy_of) and not outcome.is_news:
            outcome = Outcome.COUNTED_ONCE
        if reply is Reply.BOTH:
            _keep_as_a_spare(arrival, pair, scored)
        if Detail.PLAYERS in copies.differing or pair.moved is Side.OURS:
            seats_from = Side.THEIRS if Detail.PLAYERS in combined.taken else Side.OURS

    def successor(player: Player) -> Player:
        return storing.successor(db, pair, player)

    paid |= take_payments(arrival, record.paid, pair.cast, row, seats_from)
    groups.bring_payments(db, row, successor)
    storing.forget_the_idle(db, pair)
    if paid and not outcome.is_news:
        return Outcome.PAYMENTS
    return Outcome.DELETED if row.deleted and not outcome.is_news else outcome


def _decided(arrival: Arrival, pair: Pair, copies: Copies) -> tuple[Combined, Reply | None]:
    """With the choice that it took, if any."""
    combined = combine(copies)
    flag = arrival.answers.copies
    if flag is Reply.THEIRS and (isinstance(combined, Clash) or _differs(copies, combined)):
        return wholly(copies, Side.THEIRS), flag
    if isinstance(combined, Combined):
        return combined, None
    kept_by_format_1 = sessions.with_identity(arrival.db, exporting.fingerprint(pair.record))
    if kept_by_format_1 and kept_by_format_1 is not pair.row:
        flag = Reply.BOTH
    if flag:
        return wholly(copies, Side.OURS), flag
    one_is_deleted = copies.ours.deleted != copies.theirs.deleted
    if one_is_deleted and not combined.details:  # whoever deleted their play has chosen already
        reply = Reply.THEIRS if copies.ours.deleted else Reply.MINE
    else:
        reply = Reply(arrival.ask(clashes.question(arrival.db, pair, copies, combined)))
    if reply is Reply.LATER:
        raise LeftOut
    return clashes.chosen(copies, Side.THEIRS if reply is Reply.THEIRS else Side.OURS), reply


def _differs(copies: Copies, combined: Combined) -> bool:
    """From their copy."""
    same_play = combined.edition.play.events == copies.theirs.play.events
    return not same_play or combined.taken != copies.differing


def _outcome(copies: Copies, combined: Combined) -> Outcome:
    ours = copies.ours
    theirs = copies.theirs
    result = combined.edition
    if result.deleted != ours.deleted:
        return Outcome.NOW_DELETED if result.deleted else Outcome.BROUGHT_BACK
    if theirs.deleted and not result.deleted and result.versions != ours.versions:
        return Outcome.KEPT_MINE
    if result.play.events == ours.play.events:
        if combined.taken:
            return Outcome.UPDATED
        return Outcome.KNOWN if ours.play.events == theirs.play.events else Outcome.OLDER
    if result.play.events != theirs.play.events:
        return Outcome.COMBINED
    return Outcome.CARRIED_ON if _begins_with(result.play, ours.play) else Outcome.CORRECTED


def _keep_as_a_spare(arrival: Arrival, pair: Pair, scored: Scored) -> None:
    """Under an identity that every device would give it, or by carrying on one that is here."""
    db = arrival.db
    record = pair.record
    origin = pair.row.origin
    if unlinked := sessions.with_identity(db, exporting.fingerprint(record)):
        unlinked.origin = origin  # format 1 kept both, and counted both
        unlinked.stale = True
    versions = record.all_versions
    if pair.moved is Side.OURS:  # so its seats go to the players of our group
        versions[Detail.PLAYERS] = pair.header.versions[Detail.PLAYERS]
    spare = replace(record, copy_of=origin, deleted=False, paid=(), versions=versions, intakes=())
    for row in sessions.copies_of(db, origin):
        if row is pair.row or row.deleted:
            continue
        other = paired(arrival, row, record)
        copies = other.copies()
        if isinstance(combined := combine(copies), Combined):
            stays_sent = row.sent and combined == Combined(copies.ours, frozenset())
            storing.become(arrival, other, copies, combined)
            row.sent = stays_sent  # the others have not had it under this identity
            return
    entries = [entry.id for entry in record.copy().entries]
    content = f"{origin} {exporting.fingerprint(record)} {entries}"
    identity = hashlib.sha256(content.encode()).hexdigest()[:24]
    row = sessions.with_identity(db, identity) or storing.add(
        arrival, scored._replace(record=replace(spare, id=identity)), pair.cast
    )
    if row.deleted:
        sessions.set_deleted(row, deleted=False)
        sessions.note_change(row, Detail.DELETED)
    row.sent = False


def _begins_with(play: Copy, start: Copy) -> bool:
    return play.events[0][: len(start.entries)] == start.events[0]
