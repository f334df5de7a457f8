"""Sets up `.venv` in the checkout, with nothing but Python to start from."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str) -> None:
    """Installs again only when `pyproject.toml` has changed or the checkout has moved."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the user has
        sys.exit("Chalk needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Chalk in .venv. This takes a minute, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    if run("pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".[{extras}]"):
        sys.exit("Could not install Chalk's packages. Check the connection and try again.")
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)
