"""Times and identities."""

import os
from datetime import date, datetime, timedelta

_DAY_BREAKS = timedelta(hours=6)


def instant() -> datetime:
    return datetime.now().astimezone()


def now() -> datetime:
    return instant().replace(microsecond=0)


def evening_of(started: datetime) -> date:
    """By the table's own clock. The small hours belong to the evening before."""
    return (started - _DAY_BREAKS).date()


def new_identity() -> str:
    return os.urandom(12).hex()
