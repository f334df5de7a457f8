import asyncio
import sqlite3
from random import Random

import pytest
from sqlalchemy import event

from companion.problem import Problem
from companion.rules.all_fours.events import Adjust
from companion.rules.table import Game
from companion.services.files import backups
from companion.services.play import presets, starting
from companion.services.play.last_entry import last_entry
from companion.services.store.repository import Repository
from companion.services.store.sessions import Stale
from companion.storage.errors import NotSaved
from models.sessions import LogRow
from tests.helpers import FAULTS, events, sit, tap
from tests.players import AllFoursDeal, NewmarketDeal


def restarted(repository, live):
    return Repository(repository.database.folder).live_session(live.id)


@pytest.mark.parametrize("seed", range(8))
async def test_undo_restores_each_earlier_state_and_redo_each_later_one(repository, seed):
    random = Random(seed)
    live = await sit(repository, "michigan") if seed % 2 else await sit(repository, target=100)
    states = [live.table]
    for dealer in range(3):
        deal = (NewmarketDeal if seed % 2 else AllFoursDeal)(
            random, live.setup.rules, 4, dealer=dealer
        )
        ways = [deal.by_result] if seed % 2 else [deal.by_calls, deal.by_piles]
        for line in random.choice([deal.by_play, *ways])():
            await tap(live, line)
            states.append(live.table)
    place = len(states) - 1
    for _ in range(12):
        target = random.choice([0, len(states) - 1, random.randrange(len(states))])
        while place != target:
            await (live.undo if target < place else live.redo)(live.version)
            place += 1 if target > place else -1
            assert live.table == states[place]
        live = restarted(repository, live)
        assert live.table == states[place]


async def test_one_undo_takes_back_the_winning_tap_after_a_restart(repository):
    live = await sit(repository, target=2)
    await tap(live, "deal + high Bo + low Bo")
    live = restarted(repository, live)
    assert live.table.standing.winner == 1
    await live.undo(live.version)
    assert (live.table.standing.score, live.log.entries) == ((0, 0), [])


async def test_a_log_with_a_gap_opens_and_plays_on(repository):
    backup = (FAULTS / "gap-in-the-log.chalk").read_bytes()
    await backups.restore(repository.database.folder, repository, backup, "gap.chalk")
    live = repository.live_session(4)
    assert live.table.standing.score == (4, 0)
    await tap(live, "deal + turn 6")
    assert restarted(repository, live).table.standing.score == (4, 2)
    await live.undo(live.version)
    assert restarted(repository, live).table.standing.score == (4, 0)


async def test_a_log_that_undoes_a_tap_twice_opens_and_plays_on(repository):
    """Release 2 stored this when it had counted the tap twice in memory."""
    live = await sit(repository)
    await tap(live, "deal + turn 6")
    await live.undo(live.version)
    async with repository.database.write() as db:
        db.add(LogRow(session_id=live.id, number=4, kind="undo", made="2026-01-01T20:00+00:00"))
    live = restarted(repository, live)
    assert last_entry(live).startswith("Undone")
    await tap(live, "deal + high Bo")
    assert restarted(repository, live).table.standing.score == (0, 1)


async def test_a_new_tap_ends_the_redos(repository):
    live = await sit(repository)
    await tap(live, "deal + high Bo")
    await live.undo(live.version)
    await tap(live, "deal + high Anna")
    await live.redo(live.version)
    assert restarted(repository, live).table.standing.score == (1, 0)


async def test_a_double_tap_on_a_key_that_may_repeat_counts_once(repository):
    live = await sit(repository)
    await tap(live, "deal")
    kick, drawn = events(live, "turn 6"), live.version
    results = await asyncio.gather(
        *(live.record(kick, drawn) for _ in range(2)), return_exceptions=True
    )
    assert [type(result) for result in results] == [type(None), Stale]
    assert live.table.standing.score == (2, 0)


async def test_two_phones_that_enter_the_same_kick_count_it_once(repository):
    live = await sit(repository)
    await tap(live, "deal")
    await live.record(events(live, "turn 6"), live.version, by="one")
    with pytest.raises(Stale):
        await live.record(events(live, "turn 6"), live.version, by="other")
    await live.record(events(live, "turn 6"), live.version, by="one")
    assert live.table.standing.score == (4, 0)


async def test_a_second_process_cannot_overwrite_and_catches_up(repository):
    first = await sit(repository)
    second, told = restarted(repository, first), []
    second.watchers.add(lambda: told.append(second.table.standing.score))
    await tap(first, "deal + high Bo")
    with pytest.raises(Stale):
        await tap(second, "deal + high Anna")
    assert told == [(0, 1)]


async def test_a_refused_tap_stores_nothing_of_itself(repository):
    live = await sit(repository)
    with pytest.raises(Problem, match="called already"):
        await tap(live, "deal + high Bo + high Bo")
    assert restarted(repository, live).log.entries == []


async def test_a_locked_file_is_reported_and_the_table_does_not_pretend(repository):
    live, other = await sit(repository), sqlite3.connect(repository.database.path)
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(NotSaved, match="locked"):
        await tap(live, "deal + high Bo")
    assert live.table.standing.score == (0, 0)
    other.close()
    await tap(live, "deal + high Bo")
    assert live.table.standing.score == (0, 1)


async def test_a_full_disk_is_reported_and_the_table_does_not_pretend(repository):
    live = await sit(repository)
    event.listen(
        repository.database._engine,
        "checkout",
        lambda raw, *_: raw.execute("PRAGMA max_page_count = 1"),
    )
    with pytest.raises(NotSaved, match="full"):
        await live.record((Adjust(0, 1, "long " * 9000),), live.version)
    assert live.table.standing.score == restarted(repository, live).table.standing.score == (0, 0)


async def test_changing_a_preset_rescores_nothing(repository):
    plan = starting.new_plan(repository, Game.ALL_FOURS)
    plan.names = ["Anna", "Bo"]
    await presets.save(repository, plan.game, "The Crown", plan.options, replace=True)
    live = repository.live_session(await starting.start(repository, plan))
    await tap(live, "deal; high Bo; low Anna; game Bo")
    plan.options["game-point"] = "2"
    await presets.save(repository, plan.game, "The Crown", plan.options, replace=True)
    assert presets.available(repository, Game.ALL_FOURS)["The Crown"]["game-point"] == "2"
    assert restarted(repository, live).table.standing.score == (1, 2)


async def test_the_app_opens_into_the_session_last_tapped(repository):
    first, _second = await sit(repository), await sit(repository, "swedish")
    await tap(first, "deal + high Bo; end")
    assert (repository.last_played().id, repository.last_played().ended) == (first.id, True)
    await first.undo(first.version)
    assert not repository.last_played().ended


async def test_a_newcomer_gets_a_seat_that_outlives_undo_and_restart(repository):
    live = await sit(repository, "swedish")
    await live.join("Eva", live.version)
    await live.undo(live.version)
    await live.join("Fia", live.version)
    await live.join("eva ", live.version)
    again = restarted(repository, live)
    assert [again.names[seat] for seat in again.table.seated[4:]] == ["Fia", "Eva"]


async def test_a_tap_that_moves_a_point_is_one_step_of_undo_also_after_a_restart(repository):
    live = await sit(repository)
    await tap(live, "deal; high Anna; low Anna")
    moved = live.position.replacing(events(live, "high Anna"), *events(live, "high Bo"))
    await live.record(moved.events, live.version, drop=moved.drop)
    assert (live.table.standing.score, last_entry(live)) == ((1, 1), "High: Bo & Dan")

    again = Repository(repository.database.folder)
    live = again.live_session(live.id)
    assert live.table.standing.score == (1, 1)
    await live.undo(live.version)
    assert (live.table.standing.score, last_entry(live)) == ((2, 0), "Undone: High: Bo & Dan")
    await live.redo(live.version)
    assert live.table.standing.score == (1, 1)
    again.close()


async def test_a_tap_that_would_replace_entries_and_is_refused_drops_none(repository):
    live = await sit(repository)
    await tap(live, "deal; high Anna; low Anna")
    with pytest.raises(Problem):
        await live.record(events(live, "high Bo"), live.version, drop=1)
    repository.reload()
    assert repository.live_session(live.id).table.standing.score == (2, 0)
