"""Setting a table up: its seats, its own presets and how it likes to score."""

import pytest

from companion.rules.table import Game
from companion.services.exchange.plan import Outcome
from companion.services.play import habits, presets, starting
from companion.services.play.habits import Counting, Habits, Way
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from models.sessions import GameSession
from tests.helpers import NAMES, import_file, sit

GAME = Game.ALL_FOURS


def plan_to(repository, target):
    plan = starting.new_plan(repository, GAME)
    plan.names = list(NAMES[:4])
    plan.set("target", target)
    return plan


def targets(found):
    return {name: rules["target"] for name, rules in found.items() if name[0].isupper()}


async def test_saving_over_a_preset_is_asked_about_whatever_its_capitals(repository):
    await presets.save(repository, GAME, "Friday", plan_to(repository, 13).options)
    assert (
        await presets.save(repository, GAME, "friday", plan_to(repository, 13).options) == "Friday"
    )
    for name in ("Friday", "friday"):
        with pytest.raises(presets.PresetExists, match="Friday"):
            await presets.save(repository, GAME, name, plan_to(repository, 9).options)
    assert targets(presets.available(repository, GAME)) == {"Friday": "13"}
    await presets.save(repository, GAME, "friday", plan_to(repository, 9).options, replace=True)
    assert targets(presets.available(repository, GAME)) == {"Friday": "9"}
    await presets.bring_back(repository, GAME, "Friday")
    assert targets(presets.available(repository, GAME)) == {"Friday": "13"}
    assert targets(presets.forgotten(repository, GAME)) == {"Friday": "9"}


async def test_a_forgotten_preset_can_be_brought_back(repository):
    await presets.save(repository, GAME, "Friday", plan_to(repository, 13).options)
    await presets.forget(repository, GAME, "Friday")
    assert targets(presets.available(repository, GAME)) == {}
    assert presets.forgotten(repository, Game.NEWMARKET) == {}
    await presets.bring_back(repository, GAME, "Friday")
    assert targets(presets.available(repository, GAME)) == {"Friday": "13"}
    assert presets.forgotten(repository, GAME) == {}


@pytest.mark.parametrize(("target", "name"), [(14, "pub"), (13, "Friday"), (12, "house")])
async def test_changed_rules_do_not_keep_their_presets_name(repository, target, name):
    await presets.save(repository, GAME, "Friday", plan_to(repository, 13).options)
    session = await starting.start(repository, plan_to(repository, target))
    setup = repository.live_session(session).setup
    assert (setup.preset, setup.rules.target) == (name, target)


@pytest.mark.parametrize("seats", [(0, 1), (1, 2), (2, 3), (1, 1)])
def test_changing_seats_keeps_the_first_dealer(repository, seats):
    plan = plan_to(repository, 14)
    plan.dealer = 1
    plan.swap_seats(*seats)
    assert plan.names[plan.dealer] == "Bo"
    plan.seat_or_unseat("Anna")
    assert plan.names[plan.dealer] == "Bo"


async def test_a_tables_way_of_scoring_outlasts_a_restart_and_is_its_own(repository):
    plan = plan_to(repository, 14)
    plan.habits = Habits(Way.QUICK)
    one, other = [repository.live_session(await starting.start(repository, plan)) for _ in "12"]
    by_tricks = Habits(Way.GUIDED, Counting.TRICKS, suits=True)
    await habits.remember(repository, other, by_tricks)
    again = Repository(repository.database.folder)
    assert habits.chosen(again, one.row.identity) == Habits(Way.QUICK)
    assert habits.chosen(again, other.row.identity) == by_tricks
    assert starting.new_plan(again, GAME).habits == by_tricks
    again.close()


async def test_a_table_that_played_trinidad_goes_on_by_todays_trinidad(repository):
    live = await sit(repository, "trinidad", misdeal=0, misdeal_passes="yes")
    with repository.database.read() as db:
        row = db.get(GameSession, live.id)
    async with changing(repository) as db:
        row.preset = "trinidad"  # as an earlier release called these rules
        db.merge(row)
    plan = starting.new_plan(repository, GAME)
    assert presets.name_for(repository, GAME, plan.options, plan.preset) == "trinidad"
    assert plan.options["misdeal"] == "1"


@pytest.mark.parametrize(
    ("preset", "play", "identity"),
    [  # as format 3 named these two files
        ("trinidad", "deal\nmisdeal", "a130e5e41e94e79d3ac45f94"),
        (
            "seven-up",
            "deal\nhigh Anna\nlow Anna\njack Anna\ngame Anna\nrenege Anna",
            "e838cc9e57ff1550aaef3c93",
        ),
    ],
)
async def test_a_typed_file_from_before_its_preset_was_amended_is_still_here(
    repository, preset, play, identity
):
    typed = f"Game: All Fours\nRules: {preset}\nPlayers: Anna, Bo\n{play}\n".encode()
    await import_file(repository, b"Id: %s\n%s" % (identity.encode(), typed), "then")
    assert await import_file(repository, typed, "now") is Outcome.KNOWN
