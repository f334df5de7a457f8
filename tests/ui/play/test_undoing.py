"""Undo after any step of any way of scoring returns to that very step, in a real window."""

import asyncio
from random import Random

import pytest

from companion.services.play import habits
from companion.services.play.habits import Habits, Way
from companion.ui.shell.context import AppContext
from companion.ui.table.steps import Command, Enter, Select
from tests.helpers import sit, stored
from tests.ui.client import Client

pytestmark = pytest.mark.usefixtures("unguarded", "no_failed_taps")
B = "Bo & Dan"
TABLES = [
    *(("pub", way) for way in Way),
    ("yorkshire", Way.GUIDED),
    ("yorkshire", Way.QUICK),
    ("michigan", Way.GUIDED),
    ("michigan", Way.CARD_BY_CARD),
]


def stays_at_the_table(answer):
    effect = answer.effect
    stays = isinstance(effect, Enter | Select) or effect is Command.PUT_OFF_RULING
    return stays and not answer.refused


@pytest.mark.parametrize(("preset", "way"), TABLES)
async def test_undo_returns_to_each_step_and_redo_to_the_next(tmp_path, preset, way):
    random, context = Random(f"{preset} {way}"), AppContext(tmp_path)
    options = {} if preset == "michigan" else {"target": 5, "all_four_wager": 1}
    live = await sit(context.repository, preset, **options)
    await habits.remember(context.repository, live, Habits(way))
    client = await Client(context).open("/table/1")
    table = client.window.frame.live

    def shown():
        step = table.keys.drawn.step
        keys = [(answer.name, answer.chosen, answer.refused) for answer in step.answers]
        return step.question, step.hint, keys, live.log.events

    seen = [shown()]
    while len(seen) < 40:
        answer = random.choice(list(filter(stays_at_the_table, table.keys.drawn.step.answers)))
        place = table._trail.here, live.version
        await client.window.act(lambda answer=answer: table.keys.perform(answer.effect))
        if (table._trail.here, live.version) != place:
            seen.append(shown())
    for earlier in reversed(seen[:-1]):
        await client.click(client.key("Undo"))
        assert shown() == earlier
    for later in seen[1:]:
        await client.click(client.key("Redo"))
        assert shown() == later


@pytest.mark.parametrize(
    "taps",
    [
        ["king of clubs", "Undo"],
        ["restart"],
        ["king of clubs", "restart", "Undo"],
        ["king of clubs", "Undo", "restart"],
        ["king of clubs", "king of clubs, chosen", "restart"],
    ],
    ids=", ".join,
)
async def test_after_next_the_right_card_goes_to_the_second_pile(tmp_path, taps):
    context = AppContext(tmp_path)
    live = await stored(context.repository, "deal; turn 4H; stand; took Anna: AH", "pub")
    client = await Client(context).open("/table/1")
    for name in f"Next: {B}", *taps, "queen of clubs":
        await asyncio.sleep(0.002)
        if name == "restart":
            client = await Client(context).open("/table/1")
        else:
            await client.click(client.key(name))
    assert live.table.deal.game_totals() == (4, 2)
