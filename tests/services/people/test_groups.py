import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.files import sample, spreadsheets
from companion.services.money import paying, tab
from companion.services.people import groups, history, leaderboard
from companion.services.people.tallies import Board
from companion.services.play import starting
from companion.services.store.groups import FIRST, SAMPLE, for_unnamed
from tests.helpers import exported, import_file, move, offered, send, session, tap


async def evening(repository, group, names=("Anna", "Bo"), unnamed=""):
    plan = starting.new_plan(repository, Game.NEWMARKET, group)
    plan.names, plan.unnamed = list(names), unnamed
    plan.for_fun = False
    live = repository.live_session(await starting.start(repository, plan))
    await tap(live, f"deal; out {names[0]}; left {names[1]}: 3; end")
    return live


async def book(repository, group):
    board = (await leaderboard.boards(repository, group))[Board.NEWMARKET]
    return (
        len(await history.find(repository, group=group)),
        {line.name: line.tally.chips for line in board},
        [
            (payer.name, amount.minor)
            for payer, _payee, amount in await tab.running_tab(repository, group)
        ],
    )


async def test_each_group_has_its_own_players_history_leaderboard_and_tab(repository):
    club = await groups.name_group(repository, "Friday club")
    await evening(repository, FIRST)
    await evening(repository, club, ("Bo", "Cia"))
    assert await book(repository, FIRST) == (1, {"Anna": 3, "Bo": -3}, [("Bo", 3)])
    assert await book(repository, club) == (1, {"Bo": 3, "Cia": -3}, [("Cia", 3)])
    with pytest.raises(Problem, match="already"):
        await groups.name_group(repository, "friday CLUB")


async def test_a_session_moves_with_its_payments_and_leaves_nobody_behind(repository):
    club = await groups.name_group(repository, "Friday club")
    live = await evening(repository, FIRST)
    await evening(repository, club, ("Bosse", "Cia"))
    await paying.record(repository, live.people[1].id, live.people[0].id, Money(1, ""), live.id)
    await move(repository, live.id, club, {"Bo": "Bosse"})
    assert await book(repository, FIRST) == (0, {}, [])
    assert (await book(repository, club))[:2] == (2, {"Anna": 3, "Bosse": 0, "Cia": -3})
    with pytest.raises(Problem, match="still has sessions"):
        await groups.remove(repository, club)
    with pytest.raises(Problem, match="same player"):
        await move(repository, live.id, FIRST, {"Bosse": "Anna"})
    assert live.names.seats == ["Anna", "Bosse"]


async def test_groups_and_moves_reach_the_other_device_and_an_old_file_does_not_undo_them(
    repository, other
):
    live = await evening(repository, FIRST)
    await paying.record(repository, live.people[1].id, live.people[0].id, Money(1, ""), live.id)
    await send(repository, other)
    old, club = exported(repository, live), await groups.name_group(repository, "Friday club")
    await move(repository, live.id, club, {"Bo": "Bosse"})
    await evening(repository, FIRST, ("Anna", "Dan"))
    for source, target in ((other, repository), (repository, other), (other, repository)):
        await send(source, target)
        await import_file(target, old, "old")
    for device in (repository, other):
        assert list(groups.names(device).values()) == ["My table", "Friday club"]
        assert await book(device, club) == (1, {"Anna": 3, "Bosse": -3}, [("Bosse", 2)])
        assert await book(device, FIRST) == (1, {"Anna": 3, "Dan": -3}, [("Dan", 3)])


async def test_a_file_goes_to_the_group_of_its_players_or_else_the_one_that_is_open(
    repository, other
):
    club = await groups.name_group(repository, "Friday club")
    await import_file(repository, exported(other, await evening(other, FIRST)), "1", group=club)
    await import_file(repository, exported(other, await evening(other, FIRST)), "2", adds=True)
    await import_file(repository, session("deal").encode(), "typed")
    assert [(await book(repository, group))[0] for group in (FIRST, club)] == [1, 2]


async def test_unnamed_players_settle_up_but_stay_out_of_the_figures_until_named(repository, other):
    lives = [
        await evening(repository, FIRST, ("North", "East"), for_unnamed()) for _table in range(2)
    ]
    await send(repository, other)
    for device in (repository, other):
        assert await book(device, FIRST) == (2, {}, [])
    tonight = await offered(repository, lives[1].id)
    assert [debt.amount.minor for debt in tonight] == [3, 3]  # each table has its own North
    await move(repository, lives[0].id, FIRST, {"North": "Anna", "East": "Bo"})
    await send(repository, other)
    for device in (repository, other):
        assert await book(device, FIRST) == (2, {"Anna": 3, "Bo": -3}, [("Bo", 3)])


async def test_the_sample_is_a_season_that_stays_out_of_real_figures(repository):
    await evening(repository, FIRST, ("Marva", "Bo"))
    before = await book(repository, FIRST), groups.names(repository)
    await sample.load(repository)
    assert (await book(repository, FIRST), groups.names(repository)) == before
    boards = await leaderboard.boards(repository, SAMPLE)
    assert all(sum(bool(line.rank) for line in lines) >= 3 for lines in boards.values())
    assert await tab.running_tab(repository, SAMPLE)
    assert b"Ulla" not in await spreadsheets.results(repository) + spreadsheets.payments(repository)
    await sample.remove(repository)
    assert (await book(repository, FIRST), await book(repository, SAMPLE)) == (
        before[0],
        (0, {}, []),
    )
