"""Reading drawn pictures."""

import json
from contextlib import suppress
from importlib.util import find_spec
from random import Random

import pytest
from PIL import Image, ImageFilter

from companion.cli import main
from companion.paths import READER
from companion.problem import Problem
from companion.rules.cards import PACK
from companion.services.camera import reading
from companion.services.camera.availability import computer_runtime
from tests.drawn import as_a_phone_saves, face, jpeg, pile

TRICK = "AH TS 4D QC"

pytestmark = pytest.mark.skipif(not find_spec("onnxruntime"), reason="installed without the camera")


async def read(data):
    return await reading.read(await reading.open_photo(computer_runtime(), data))


def named(found):
    return set(map(str, found.cards))


@pytest.mark.parametrize("part", range(3))
async def test_every_card_of_the_pack_is_read(part):
    cards = [str(card) for card in Random(1).sample(PACK, 52)][part::3]
    found = await read(jpeg(pile(" ".join(cards), seed=part)))
    assert (named(found), found.doubtful, found.advice) == (set(cards), [], "")


async def test_the_scale_is_found_from_a_whole_table_to_one_corner():
    far = Image.new("RGB", (4000, 3000), "#245C3C")
    far.paste(pile(TRICK, (1200, 900)), (1400, 1000))
    assert named(await read(jpeg(far))) == set(TRICK.split())
    corner = face("9C").convert("RGB").crop((0, 0, 240, 240)).resize((1200, 1200))
    assert named(await read(jpeg(corner))) == {"9C"}


async def test_a_phones_photo_is_set_upright():
    photo = await reading.open_photo(computer_runtime(), as_a_phone_saves(TRICK))
    found = await reading.read(photo)
    assert (photo.width, photo.height, named(found)) == (1600, 1200, set(TRICK.split()))
    assert all(mark.y < 0.5 for mark in found.marks)


@pytest.mark.parametrize(
    ("picture", "advice"),
    [
        (pile(""), "No cards were found"),
        (Image.new("RGB", (1, 5000), "white"), "No cards were found"),
        (pile(TRICK).point(lambda level: level // 100), "too dark"),
        (pile(TRICK).filter(ImageFilter.GaussianBlur(22)), "blurred"),
    ],
)
async def test_a_photo_without_cards_gets_advice(picture, advice):
    found = await read(jpeg(picture))
    assert not found.cards and advice in found.advice


async def test_what_is_no_picture_or_too_large_is_refused():
    whole = jpeg(pile(TRICK, (400, 300)))
    for data in (b"", b"Game: All Fours", whole[:700], b"%!PS-Adobe-3.0 EPSF-3.0\n"):
        with pytest.raises(Problem, match="no picture"):
            await read(data)
    size = whole.index(b"\xff\xc0") + 5
    for data in (bytes(40_000_001), whole[:size] + b"\x40\x00\x40\x00" + whole[size + 4 :]):
        with pytest.raises(Problem, match="40 MB or 120 megapixels"):
            await read(data)


async def test_a_damaged_picture_opens_or_is_refused():
    random, whole, opened = Random(2), jpeg(pile(TRICK, (120, 90))), 0
    for _attempt in range(150):
        data = bytearray(whole)
        for _byte in range(3):
            data[random.randrange(700)] = random.randrange(256)
        with suppress(Problem):
            await reading.open_photo(computer_runtime(), bytes(data))
            opened += 1
    assert 0 < opened < 150


def test_the_command_names_each_photos_cards_in_order(tmp_path, capsys):
    good, bad = tmp_path / "pile.jpg", tmp_path / "notes.jpg"
    good.write_bytes(jpeg(pile(TRICK)))
    bad.write_text("Anna owes Bo")
    assert main(["read", str(good)]) == 0
    assert capsys.readouterr().out == f"{good}: TS AH QC 4D\n"
    assert main(["read", str(bad), str(good), "--json"]) == 1
    printed, said = capsys.readouterr()
    assert [one["cards"] for one in json.loads(printed)] == [[], ["TS", "AH", "QC", "4D"]]
    assert said.startswith(f"{bad}: That is no picture")


def test_the_model_stays_under_3_mb():
    assert READER.stat().st_size < 3_000_000
