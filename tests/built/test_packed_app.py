"""What `flet build` would pack: read-only bytecode, with a phone's packages in a zip."""

import compileall
import shutil
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.browser.driver import ROOT
from tests.built.flutter import BuiltApp
from tests.built.project import FLET, PHONES_CORE, needs, pip_install

pytestmark = [
    pytest.mark.packaging,
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it imitates the other systems on Linux"),
]
NORTH = "South & North"


class Packed(NamedTuple):
    app: Path
    packages: list[Path]


def compiled(folder):
    assert compileall.compile_dir(folder, legacy=True, quiet=1)
    for source in folder.rglob("*.py"):
        source.unlink()
    return folder


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    excluded = {ROOT / name for name in FLET["app"]["exclude"]}

    def left_out(at, names):
        return [name for name in names if Path(at, name) in excluded or name == "__pycache__"]

    app = compiled(shutil.copytree(ROOT, folder / "app", ignore=left_out))
    files = sorted(app.rglob("*"))
    for path in files:
        path.chmod(0o555)

    pure, native = folder / "pure", folder / "native"
    core = f"pydantic-core=={PHONES_CORE}"
    done = pip_install("--no-compile", "--target", pure, *needs("android"), core)
    assert done.returncode == 0, done.stderr
    native.mkdir()
    (pure / "pydantic_core").rename(native / "pydantic_core")  # no zip can hold what it needs
    shutil.copy(Path(__file__).with_name("dart_bridge.py"), native)
    yield Packed(app, [Path(shutil.make_archive(pure, "zip", compiled(pure))), native])
    assert sorted(app.rglob("*")) == files


@pytest.fixture
def start(packed, tmp_path):
    def start(platform, home="phone", route="/"):
        (tmp_path / home).mkdir(exist_ok=True)
        return apps.enter_context(closing(BuiltApp(packed, platform, tmp_path / home, route)))

    with ExitStack() as apps:
        yield start


def begin_a_game(app):
    app.tap("All Fours", "Keeping score", "Quick", "Start with four unnamed players", "Kick: 6")
    app.sees(f"{NORTH}: 2.")
    return app


def test_only_the_app_is_packed(packed):
    names = {path.name for path in packed.app.iterdir()}
    assert names == {"assets", "companion", "main.pyc", "models", "pyproject.toml", "seeds"}


def test_a_game_outlasts_the_screen_and_the_process_and_a_backup_is_asked_for(start, tmp_path):
    app = begin_a_game(start("android"))
    app.open_anew()
    app.tap(f"High to {NORTH}")
    app.sees(f"{NORTH}: 3.")
    app.close()

    app = start("android")
    app.sees(f"{NORTH}: 3.")
    app.press_back()
    app.sees("Uninstalling this app deletes your scores")
    app.tap("Save a backup")
    assert app.was_asked("save_file")["src_bytes"].startswith(b"SQLite")
    app.loses("Save a backup")
    assert (tmp_path / "phone/app/chalk.db").exists()
    app.tap("More", "Files and backups", "Look at a sample season")
    app.sees("1. Ulla")


def test_a_game_goes_from_an_ipad_to_a_chat_and_its_link_opens_the_app(start):
    ipad = begin_a_game(start("ios", "ipad"))
    ipad.tap("Menu", "Share", "To another phone")
    ipad.sees("choose Receive and then Paste")
    assert "Scan" not in ipad.words()
    ipad.tap("Send to a chat")
    shared = ipad.was_asked("share_text")
    assert shared["share_position_origin"] == {"x": 195, "y": 422, "width": 1, "height": 1}
    how, link = shared["text"].splitlines()
    assert "choose Receive" in how
    for target in "android", "ios":
        assert link.startswith("{scheme}://{host}/receive/".format(**FLET[target]["deep_linking"]))

    phone = start("android", route=link.removeprefix("chalk://app"))
    phone.tap("Leave it")
    phone.sees("A link or a code")
    assert "Scan" not in phone.words()
    phone.was_asked("push_route")  # the address moves on a moment after the screen
    phone.follow_link(link)
    phone.tap("Carry on here")
    phone.sees(f"{NORTH}: 2.")


def test_a_desktop_package_keeps_the_commands_book(start, chalk, monkeypatch, tmp_path):
    app = begin_a_game(start("linux", "laptop"))
    app.tap("Back")
    app.sees("Your scores are only on this computer")
    monkeypatch.delenv("CHALK_DATA")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "laptop"))
    assert [session["score"] for session in chalk("history", "--json")] == [[2, 0]]
