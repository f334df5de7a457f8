"""Folders for a copy that is not whole yet. One that a kill leaves is cleared at the next start."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_PREFIX = "unfinished-"
_LOCK = ".lock"


@contextmanager
def folder_in(parent: Path | None) -> Iterator[Path]:
    """It is locked while in use, since another Chalk may start meanwhile."""
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent) as name, _locked(Path(name)):
        yield Path(name)


def clear(parent: Path) -> None:
    for lock in parent.glob(f"{_PREFIX}*/{_LOCK}"):
        with suppress(sqlite3.Error, OSError):
            with _locked(lock.parent):
                pass  # so whoever made it has gone
            shutil.rmtree(lock.parent)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's lock is the one that every system has, and that goes with its process."""
    with closing(sqlite3.connect(folder / _LOCK, timeout=0, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
