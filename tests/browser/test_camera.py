"""A deal scored from two drawn pictures, on the phone alone and served."""

import json
import re
import shutil
from hashlib import sha256

import pytest

from companion.notation.values import read_cards
from companion.words.names import card_name
from tests.browser.driver import SMALL_PHONE, chalk
from tests.drawn import as_a_phone_saves, jpeg, pile

pytestmark = [pytest.mark.browser, pytest.mark.slow]
pytest.importorskip("onnxruntime")
# The second lacks the king of clubs, which lies hidden.
PILES = "AH 3H TS QC 8D 4C 7D 8S 2C 5S 9D 6C", "9H AS TD 2S 3S 4S 5D 6D 7C 8C 9S"
KEPT = """async () => (await (await caches.open((await caches.keys())[0])).keys())
    .map(kept => kept.url.split("/").at(-1))"""


@pytest.fixture
def pictures(tmp_path):
    paths = [tmp_path / name for name in ("ours.jpg", "theirs.jpg", "dark.jpg", "notes.jpg")]
    dark = jpeg(pile(PILES[0]).point(lambda level: level // 100))
    for path, data in zip(
        paths, [*map(as_a_phone_saves, PILES), dark, b"Anna owes Bo"], strict=True
    ):
        path.write_bytes(data)
    return paths


def photograph(phone, picture, key="Take a photo"):
    with phone.page.expect_file_chooser() as chooser:
        phone.press(key)
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files(picture)


def row(phone):
    return set(re.findall(r"Remove the (\w+ of \w+)", phone.words()))


def begin_the_count(phone):
    phone.tap("All Fours", "Start with four unnamed players")
    phone.tap("Turn up other hearts", "Stand…", "From the cards…")
    phone.taps = 0


def score_from(phone, pictures, name):
    on_a_computer = json.loads(chalk("read", *map(str, pictures[:2]), "--json"))
    wanted = [set(map(card_name, read_cards(" ".join(one["cards"])))) for one in on_a_computer]
    phone.shot(f"camera-key-{name}")
    photograph(phone, pictures[0])
    phone.sees("Confirm 12 cards", wait=40)
    assert row(phone) == wanted[0]
    phone.shot(f"camera-read-{name}", colours=4000)  # with the photo
    phone.tap("Confirm 12 cards")
    assert phone.taps == 2  # and the shutter
    phone.sees("What did West & East capture?", "Cards count 16")

    photograph(phone, pictures[2])
    phone.sees("too dark", wait=20)
    phone.shot(f"camera-dark-{name}")
    photograph(phone, pictures[3], "New photo")
    phone.sees("no picture")
    photograph(phone, pictures[1], "New photo")
    phone.sees("One may be hidden", wait=20)
    assert row(phone) == wanted[1]
    phone.shot(f"camera-hidden-{name}")
    phone.tap("king of clubs")
    phone.loses("One may be hidden")
    phone.tap("Confirm 12 cards", "Count")
    phone.sees("South & North: 2.", "West & East: 1.")


def test_served_a_deal_is_scored_from_two_photos_and_the_counter_takes_one(
    phones, server, pictures
):
    phone = phones(size=SMALL_PHONE, scheme="light").open(server.url)
    begin_the_count(phone)
    score_from(phone, pictures, "served")
    phone.tap("Menu", "Ask the referee…", "Add up a pile…")
    photograph(phone, pictures[0])
    phone.tap("Remove the ace of hearts", "Confirm 11 cards")
    phone.sees("12", "10 + 2")
    assert not [path for path in server.data.rglob("*.*") if b"JFIF" in path.read_bytes()]


@pytest.mark.packaging
@pytest.mark.skipif(not shutil.which("npm"), reason="the phone's runtime comes from npm")
def test_the_reader_is_fetched_on_first_use_and_then_works_offline(
    host, built, returning, pictures
):
    profile = returning()
    phone = profile.start().open(host.site)
    begin_the_count(phone)
    reader = {sha256(path.read_bytes()).hexdigest() for path in built.glob("app-*/reader/*.*x")}
    reader |= {sha256(path.read_bytes()).hexdigest() for path in built.glob("app-*/reader/ort*")}
    assert len(reader) == 3
    assert not reader & set(phone.page.evaluate(KEPT))
    host.stop()
    photograph(phone, pictures[0])
    phone.sees("needs a connection the first time")
    host.start()
    host.flowing.clear()
    photograph(phone, pictures[0], "New photo")
    phone.sees("Only this once")
    phone.shot("camera-fetching")
    host.flowing.set()
    phone.sees("Confirm 12 cards", wait=40)
    phone.until(f"async () => new Set(await ({KEPT})()).isSupersetOf(new Set({list(reader)}))")
    host.stop()

    phone = profile.start().open(host.site)
    phone.tap("From the cards…")
    phone.taps = 0
    score_from(phone, pictures, "phone")
