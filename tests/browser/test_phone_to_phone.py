"""Two phones with no server between them."""

import base64
import io
import re

import pytest
import segno
from PIL import Image, ImageFilter

from companion.notation import code_parts
from tests.browser.driver import playing_for

pytestmark = [pytest.mark.browser, pytest.mark.packaging, pytest.mark.slow]

CAMERA = """async (sources) => {
    const pictures = sources.map((src) => Object.assign(new Image(), {src}));
    await Promise.all(pictures.map((picture) => picture.decode()));
    const film = Object.assign(document.createElement("canvas"), {width: 1920, height: 1080});
    window.inView = 0;
    setInterval(() => film.getContext("2d").drawImage(pictures[inView], 0, 0, 1080, 1080), 100);
    navigator.mediaDevices.getUserMedia = async ({ video }) => {
        window.asked = video;
        return (window.stream = film.captureStream());
    };
}"""
# Chromium on Linux has no share sheet. This one is cancelled, and then wants a tap of its own.
SHARE_SHEET = """
const agent = navigator.userAgent; // Flutter must have it, or the driver can read nothing
Object.defineProperty(navigator, "userAgent", { get: () => window._flutter ? agent : "Android" });
window.refusals = ["AbortError", "NotAllowedError"];
navigator.share = async (shared) => {
    if (refusals.length) throw new DOMException("", refusals.shift());
    window.shared = shared;
};
"""


def photographed(phone, path):
    """The screen as another phone's camera would have it: larger, askew and a little blurred."""
    screen = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
    larger = screen.resize((screen.width * 4, screen.height * 4), Image.BICUBIC)
    larger.rotate(7, Image.BICUBIC, expand=True).filter(ImageFilter.GaussianBlur(1.2)).save(path)
    return path


def photographs(phone, folder):
    """Of each QR code that the screen has."""
    parts = re.search(r"Part 1 of (\d)", phone.words())
    pictures = [photographed(phone, folder / "1.jpg")]
    for number in range(2, int(parts[1]) + 1) if parts else ():
        phone.tap("Next part")
        phone.sees(f"Part {number} of")
        phone.shot("send-next-part")
        pictures.append(photographed(phone, folder / f"{number}.jpg"))
    return pictures


def in_two_parts(link, folder):
    """As from a site whose address leaves no room for the code."""
    parts = code_parts.for_qr_codes(link.rjust(1000), link.rpartition("/")[2])
    paths = [folder / "first.png", folder / "second.png"]
    for part, path in zip(parts, paths, strict=True):
        segno.make_qr(part).save(path, scale=8)
    return paths


def book(phone):
    phone.tap("History")
    phone.sees("Newmarket")
    history = phone.words()
    phone.tap("Tab")
    phone.sees("pays")
    return history, phone.words()


def test_a_game_moves_by_link_and_back_by_a_picture_of_its_code(host, returning, tmp_path):
    profile, other = returning(), returning()
    host.stop()

    phone = profile.start()
    phone.page.add_init_script(SHARE_SHEET)
    phone.open(host.site)
    phone.sit_down("Newmarket", ["Anna", "Bo", "Cia"], *playing_for("Chips They"))
    phone.tap("Begin", "jack of clubs…", "Bo: …", "Anna: …", "1 card left", "4 cards left")
    phone.tap("Menu", "Share…", "To another phone…")
    phone.sees("can read the names, scores and debts")
    phone.shot("send")
    phone.tap("Copy the link")
    link = phone.clipboard()
    assert link.startswith(f"{host.site}#/receive/chalk4-")
    phone.tap("Dismiss", "Send to a chat")
    phone.until("() => refusals.length == 1")
    phone.sees("Everybody has it now")
    phone.press("Send to a chat")
    phone.page.locator("dialog").get_by_text("Send to a chat").click()
    phone.sees("Marked as sent")
    phone.shot("send-gone")
    assert phone.page.evaluate("shared") == {"text": link}
    profile.close()

    phone = other.start().open(link[:-30])
    phone.sees("Nothing was stored", "cut short")
    phone.page.goto(link)
    phone.sees("What it brings", "New players: Anna, Bo, Cia")
    phone.shot("receive-preview")
    phone.tap("Carry on here", "Dismiss", "Next deal", "Cia: …", "2 cards left", "6 cards left")
    phone.tap("Menu", "End the session…", "Share", "To another phone…")
    phone.sees("choose Receive and then Scan")
    phone.shot("send-ended")
    pictures = photographs(phone, tmp_path)
    phone.tap("Copy the link", "Dismiss")
    first, second = in_two_parts(phone.clipboard(), tmp_path)
    phone.tap("Back", "Back", "Pay later")
    theirs = book(phone)
    other.close()

    phone = profile.start().open(host.site + "#/receive")
    phone.shot("receive")
    phone.press("Scan")
    phone.page.get_by_text("The camera cannot be used").wait_for()
    phone.shot("receive-scan")
    phone.page.locator("dialog input").set_input_files(second)
    phone.page.get_by_text("1 of 2 read").wait_for()
    phone.shot("receive-scan-picture")
    phone.page.locator("dialog input").set_input_files(pictures)
    phone.sees("Further on than yours", "The tab")
    phone.shot("receive-carried-on")
    phone.tap("Add to my book", "Dismiss")
    assert book(phone) == theirs

    phone.tap(
        "More", "Receive…", "Take back: Newmarket…", "Take it back", "Dismiss", "Back", "Play"
    )
    phone.sees("Back to the game")
    filmed = [base64.b64encode(part.read_bytes()).decode() for part in (second, first)]
    phone.page.evaluate(CAMERA, [f"data:image/png;base64,{part}" for part in filmed])
    phone.tap("More", "Receive…")
    phone.press("Scan")
    phone.page.get_by_text("1 of 2 read").wait_for()
    phone.shot("receive-scan-part")
    assert phone.page.evaluate("asked.width") == {"ideal": 1920}
    phone.page.evaluate("inView = 1")
    phone.sees("Further on than yours")
    phone.until("() => !stream.active")
