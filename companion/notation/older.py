"""The lines that only formats 2 and 3 wrote, read as what an export of today would say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from companion.notation.dates import in_milliseconds, read_moment
from companion.notation.fields import Lines, read_detail, rows
from companion.notation.record import Answered, Detail, Person
from companion.notation.stamps import ID
from companion.notation.versions import Versions

_REMOVALS = "# taken back:"


def changed(header: Lines) -> list[tuple[Detail, Versions]]:
    return rows(header, "changed", lambda what, when: (read_detail(what), _named_by(when)))


def renamed(header: Lines) -> dict[str, Versions]:
    return dict(rows(header, "renamed", lambda who, when: (who, _named_by(when))))


def aliases(header: Lines, persons: Sequence[Person]) -> list[Answered]:
    names = {person.id: person.name for person in persons}
    return rows(header, "alias", lambda kept, gone: Answered(gone, kept, names.get(kept, "?")))


def removals(lines: Iterable[str]) -> Counter[str]:
    """Format 2 listed an entry once for each time that it was taken back."""
    listing = (line for line in lines if line.lstrip().startswith(_REMOVALS))
    return Counter(id_ for line in listing for id_ in re.findall(ID, line))


def also_paid_for(header: Lines) -> dict[str, list[str]]:
    """Returns the sessions that each payment of format 3 paid, and that did not come with it."""
    sessions = defaultdict[str, list[str]](list)
    for payment, session in rows(header, "paid-for", lambda *fields: fields):
        sessions[payment].append(session)
    return sessions


def _named_by(when: str) -> Versions:
    return Versions.named_by_time(in_milliseconds(read_moment(when)))
