"""One data folder: its database, its settings and the sessions that are open."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from weakref import WeakValueDictionary

from sqlmodel import Session, col, func, select

from companion.services.store import sessions
from companion.services.store.live import LiveSession
from companion.services.store.signals import Signal
from companion.storage.database import Database, Persist
from models.preferences import Setting
from models.sessions import GameSession

# How the keys start of those settings that are no choices of the owner's.
PER_SESSION = "session "
EXCHANGE = "exchange "

Transaction = Session
# A window puts its own here. It raises to have a change taken back, and shown to the user first.
reviewer: ContextVar[Callable[[Transaction], None] | None] = ContextVar("reviewer", default=None)


class Repository:
    """The way in to everything that is stored."""

    def __init__(self, folder: Path, persist: Persist | None = None) -> None:
        self.database = Database(folder, persist)
        # Every screen of one session shares one LiveSession, so each sees the others' taps.
        self._open: WeakValueDictionary[int, LiveSession] = WeakValueDictionary()
        self.leagues_changed = Signal()
        self.links_changed = Signal()
        self.reloaded = Signal()

    def live_session(self, session_id: int) -> LiveSession:
        if live := self._open.get(session_id):
            live.catch_up()
        if live is None or live.gone:
            live = self._open[session_id] = LiveSession(self.database, session_id)
            live.marked = self.leagues_changed
        return live

    def reload(self) -> None:
        """Tells the open sessions and the screens that the book has changed."""
        for live in list(self._open.values()):
            live.catch_up()
        self.links_changed()
        self.leagues_changed()
        self.reloaded()

    def last_played(self, group: str | None = None) -> GameSession | None:
        """The session that was last tapped on this device, in this group or in any."""
        latest = select(GameSession).where(
            GameSession.touched > 0,
            col(GameSession.deleted).is_not(True),
            ~col(GameSession.unsound),
        )
        if group is not None:
            latest = latest.where(col(GameSession.group_id).concat("") == group)  # not by its index
        with self.database.read() as db:
            return db.exec(latest.order_by(col(GameSession.touched).desc()).limit(1)).first()

    def uncounted(self) -> int:
        """Returns how many sessions have changed since they were last summarised."""
        with self.database.read() as db:
            return db.exec(select(func.count()).where(col(GameSession.stale).is_(True))).one()

    def has_a_competition(self, group: str) -> bool:
        return self._any("SELECT 1 FROM competition WHERE group_id = ? AND NOT deleted", group)

    def in_a_match(self, session_id: int) -> bool:
        return self._any("SELECT 1 FROM matchtable WHERE session_id = ?", session_id)

    def has_a_scorers_link(self, session_id: int) -> bool:
        fresh = "used > strftime('%s', 'now', '-1 day') + 0"
        query = f"SELECT 1 FROM link WHERE role = 'scorer' AND {fresh} AND target = ?"
        return self._any(query, session_id)

    def successor(self, live: LiveSession) -> int | None:
        """The session that has the identity of one that is gone."""
        with self.database.read() as db:
            row = sessions.with_identity(db, live.row.identity)
        return row.id if row else None

    def settings(self) -> dict[str, str]:
        general = ~(
            col(Setting.key).startswith(PER_SESSION) | col(Setting.key).startswith(EXCHANGE)
        )
        with self.database.read() as db:
            return dict(db.exec(select(Setting.key, Setting.value).where(general)).all())

    async def remember(self, key: str, value: str) -> None:
        async with self.database.write() as db:
            db.merge(Setting(key=key, value=value))

    def _any(self, query: str, about: int | str) -> bool:
        """Asked without the league's models, which a start would otherwise wait for."""
        with self.database.read() as db:
            return db.connection().exec_driver_sql(query, (about,)).first() is not None

    def close(self) -> None:
        self.database.close()
