"""What can go wrong with the file, in the user's words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from companion.problem import Problem
from companion.words.language import _


class NotSaved(Problem):
    """A write failed as a whole."""


class NotBackedUp(Problem):
    """Only the automatic backup failed."""

    def __init__(self, failure: NotSaved) -> None:
        cause = _first_failure(failure.__cause__ or failure)
        words = _("Your scores are saved, but the automatic backup could not be made ({cause}).")
        super().__init__(words.format(cause=getattr(cause, "strerror", cause)))


class Unusable(Problem):
    """The file is damaged, foreign or from a newer Chalk. It has been left as it was."""


def damaged(path: Path) -> Unusable:
    return Unusable(_("{file} is damaged and was left untouched.").format(file=path.name))


def cut_or_altered(path: Path) -> Unusable:
    words = _("{file} is damaged: it was cut short or changed after it was saved.")
    return Unusable(words.format(file=path.name))


def foreign(path: Path) -> Unusable:
    return Unusable(_("{file} is not a Chalk file and was left untouched.").format(file=path.name))


def newer(path: Path) -> Unusable:
    words = _("{file} is from a newer Chalk and was left untouched. Update Chalk to open it.")
    return Unusable(words.format(file=path.name))


def disk_full() -> NotSaved:
    return NotSaved(_("Not saved: the storage is full. Free some space and try again."))


def not_persisted(failure: str) -> NotSaved:
    """From the name of the error that a browser gave."""
    if failure == "QuotaExceededError":
        return disk_full()
    return NotSaved(_("Not saved: the browser's storage failed ({cause}).").format(cause=failure))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what SQLite or the system raises into a `Problem` that names the file."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = _first_failure(error)
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from error
        if code == sqlite3.SQLITE_FULL:
            raise disk_full() from error
        if code == sqlite3.SQLITE_READONLY:
            raise _read_only(path) from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            words = _("Not saved: another program has locked {file}. Close it and try again.")
            raise NotSaved(words.format(file=path.name)) from error
        raise _failed(path, cause) from error
    except OSError as error:
        if error.errno == errno.EROFS:
            raise _read_only(path) from error
        raise _failed(path, error.strerror) from error


def _first_failure(error: BaseException) -> BaseException:
    """After some failures SQLite rolls back by itself, and tidying up then fails too."""
    first = error
    while earlier := error.__context__:
        first, error = earlier if isinstance(earlier, sqlite3.Error) else first, earlier
    return first


def _read_only(path: Path) -> NotSaved:
    return NotSaved(_("Not saved: {file} is read-only.").format(file=path))


def _failed(path: Path, cause: object) -> NotSaved:
    words = _("Not saved: {file} cannot be used ({cause}).")
    return NotSaved(words.format(file=path, cause=cause))
