"""The time and identity of an entry, which an export writes in a comment beside it."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from companion.notation.dates import in_milliseconds
from companion.notation.entries import Entry

ID = r"\[([0-9a-f]{6}-[0-9]{1,9}|[0-9a-f]{10})\]"
_STAMP = re.compile(rf"(?:([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}) )?([0-9:]{{8}}\.[0-9]{{3}} )?{ID}")


class Stamp(NamedTuple):
    """What a file says of one entry."""

    id: str
    at: int | None


def read_stamps(comment: str, started: datetime | None) -> tuple[Stamp, ...]:
    found = _STAMP.findall(" ".join(comment.split()))
    return tuple(Stamp(id_, _read_time(day, clock, started)) for day, clock, id_ in found)


def write_stamps(entries: Iterable[Entry], started: datetime | None) -> str:
    return ", ".join(f"{_write_time(entry.at, started)}[{entry.id}]" for entry in entries)


def _read_time(day: str, clock: str, started: datetime | None) -> int | None:
    """On the session's clock, and on its first day unless another is named."""
    if not (clock and started):
        return None
    try:
        when = datetime.fromisoformat(f"{day or started.date()} {clock.strip()}")
    except ValueError:
        return None
    return (
        in_milliseconds(when.replace(tzinfo=started.tzinfo)) if 1900 <= when.year < 3000 else None
    )


def _write_time(at: int | None, started: datetime | None) -> str:
    if at is None or started is None:
        return ""
    when = started + timedelta(milliseconds=at - in_milliseconds(started))
    clock = when.time().isoformat("milliseconds")
    return f"{clock} " if when.date() == started.date() else f"{when.date()} {clock} "
