"""Backups as a user meets them: automatic, saved by hand, and restored."""

import asyncio
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

from companion.services.store.clock import now
from companion.services.store.repository import Repository
from companion.storage import backups as files
from companion.storage import upgrades
from companion.storage.backups import Backup
from companion.storage.database import FILE
from companion.storage.errors import NotBackedUp, NotSaved, Unusable, explained

__all__ = ["Backup", "NotBackedUp", "NotSaved", "Unusable"]

EVERY = timedelta(hours=12)
AFTER_PLAY = timedelta(minutes=30)  # so that one evening's endings do not flush the older copies
_SLACK = timedelta(minutes=1)  # within which a backup is not one from a clock that was ahead


async def back_up_if_due(repository: Repository, every: timedelta = EVERY) -> None:
    """Also the moment at which the whole file is checked for damage."""
    if sys.platform == "emscripten":  # which has no threads
        async with repository.database.saving():
            _back_up_if_due(repository.database.path, every)
    else:
        await asyncio.to_thread(_back_up_if_due, repository.database.path, every)


def _back_up_if_due(path: Path, every: timedelta) -> None:
    automatic = (backup for backup in files.listed(path) if backup.reason == "auto")
    latest = next((backup for backup in automatic if backup.made <= now() + _SLACK), None)
    changed = max(
        part.stat().st_mtime for part in path.parent.glob(f"{FILE}*") if _holds_data(part)
    )
    if latest is None or (now() - latest.made > every and changed > latest.made.timestamp()):
        try:
            files.make(path, "auto")
        except NotSaved as failure:
            raise NotBackedUp(failure) from failure
    elif sys.platform != "emscripten":
        upgrades.verify(path)


def _holds_data(part: Path) -> bool:
    return part.name == FILE or (part.name == f"{FILE}-wal" and part.stat().st_size > 0)


def holds_scores(folder: Path) -> bool:
    return (folder / FILE).exists()


@contextmanager
def checked(folder: Path, *, only_reading: bool) -> Iterator[Repository]:
    """For commands, which can afford to read the whole file before they trust it."""
    writable = os.access(folder, os.W_OK) and os.access(folder / FILE, os.W_OK)
    with tempfile.TemporaryDirectory() as scratch:
        if only_reading and not writable:  # even reading writes, to bring the caches up to date
            with explained(folder / FILE):
                for part in folder.glob(f"{FILE}*"):
                    shutil.copyfile(part, Path(scratch, part.name))
            folder = Path(scratch)
        if holds_scores(folder):
            upgrades.verify(folder / FILE)
        with closing(Repository(folder)) as repository:
            yield repository


def kept_backups(folder: Path) -> list[Backup]:
    return files.listed(folder / FILE)


def last_good(folder: Path) -> Backup | None:
    """The newest backup that is not damaged."""
    return files.last_good(folder / FILE)


def backup_file(repository: Repository) -> tuple[str, bytes]:
    name = f"chalk-{now():%Y-%m-%d-%H%M%S}{files.SUFFIX}"
    with tempfile.TemporaryDirectory() as scratch:
        files.copy(repository.database.path, Path(scratch, name))
        return name, Path(scratch, name).read_bytes()


async def restore(folder: Path, repository: Repository | None, data: bytes, name: str) -> None:
    """`repository` is None where the present file could not be opened."""
    if repository is None:
        files.restore(folder / FILE, data, name)
        return
    async with repository.database.saving():
        repository.close()
        files.restore(folder / FILE, data, name)
    repository.reload()
