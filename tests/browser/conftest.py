import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import sync_playwright

from companion.site import packing
from tests.browser.driver import (
    CHALK,
    HURRIED,
    Phone,
    Server,
    chalk,
    context_options,
    import_into,
    launch_options,
)
from tests.browser.host import Host, Profile
from tests.browser.installing import install_both_ways

BYTECODE_IS_KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).some(kept => kept.url.endsWith("/compiled"));
}"""


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="module")
def browser(chromium):
    with chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def phones(browser):
    """Opens as many phones as a test needs, each with storage of its own."""
    yield lambda **options: Phone(browser.new_context(**context_options(**options)).new_page())
    for context in browser.contexts:
        context.close()


@pytest.fixture(scope="package")
def one_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served") / "data", command=HURRIED)) as running:
        yield running


@pytest.fixture
def server(request, tmp_path):
    """The shared one on a new folder, unless the test needs the guard or flags of its own."""
    flags, guarded = getattr(request, "param", ()), request.node.get_closest_marker("guarded")
    with ExitStack() as own:
        if flags or guarded:
            running = Server(tmp_path / "data", *flags, command=CHALK if guarded else HURRIED)
            own.enter_context(closing(running))
        else:
            running = request.getfixturevalue("one_server")
            running.move_to(tmp_path / "data")
        yield running
    assert not running.errors


@pytest.fixture
def store(server, tmp_path):
    """Imports a session into the server's folder, as its next session."""

    def store(text):
        (file := tmp_path / "session.txt").write_text(text, encoding="utf-8")
        import_into(server.data, file)

    return store


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    """CHALK_SITE names one that is built already, so that what is published is what was tested."""
    if given := os.environ.get("CHALK_SITE"):
        return Path(given).resolve()
    folder = tmp_path_factory.mktemp("built") / "site"
    chalk("site", str(folder))
    return folder


@pytest.fixture(scope="package")
def python(built):
    """The files that the built site's Python is made of."""
    [folder] = built.glob("app-*")
    with zipfile.ZipFile(folder / "app.zip") as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    return files | packing.wanted_files(folder / "app") | packing.own_files()


@pytest.fixture(scope="package")
def one_host(tmp_path_factory):
    """A browser keeps a site by its address, so that stays the same from test to test."""
    running = Host(tmp_path_factory.mktemp("www"))
    running.site = running.url + "some/club/"
    yield running
    running.stop()


@pytest.fixture
def host(one_host, built, first_visit):
    one_host.serve_anew(built, "some/club")
    return one_host


@pytest.fixture
def profile(chromium, tmp_path):
    with closing(Profile(chromium, tmp_path / "profile")) as browser:
        yield browser


class FirstVisit(NamedTuple):
    profile: Path
    megabytes: float
    asked: list[str]  # every address


@pytest.fixture(scope="package")
def first_visit(chromium, one_host, built, tmp_path_factory):
    one_host.serve_anew(built, "some/club")
    folder, asked = tmp_path_factory.mktemp("visited"), []
    with closing(Profile(chromium, folder)) as browser:
        phone = browser.start()
        browser.context.on("response", lambda response: asked.append(response.url))
        phone.open(one_host.site).until(BYTECODE_IS_KEPT)
    return FirstVisit(folder, one_host.megabytes_sent(), asked)


@pytest.fixture
def returning(chromium, first_visit, tmp_path_factory):
    """Makes browsers that have opened the site once, and so start it three times as fast."""

    def browser():
        folder = tmp_path_factory.mktemp("returning") / "profile"
        shutil.copytree(first_visit.profile, folder)
        return browsers.enter_context(closing(Profile(chromium, folder)))

    with ExitStack() as browsers:
        yield browser


@pytest.fixture(scope="package", autouse=True)
def installing(request, tmp_path_factory):
    """It takes a minute and no browser, so it runs beside the tests that come before its own."""
    wanted = any("installed" in test.fixturenames for test in request.session.items)
    with ThreadPoolExecutor() as pool:
        yield wanted and pool.submit(install_both_ways, tmp_path_factory.mktemp("installed"))


@pytest.fixture
def installed(installing):
    return installing.result()
