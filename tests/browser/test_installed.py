"""Chalk installed outside the checkout, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.browser.driver import ROOT, Server
from tests.drawn import jpeg, pile

pytestmark = [pytest.mark.browser, pytest.mark.packaging]


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True).stdout


def test_an_installed_chalk_has_its_presets_and_assets(tmp_path, phones):
    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m",
        "All",
        cwd=source,
    )
    run(sys.executable, "-m", "venv", "--without-pip", venv)  # as uv and pipx make it
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    pip = sys.executable, "-m", "pip", "--python", venv
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    wheel = next(tmp_path.glob("*.whl"))
    clone = source.as_uri().replace("file://", "git+file://localhost")  # an old pip wants the host
    for number, origin in enumerate([wheel.as_uri(), clone]):
        run(*pip, "install", "--no-compile", f"chalk-scorekeeper[app] @ {origin}")
        server = Server(tmp_path / f"data-{number}", command=[programs / "chalk"], cwd=tmp_path)
        try:
            phone, missing = phones(), []
            phone.page.on(
                "response", lambda r, missing=missing: r.status < 400 or missing.append(r.url)
            )
            phone.open(server.url).tap("Look at a sample season")
            phone.sees("1. Ulla")
            phone.sit_down("All Fours", ["Marva", "Nils"], "Tobago…")
            phone.tap("Kick: 2")
            phone.sees("Marva: 2.")
            phone.shot("installed")
            assert missing == []
        finally:
            server.kill()
        (tmp_path / "pile.jpg").write_bytes(jpeg(pile("AH TS")))
        assert b"pile.jpg: TS AH" in run(programs / "chalk", "read", "pile.jpg", cwd=tmp_path)
        run(programs / "chalk", "site", tmp_path / "site", cwd=tmp_path)
        assert list(tmp_path.glob("site/app-*/app/seeds/presets.toml"))
        run(*pip, "uninstall", "--yes", "chalk-scorekeeper")
