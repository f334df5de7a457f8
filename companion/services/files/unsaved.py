"""Whether anything has changed since a backup was saved."""

import hashlib

from sqlmodel import col, select

from companion.services.store.groups import SAMPLE
from companion.services.store.repository import Repository
from models.leagues import Competition, Decision, Fixture
from models.people import Payment, Player, Season
from models.sessions import GameSession


def version_of_scores(repository: Repository) -> str:
    """It changes with whatever a lost phone would lose. Empty where there is nothing to lose."""
    own = GameSession.group_id != SAMPLE
    facts = (
        select(GameSession.head, GameSession.changed).where(own),
        select(Payment.id, Payment.undone)
        .join(Player, col(Player.id) == Payment.payer_id)
        .where(Player.group_id != SAMPLE),
        select(Player.id, Player.versions).where(Player.group_id != SAMPLE, Player.versions != ""),
        select(Season.id, Season.versions).where(Season.group_id != SAMPLE),
        select(Competition.id, Competition.deleted, Competition.teams, Competition.tie_breaks),
        select(Fixture.id, Fixture.stage),
        select(Decision.id, Decision.made),
    )
    with repository.database.read() as db:
        found = [tuple(row) for query in facts for row in db.exec(query)]
    return hashlib.sha256(repr(found).encode()).hexdigest()[:16] if found else ""
