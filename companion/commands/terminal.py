"""Files in, and files, JSON and progress out."""

import json
import sys
from pathlib import Path

from companion.problem import Problem


def read(name: str, most: int = -1) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(most)
        with open(name, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise Problem(f"{name}: cannot be read: {error.strerror}") from None


def write(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    try:
        try:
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
