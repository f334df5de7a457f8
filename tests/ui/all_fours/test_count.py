"""The count as a screen: what it says, when it comes, and how its points arrive."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest

from companion.services.play.habits import Way
from companion.ui.play import beats
from companion.ui.shell.context import AppContext
from companion.ui.table import view
from companion.ui.table.layout import room_in
from companion.ui.table.steps import Shape
from companion.ui.widgets import surface, theme
from companion.words.all_fours.count import count_heading, count_lines, spoken
from tests.helpers import scored, stored
from tests.ui.client import Client
from tests.ui.finger import Finger

A, B = "Anna & Cia", "Bo & Dan"
BY_PILES = "deal; turn 6H; stand; took Anna: AH 3H TS; took Bo: KC; held Bo: 3H; count"


def said(body, *args, **more):
    session = scored(body, *args, **more)
    lines = count_lines(session.table, session.names)
    return count_heading(session.table, session.names), [
        spoken(one, session.names) for one in lines
    ]


def test_each_point_has_its_card_its_reason_and_its_side_in_counting_order():
    assert said(BY_PILES) == (
        f"4–1 to {A}",
        [
            f"Kick: 6♥ turned up by Anna. +2 {A}.",
            f"High: The A♥, held by {A}. +1 {A}.",
            f"Low: The 3♥, held by {B}. +1 {B}.",
            "Jack: The jack was not out.",
            f"Game: Cards count 14–3: 10 + 4 = 14. +1 {A}.",
        ],
    )


def test_it_shows_where_the_count_stopped_and_asks_for_no_holder_beyond():
    heading, lines = said(BY_PILES.replace("held Bo: 3H; ", ""), header="Score: 11-13")
    assert heading == f"Won by {A}, on High"
    assert lines[1].endswith("The count stops here.")
    assert lines[2:] == ["Low: Not counted.", "Jack: Not counted.", "Game: Not counted."]


def test_a_bonus_and_a_side_stake_come_after_the_four():
    body = "deal; high Bo; low Bo; hang Bo; game Bo"
    heading, lines = said(body, "pub", header="Option: all-four-wager = 2")
    assert heading == f"All four to {B}!"
    assert [line.split(":")[0] for line in lines[2:]] == [
        "Jack, hung!",
        "Game",
        "All four",
        "Side stake",
    ]


def test_a_deal_that_is_under_way_says_what_waits():
    heading, lines = said("deal; low Bo")
    assert heading == "Deal 1 so far"
    assert lines[:2] == ["High: Not known yet.", f"Low: To {B}, when its turn comes."]


@pytest.mark.parametrize(
    ("body", "way", "shape"),
    [
        (BY_PILES, Way.GUIDED, Shape.COUNT),
        (BY_PILES, Way.QUICK, Shape.COUNT),
        ("deal; high Bo; low Bo; game Bo", Way.CARD_BY_CARD, Shape.COUNT),
        ("deal; high Bo; low Bo; game Bo", Way.QUICK, Shape.PAD),
        ("deal; turn 6H; misdeal", Way.GUIDED, Shape.ROOMY),
        ("adjust Anna: +13; deal; turn 6H", Way.GUIDED, Shape.CELEBRATION),
    ],
)
def test_it_follows_a_deal_that_was_played_and_not_marked_on_the_pad(body, way, shape):
    assert Finger.at(body, way=way).step.shape is shape


def test_a_won_game_goes_on_to_its_result():
    finger = Finger.at(BY_PILES, header="Score: 10-0")
    assert finger.press("The result").step.question == f"Won by {A}"


def test_the_slate_follows_the_points_as_they_arrive():
    surface.current.set(SimpleNamespace(palette=theme.DARK, text_scale=1, keyboard=False))
    finger = Finger.at(BY_PILES, header="Score: 5-5")

    def numerals(beat):
        situation = replace(finger.situation, beat=beat)
        layers = view.layers(
            finger.game, situation, finger.step, view.Status(""), room_in(390, 844)
        )
        pieces = {piece.id: piece for layer in layers for piece in layer.pieces}
        return "-".join(pieces["numeral", side].face.lines[0].text for side in (0, 1))

    assert list(map(numerals, [0, 1, 2, 3, 4, None])) == ["7-5", "8-5", "8-6", "8-6", "9-6", "9-6"]


@pytest.mark.usefixtures("unguarded", "no_failed_taps")
@pytest.mark.parametrize("less_motion", [False, True])
async def test_its_keys_do_not_wait_for_the_motion(tmp_path, monkeypatch, less_motion):
    monkeypatch.setattr(beats, "BEAT", 0)
    context = AppContext(tmp_path)
    await stored(context.repository, "deal; high Bo; low Bo; jack none", "pub")
    client = await Client(context).open("/table/1")
    client.window.device.wants_less_motion = less_motion
    await client.click(client.key(f"Game to {B}"))
    assert ("Game" in client.lettering()) == less_motion
    assert client.key("Next deal")
    await asyncio.sleep(0.05)
    assert "Game" in client.lettering()
