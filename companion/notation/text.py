"""From a file as people save it to lines, names and numbers."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from companion.problem import Problem
from companion.words.language import _

T = TypeVar("T")

MAX_BYTES = 10 * 1024 * 1024
MAX_NAME = 60
MAX_NUMBER = 1_000_000

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# With the marks of writing direction, which chats and contact lists put round a name.
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"|[“”]([^“”]*+)”')
RESERVED = ("none", "tie", "kitty")


class BadLine(Problem):
    """A refusal that names its file and line."""

    def __init__(self, source: str, line: int, message: str) -> None:
        super().__init__(f"{source}:{line}: {message}")
        self.line = line
        self.message = message


def decode(data: bytes, source: str) -> str:
    """A file's text, with one kind of line ending and nothing invisible."""
    import chardet  # a phone's start needs no file read

    if len(data) > MAX_BYTES:
        raise BadLine(source, 1, _("The file is over the limit of 10 MB. Split it."))
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)
    if found["encoding"] is None or "\0" in (text := data.decode(found["encoding"], "replace")):
        raise BadLine(source, 1, _("This is not a text file. Save it as plain text in UTF-8."))
    return cleaned(text)


def cleaned(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def split_comment(line: str, no_comment: str = "") -> tuple[str, str]:
    """A line in single spaces, and its comment. `no_comment` matches any # that is text."""
    comment = ""
    if "#" in line and (kept := re.match(f'(?:"[^"]*+"|“[^“”]*+”|[^#]|{no_comment})*+', line)):
        line, comment = kept[0], line[kept.end() :]
    return " ".join(line.split()), comment


def uncommented(line: str, no_comment: str = "") -> str:
    return split_comment(line, no_comment)[0]


def despite_full_stop(read: Callable[[str], T], text: str) -> T:
    """A full stop is tried first as part of the text, since a name may end in one."""
    try:
        return read(text)
    except Problem:
        if not text.endswith("."):
            raise
        return read(text[:-1].rstrip())


def tidy(text: str) -> str:
    """Typed text as it is stored: one line, single spaces, composed accents."""
    shown = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", "".join(shown))).split())


def read_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Problem(_("A name is missing."))
    if len(name) > MAX_NAME:
        raise Problem(_("A name is over the limit of 60 characters. Shorten it."))
    return name


def folded(name: str) -> str:
    """Names that fold alike are one name."""
    return tidy(name).casefold().replace("’", "'")


def unaccented(text: str) -> str:
    """For searching, so that jose finds José."""
    apart = unicodedata.normalize("NFKD", folded(text))
    return "".join(letter for letter in apart if not unicodedata.combining(letter))


def read_number(text: str, least: int = 0) -> int:
    found = re.fullmatch(
        r"([+-]?) ?0*([0-9]+)", text.strip()[:40].replace("−", "-").replace("–", "-")
    )
    if not found:
        raise Problem(_("'{text}' is not a whole number.").format(text=excerpt(text)))
    number = int(found[1] + found[2])
    if abs(number) > MAX_NUMBER or len(text.strip()) > 40:
        raise Problem(_("A number is over the limit of 1,000,000."))
    if number < least:
        raise Problem(_("The number must be at least {least}.").format(least=least))
    return number


def split_field(text: str, separator: str) -> tuple[str, bool, str | None]:
    """The first field, whether it was in quotes, and the rest if a separator follows."""
    text = text.strip()
    if found := _QUOTED.match(text):
        rest = text[found.end() :].lstrip()
        if not rest or rest.startswith(separator):
            field = found[2] if found[1] is None else found[1].replace('""', '"')
            return field, True, rest[1:].strip() if rest else None
    elif text.startswith('"'):
        raise Problem(_("A quote is not closed. Add the closing quote."))
    field, more, rest = text.partition(separator)
    return field.strip(), False, rest.strip() if more else None


def split_fields(text: str, most: int) -> list[str]:
    """Comma-separated fields. Stops at one more than `most`, which the caller refuses."""
    fields: list[str] = []
    rest: str | None = text
    while rest and len(fields) <= most:
        field, _quoted, rest = split_field(rest, ",")
        fields.append(field)
    return fields


def unquoted(text: str) -> str:
    """A field without the quotes that it may have."""
    return split_field(text, "\n")[0]


def quoted(text: str) -> str:
    """In quotes, if it would be misread without."""
    if re.search(r'[,:#"“”]', text) or text.casefold() in RESERVED:
        return '"' + text.replace('"', '""') + '"'
    return text


def excerpt(text: str) -> str:
    """Enough of a bad value to find it by, and nothing that a terminal would act on."""
    return tidy(text[:40]) + ("…" if len(text) > 40 else "")
