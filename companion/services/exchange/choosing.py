"""What becomes of two copies that really differ."""

import hashlib
from dataclasses import replace
from datetime import date

from sqlmodel import col, update

from companion.notation.record import Detail
from companion.services.exchange import comparing, details, side_by_side
from companion.services.exchange.comparing import Relation
from companion.services.exchange.exporting import fingerprint, record_of
from companion.services.exchange.meeting import Meeting
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.money import payments
from companion.services.store import sessions
from companion.services.store.clock import new_identity
from companion.words import results
from models.leagues import MatchTable
from models.people import Payment
from models.sessions import GameSession


def take_in(meeting: Meeting, source: str, if_changed: IfChanged) -> tuple[Outcome, GameSession]:
    """With the row that then has the file's identity."""
    row = meeting.row
    if if_changed is IfChanged.REPLACE and (meeting.really_differs or _is_behind(meeting)):
        return Outcome.REPLACED, _replace(meeting)
    if not meeting.really_differs:
        return meeting.carry_on(), row
    spare = _spare(meeting)
    is_kept = spare and spare.relation is not Relation.FURTHER
    if is_kept and not comparing.overrules(meeting.theirs, meeting.ours):
        return Outcome.KNOWN, row
    if if_changed is IfChanged.REFUSE:
        title = results.title(row.game, date.fromisoformat(row.evening), row.place)
        ours = record_of(meeting.arrival.db, row)
        raise Changed(source, title, *side_by_side.sides(ours, meeting.record))
    _keep_ours(meeting)
    if if_changed is IfChanged.KEEP_MINE:
        return Outcome.KEPT_MINE, row
    if spare:
        spare.carry_on()
    else:
        _add_spare(meeting)
    return Outcome.KEPT_BOTH, row


def _is_behind(meeting: Meeting) -> bool:
    ours, theirs = sessions.changes_of(meeting.row), meeting.record.changed
    differing = details.differing(meeting.row, meeting.record)
    older_details = any(theirs.get(one, 0) < ours.get(one, 0) for one in differing)
    return meeting.relation is Relation.OLDER or older_details


def _replace(meeting: Meeting) -> GameSession:
    """Ours is put among the deleted, log and all. What hung on it goes to the new one."""
    db, old, record = meeting.arrival.db, meeting.row, meeting.record
    copy = comparing.preferred(comparing.keeping_times(meeting.theirs, meeting.ours), meeting.ours)
    chosen = details.differing(old, record)
    if old.deleted != record.deleted:
        chosen.append(Detail.DELETED)
    header = replace(record, changed=details.settled(old, record, chosen))
    if record.started is None:
        header = replace(header, started=sessions.started_of(old), undated=old.undated)
    if Detail.CHIP in chosen:
        payments.claim_chips(db, old)
    meeting.match_people()
    sessions.set_deleted(old, deleted=True)
    old.identity, old.stale, old.changed = new_identity(), True, "{}"
    new = meeting.arrival.add(
        header, copy.reseated({here: there for there, here in enumerate(meeting.seats)})
    )
    for table in (MatchTable, Payment):
        db.exec(update(table).where(col(table.session_id) == old.id).values(session_id=new.id))
    new.touched, new.stale = old.touched, True  # so that its match and payments are counted
    return new


def _keep_ours(meeting: Meeting) -> None:
    row, record = meeting.row, meeting.record
    if meeting.same_table:
        meeting.match_people()
    meeting.become(comparing.preferred(meeting.ours, meeting.theirs))
    for detail in details.disputed(row, record):
        sessions.note_change(row, detail)
    details.take_later(meeting.arrival.db, row, record, meeting.ours.entries)


def _spare(meeting: Meeting) -> Meeting | None:
    """A second copy that is here already, and that the file does not really differ from."""
    db, origin = meeting.arrival.db, meeting.row.origin
    if unlinked := sessions.with_identity(db, fingerprint(meeting.record)):
        unlinked.origin, unlinked.stale = origin, True  # as format 1 kept both
    rows = (row for row in sessions.copies_of(db, origin) if not row.deleted)
    others = (Meeting(meeting.arrival, row) for row in rows if row is not meeting.row)
    return next((other for other in others if not other.really_differs), None)


def _add_spare(meeting: Meeting) -> None:
    """Under an identity that every device would give it."""
    record, origin, copy = meeting.record, meeting.row.origin, meeting.record.copy()
    content = f"{origin} {fingerprint(record)} {[entry.id for entry in copy.entries]}"
    identity = hashlib.sha256(content.encode()).hexdigest()[:24]
    if deleted := sessions.with_identity(meeting.arrival.db, identity):
        sessions.set_deleted(deleted, deleted=False)
        sessions.note_change(deleted, Detail.DELETED)
    else:
        meeting.arrival.add(replace(record, id=identity, copy_of=origin), copy)
