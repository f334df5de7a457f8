"""The names in one file, as players here."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.record import Record, TabRecord
from companion.notation.text import folded
from companion.services.exchange.arrival import Part
from companion.services.store import players, seats
from models.people import Player


class Cast(NamedTuple):
    """A file's group, and who each of its names is there."""

    group: str
    identities: Mapping[str, str]  # by the folded name

    def identity(self, name: str) -> str:
        return self.identities[folded(name)]

    def player(self, db: Session, name: str) -> Player:
        """Somebody whom the file does not name is found by name, or added."""
        identity = self.identities.get(folded(name))
        return players.required(db, identity) if identity else _typed(db, self.group, name, ())

    def forget_the_idle(self, db: Session, seated: Iterable[str] = ()) -> None:
        """A file may name somebody whose seat here went to another, or was never taken."""
        for identity in set(self.identities.values()).difference(seated):
            seats.forget_if_idle(db, identity)


def cast_of(
    db: Session,
    record: Record | TabRecord,
    group: str,
    known: Mapping[str, str],
    seated: Sequence[Player] = (),
) -> tuple[Cast, Part]:
    """A name that has no identity in `known` is the player who has it, or else a new one."""
    identities = {folded(name): identity for name, identity in known.items()}
    paying = (name for paid in record.paid for name in (paid.payer, paid.payee))
    typed = []
    for name in [*(record.names if isinstance(record, Record) else ()), *paying]:
        if folded(name) not in identities:
            identities[folded(name)] = _typed(db, group, name, seated).id
            typed.append(identities[folded(name)])
    return Cast(group, identities), Part(typed=tuple(typed))


def _typed(db: Session, group: str, name: str, seated: Sequence[Player]) -> Player:
    """A typed name gets the same identity on every device that first meets it so."""
    if player := players.named(db, group, name):
        return player
    hashed = hashlib.sha256(f"player {folded(name)}".encode()).hexdigest()[:24]
    identity = players.identity_in(db, group, hashed)
    renamed = players.with_identity(db, identity)
    if renamed and renamed in seated:
        return renamed
    return players.find_or_add(db, group, name, None if renamed else identity)
