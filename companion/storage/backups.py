"""Whole copies of the file, made through SQLite so that they are sound while it is in use."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from companion.storage import scratch, seal, upgrades
from companion.storage.errors import Unusable, cut_or_altered, explained

SUFFIX = ".chalk"
KEPT = {"auto": 7, "before-upgrade": 3, "before-restore": 3}
_NOT_IN_A_NAME = re.compile(r'[<>:"\\|?*]')  # on Windows. A backup may be named by its time
_STAMP = "%Y%m%dT%H%M%S%fZ"


class Backup(NamedTuple):
    """One of the copies in the data folder."""

    made: datetime
    reason: str
    path: Path


def listed(database: Path) -> list[Backup]:
    """Newest first. Files that we did not name are not ours to list or rotate."""
    found = []
    for path in (database.parent / "backups").glob(f"*{SUFFIX}"):
        stamp, _dash, reason = path.stem.partition("-")
        try:
            made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
        except ValueError:
            continue
        if reason in KEPT:
            found.append(Backup(made, reason, path))
    now = datetime.now(UTC)  # one from a clock that was ahead must not stay the newest for good
    return sorted(found, key=lambda backup: (backup.made <= now, backup), reverse=True)


def clear_unfinished(database: Path) -> None:
    scratch.clear(database.parent)
    scratch.clear(database.parent / "backups")


def last_good(database: Path) -> Backup | None:
    """The newest backup that is not damaged."""
    for backup in listed(database):
        try:
            with _checked(backup.path.read_bytes(), backup.path.name):
                return backup
        except (Unusable, OSError):
            continue
    return None


def make(database: Path, reason: str) -> Path:
    """A checked copy in `backups/`, which may push out the oldest of its kind."""
    target = database.parent / "backups" / f"{datetime.now(UTC):{_STAMP}}-{reason}{SUFFIX}"
    copy(database, target)
    for old in [b for b in listed(database) if b.reason == reason][KEPT[reason] :]:
        old.path.unlink(missing_ok=True)
    return target


def copy(database: Path, target: Path) -> None:
    upgrades.verify(database)  # a damaged copy must never push a good one out
    with explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch.folder_in(target.parent) as folder:
            draft = folder / target.name
            with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(draft)) as to:
                live.backup(to)
                # A backup gets passed around, and restoring one must not revive a revoked link.
                to.executescript("PRAGMA secure_delete = ON; DELETE FROM link")
                to.execute("PRAGMA journal_mode = DELETE")  # one file, which a phone can open
            seal.add(draft)
            draft.replace(target)


def restore(database: Path, data: bytes, name: str) -> None:
    """Nothing changes until the backup has been verified and the present file put by."""
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
        with _checked(data, name, beside=database) as draft:
            with closing(sqlite3.connect(draft, isolation_level=None)) as backup:
                upgrades.upgrade(backup, draft)
                if _put_by(database):
                    # Through SQLite, so that another open Chalk sees it whole or not at all.
                    with closing(sqlite3.connect(database, timeout=1)) as live:
                        backup.backup(live, progress=_give_up_if_locked)
                    return
            draft.replace(database)


@contextmanager
def _checked(data: bytes, name: str, beside: Path | None = None) -> Iterator[Path]:
    """A backup as a sound database in a temporary folder."""
    with scratch.folder_in(beside and beside.parent) as folder:
        draft = Path(folder, _NOT_IN_A_NAME.sub(".", Path(name).name)[:80].strip(". ") or "backup")
        whole = seal.intact(data)
        draft.write_bytes(whole or data)
        upgrades.identify(draft)  # a foreign or newer file is named as such
        if whole is None:
            raise cut_or_altered(draft)
        upgrades.verify(draft)
        yield draft


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = status
        raise error


def _put_by(database: Path) -> bool:
    """True where the file is sound and still in place."""
    if not database.exists():
        return False
    try:
        make(database, "before-restore")
    except Unusable:
        stamp = f"{datetime.now(UTC):{_STAMP}}"
        for end in ("-wal", "-shm", ""):
            if (part := database.with_name(database.name + end)).exists():
                part.rename(database.with_name(f"unusable-{stamp}.db{end}"))
        return False
    return True
