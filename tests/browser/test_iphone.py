"""What real phones do, imitated in Chromium."""

import pytest

from tests.browser.driver import PHONE, Phone
from tests.browser.test_site import NORTH, begin_a_game, pythons_worker

pytestmark = [pytest.mark.browser, pytest.mark.packaging, pytest.mark.slow]

IPHONE = """
Object.defineProperty(navigator, "standalone", { value: sessionStorage.installed == "yes" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
window.refusals = [];
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
    if (refusals.length) throw new DOMException("", refusals.shift());
    shared.push(files[0]);
};
"""
# WebKit gives the lock only just after a tap.
WAKE_LOCK = """
let tapped = -Infinity;
window.locks = [];
addEventListener("pointerup", () => (tapped = performance.now()), true);
navigator.wakeLock.request = async () => {
    locks.push(performance.now() - tapped < 1000);
    if (!locks.at(-1)) throw new DOMException("", "NotAllowedError");
    return { addEventListener() {}, release() {} };
};
"""


def test_an_iphone_installs_first_saves_by_sharing_and_keeps_clear(host, returning, tmp_path):
    profile = returning()
    phone = profile.start()
    phone.page.add_init_script(IPHONE)
    devtools = profile.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    phone.open(host.site).sees("Install Chalk first")
    phone.shot("iphone-install")
    assert pythons_worker(phone).evaluate("navigator.maxTouchPoints") == 5
    begin_a_game(phone)
    boxes = [key.bounding_box() for key in phone.page.get_by_role("button").all()]
    assert min(box["y"] for box in boxes) >= 47
    assert max(box["y"] + box["height"] for box in boxes) <= PHONE[1] - 34
    assert "viewport-fit=cover" in phone.page.get_attribute("meta[name=viewport]", "content")
    phone.shot("iphone-table")
    phone.tap("Menu", "Share…", "To another phone…", "Copy the link")
    link = phone.clipboard()

    second = profile.context.new_page()
    second.goto(link)
    second.get_by_text("opened in the tab where Chalk already runs").wait_for()
    phone.page.bring_to_front()
    phone.sees("Is Chalk on your home screen?", "All of it is here already")
    second.close()
    phone.shot("iphone-link")
    phone.tap("Done")
    phone.sees("It will not see the scores that are here")

    phone.page.evaluate("sessionStorage.installed = 'yes'")
    phone.page.reload()
    phone.wake().tap("Back")
    phone.page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    phone.tap("Save a backup")
    phone.until("() => refusals.length == 1")
    phone.sees("has not promised to keep your scores")
    phone.tap("Save a backup")
    phone.page.get_by_role("button", name="Save or send it").click()
    phone.loses("has not promised")
    backup = tmp_path / "phone.chalk"
    backup.write_bytes(bytes(phone.page.evaluate("async () => [...await shared[0].bytes()]")))

    phone.tap("Back to the game…", f"High to {NORTH}", "Back", "More", "Files and backups…")
    phone.pick("Restore from a file", backup)
    phone.tap("Restore", "Dismiss")
    phone.page.reload()
    phone.page.locator("#last").get_by_text(f"{NORTH}2").wait_for()


def test_a_cleared_offline_copy_is_filled_again(host, returning):
    profile = returning()
    phone = profile.start().open(host.site)
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    files = phone.page.evaluate(count)
    phone.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    phone.page.reload()
    phone.wake().until(f"async () => await ({count})() >= {files}", 60)
    host.stop()
    profile.start().open(host.site).sees("Play with real cards")


def test_the_wake_lock_is_asked_for_on_each_tap_until_it_holds(phones, server):
    phone = phones().open(server.url)
    begin_a_game(phone)
    phone = Phone(phone.page.context.new_page())
    phone.page.add_init_script(WAKE_LOCK)
    phone.open(server.url).until("() => locks.length")
    phone.tap(f"High to {NORTH}")
    phone.until("() => locks.at(-1)")
    asked = phone.page.evaluate("locks")
    phone.tap(f"Low to {NORTH}", "Undo")
    assert not asked[0] and phone.page.evaluate("locks") == asked

    plain_http, barred = Phone(phone.page.context.new_page()), []
    plain_http.page.add_init_script("delete Navigator.prototype.wakeLock")
    plain_http.page.on("console", lambda said: barred.append(said.text))
    plain_http.open(server.url).tap(f"Low to {NORTH}")
    plain_http.until("() => Wakelock.enabled()")
    assert not [text for text in barred if "media-src" in text]
