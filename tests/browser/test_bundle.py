"""What `flet build` would pack: read-only, bytecode only, and with the lowest pydantic allowed."""

import compileall
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from companion.web.listening import listen
from tests.browser.driver import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.packaging, pytest.mark.slow]


def test_the_app_starts_from_exactly_the_files_that_would_be_packed(tmp_path, phones):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    excluded = {ROOT / name for name in project["tool"]["flet"]["app"]["exclude"]}
    bundle, lowest = tmp_path / "bundle", tmp_path / "lowest"
    shutil.copytree(
        ROOT,
        bundle,
        ignore=lambda at, names: [
            n for n in names if Path(at, n) in excluded or n == "__pycache__"
        ],
    )
    assert {path.name for path in bundle.iterdir()} == {
        "assets",
        "companion",
        "main.py",
        "models",
        "pyproject.toml",
        "seeds",
    }
    compileall.compile_dir(bundle, legacy=True, quiet=1)
    for source in bundle.rglob("*.py"):
        source.unlink()
    packed = sorted(bundle.rglob("*"))
    for path in packed:
        path.chmod(0o555)
    floor = re.search(r"pydantic>=([\d.]+)", str(project["project"]["dependencies"]))[1]
    # That pydantic has no wheels for Python 3.14, where the installed one stands in for it.
    if sys.version_info < (3, 14):
        install = [sys.executable, "-m", "pip", "install", "--target", lowest, f"pydantic=={floor}"]
        subprocess.run(install, check=True, capture_output=True)
    with listen(0) as free:
        port = free.getsockname()[1]
    flet = {
        "FORCE_WEB_SERVER": "1",
        "SERVER_IP": "127.0.0.1",
        "SERVER_PORT": str(port),
        "WEB_NO_CDN": "1",
    }
    flet |= {"APP_STORAGE_DATA": str(tmp_path / "data"), "DISPLAY_URL_PREFIX": "at"}
    env = os.environ | {f"FLET_{name}": value for name, value in flet.items()}
    env |= {"CHALK_DATA": "", "PYTHONPATH": str(lowest), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [sys.executable, "main.pyc"], cwd=bundle, env=env, stdout=subprocess.PIPE
    ) as app:
        try:
            assert app.stdout.readline().startswith(b"at http://127.0.0.1")
            phone = phones()
            # This is Flet's own page, not ours, and it would ask a CDN for a runtime.
            phone.page.route(re.compile(r"^https://"), lambda route: route.abort())
            phone.open(f"http://127.0.0.1:{port}/").tap(
                "Look at a sample season", "History", "Ingrid +54…"
            )
            phone.sees("The stacks, deal by deal")
        finally:
            app.kill()
    assert (tmp_path / "data" / "chalk.db").exists()
    assert sorted(bundle.rglob("*")) == packed
