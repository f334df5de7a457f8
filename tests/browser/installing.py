"""Installs Chalk outside the checkout, from a wheel and then from a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.browser.driver import ROOT
from tests.drawn import jpeg, pile

IN_THE_BACKGROUND = ("nice",) if shutil.which("nice") else ()


class Tried(NamedTuple):
    """What one origin installed, and what its commands made."""

    files: dict[Path, bytes]
    read: bytes
    site: Path


def run(*command, cwd=None):
    done = subprocess.run([*IN_THE_BACKGROUND, *command], cwd=cwd, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def install_both_ways(folder):
    """The `chalk` that is left installed, and what each origin gave."""
    source, venv = _repository(folder / "source"), folder / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)  # as uv and pipx make it
    chalk = venv / ("Scripts" if os.name == "nt" else "bin") / "chalk"
    pip = sys.executable, "-m", "pip", "--python", venv
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
    clone = source.as_uri().replace("file://", "git+file://localhost")  # an old pip wants the host
    (folder / "pile.jpg").write_bytes(jpeg(pile("AH TS")))
    tried = []
    for name, origin in ("wheel", next(folder.glob("*.whl")).as_uri()), ("git", clone):
        run(*pip, "uninstall", "--yes", "chalk-scorekeeper")
        run(*pip, "install", "--no-compile", f"chalk-scorekeeper[app] @ {origin}")
        files = _own_files(venv)
        run(chalk, "site", name, cwd=folder)
        tried.append(Tried(files, run(chalk, "read", "pile.jpg", cwd=folder), folder / name))
    return chalk, tried


def _repository(folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    for command in ["init"], ["add", "."], [*author, "commit", "-m", "All"]:
        run("git", *command, cwd=folder)
    return folder


def _own_files(venv):
    [record] = venv.rglob("chalk_scorekeeper-*.dist-info/RECORD")
    names = (line.split(",")[0] for line in record.read_text().splitlines())
    paths = (record.parents[1] / name for name in names if ".dist-info" not in name)
    return {path: path.read_bytes() for path in paths}
