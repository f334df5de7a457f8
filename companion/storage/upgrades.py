"""The file's format: how it is recognised, made and brought up to date."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

from sqlmodel import MetaData, SQLModel, create_engine

from companion.storage import format_2, format_3, format_4
from companion.storage.errors import damaged, explained, foreign, newer

APPLICATION_ID = 0x43484C4B  # "CHLK"
_MAGIC = b"SQLite format 3\0"
# Each with the format that it came in.
TABLES = {
    **dict.fromkeys(["competition", "decision", "entry", "fixture", "link", "matchtable"], 1),
    **dict.fromkeys(["payment", "player", "preset", "seat", "session", "setting"], 1),
    **dict.fromkeys(["summary", "total"], 1),
    **dict.fromkeys(["balance", "checkpoint", "playergroup", "posting", "vacatedseat"], 2),
    **dict.fromkeys(["merge", "season"], 3),
    **dict.fromkeys(["departure", "takenin"], 4),
}

# STEPS[0] takes format 1 to 2, and so on. A released step is never changed.
STEPS: list[Callable[[sqlite3.Connection], None]] = [
    format_2.upgrade,
    format_3.upgrade,
    format_4.upgrade,
]


def current_version() -> int:
    return len(STEPS) + 1


def schema() -> MetaData:
    """Every table. A start loads only those that it uses, since each takes a phone some time."""
    for module in ("leagues", "people", "preferences", "sessions", "summaries"):
        import_module(f"models.{module}")
    return SQLModel.metadata


def create(path: Path) -> None:
    """Built under another name, so that a file with ours is always whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    draft.unlink(missing_ok=True)
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(draft))
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN")
        schema().create_all(connection)
        connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {current_version()}")
    engine.dispose()
    if path.exists():  # another process was quicker
        draft.unlink()
    else:
        draft.replace(path)


def identify(path: Path) -> None:
    """Refuses what is not ours without writing to it."""
    address = quote(os.fsencode(path.resolve().as_posix()), "/:")  # `as_uri` has slow imports
    try:
        with closing(sqlite3.connect(f"file:{address}?mode=ro", uri=True)) as probe:
            marks = "SELECT * FROM pragma_application_id, pragma_user_version, pragma_page_count"
            application, version, pages = probe.execute(marks).fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            return  # locked, which the next step reports
        # Only as a last resort: closing a plain handle drops this process's locks on the file.
        with explained(path), path.open("rb") as file:
            header = file.read(100)
        application = int.from_bytes(header[68:72])
        version = int.from_bytes(header[60:64])
        pages = bool(header.strip(b"\0")) and not (header.startswith(_MAGIC) and len(header) < 100)
    if not pages:
        raise damaged(path)
    if application != APPLICATION_ID:
        raise foreign(path)
    if version > current_version():
        raise newer(path)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > current_version():
        raise newer(path)
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version < 1 or any(
        since <= version and name not in tables for name, since in TABLES.items()
    ):
        raise damaged(path)
    return version


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    """All steps in one transaction: a failure leaves the old format whole."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in STEPS[version_of(connection, path) - 1 :]:  # another process may have done it
            try:
                step(connection)
            except (ValueError, TypeError) as error:
                raise damaged(path) from error
        connection.execute(f"PRAGMA user_version = {current_version()}")


def verify(path: Path) -> None:
    """Reads every page, so it takes time in proportion to the history."""
    identify(path)
    with explained(path), closing(sqlite3.connect(path)) as connection:
        version_of(connection, path)
        if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise damaged(path)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise damaged(path)
