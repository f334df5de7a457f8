"""A journey is played with no browser, unless it is marked `browser` or run with `--in-browser`."""

from contextlib import closing

import pytest

from tests.browser import conftest as in_browser
from tests.browser.conftest import browser, chromium, one_server, store  # noqa: F401
from tests.journeys.windowless import App, Hand

served, browser_phones = in_browser.server, in_browser.phones


@pytest.fixture
def server(request, tmp_path):
    if request.node.get_closest_marker("browser"):
        yield request.getfixturevalue("served")
    else:
        request.getfixturevalue("unguarded")
        request.getfixturevalue("no_failed_taps")
        with closing(App(tmp_path / "data")) as app:
            yield app


@pytest.fixture
def phones(request, server):
    if request.node.get_closest_marker("browser"):
        return request.getfixturevalue("browser_phones")
    return lambda **options: Hand(server, **options)
