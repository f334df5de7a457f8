"""The header lines that an export adds, each of which is fields with commas between."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from companion.notation.record import Detail
from companion.notation.text import excerpt, quoted, read_name, split_fields
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.words.language import _

T = TypeVar("T")

_FORMS = {
    "person": "name, identity",
    "in-group": "name, identity",
    "named": "identity, name, versions",
    "merged": "identity, identity, name, versions",
    "apart": "identity, identity, name, versions",
    "version": "detail, versions",
    "rewrote": "writer, count:places count:places",
    "paid-on": "identity, evening | tab",
    "paid-after": "identity, versions",
    "paid-besides": "identity, versions",
    "paid-moved": "identity, versions",
    "paid-by": "identity, payer's identity, payee's identity",
    "paid-chips": "identity, session's identity, chips, loser's place, winner's place",
    "paid-leaving": "identity, session's identity, minor units",
    "taken-in": "payment's identity, currency, stands | lapsed",
    "season": "identity, name, first evening, last evening | open | removed, versions",
    "departed": "identity, versions",
    "group-name": "name, versions",
    # These are for `older`.
    "paid-for": "identity, session's identity",
    "changed": "detail, date",
    "renamed": "identity, date",
    "alias": "identity, identity",
}
UNDER_A_TAB = "season", "departed", "group-name"
KEYS = (
    *(key for key in _FORMS if key not in UNDER_A_TAB),
    *("seen", "ticks", "colours", "paid-confirmed", "paid-balancing"),
)
_NONE = "none"


class Lines(Protocol):
    """A header, which reports a refusal by its line."""

    def each(self, key: str, read: Callable[[str], T]) -> list[T]: ...


def line(key: str, *fields: str | Versions) -> str:
    written = (quoted(text) if isinstance(text, str) else str(text) or _NONE for text in fields)
    return f"{key}: {', '.join(written)}"


def rows(header: Lines, key: str, read: Callable[..., T]) -> list[T]:
    """Returns each line of this key, read from its fields."""
    kinds = _FORMS[key].split(", ")

    def read_line(text: str) -> T:
        fields = split_fields(text, len(kinds))
        if len(fields) != len(kinds):
            raise not_as_its_form(key)
        *names, last = fields
        is_a_list = kinds[-1].endswith(("versions", "places"))  # which may be longer than a name
        return read(*map(read_name, names), last if is_a_list else read_name(last))

    return header.each(key, read_line)


def not_as_its_form(key: str) -> Problem:
    form = f"{key.capitalize()}: {_FORMS[key]}"
    return Problem(_("Write this line like '{form}'.").format(form=form))


def read_versions(text: str) -> Versions:
    return Versions() if text.lower() == _NONE else Versions.read(text)


def read_detail(text: str) -> Detail:
    if text.lower() not in list(Detail):
        words = _("'{text}' is not a detail of a session. The details are: {details}.")
        raise Problem(words.format(text=excerpt(text), details=", ".join(Detail)))
    return Detail(text.lower())
