"""Send and an opened link, in browsers that are imitated."""

import asyncio
import re
from dataclasses import dataclass, field
from pathlib import Path

import flet as ft
import pytest

from companion.notation import code_parts, codes
from companion.services.exchange import sending
from companion.ui.exchange import qr_turns, send
from companion.ui.shell.context import AppContext
from companion.ui.shell.device import Device
from companion.ui.shell.host import Shared
from tests.browser.driver import import_into
from tests.helpers import files_in
from tests.ui.client import Client
from tests.ui.shell import test_device as desktop

pytestmark = pytest.mark.usefixtures("unguarded", "no_failed_taps")

EVENING = Path(__file__).parents[2] / "faults/session-late-paid.txt"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) Version/18.0 Mobile/15E148 Safari/604.1"


@dataclass
class Browser:
    """As much of a `BrowserHost` as these screens use."""

    user_agent: str = ANDROID
    answer: Shared = Shared.DONE
    installed: bool = False
    shared: list = field(default_factory=list)
    address = "https://pub.example/"
    insets = (0, 0, 0, 0)
    can_share = persistent = True
    has_camera = False

    @property
    def on_iphone(self):
        return "iPhone" in self.user_agent

    async def share(self, name, data, kind, text, words):
        self.shared.append((data, text))
        return self.answer

    async def share_text(self, text, words):
        self.shared.append(text)
        return self.answer

    async def persist(self):
        """The file is on a disk."""

    def drawn(self):
        """There is no splash to take away."""

    def show_at_start(self, score):
        """Nor one to show a score on."""


@pytest.fixture
def opened(tmp_path):
    import_into(tmp_path / "data", EVENING)
    context = AppContext(tmp_path / "data")

    async def open_at(route, browser):
        context.host = browser
        return await Client(context).open(route)

    yield open_at
    context.repository.close()


async def tap(client, name):
    await client.click(client.key(name))


async def is_unsent(client):
    return await sending.news(client.window.repository, client.window.own_group) is not None


@pytest.mark.parametrize(
    ("route", "key"), [("/table/1/send", "Send to a chat"), ("/send", "Send the file")]
)
@pytest.mark.parametrize(
    ("agent", "answer", "has_gone"),
    [
        (ANDROID, Shared.DONE, True),
        (IPHONE, Shared.DONE, True),
        (ANDROID, Shared.CANCELLED, False),
        (ANDROID, Shared.IMPOSSIBLE, False),
        (WINDOWS, Shared.DONE, False),
    ],
    ids=["Android", "iPhone", "cancelled", "no sheet", "Windows"],
)
async def test_only_what_is_known_to_have_gone_is_sent(
    opened, monkeypatch, route, key, agent, answer, has_gone
):
    if key == "Send the file":
        monkeypatch.setattr(send, "LONGEST_LINK", 0)
    browser = Browser(agent, answer)
    client = await opened(route, browser)
    await tap(client, key)
    assert len(browser.shared) == 1
    assert await is_unsent(client) != has_gone
    assert ("Marked as sent" in client.words()) == has_gone
    assert ("Everybody has it now" in client.words()) != has_gone


@pytest.mark.parametrize("route", ["/send", "/table/1/send"])
async def test_what_is_shown_or_copied_is_unsent_until_the_user_says(opened, route):
    client = await opened(route, Browser())
    await tap(client, "Copy the link")
    assert client.clipboard.startswith("https://pub.example/#/receive/chalk4-")
    assert await is_unsent(client)
    await tap(client, "Everybody has it now")
    assert not await is_unsent(client)


async def test_with_no_sheet_a_link_is_to_be_copied_and_a_file_is_saved(opened, monkeypatch):
    client = await opened("/send", Browser(answer=Shared.IMPOSSIBLE))
    await tap(client, "Send to a chat")
    assert "Copy it, and paste it into the chat" in client.words()
    monkeypatch.setattr(send, "LONGEST_LINK", 0)
    await client.window.draw()
    await tap(client, "Send the file")
    assert files_in(client.saved[0].decode())


async def test_a_served_page_never_hears_of_its_sheet(opened):
    client = await opened("/send", None)
    client.session.apply_page_patch({"platform": "android"})
    await client.window.draw()
    assert isinstance(client.key("Send to a chat").action, ft.ShareText)
    await tap(client, "Send to a chat")
    assert await is_unsent(client)


@pytest.mark.parametrize("status", ["success", "dismissed", "unavailable"])
async def test_a_built_app_goes_by_what_its_sheet_reports(status):
    result = {"status": status, "raw": ""}
    device = desktop.device(share_text=result, share_files=result)
    assert await device.share_link("chalk4-A") == (status == "success")
    assert await device.share_file("chalk.txt", b"chalk4-A") == (status == "success")


@pytest.mark.parametrize(("agent", "has_text"), [(IPHONE, False), (ANDROID, True)])
async def test_an_iphone_shares_a_picture_alone(agent, has_text):
    browser = Browser(agent)
    await Device(desktop.Client({}).page, browser).share_file("a.png", b"PNG", text="We won")
    assert browser.shared == [(b"PNG", "We won" if has_text else "")]


async def test_a_built_app_on_an_iphone_shares_a_picture_alone():
    client = desktop.Client({"share_files": {"status": "success", "raw": ""}})
    client.session.apply_page_patch({"platform": "ios"})
    await Device(client.page, None).share_file("a.png", b"PNG", text="We won")
    assert not client.calls["share_files"].get("text")


@pytest.mark.parametrize(
    ("browser", "advice"),
    [
        (Browser(ANDROID.replace("K)", "K; wv)")), "inside another app"),
        (Browser(ANDROID.replace("Chrome", "Version/4.0 Chrome")), "inside another app"),
        (Browser(f"{ANDROID} [FB_IAB/Orca-Android;FBAV/480.0]"), "inside another app"),
        (Browser(f"{IPHONE} [FBAN/MessengerForiOS]"), "inside another app"),
        (Browser(f"{IPHONE} Instagram 350.0"), "inside another app"),
        (Browser(IPHONE), "Links open in Safari"),
        (Browser(IPHONE, installed=True), None),
        (Browser(ANDROID), None),
        (Browser(WINDOWS), None),
    ],
)
async def test_a_browser_with_a_book_of_its_own_offers_the_code(opened, browser, advice):
    code = codes.write_code([EVENING.read_text()])
    client = await opened(f"/receive/{code}", browser)
    assert ("Is Chalk on your home screen?" in client.words()) == bool(advice)
    if advice:
        assert advice in client.words()
        await tap(client, "Copy the code")
        assert client.clipboard == code


@pytest.mark.parametrize("length", [490, 491, 520, 1002, 1003, 2000])
def test_no_qr_code_is_too_dense_and_one_alone_is_the_link(length):
    code = "chalk4-".ljust(length, "x")
    link = f"https://pub.example/#/receive/{code}"
    parts = code_parts.for_qr_codes(link, code)
    assert max(map(len, parts)) <= 520
    if length == 490:
        assert parts == [link]
    else:
        assert "".join(part.split()[-1] for part in parts) == code


def part_shown(client):
    return int(re.search(r"Part (\d) of", client.words())[1])


@pytest.fixture
def in_parts(monkeypatch):
    monkeypatch.setattr(code_parts, "MOST_IN_A_QR_CODE", 150)
    monkeypatch.setattr(qr_turns, "SHOWN_FOR", 0)


async def test_parts_turn_by_themselves_until_paused(opened, in_parts):
    client = await opened("/send", Browser())
    assert part_shown(client) == 1
    async with asyncio.timeout(5):
        while part_shown(client) == 1:
            await asyncio.sleep(0.02)
    await tap(client, "Pause")
    await asyncio.sleep(0.6)
    assert part_shown(client) == 2


async def test_with_reduced_motion_parts_wait_for_a_tap(opened, in_parts):
    client = await opened("/receive", Browser())
    client.window.device.wants_less_motion = True
    await client.go("/send")
    await asyncio.sleep(0.6)
    assert part_shown(client) == 1
    await tap(client, "Next part")
    assert part_shown(client) == 2
    assert "Show in turn" in client.words()


async def test_the_site_shows_and_sends_its_own_address(opened):
    browser = Browser()
    client = await opened("/phone", browser)
    assert "pub.example" in client.words() and "Change the address" not in client.words()
    await tap(client, "Send the address")
    assert browser.shared == [browser.address]


@pytest.mark.parametrize(("agent", "is_offered"), [(ANDROID, True), (WINDOWS, False)])
async def test_an_android_browser_with_no_scores_passes_a_link_to_the_app(
    tmp_path, agent, is_offered
):
    code = codes.write_code([EVENING.read_text()])
    client = await Client(AppContext(tmp_path, Browser(agent))).open(f"/receive/{code}")
    links = [key.action.url for key in client.keys().values() if isinstance(key.action, ft.OpenUrl)]
    assert links == [f"chalk://app/receive/{code}"] * is_offered
