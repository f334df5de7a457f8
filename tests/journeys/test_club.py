import base64
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from companion.ui.widgets import theme
from tests.browser.driver import LAPTOP
from tests.helpers import session

WON = session("deal; high Anna", header="Score: 13-9; Option: wager = 5; Chip: 0.10 GBP")
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({files: [file], text}) => {
  const tapped = navigator.userActivation.isActive;
  const bytes = new Uint8Array(await file.arrayBuffer());
  window.shared = {text, tapped, type: file.type, data: bytes.toBase64()};
};"""


@pytest.mark.browser
@pytest.mark.slow
@pytest.mark.parametrize("share_sheet", [True, False])
def test_a_win_is_shared_as_a_picture(server, store, phones, share_sheet):
    store(WON)
    phone = phones()
    phone.page.add_init_script(
        SHARE_SHEET if share_sheet else "delete Navigator.prototype.canShare"
    )
    phone.open(f"{server.url}#/table/1").tap("Menu", "Share…")
    phone.shot("brag")
    if share_sheet:
        phone.tap("Share the picture")
        phone.until("() => window.shared")
        shared = phone.page.evaluate("window.shared")
        assert shared["text"] == "Anna & Cia beat Bo & Dan 14–9 at All Fours."
        assert (shared["type"], shared["tapped"]) == ("image/png", True)
        data = base64.b64decode(shared["data"])
    else:
        data = phone.download("Share the picture")
    picture = Image.open(BytesIO(data)).convert("RGB")

    def pixels(colour, box):
        counts = {shade: count for count, shade in picture.crop(box).getcolors(1 << 24)}
        return counts.get(ImageColor.getrgb(colour), 0)

    assert picture.size == (1080, 1080)
    assert pixels(theme.SLATE_FRAME, (0, 0, 1080, 20)) == 1080 * 20
    assert pixels(theme.SIDES[0], (60, 290, 640, 560)) > 2000  # the winners' names
    assert pixels(theme.CHALK_WHITE, (640, 290, 1020, 560)) > 2000  # and their score
    assert pixels(theme.SIDES[1], (60, 560, 640, 830)) > 2000
    assert pixels(theme.CHALK_WHITE, (640, 560, 1020, 830)) == 0


@pytest.mark.browser
@pytest.mark.slow
def test_an_evenings_picture_stays_drawn_on_a_laptop_and_is_saved_whole(server, store, phones):
    for hour in range(18, 24):
        store(session("result 14-3; end", header=f"Date: 2026-03-06 {hour}:00; Option: wager = 1"))
    laptop = phones(size=LAPTOP)
    laptop.page.add_init_script("delete Navigator.prototype.canShare")
    laptop.open(f"{server.url}#/evening/1").tap("Share")
    laptop.page.wait_for_timeout(2000)  # in which it is captured
    frame = ImageColor.getrgb(theme.SLATE_FRAME)
    shown = laptop.picture("1280/share-at-rest", {"x": 660, "y": 60, "width": 620, "height": 400})
    assert {shade[:3]: count for count, shade in shown.getcolors(1 << 24)}[frame] > 5000
    saved = Image.open(BytesIO(laptop.download("Share the picture"))).convert("RGB")
    assert saved.height > saved.width == 1080
    assert saved.getpixel((540, 5)) == saved.getpixel((540, saved.height - 5)) == frame


def test_a_shared_leaderboard_has_everybody_and_every_leader(server, store, phones):
    for pair in range(5):
        games = "result 14-3; " * 5
        text = session(f"{games}end", players=2, header="Date: 2026-03-06 20:00")
        store(text.replace("Anna", f"Ann{pair}").replace("Bo", f"Bo{pair}"))
    phone = phones().open(f"{server.url}#/players")
    phone.tap("Share the leaderboard")
    phone.sees("Top of the table: Ann0, Ann1, Ann2, Ann3 and Ann4", "Bo4")
    phone.shot("leaderboard-of-ten")


def test_a_second_group_and_a_session_moved_to_it(server, store, phones):
    store(WON)
    phone = phones().open(server.url)
    assert "Group" not in phone.words()
    phone.tap("More", "Groups…")
    phone.type("Its name", "Friday club", enter=True)
    phone.sees("Group: Friday club", "Play with real cards")
    phone.tap("Tab")
    phone.sees("All square")
    phone.tap("Play", "Group: Friday club")
    phone.shot("groups")
    phone.tap("My table", "History", "Anna & Cia 1…", "Details…", "Move to another group…")
    phone.type("Bo", "Bosse")
    phone.shot("move")
    phone.tap("Move it")
    phone.sees("Friday club: Bosse and Dan each owe £0.50", "My table: Anna, Bo, Cia and Dan are")
    phone.tap("Go ahead")
    phone.sees("Bosse & Dan 0")
    phone.tap("Dismiss", "Tab")
    phone.sees("Bosse pays")
    phone.tap("Play", "Group: Friday club", "My table", "Players")
    phone.sees("Nobody yet")
