"""What a group's other members have been sent, so that only what is new need follow."""

import hashlib
import json
from collections import defaultdict

from sqlmodel import Session, col, select

from companion.services.exchange.exporting import TRAVELS
from companion.services.money import payments
from companion.services.store.repository import EXCHANGE
from models.people import Payment, Player
from models.preferences import Setting
from models.sessions import GameSession

Versions = dict[str, str]  # by the identity of a session, a payment or a player


def versions(db: Session, group: str) -> Versions:
    """Each changes whenever there is something to tell. A session's takes in its payments."""
    header = select(GameSession.id, GameSession.identity, GameSession.head, GameSession.changed)
    found = db.exec(header.where(GameSession.group_id == group, TRAVELS)).all()
    identities = {session_id: identity for session_id, identity, _head, _changed in found}
    facts = defaultdict[str, list[object]](list)
    for _id, identity, *state in found:
        facts[identity] += state
    theirs = payments.in_group(group) | col(Payment.session_id).in_(
        select(GameSession.id).where(GameSession.group_id == group)
    )
    paid = select(Payment.id, Payment.session_id, Payment.undone).where(
        theirs, payments.BETWEEN_TWO
    )
    for identity, session_id, undone in db.exec(paid.order_by(col(Payment.id))):
        facts[identities.get(session_id or 0, identity)].append((identity, undone))
    for player in db.exec(select(Player).where(Player.group_id == group, Player.named_at > 0)):
        if not player.merged_into:
            facts[player.id].append(player.named_at)
    return {key: hashlib.sha256(repr(one).encode()).hexdigest()[:8] for key, one in facts.items()}


def unsent(db: Session, group: str) -> Versions:
    return dict(versions(db, group).items() - _sent(db, group).items())


def mark(db: Session, group: str, sent: Versions) -> None:
    db.merge(Setting(key=_key(group), value=json.dumps(_sent(db, group) | sent)))


def _sent(db: Session, group: str) -> Versions:
    row = db.get(Setting, _key(group))
    return dict(json.loads(row.value)) if row else {}


def _key(group: str) -> str:
    return f"{EXCHANGE}sent {group}"
