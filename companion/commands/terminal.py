"""Files in, and files, JSON and progress out."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from companion.problem import Problem


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            yield file
    except OSError as error:
        raise Problem(f"{name}: cannot be read: {error.strerror}") from None


def read(name: str, most: int = -1) -> bytes:
    with opened(name) as file:
        return file.read(most)


def write(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    try:
        try:
            path.parent.mkdir(exist_ok=True)
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"{path}: cannot be written: {error.strerror}") from None


def print_json(value: object) -> None:
    print(json.dumps(value))


def progress(done: int, total: int) -> None:
    """One changing line on a terminal; in a log, a line for every hundred."""
    if sys.stderr.isatty() and total > 1:
        print(f"{done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)
    elif done % 100 == 0:
        print(f"{done} of {total}", file=sys.stderr)
