"""Many sessions in one zip file or folder. Only one text file is in memory at a time."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import BinaryIO

from companion.notation.text import MAX_BYTES
from companion.problem import Problem
from companion.words.language import _


def _is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def unpacked(file: BinaryIO, source: str) -> Iterator[tuple[str, bytes, float]]:
    """Yields each file in a zip, or else itself, with the share that is done. A long one is cut."""
    start = file.read(MAX_BYTES + 1)
    if not _is_zip(start):
        yield source, start, 1
        return
    archive = _opened(file if file.seekable() else io.BytesIO(start), source)
    names = _sessions_in(archive)
    for done, name in enumerate(names, 1):
        try:
            with archive.open(name) as member:
                text = member.read(MAX_BYTES + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise _broken(source) from None
        yield name, text, done / len(names)


def sessions_under(folder: Path) -> list[Path]:
    inside = (path for path in folder.rglob("*") if _is_session(path.relative_to(folder)))
    return sorted(path for path in inside if path.is_file())


def holds_none(source: str) -> Problem:
    words = _("{file} holds no sessions. Save a session as plain text, ending in .txt.")
    return Problem(words.format(file=source))


def packed(files: Iterable[tuple[str, str]]) -> bytes:
    into = io.BytesIO()
    with packing(into) as archive:
        for name, text in files:
            archive.writestr(name, text)
    return into.getvalue()


def packing(into: io.BytesIO) -> zipfile.ZipFile:
    return zipfile.ZipFile(into, "w", zipfile.ZIP_DEFLATED)


def _opened(file: BinaryIO, source: str) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(file)
    except zipfile.BadZipFile:
        raise _broken(source) from None
    if not _sessions_in(archive):
        raise holds_none(source)
    return archive


def _sessions_in(archive: zipfile.ZipFile) -> list[str]:
    return [name for name in archive.namelist() if _is_session(PurePath(name))]


def _is_session(path: PurePath) -> bool:
    """Not the hidden files that a Mac puts beside each."""
    hidden = any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    return path.suffix.lower() == ".txt" and not hidden


def _broken(source: str) -> Problem:
    return Problem(_("{file} is a damaged or locked zip file.").format(file=source))
