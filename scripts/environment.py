"""Sets up `.venv` in the checkout, with nothing but Python to start from."""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CAMERA = ("onnxruntime", "pi-heif", "pillow")


class Failed(Exception):
    """Its text is all that the command printed."""


def prepare(extras: str) -> None:
    """Installs again only when `pyproject.toml` has changed or the checkout has moved."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the user has
        sys.exit("Chalk needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Chalk in .venv. This takes a minute, once.", flush=True)
    try:
        _output(sys.executable, "-m", "venv", str(VENV))
        _install(extras)
    except Failed as failure:
        sys.exit(f"{failure}\n\nChalk could not be set up. {_cause(str(failure))}")
    _say_what_is_left_out()
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)


def _install(extras: str) -> None:
    # Most computers have no compiler, so an older wheel is better than newer source.
    install = "install", "--quiet", "--prefer-binary", "--only-binary", ",".join(CAMERA), "-e"
    try:
        _pip(*install, f".[{extras}]")
    except Failed as failure:
        if not any(f"No matching distribution found for {name}" in str(failure) for name in CAMERA):
            raise
        _pip(*install, f".[{extras.replace('app', 'no-camera')}]")


def _say_what_is_left_out() -> None:
    installed = _pip("list", "--format=freeze").replace("_", "-")
    if "onnxruntime==" not in installed:
        left_out = "the camera"
    elif "pi-heif==" not in installed:
        left_out = "HEIC photos"
    else:
        return
    print(f"Chalk runs without {left_out}, for lack of a package for this Python and system.")
    print("docs/installing.md says what is made for which.", flush=True)


def _cause(printed: str) -> str:
    """Without a connection, pip's last error only says that a package does not exist."""
    if "ensurepip is not" in printed:
        return "This Python lacks ensurepip. On Debian or Ubuntu, install python3-venv."
    if broken := re.findall(r"connection broken by '(.+)': /", printed):
        without_objects = re.sub(r"<.*?>[:,] ", "", broken[-1])
        return f"The package index could not be reached: {without_objects}"
    errors: list[str] = re.findall(r"^\s*(?:ERROR|Error): (.+)", printed, re.MULTILINE)
    return errors[-1] if errors else "The cause is above."


def _pip(*arguments: str) -> str:
    return _output(str(PYTHON), "-m", "pip", "--disable-pip-version-check", *arguments)


def _output(*command: str) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failed((done.stdout + done.stderr).strip())
    return done.stdout
