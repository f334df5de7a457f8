"""Many sessions in one zip file, for devices that save and pick one file at a time."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from companion.notation.text import MAX_BYTES
from companion.problem import Problem
from companion.words.language import _


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def count(data: bytes, source: str) -> int:
    return len(_sessions_in(_opened(data, source))) if is_archive(data) else 1


def unpacked(data: bytes, source: str) -> Iterator[tuple[str, bytes]]:
    """The file itself, or each text file in it. An oversized one is cut, then refused by size."""
    if not is_archive(data):
        yield source, data
        return
    archive = _opened(data, source)
    for name in _sessions_in(archive):
        try:
            with archive.open(name) as member:
                text = member.read(MAX_BYTES + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise _broken(source) from None
        yield name, text


def _opened(data: bytes, source: str) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except zipfile.BadZipFile:
        raise _broken(source) from None
    if not _sessions_in(archive):
        words = _("{file} holds no sessions. Save a session as plain text, ending in .txt.")
        raise Problem(words.format(file=source))
    return archive


def _sessions_in(archive: zipfile.ZipFile) -> list[str]:
    names = archive.namelist()
    return [name for name in names if name.lower().endswith(".txt") and "__MACOSX" not in name]


def _broken(source: str) -> Problem:
    return Problem(_("{file} is a damaged or locked zip file.").format(file=source))


def packing(into: io.BytesIO) -> zipfile.ZipFile:
    return zipfile.ZipFile(into, "w", zipfile.ZIP_DEFLATED)
