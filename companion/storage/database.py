"""The open file. A write is one transaction, durable before it returns."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from sqlalchemy import QueuePool
from sqlmodel import Session, create_engine

from companion.storage import backups, upgrades
from companion.storage.errors import explained

FILE = "chalk.db"
LOCK_WAIT = 1.0  # seconds

# On a phone the files live in memory, and this copies their changes to the browser's storage.
Persist = Callable[[], Awaitable[None]]


class Database:
    """The SQLite file in a data folder, made or upgraded as it is opened."""

    def __init__(self, folder: Path, persist: Persist | None = None) -> None:
        self.folder = folder
        self.path = folder / FILE
        self._persist = persist
        self._writing = asyncio.Lock()
        self._waiting: list[Callable[[], None]] | None = None  # for the save that is under way
        with explained(self.path):
            self._prepare()
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with explained(self.path), Session(self._engine) as db:
            db.connection().exec_driver_sql("BEGIN")
            yield db

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """The body must not await, or a reader could meet the lock."""
        async with self.saving():
            with explained(self.path), Session(self._engine, expire_on_commit=False) as db:
                db.connection().exec_driver_sql("BEGIN IMMEDIATE")
                yield db
                db.commit()

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        """One change to the folder's files at a time, since a failed save takes back them all."""
        async with self._writing:
            waiting = self._waiting = []
            try:
                yield
                await self._make_durable()
            finally:
                self._waiting = None
                for look in waiting:
                    look()

    @property
    def is_saving(self) -> bool:
        return self._waiting is not None

    def when_saved(self, look: Callable[[], None]) -> None:
        """Calls `look` as soon as the file holds nothing that may yet be taken back."""
        if self._waiting is None:
            look()
        else:
            self._waiting.append(look)

    @contextmanager
    def trial(self) -> Iterator[Session]:
        """A write that is always taken back, to see what it would do. It must not await."""
        with explained(self.path), Session(self._engine) as db:
            db.connection().exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def close(self) -> None:
        self._engine.dispose()

    async def _make_durable(self) -> None:
        if self._persist:
            try:
                await self._persist()
            except Exception:
                self.close()  # the files were put back as they were, under our connections
                raise

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
        connection.execute(f"PRAGMA journal_mode = {'MEMORY' if self._persist else 'WAL'}")
        connection.execute(f"PRAGMA synchronous = {'OFF' if self._persist else 'FULL'}")
        connection.execute("PRAGMA fullfsync = ON")  # or Apple's disks only promise to write
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _prepare(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        backups.clear_unfinished(self.path)
        if not self.path.exists():
            upgrades.create(self.path)
        upgrades.identify(self.path)
        with closing(
            sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
        ) as connection:
            if upgrades.version_of(connection, self.path) < upgrades.current_version():
                backups.make(self.path, "before-upgrade")
                upgrades.upgrade(connection, self.path)
