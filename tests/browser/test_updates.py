"""First visits and updates of the phone site that are cut short."""

import os
import time

import pytest

from companion.site import assembly, publishing
from tests.browser.test_site import NORTH, begin_a_game

pytestmark = [pytest.mark.browser, pytest.mark.packaging]

STARTS = int(os.environ.get("CHALK_STARTS", "2"))
IS_WAITING = "async () => (await navigator.serviceWorker.ready).waiting?.state == 'installed'"
LOOK_FOR_AN_UPDATE = "navigator.serviceWorker.ready.then(known => void known.update())"
WHEN_PYTHON_BEGAN = """Worker = class extends Worker {
    constructor(...given) { super(...given); window.began = performance.now(); }
}"""


@pytest.fixture
def publish(host, python):
    """A version whose Home has these words on the key that leads to the game."""

    def publish(words):
        home = "companion/ui/home/tonight.py"
        changed = python[home].replace(b"Back to the game", words.encode())
        publishing.publish(assembly.assemble(python | {home: changed}), host.root / "some/club")

    return publish


def says(phone, words, seconds=8):
    phone.page.get_by_text(words).wait_for(timeout=seconds * 1000)


def test_a_browser_that_is_killed_in_mid_download_starts_and_then_updates(host, returning, publish):
    profile = returning()
    phone = profile.start().open(host.site)
    begin_a_game(phone)
    publish("The next version")
    host.flowing.clear()
    phone.page.evaluate(LOOK_FOR_AN_UPDATE)
    assert host.held.wait(15)
    phone.page.wait_for_timeout(500)  # in which the small files are kept
    profile.kill()

    host.flowing.set()
    host.stop()
    phone = profile.start().open(host.site)
    phone.tap(f"High to {NORTH}")
    phone.sees(f"{NORTH}: 3.")

    host.start()
    host.sent.clear()
    phone = profile.start().open(host.site)
    phone.until(IS_WAITING, 30)
    assert host.megabytes_sent() < 5
    phone.tap(f"Low to {NORTH}", "Back")
    phone.sees("Back to the game")
    profile.kill()

    host.stop()
    phone = profile.start().open(host.site)
    phone.sees(f"{NORTH}: 4.")
    phone.tap("Back")
    phone.sees("The next version")


@pytest.mark.slow
def test_a_start_with_an_update_waiting_neither_stalls_nor_reloads(host, returning, publish):
    """In turn by a reload, by leaving the page and in a new browser, with and without a signal."""
    profile = returning()
    phone, running = profile.start().open(host.site), "Back to the game"
    begin_a_game(phone)
    for start in range(STARTS):
        publish(waiting := f"Version {start}.")
        phone.page.evaluate(
            "navigator.serviceWorker.ready.then(known => known.update()).then(() => 0)"
        )
        phone.until("async () => !(await navigator.serviceWorker.ready).installing", 30)
        assert phone.page.evaluate(IS_WAITING)
        if offline := start % 2:
            host.stop()
        if start % 3 == 2:
            phone = profile.start()
        elif start % 3 == 1:
            phone.page.goto("about:blank")
        loads = []
        phone.page.add_init_script(WHEN_PYTHON_BEGAN)
        phone.page.on("load", lambda page, loads=loads: loads.append(page))
        phone.page.goto(host.site) if start % 3 else phone.page.reload()
        phone.wake().sees(f"{NORTH}: 2.")
        print(f"Start {start}: Python began after {phone.page.evaluate('began'):.0f} ms")
        phone.tap("Back")
        has_changed_over = not phone.page.evaluate(IS_WAITING)
        assert has_changed_over or start % 3 != 2
        phone.sees(running := waiting if has_changed_over else running)
        phone.tap(f"{running}…")
        assert len(loads) == 1
        if offline:
            host.start()


@pytest.mark.slow
def test_a_first_visit_says_what_it_lacks_and_outlasts_being_killed(host, profile):
    [file] = host.root.glob("some/club/app-*/app.zip")
    aside = file.rename(file.with_name("aside"))
    phone = profile.start()
    phone.page.goto(host.site)
    says(phone, "app.zip did not arrive", 30)
    says(phone, "needs a signal")
    phone.shot("site-first-visit-failed", colours=20)
    host.flowing.clear()
    aside.rename(file)
    end = time.monotonic() + 15
    while not host.held.is_set() or not host.sent[-1].endswith("app.zip"):
        assert time.monotonic() < end, "it did not try again"
        phone.page.wait_for_timeout(100)
    profile.kill()

    phone = profile.start()
    phone.page.goto(host.site)
    says(phone, "needs a signal")  # for a download that stands still
    host.flowing.set()
    phone.wake().sees("All Fours")
    host.stop()
    profile.start().open(host.site).sees("All Fours")


@pytest.mark.slow
def test_a_browser_that_keeps_no_copy_says_so_and_can_go_without(host, phones):
    phone = phones()
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.page.goto(host.site)
    says(phone, "This browser cannot save Chalk")
    phone.page.get_by_role("button", name="Open it unsaved").click()
    phone.wake().sees("All Fours")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lacking", "words"),
    [
        ("*.js", "Chalk's files have not arrived"),
        ("host.js", "Chalk could not start"),
        ("python.js", "Chalk could not start"),
        ("app.zip", "Chalk could not start"),
        ("pyodide/pyodide.asm.wasm", "Chalk could not start"),
        ("main.dart.wasm", "Chalk could not start"),
    ],
)
def test_a_start_that_lacks_a_file_says_so(host, phones, lacking, words):
    for file in host.root.glob(f"some/club/app-*/{lacking}"):
        file.unlink()
    phone = phones()
    phone.page.add_init_script(
        "navigator.serviceWorker.getRegistration = async () =>"
        f"({{scope: '{host.site}', active: {{scriptURL: ''}}}})"
    )
    phone.page.goto(host.site)
    says(phone, words, 15)
    phone.shot(f"site-lacking/{lacking.replace('*', 'all')}", colours=5)


@pytest.mark.slow
def test_storage_that_never_answers_is_named(host, returning):
    phone = returning().start()
    phone.page.add_init_script("indexedDB.open = () => ({}); Worker = class { postMessage() {} }")
    phone.page.goto(host.site)
    says(phone, "storage does not answer")
