"""What has been received, kept so that it can be taken back."""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.dates import from_milliseconds
from companion.notation.record import TabRecord
from companion.problem import Problem
from companion.services.exchange.plan import ImportPlan
from companion.services.exchange.reading import Delivery
from companion.services.exchange.reversing import reverse
from companion.services.exchange.row_changes import RowChange, RowChanges
from companion.services.money.changes import balances_now, tab_changes
from companion.services.store import sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.clock import evening_of, milliseconds
from companion.services.store.repository import EXCHANGE, Repository
from companion.words import results
from companion.words.language import _, ngettext
from models.preferences import Setting
from models.sessions import GameSession

KEPT = 20
_PREFIX = f"{EXCHANGE}received "


class Received(NamedTuple):
    """One code that was received."""

    key: str
    title: str
    at: datetime


def listed(repository: Repository) -> list[Received]:
    """The latest first."""
    with repository.database.read() as db:
        return [
            Received(row.key, json.loads(row.value)["title"], from_milliseconds(_time_of(row)))
            for row in _kept(db)
        ]


def title(plan: ImportPlan, deliveries: Sequence[Delivery]) -> str:
    records = (record for delivery in deliveries for record in delivery.records)
    if any(isinstance(record, TabRecord) and record.invitation for record in records):
        return _("Invitation to {group}").format(group=plan.after.groups[plan.group])
    match [listed for listed, _outcome in plan.news]:
        case []:
            return _("Players and payments")
        case [only]:
            return results.title(only.row.game, only.evening, only.row.place)
        case several:
            return ngettext("{n} session", "{n} sessions", len(several))


def keep(db: Session, title: str, changes: RowChanges) -> None:
    earlier = _kept(db)
    stored = {
        "title": title,
        "rows": [change._asdict() for change in changes.rows],
        "logs": list(changes.logs.items()),
        "awaited": changes.awaited,
        "sent": changes.sent,
        "states": [(key, _state(db, sessions.session_row(db, key))) for key in changes.sessions],
    }
    at = max(milliseconds(), _time_of(earlier[0]) + 1 if earlier else 0)
    db.add(Setting(key=f"{_PREFIX}{at}", value=json.dumps(stored)))
    for row in earlier[KEPT - 1 :]:
        db.delete(row)


async def effect_on_the_tab(repository: Repository, receipt: Received) -> list[str]:
    """Of taking it back."""
    await summaries.refresh(repository)
    with repository.database.trial() as db:
        before = balances_now(db)
        _take_back(db, receipt)
        return tab_changes(before, balances_now(db))


async def take_back(repository: Repository, receipt: Received) -> None:
    """On this device only. Refused where that would lose something that has been entered since."""
    async with changing(repository, shown=True) as db:
        _take_back(db, receipt)


def _take_back(db: Session, receipt: Received) -> None:
    if (kept := db.get(Setting, receipt.key)) is None:
        return
    stored = json.loads(kept.value)
    rows = [RowChange(**row) for row in stored["rows"]]
    changes = RowChanges(rows, dict(stored["logs"]), stored["awaited"], stored["sent"])
    for session_id, state in stored["states"]:
        row = sessions.session_row(db, session_id)
        if _state(db, row) != state:
            raise _built_on(row)
    reverse(db, changes)
    db.delete(kept)


def _state(db: Session, row: GameSession) -> str:
    """The same again after a tap that is undone."""
    log = sessions.log_of(db, row)
    state = row.identity, row.changed, [entry.id for entry in (*log.entries, *log.aside)]
    return hashlib.sha256(json.dumps(state).encode()).hexdigest()[:16]


def _built_on(row: GameSession) -> Problem:
    words = _(
        "{session} has changed here since. First undo that, or take back what came later. "
        "You can also delete the session."
    )
    title = results.title(row.game, evening_of(sessions.started_of(row)), row.place)
    return Problem(words.format(session=title))


def _kept(db: Session) -> list[Setting]:
    rows = db.exec(select(Setting).where(col(Setting.key).startswith(_PREFIX)))
    return sorted(rows, key=_time_of, reverse=True)


def _time_of(row: Setting) -> int:
    return int(row.key.removeprefix(_PREFIX))
