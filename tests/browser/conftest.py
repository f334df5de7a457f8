import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Phone, Server, chalk, context_options, launch_options
from tests.browser.host import Host, Profile


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture
def phones(chromium):
    """Opens as many phones as a test needs, in one browser."""
    browser = chromium.launch(**launch_options())
    yield lambda **options: Phone(browser.new_context(**context_options(**options)).new_page())
    browser.close()


@pytest.fixture
def server(request, tmp_path):
    running = Server(tmp_path / "data", *getattr(request, "param", ()))
    yield running
    running.kill()
    assert not running.errors


@pytest.fixture
def store(server):
    """Imports a session into the server's folder, as its next session."""
    return lambda text: chalk("import", "--data", server.data, "-", text=text)


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    chalk("site", str(folder))
    return folder


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / "some" / "club")
    running = Host(tmp_path / "www")
    running.site = running.url + "some/club/"
    yield running
    running.stop()


@pytest.fixture
def profile(chromium, tmp_path):
    browser = Profile(chromium, tmp_path / "profile")
    yield browser
    browser.close()
