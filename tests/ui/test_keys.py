from random import Random

import pytest

from companion.notation.options import presets
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.words import sheet
from tests.helpers import NAMES, sit, stored
from tests.ui.finger import Finger

A, B = "Anna & Cia", "Bo & Dan"
CALLS = f"High to {B}", f"Low to {A}", f"Hang to {B}", f"Game to {B}"


async def test_the_reference_deal_takes_six_taps_and_five_with_only_kicks(repository):
    for turn_ups, settings in (
        (["Turn up the 6 of hearts", "Turn up other spades"], {}),
        (["Kick: 6"], {"suits": "off"}),
    ):
        finger = Finger(await sit(repository), "calls", **settings)
        await finger.press(*turn_ups, *CALLS)
        assert finger.live.table.standing.score == (3, 5)


async def test_a_second_high_or_a_jack_after_a_hang_cannot_be_tapped(repository):
    finger = Finger(await sit(repository), "calls")
    await finger.press(f"High to {A}", f"Hang to {B}")
    assert not [name for name in finger.offered() if name.startswith(("High", "Jack", "Hang"))]


async def test_a_counted_deal_takes_a_late_jack_until_the_next_begins(repository):
    finger = Finger(await sit(repository), "calls")
    await finger.press(f"High + Low to {A}", f"Game to {B}")
    assert "Next is deal 2" in finger.panel().prompt
    assert "late Jack still goes to deal 1" in finger.panel().prompt
    await finger.press(f"Jack to {B}", f"Low to {B}")
    assert [page.table.standing.score for page in finger.live.pages()] == [(2, 2), (2, 2)]


async def test_the_last_entry_is_always_in_words(repository):
    finger = Finger(await stored(repository, "", header="Score: 11-13"), "calls")
    await finger.press("Turn up the 6 of hearts")
    assert finger.last() == f"Kick: {A} turned up 6♥ (+2)"
    assert "Only High matters" in finger.panel().prompt
    await finger.press(f"Game to {B}")
    assert finger.last() == f"Game: {B}. Game: pending until High is known"
    await finger.live.undo(finger.live.version)
    assert finger.last() == f"Undone: Game: {B}"


async def test_a_habitual_tap_after_the_win_cannot_start_the_next_game(repository):
    finger = Finger(await stored(repository, "", header="Score: 13-13"), "calls")
    await finger.press(f"High to {A}")
    assert set(finger.offered()) == {"Next game", "End the session"}


TABLES = [
    (preset, players, mode)
    for game, modes in (
        (Game.ALL_FOURS, ["calls", "cards", "referee"]),
        (Game.NEWMARKET, ["result", "referee"]),
    )
    for preset in presets(game)
    for players in {2, 3, rules_for(game).PLAYERS[-1]}
    for mode in modes
]


@pytest.mark.parametrize(("preset", "players", "mode"), TABLES)
async def test_every_key_on_offer_is_accepted_and_there_is_always_one(
    repository, preset, players, mode
):
    random = Random(f"{preset}{players}{mode}")
    live = await sit(repository, preset, NAMES[:players])
    finger = Finger(live, mode, suits=random.choice(["on", "off"]))
    for _ in range(120):
        keys = finger.offered()
        hotkeys = [key.hotkey for key in keys.values() if key.hotkey]
        assert len(hotkeys) == len(set(hotkeys))
        await finger.press(random.choice(sorted(set(keys) - {"End the session"})))
        assert finger.last()
    assert all(
        sheet.heading(page, live.names) and sheet.lines(page, live.names)
        for page in live.pages()[:-1]
    )
    assert live.log.events
