import asyncio
import sqlite3
from random import Random

import pytest
from sqlalchemy import event

from companion.problem import Problem
from companion.rules.all_fours.events import Adjust
from companion.rules.session import Game
from companion.services import starting
from companion.services.club import Club
from companion.services.sitting import Stale
from companion.storage.errors import NotSaved
from tests.helpers import events, sit, tap
from tests.players import AllFoursDeal, NewmarketDeal


def restarted(club, sitting):
    return Club(club.database.folder).sitting(sitting.id)


@pytest.mark.parametrize("seed", range(8))
async def test_undo_restores_each_earlier_state_and_redo_each_later_one(club, seed):
    random = Random(seed)
    sitting = await sit(club, "michigan") if seed % 2 else await sit(club, target=100)
    states = [sitting.table]
    for dealer in range(3):
        deal = (NewmarketDeal if seed % 2 else AllFoursDeal)(
            random, sitting.setup.rules, 4, dealer=dealer
        )
        ways = [deal.by_result] if seed % 2 else [deal.by_calls, deal.by_piles]
        for line in random.choice([deal.by_play, *ways])():
            await tap(sitting, line)
            states.append(sitting.table)
    place = len(states) - 1
    for _ in range(12):
        target = random.choice([0, len(states) - 1, random.randrange(len(states))])
        while place != target:
            await (sitting.undo if target < place else sitting.redo)(sitting.number)
            place += 1 if target > place else -1
            assert sitting.table == states[place]
        sitting = restarted(club, sitting)
        assert sitting.table == states[place]


async def test_one_undo_takes_back_the_winning_tap_after_a_restart(club):
    sitting = await sit(club, target=2)
    await tap(sitting, "deal + high Bo + low Bo")
    sitting = restarted(club, sitting)
    assert sitting.table.standing.winner == 1
    await sitting.undo(sitting.number)
    assert (sitting.table.standing.score, sitting.log.events) == ((0, 0), [])


async def test_a_new_tap_ends_the_redos(club):
    sitting = await sit(club)
    await tap(sitting, "deal + high Bo")
    await sitting.undo(sitting.number)
    await tap(sitting, "deal + high Anna")
    await sitting.redo(sitting.number)
    assert restarted(club, sitting).table.standing.score == (1, 0)


async def test_a_double_tap_on_a_key_that_may_repeat_counts_once(club):
    sitting = await sit(club)
    await tap(sitting, "deal")
    kick, drawn = events(sitting, "turn 6"), sitting.number
    results = await asyncio.gather(
        *(sitting.record(kick, drawn) for _ in range(2)), return_exceptions=True
    )
    assert [type(result) for result in results] == [type(None), Stale]
    assert sitting.table.standing.score == (2, 0)


async def test_two_phones_that_enter_the_same_kick_count_it_once(club):
    sitting = await sit(club)
    await tap(sitting, "deal")
    await sitting.record(events(sitting, "turn 6"), sitting.number, by="one")
    with pytest.raises(Stale):
        await sitting.record(events(sitting, "turn 6"), sitting.number, by="other")
    await sitting.record(events(sitting, "turn 6"), sitting.number, by="one")
    assert sitting.table.standing.score == (4, 0)


async def test_a_second_process_cannot_overwrite_and_catches_up(club):
    first = await sit(club)
    second, told = restarted(club, first), []
    second.watchers.add(lambda: told.append(second.table.standing.score))
    await tap(first, "deal + high Bo")
    with pytest.raises(Stale):
        await tap(second, "deal + high Anna")
    assert told == [(0, 1)]


async def test_a_refused_tap_stores_nothing_of_itself(club):
    sitting = await sit(club)
    with pytest.raises(Problem, match="called already"):
        await tap(sitting, "deal + high Bo + high Bo")
    assert restarted(club, sitting).log.events == []


async def test_a_locked_file_is_reported_and_the_table_does_not_pretend(club):
    sitting, other = await sit(club), sqlite3.connect(club.database.path)
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(NotSaved, match="locked"):
        await tap(sitting, "deal + high Bo")
    assert sitting.table.standing.score == (0, 0)
    other.close()
    await tap(sitting, "deal + high Bo")
    assert sitting.table.standing.score == (0, 1)


async def test_a_full_disk_is_reported_and_the_table_does_not_pretend(club):
    sitting = await sit(club)
    event.listen(
        club.database._engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1")
    )
    with pytest.raises(NotSaved, match="full"):
        await sitting.record((Adjust(0, 1, "long " * 9000),), sitting.number)
    assert sitting.table.standing.score == restarted(club, sitting).table.standing.score == (0, 0)


async def test_changing_a_preset_rescores_nothing(club):
    plan = starting.new_plan(club, Game.ALL_FOURS)
    plan.names = ["Anna", "Bo"]
    await starting.save_preset(club, plan, "The Crown")
    sitting = club.sitting(await starting.start(club, plan))
    await tap(sitting, "deal; high Bo; low Anna; game Bo")
    plan.options["game-point"] = "2"
    await starting.save_preset(club, plan, "The Crown")
    assert starting.presets(club, Game.ALL_FOURS)["The Crown"]["game-point"] == "2"
    assert restarted(club, sitting).table.standing.score == (1, 2)


async def test_the_app_opens_into_the_session_last_tapped(club):
    first, _second = await sit(club), await sit(club, "swedish")
    await tap(first, "deal + high Bo; end")
    assert (club.last_played().id, club.last_played().ended) == (first.id, True)
    await first.undo(first.number)
    assert not club.last_played().ended


async def test_a_newcomer_gets_a_seat_that_outlives_undo_and_restart(club):
    sitting = await sit(club, "swedish")
    await sitting.join("Eva", sitting.number)
    await sitting.undo(sitting.number)
    await sitting.join("Fia", sitting.number)
    await sitting.join("eva ", sitting.number)
    again = restarted(club, sitting)
    assert [again.names[seat] for seat in again.table.seated[4:]] == ["Fia", "Eva"]
