"""All that receiving does only for the sake of formats 1 to 3. A code of today meets none of it."""

from dataclasses import replace
from datetime import UTC

from sqlmodel import Session

from companion.notation.entries import ANYWHERE, Copy
from companion.notation.record import Paid, Record
from companion.services.exchange import exporting
from companion.services.exchange.versioned import Versioned
from companion.services.store import players, sessions
from models.people import Player
from models.sessions import GameSession

_LONGEST_TAG = 6  # of a writer. A change of format 2 is named by its time, which is longer


def fingerprints(typed: Record) -> list[str]:
    """Returns the identities that earlier releases gave a typed file."""
    readings = [typed]  # format 1 let the time zone into it
    if typed.rules_as_once_read and typed.rules_as_once_read != typed.setup.rules:
        once = replace(typed, setup=replace(typed.setup, rules=typed.rules_as_once_read))
        if once.started and once.offset_assumed:
            readings.append(replace(once, started=once.started.replace(tzinfo=UTC)))
        readings.append(once)
    return [exporting.fingerprint(reading) for reading in readings]


def second_copy(db: Session, row: GameSession, record: Record) -> GameSession | None:
    """Returns this file as format 1 stored it beside the session, when told to keep both."""
    found = sessions.with_identity(db, exporting.fingerprint(record))
    return None if found is row else found


def link_second_copy(db: Session, row: GameSession, record: Record) -> None:
    """Format 1 counted both."""
    if unlinked := second_copy(db, row, record):
        unlinked.origin = row.origin
        unlinked.stale = True


def shortens_blindly(combined: Copy, ours: Copy, theirs: Copy) -> bool:
    """With no versions, an undo of one tap and one of a whole evening cannot be told apart."""
    unseen = [one for version, one in theirs.rewrites.items() if version not in ours.seen]
    was, becomes = (len(copy.entries + copy.aside) for copy in (ours, combined))
    return ANYWHERE in unseen and becomes < was


def is_no_rename(ours: Versioned[str], theirs: Versioned[str]) -> bool:
    """Before format 3 a rename might have no version, and a namesake's number had none."""
    is_by_time = all(len(version) > _LONGEST_TAG for version in ours.versions)
    only_a_number = is_by_time and players.alike(ours.value, theirs.value)
    return ours.versions == theirs.versions and (only_a_number or not ours.versions)


def name_the_parted(db: Session, parted: Player, together: str, in_the_file: str) -> None:
    """Format 2 did not send the name that went in a merge, so the file's has to do."""
    if players.alike(parted.given, together) and not players.alike(in_the_file, together):
        players.rename(db, parted, in_the_file)


def lacks_its_sessions(db: Session, paid: Paid) -> bool:
    """Format 3 sent a payment with an evening, though it was also for sessions that stayed."""
    return not all(sessions.with_identity(db, session) for session in paid.also_for)
