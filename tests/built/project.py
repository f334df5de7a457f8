"""What `flet build` reads in pyproject.toml, and pip as it runs it."""

import subprocess
import sys
import tomllib

from tests.browser.driver import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FLET = PROJECT["tool"]["flet"]
PHONES_CORE = "2.47.0"  # of pydantic: the only one that Flet has built for phones


def needs(target):
    return PROJECT["project"]["dependencies"] + FLET.get(target, {}).get("dependencies", [])


def pip_install(*arguments):
    command = [sys.executable, "-m", "pip", "install", "-q", "--only-binary", ":all:", *arguments]
    return subprocess.run(command, capture_output=True, text=True)
