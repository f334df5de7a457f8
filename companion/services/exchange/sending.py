"""An evening, what is new in a group, or an invitation to it, as one code."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation import codes
from companion.notation.record import TabRecord
from companion.notation.writer import write_tab
from companion.services.exchange import exporting, sent
from companion.services.people import groups
from companion.services.play import presets
from companion.services.store import players, sessions, summaries
from companion.services.store.repository import Repository
from models.sessions import GameSession


class Outgoing(NamedTuple):
    """A code, with what it holds."""

    code: str
    sessions: int
    group: str
    versions: sent.Versions  # of what the whole group has, once it is sent


async def evening(repository: Repository, session_id: int) -> Outgoing:
    """A session, ended or not, with those in which its winners stayed on."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        night, now = sessions.night_of(db, row), sent.versions(db, row.group_id)
        versions = {one.identity: now[one.identity] for one in night if one.identity in now}
        return _outgoing(db, row.group_id, night, None, versions)


async def news(repository: Repository, group: str) -> Outgoing | None:
    """Whatever has changed since it was sent from here or received."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        if not (unsent := sent.unsent(db, group)):
            return None
        tab, changed = exporting.tab_of(db, group), _sessions(db, group, unsent)
        paid = tuple(one for one in tab.paid if one.id in unsent)
        parties = {name for one in paid for name in (one.payer, one.payee)}
        named = (p for p in players.everyone(db, group) if p.id in unsent or p.name in parties)
        tab = replace(tab, people=exporting.persons(db, named), paid=paid)
        return _outgoing(db, group, changed, tab if tab.people else None, unsent)


async def invitation(repository: Repository, group: str) -> Outgoing:
    """It goes to one member, so the others still lack what they lacked."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        tab = replace(
            exporting.tab_of(db, group),
            people=exporting.persons(db, players.everyone(db, group)),
            invitation=groups.names_in(db)[group],
            house_rules=tuple(presets.house_rules(db)),
        )
        return _outgoing(db, group, _sessions(db, group, sent.versions(db, group)), tab, {})


async def mark_sent(repository: Repository, outgoing: Outgoing) -> None:
    async with repository.database.write() as db:
        sent.mark(db, outgoing.group, outgoing.versions)


def _sessions(db: Session, group: str, wanted: sent.Versions) -> list[GameSession]:
    theirs = select(GameSession).where(GameSession.group_id == group)
    found = db.exec(theirs.order_by(col(GameSession.started_at)))
    return [row for row in found if row.identity in wanted]


def _outgoing(
    db: Session,
    group: str,
    rows: Sequence[GameSession],
    tab: TabRecord | None,
    versions: sent.Versions,
) -> Outgoing:
    files = [text for row in rows if (text := exporting.text_if_readable(db, row))]
    code = codes.write_code([*files, write_tab(tab)] if tab else files)
    return Outgoing(code, len(files), group, versions)
