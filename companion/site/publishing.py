"""Writes a site into a folder, such that the folder holds a whole site at every moment."""

import json
from contextlib import suppress
from pathlib import Path

from companion.problem import Problem
from companion.site.assembly import Site

LIST = ".chalk-site.json"  # the files that are ours to replace and remove
_LAST = ("manifest.json", "index.html", "sw.js")


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Problem(f"{folder} is a file. Name a folder.")
    shown = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if shown and not (folder / LIST).is_file():
        raise Problem(f"{folder} holds other files, which were left alone. Name an empty folder.")


def publish(site: Site, folder: Path) -> None:
    """The new version's folder is filled before the page points at it, and the old goes last."""
    check(folder)
    try:
        earlier = _ours(folder)
        _write(folder / LIST, json.dumps(sorted(earlier | site.keys())).encode())
        for name in sorted(site, key=lambda name: name in _LAST and _LAST.index(name) + 1):
            _write(folder / name, site[name])
        for name in earlier - site.keys():
            _remove(folder, name)
        _write(folder / LIST, json.dumps(sorted(site)).encode())
    except OSError as error:
        raise Problem(f"{folder}: cannot be written: {error.strerror}") from None


def _ours(folder: Path) -> set[str]:
    try:
        names = set(map(str, json.loads((folder / LIST).read_bytes())))
    except (FileNotFoundError, TypeError, ValueError):
        return set()
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".chalk-draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # which is raised by the first folder that is not empty
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
