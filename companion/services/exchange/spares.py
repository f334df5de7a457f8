"""Keep both: the other phone's copy is stored beside ours, and does not count."""

import hashlib
from dataclasses import replace

from companion.notation.reader import Scored
from companion.notation.record import Detail
from companion.services.exchange import exporting, older, storing
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.comparing import Edition, combine
from companion.services.exchange.pairing import Pair, paired
from companion.services.exchange.versioned import Side
from companion.services.store import sessions


def keep(arrival: Arrival, pair: Pair, scored: Scored) -> Part:
    """It carries on a spare that is here, or else gets the identity that any device gives it."""
    db, record, origin = arrival.db, pair.record, pair.row.origin
    older.link_second_copy(db, pair.row, record)
    for row in sessions.copies_of(db, origin):
        if row is pair.row or row.deleted:
            continue
        other, met = paired(arrival, row, record)
        if isinstance(combined := combine(other.copies), Edition):
            stored = storing.become(arrival, other, combined)[1]
            return met + replace(stored, alike=())  # the others have not had it under this identity
    entries = [entry.id for entry in record.copy().entries]
    content = f"{origin} {exporting.fingerprint(record)} {entries}"
    identity = hashlib.sha256(content.encode()).hexdigest()[:24]
    if kept_before := sessions.with_identity(db, identity):
        if kept_before.deleted:
            sessions.note_deletion(db, kept_before, deleted=False)
        return Part()
    versions = record.all_versions
    if pair.moved is Side.OURS:  # so its seats go to the players of our group
        versions[Detail.PLAYERS] = pair.header.versions[Detail.PLAYERS]
    spare = replace(
        record, id=identity, copy_of=origin, deleted=False, paid=(), versions=versions, intakes=()
    )
    return storing.add(arrival, scored._replace(record=spare), pair.cast)[1]
