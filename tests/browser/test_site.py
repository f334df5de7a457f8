"""The phone-only build."""

import json

import pytest

from tests.browser.driver import SETTLING, Phone, by_way, chalk
from tests.helpers import session
from tests.releases import phone_storage

pytestmark = [pytest.mark.browser, pytest.mark.packaging]
NORTH = "South & North"


def pythons_worker(phone):
    [worker] = [worker for worker in phone.page.workers if worker.url.endswith("python.js")]
    return worker


def begin_a_game(phone):
    phone.tap("All Fours", *by_way("Quick"), "Start with four unnamed players", "Kick: 6")
    phone.sees(f"{NORTH}: 2.")


def test_after_one_visit_it_plays_with_no_network_and_loses_nothing(
    host, first_visit, returning, tmp_path
):
    assert 10 < first_visit.megabytes < 20
    profile, asked = returning(), list(first_visit.asked)
    phone = profile.start()
    profile.context.on("response", lambda response: asked.append(response.url))
    phone.open(host.site)
    devtools = profile.context.new_cdp_session(phone.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert json.loads(devtools.send("Page.getAppManifest")["data"])["name"] == "Chalk"
    assert not phone.page.evaluate("crossOriginIsolated")  # or Flutter would draw on threads
    host.stop()

    phone.tap(
        "Newmarket",
        "Start with four unnamed players",
        "Begin",
        "jack of clubs…",
        "East: …",
        "West: …",
    )
    phone.tap("1 card left", "2 cards left", "3 cards left", "Menu")
    for screen in ("East: 48 chips", "Back to the game"):
        phone.page.go_back()
        phone.sees(screen)
    phone.sees("has not promised to keep your scores")
    phone.shot("site-home")
    phone.tap("History", "Play")
    phone.is_at("/")
    phone.tap("Another table")
    begin_a_game(phone)
    phone.tap(f"High to {NORTH}", f"Low to {NORTH}", "The jack was not out")
    phone.sees(f"{NORTH}: 4.")
    phone.tap("Game to West & East")
    phone.sees("West & East: 1.")
    profile.kill()
    assert all(url.removeprefix("blob:").startswith(host.url) for url in asked)

    phone = profile.start()
    phone.page.goto(host.site)
    phone.page.locator("#last").get_by_text(f"{NORTH}4").wait_for()
    phone.shot("site-splash")
    phone.wake().sees(f"{NORTH}: 4.", "West & East: 1.")
    phone.shot("site-table")
    phone.tap("Back", "History", "West +2…")
    phone.sees("Biggest pot: East won 4 chips", "East −2 J♣")

    phone.tap("Back", "More", "Files and backups…")
    phone.loses("Back to the game")  # Home offers a backup too
    backup, desktop = tmp_path / "phone.chalk", ["--data", str(tmp_path / "desktop")]
    backup.write_bytes(phone.download("Save a backup"))
    chalk("import", *desktop, "--restore", str(backup))
    chalk("import", *desktop, "-", text=session("deal; high Bo", header="Place: The Crown"))
    chalk("export", *desktop, "--backup", str(tmp_path / "out"))
    phone.pick("Restore from a file", *(tmp_path / "out").iterdir())
    phone.tap("Restore", "Dismiss")
    phone = profile.start().open(host.site + "#/history")
    phone.sees("The Crown", f"{NORTH} 4, West & East 1")
    phone.tap("More", "Files and backups…")
    (typed := tmp_path / "typed.txt").write_text(session("deal", header="Place: Örnen"), "cp1252")
    phone.pick("Import", typed)
    phone.sees("Örnen")
    phone.tap("Back", "Look at a sample season")
    phone.sees("1. Ulla", "Rating 1", wait=60)


@pytest.mark.slow
def test_a_second_tab_waits_and_full_storage_is_reported(host, profile):
    first = profile.start()
    # As Safari and Firefox would, which covers the other renderer.
    first.page.add_init_script("delete Intl.v8BreakIterator")
    begin_a_game(first.open(host.site))
    assert not [path for path in host.sent if "skwasm" in path]
    second = Phone(profile.context.new_page())
    second.page.goto(host.site)
    second.page.get_by_text("Chalk is open in another tab").wait_for()

    first.page.bring_to_front()
    worker = pythons_worker(first)
    worker.evaluate(
        """() => { self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...args) {
            if (this.name === "blocks") throw new DOMException("", "QuotaExceededError");
            return self.put.apply(this, args);
        }}"""
    )
    first.tap(f"High to {NORTH}")
    first.sees("Not saved: the storage is full", f"{NORTH}: 2.")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    first.tap("High to West & East")
    first.sees("West & East: 1.")
    first.page.close()
    second.wake().sees(f"{NORTH}: 2.", "West & East: 1.")


FAILING_STORAGE = """() => {
    const transaction = IDBDatabase.prototype.transaction, commit = IDBTransaction.prototype.commit;
    self.fail = {closes: 0, aborts: 0, reads: 0};
    IDBDatabase.prototype.transaction = function (name, mode, ...rest) {
        if (name === "blocks" && (mode ? fail.closes-- : fail.reads--) > 0) this.close();
        return transaction.call(this, name, mode, ...rest);
    };
    IDBTransaction.prototype.commit = function () {
        return fail.aborts-- > 0 ? this.abort() : commit.call(this);
    };
}"""


@pytest.mark.slow
def test_a_dropped_or_aborted_connection_loses_no_acknowledged_tap(host, returning):
    profile = returning()
    phone = profile.start().open(host.site)
    begin_a_game(phone)
    worker = pythons_worker(phone)
    worker.evaluate(FAILING_STORAGE)
    for failure, key, score in (("closes = 1", "High", 3), ("aborts = 2", "Low", 4)):
        worker.evaluate(f"() => {{ fail.{failure} }}")
        phone.tap(f"{key} to {NORTH}")
        phone.sees(f"{NORTH}: {score}.")
    worker.evaluate("() => { fail.aborts = 3 }")
    phone.tap(f"Jack to {NORTH}")
    phone.sees("Not saved", f"{NORTH}: 4.")
    phone.tap("Jack to West & East")
    phone.sees("West & East: 1.")

    worker.evaluate("() => { fail.aborts = fail.reads = 99 }")
    phone.press(f"Game to {NORTH}")
    phone.page.get_by_text("the last tap was not saved").wait_for()
    phone.shot("site-storage-lost", colours=20)
    with phone.page.expect_event("load"):
        phone.page.get_by_role("button", name="Start again").click()
    phone.wake().sees(f"{NORTH}: 4.", "West & East: 1.")
    phone.tap("Game to West & East")
    phone.sees("West & East: 2.")
    phone = profile.start().open(host.site)
    phone.sees(f"{NORTH}: 4.", "West & East: 2.")
    phone.tap("Back", "More", "Files and backups…")
    phone.loses("Back to the game")  # Home offers a backup too
    assert phone.download("Save a backup").startswith(b"SQLite")  # which checks every page


SLOW_STORAGE = """() => {
    const {set} = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
    self.saving = 0;
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {set(done) {
        saving++;
        set.call(this, () => setTimeout(() => (saving--, done()), 400));
    }});
}"""


def test_quick_taps_on_slow_storage_all_count_once(host, returning):
    profile = returning()
    phone = profile.start().open(host.site)
    begin_a_game(phone)
    high, low, hang, undo = map(
        phone.aim, (f"High to {NORTH}", "Low to West & East", "Hang to West & East", "Undo")
    )
    worker = pythons_worker(phone)
    worker.evaluate(SLOW_STORAGE)

    for place, score in (high, f"{NORTH}: 3."), (low, "East: 1."), (undo, "East: 0."):
        phone.page.mouse.click(*place)  # as soon as the tap before it is drawn
        phone.sees(score)
    phone.page.wait_for_timeout(1000 * SETTLING)
    for place in low, hang, undo:  # and before it is
        phone.page.mouse.click(*place)
        phone.page.wait_for_timeout(80)
    assert worker.evaluate("saving")
    phone.sees("Undone: Hang jack", f"{NORTH}: 3.", "West & East: 1.")
    profile.kill()

    phone = profile.start().open(host.site)
    phone.sees(f"{NORTH}: 3.", "West & East: 1.")
    phone.tap("Redo")
    phone.sees("West & East: 2.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "debt", "paid"),
    [
        (1, "Åsa pays Cia 0.50 SEK", "2.50 SEK"),
        (2, "Cia pays Bo 0.50 SEK", "2.50 SEK"),
        (3, "Cia pays Bo £1.00", "£1.50"),
    ],
)
def test_a_phone_that_played_on_an_earlier_release_opens_whole(
    host, returning, release, debt, paid
):
    phone = returning().start()
    phone.page.goto(host.url)
    kept = phone_storage.stored(release) | {"database": "chalk /some/club/"}
    phone.page.evaluate(phone_storage.RESTORE, kept)
    phone.page.goto(host.site)
    phone.page.locator("#last").get_by_text("Bo8").wait_for()
    phone.wake().sees("Åsa: 4.", "Bo: 8.")
    host.stop()
    phone.tap("Redo")
    phone.sees("Åsa: 5.")
    phone.tap("Back", "Tab")
    phone.sees(debt, f"Åsa paid Bo {paid}")
    phone.page.evaluate("location.hash = '/new/all_fours'")
    phone.sees("Rules: Friday · first to 13")


def test_the_phone_gets_none_of_the_servers_code(python):
    ours = (name.removeprefix("companion/") for name in python)
    names = {name.split("/")[0] for name in ours}
    assert not names & {
        "web",
        "site",
        "commands",
        "starlette",
        "uvicorn",
        "fastapi",
        "httpx",
    }
    assert {"sqlmodel", "services", "rules"} <= names
