"""Links that let another device watch or score one thing, until they lapse or are revoked."""

import secrets
import time
from enum import StrEnum

from sqlmodel import Session, col, delete, select

from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from models.leagues import Competition, Link
from models.sessions import GameSession

__all__ = ["Link", "Role", "admitted", "existing", "grant", "note_use", "revoke", "revoke_table"]

LASTS = 24 * 60 * 60  # seconds after its last use, for a link that can score


class Role(StrEnum):
    """What a link lets its holder do. The values are stored."""

    SCORER = "scorer"
    WATCHER = "watcher"
    BOARD = "board"


def existing(repository: Repository, role: Role, target: int) -> Link | None:
    with repository.database.read() as db:
        found = db.exec(select(Link).where(Link.role == role, Link.target == target))
        return next((link for link in found if not _has_lapsed(link)), None)


async def grant(repository: Repository, role: Role, target: int) -> Link:
    """The link for this role and target, made now if there is none."""
    if link := existing(repository, role, target):
        return link
    async with changing(repository) as db:
        db.exec(delete(Link).where(col(Link.role) == role, col(Link.target) == target))
        link = Link(token=secrets.token_urlsafe(18), role=role, target=target, used=time.time())
        db.add(link)
    return link


async def note_use(repository: Repository, token: str) -> None:
    async with repository.database.write() as db:
        if (link := db.get(Link, token)) and not _has_lapsed(link):
            link.used = time.time()


def _has_lapsed(link: Link) -> bool:
    return link.role == Role.SCORER and time.time() - link.used > LASTS


async def revoke(repository: Repository, token: str | None = None) -> None:
    """One link, or all of them."""
    async with changing(repository) as db:
        db.exec(delete(Link).where(col(Link.token) == token) if token else delete(Link))


def revoke_table(db: Session, session_id: int) -> None:
    db.exec(delete(Link).where(col(Link.role) != Role.BOARD, col(Link.target) == session_id))


def admitted(repository: Repository, token: str) -> Link | None:
    """The link with this token, if what it leads to is still here."""
    with repository.database.read() as db:
        link = db.get(Link, token)
        if link is None or _has_lapsed(link):
            return None
        if link.role == Role.BOARD:
            return link if (row := db.get(Competition, link.target)) and not row.deleted else None
        return link if (played := db.get(GameSession, link.target)) and not played.deleted else None
