import asyncio
import gc
import inspect
import json
import os
import time
from uuid import uuid4

import pytest
from hypothesis import settings
from sqlalchemy import Engine, event

from companion.cli import main
from companion.services.store.repository import Repository
from companion.ui.widgets import tap_guard
from companion.words.language import speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


class StatementsOfAnyEngine(dict):
    """SQLAlchemy compiles anew for each engine, first in its keys. The tests open hundreds."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


COMPILED = StatementsOfAnyEngine()


@event.listens_for(Engine, "engine_connect")
def share_compiled_statements(connection):
    connection.execution_options(compiled_cache=COMPILED)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also the tests that are marked slow")
    parser.addoption("--in-browser", action="store_true", help="play every journey in Chromium")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """One process runs all that needs a browser, and the other tests are shared out beside it."""
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if _is(item, "slow")])
        items[:] = [item for item in items if not _is(item, "slow")]
    for item in items:
        is_a_journey = item.path.parent.name == "journeys" and not _is(item, "windowless")
        if config.getoption("--in-browser") and is_a_journey:
            item.add_marker("browser")
        group = "browser" if _is(item, "browser") else item.nodeid.split("[")[0]
        item.add_marker(pytest.mark.xdist_group(group))


def _is(item, marker):
    return item.get_closest_marker(marker) is not None


def pytest_runtest_setup(item):
    """The browser's tests take longest, so the processes beside them give way."""
    beside = "PYTEST_XDIST_WORKER" in os.environ and not _is(item, "browser")
    if beside and hasattr(os, "nice"):
        os.nice(19)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would look through all the collected tests
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs async tests."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    wanted = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted}))
    return True


@pytest.fixture(autouse=True)
def english(monkeypatch, tmp_path_factory):
    # Not `tmp_path`, which would make a folder for every test.
    monkeypatch.setenv("CHALK_DATA", str(tmp_path_factory.getbasetemp() / f"data-{uuid4()}"))
    speak("en")


@pytest.fixture
def repository(tmp_path):
    opened = Repository(tmp_path / "data")
    yield opened
    opened.close()


@pytest.fixture
def unguarded(monkeypatch):
    """For a finger that never taps twice."""
    monkeypatch.setattr(tap_guard, "SETTLING", 0)
    monkeypatch.setattr(tap_guard, "BACKLOG", 0)


@pytest.fixture
def no_failed_taps(caplog):
    """A window logs what it did not expect, and carries on."""
    yield
    assert [record.exc_info for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def chalk(capsys):
    def run(*arguments):
        capsys.readouterr()
        assert main(list(map(str, arguments))) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in arguments else printed

    return run


@pytest.fixture
def other(tmp_path):
    """A second device."""
    opened = Repository(tmp_path / "other device")
    yield opened
    opened.close()


@pytest.fixture
def third(tmp_path):
    opened = Repository(tmp_path / "third device")
    yield opened
    opened.close()


@pytest.fixture
def zone(monkeypatch):
    """Moves the computer, and back. A zone left set would lapse in the midst of a later test."""
    if not hasattr(time, "tzset"):
        pytest.skip("sets the time zone")

    def move(to):
        monkeypatch.setenv("TZ", to)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()
