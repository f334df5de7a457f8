"""The reader finds no cards where there are none, and is not sure of what the light hides."""

from random import Random

import pytest

from companion.rules.cards import PACK
from companion.services.camera import reading
from companion.services.camera.availability import computer_runtime
from tests.drawn import LIGHTS, jpeg, lit, number_tiles, pebbles, pile, score_sheet

CARDS = [str(card) for card in Random(3).sample(PACK, 12)]


async def read(picture):
    return await reading.read(await reading.open_photo(computer_runtime(), jpeg(picture)))


@pytest.mark.parametrize("draw", [number_tiles, pebbles, score_sheet])
async def test_a_picture_without_cards_has_no_mark(draw):
    found = await read(draw(seed=1))
    assert found.marks == []
    assert "No cards were found" in found.advice


@pytest.mark.parametrize(
    ("light", "advice"),
    [("a quarter of the light", "dark"), ("a red lamp", "coloured"), ("grey", "no colour")],
)
async def test_in_poor_light_a_card_is_right_or_doubtful_and_the_advice_says_why(light, advice):
    found = await read(LIGHTS[light](pile(" ".join(CARDS), (800, 600))))
    assert set(map(str, found.cards)) <= set(CARDS)
    assert set(CARDS) <= {str(card) for mark in found.marks for card in mark.cards}
    assert advice in found.advice


@pytest.mark.parametrize(
    "picture",
    [
        lambda cards: lit(cards, (0.07, 0.07, 0.07)),
        lambda cards: lit(cards, (1, 0.12, 0.08)),
        LIGHTS["grey"],
        LIGHTS["sepia"],
    ],
)
async def test_in_the_worst_light_the_cards_are_offered_and_none_is_sure(picture):
    found = await read(picture(pile("AH 7S TD QC", (800, 600))))
    assert found.cards == []
    assert set(map(str, found.doubtful)) == {"AH", "7S", "TD", "QC"}


async def test_a_red_cloth_is_not_taken_for_a_red_lamp():
    table = lit(pile(""), (6, 0.2, 0.3))
    table.paste(pile("AH 7S").crop((100, 70, 550, 480)), (500, 300))
    found = await read(table)
    assert set(map(str, found.cards)) == {"AH", "7S"}
    assert found.advice == ""
