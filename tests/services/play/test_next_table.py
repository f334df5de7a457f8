import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event

from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.rules.turns import Rotation
from companion.services.people import history, merging, profiles
from companion.services.play import company, next_table, starting
from companion.services.store import clock, groups, sessions
from tests.helpers import NAMES, send, sit, tap


async def won_by(live, name):
    await tap(live, f"deal + high {name} + low {name}")
    return live


async def come(repository, *names):
    for name in names:
        await company.arrive_by_name(repository, "", name)


def identity(repository, name):
    return next(player.id for player in profiles.everyone(repository) if player.name == name)


def names(people):
    return [player.name for player in people]


def here(repository):
    return names(company.here(repository, ""))


async def proposed(repository):
    return await next_table.proposed(repository, "", {})


async def play_on(repository):
    session = await next_table.sit_down(repository, await proposed(repository))
    return repository.live_session(session)


async def move_back(repository, live, days, *, still_played=False):
    async with repository.database.write() as db:
        started = clock.now() - timedelta(days=days)
        row = sessions.session_row(db, live.id)
        sessions.set_start(db, row, started)
        row.touched = row.touched if still_played else started.timestamp()


async def test_the_winners_stay_on_with_the_same_rules_and_the_losers_queue(repository):
    assert await proposed(repository) is None
    first = await won_by(await sit(repository, chip=Money(10, "GBP"), target=2, wager=5), "Bo")
    assert (await proposed(repository)).words == "Anna & Cia against Bo & Dan"
    await come(repository, "Eva", "Fia", "Gus")
    second = await play_on(repository)
    assert first.table.ended
    assert second.names.sides == ["Eva & Fia", "Bo & Dan"]
    assert (second.setup.rules, second.chip) == (first.setup.rules, first.chip)
    assert second.table.next_dealer == 1
    await won_by(await won_by(second, "Bo"), "Dan")
    proposal = await proposed(repository)
    assert (proposal.words, proposal.run) == ("Bo & Dan stay on against Gus & Anna", 3)
    assert names(proposal.waiting) == ["Cia", "Eva", "Fia"]
    assert [proposal.sat_out[player.id] for player in proposal.waiting] == [2, 0, 0]


@pytest.mark.parametrize(("size", "seats"), [(2, ["Eva", "Bo"]), (3, ["Anna", "Bo", "Eva"])])
async def test_a_table_without_partners_keeps_its_size(repository, size, seats):
    await come(repository, "Eva")
    await won_by(await sit(repository, names=NAMES[:size], target=2), "Bo")
    assert (await play_on(repository)).names.seats == seats


async def test_a_table_that_was_short_of_people_takes_a_latecomer_in(repository):
    await won_by(await sit(repository, names=NAMES[:3], target=2), "Bo")
    await come(repository, "Eva")
    assert (await play_on(repository)).names.sides == ["Anna & Cia", "Bo & Eva"]


async def test_in_turn_five_people_each_sit_out_once_and_the_answer_holds(repository):
    await come(repository, *NAMES[:5])
    await company.take_turns(repository, "", Rotation.IN_TURN)
    await won_by(await sit(repository, target=2), "Bo")
    for _game in range(4):
        assert (await proposed(repository)).order == (await proposed(repository)).order
        live = await play_on(repository)
        await won_by(live, live.names[0])
    assert list((await proposed(repository)).sat_out.values()) == [1] * 5


async def test_newmarket_seats_everybody_up_to_eight(repository):
    await tap(
        await sit(repository, "swedish", NAMES[:3]), "deal + out Anna; left Bo: 5; left Cia: 2"
    )
    await come(repository, *NAMES[3:], "Ida")
    proposal = await proposed(repository)
    assert proposal.game is Game.NEWMARKET
    assert len(proposal.waiting) == 1
    assert set((await play_on(repository)).names.seats) >= {*NAMES[3:], "Ida"}


async def test_somebody_who_waits_follows_a_rename_and_a_merge(repository):
    await move_back(repository, await sit(repository, names=["Fia", "Gus"]), 7)
    await won_by(await sit(repository, target=2), "Bo")
    await come(repository, "Eva", "Fiona")
    proposal = await proposed(repository)
    await profiles.rename(repository, identity(repository, "Eva"), "Evelina")
    await merging.merge(repository, identity(repository, "Fiona"), identity(repository, "Fia"))
    assert here(repository) == [*NAMES[:4], "Evelina", "Fia"]
    live = repository.live_session(await next_table.sit_down(repository, proposal))
    assert live.names.sides == ["Evelina & Fia", "Bo & Dan"]
    assert len(profiles.everyone(repository)) == 7


async def test_people_leave_and_come_back_and_a_mistyped_name_is_forgotten(repository):
    await won_by(await sit(repository, target=2), "Bo")
    await come(repository, "Evq")
    with pytest.raises(Problem, match="Anna is here already"):
        await come(repository, "anna")
    for name in ("Evq", "Anna", "Bo", "Cia"):
        await company.leave(repository, "", identity(repository, name))
    assert sorted(names(profiles.everyone(repository))) == NAMES[:4]
    assert await proposed(repository) is None
    await company.arrive(repository, "", identity(repository, "Bo"))
    assert (await proposed(repository)).words == "Bo against Dan"
    await sit(repository, names=["Anna", "Bo"])
    assert here(repository) == ["Dan", "Bo", "Anna"]


async def test_it_follows_an_undo_a_deletion_and_a_received_game(repository, other):
    live = await won_by(await sit(repository, target=2), "Bo")
    await come(repository, "Eva", "Fia")
    await live.undo(live.version)
    assert (await proposed(repository)).winners == ()
    await won_by(live, "Anna")
    await send(repository, other)
    await come(other, "Gus", "Hal")
    assert (await proposed(other)).words == "Anna & Cia stay on against Gus & Hal"
    await play_on(other)
    assert not other.live_session(1).table.ended  # it is being scored elsewhere
    async with repository.database.write() as db:
        sessions.set_deleted(sessions.session_row(db, live.id), deleted=True)
    assert here(repository) == ["Eva", "Fia"]


async def test_a_double_tap_starts_one_table_and_an_outdated_proposal_none(repository):
    await won_by(await sit(repository, target=2), "Bo")
    await come(repository, "Eva")
    proposal = await proposed(repository)
    taps = [next_table.sit_down(repository, proposal) for _tap in range(2)]
    assert await asyncio.gather(*taps) == [2, 2]
    assert await next_table.sit_down(repository, proposal) == 2
    with pytest.raises(Problem, match="Another table"):
        await next_table.sit_down(repository, proposal.swapped(*proposal.order[:2]))
    assert len(await history.find(repository)) == 2
    assert not repository.live_session(2).table.ended


async def test_a_table_from_another_night_can_be_followed_but_an_unnamed_one_not(repository):
    plan = starting.new_plan(repository, Game.ALL_FOURS)
    plan.names = ["North", "South"]
    plan.unnamed = groups.for_unnamed()
    await starting.start(repository, plan)
    live = await won_by(await sit(repository, target=2), "Bo")
    await move_back(repository, live, 7, still_played=True)
    assert here(repository) == NAMES[:4]
    await come(repository, "Eva", "Fia")
    proposal = await proposed(repository)
    assert proposal.words == "Bo & Dan stay on against Eva & Fia"
    await next_table.sit_down(repository, proposal)
    assert live.table.ended
    assert sorted(here(repository)) == NAMES[:6]


async def test_earlier_evenings_cost_no_queries(repository):
    async def queries():
        await proposed(repository)
        made = []

        def note(*query):
            made.append(query)

        event.listen(Engine, "before_cursor_execute", note)
        await proposed(repository)
        event.remove(Engine, "before_cursor_execute", note)
        return len(made)

    await won_by(await sit(repository, target=2), "Bo")
    at_first = await queries()
    for days in range(1, 4):
        await move_back(repository, await sit(repository), days)
    assert await queries() == at_first > 0
