import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.services.money import tab
from companion.services.people import history
from companion.services.play import challengers
from companion.words.standing import night_placings
from tests.helpers import NAMES, send, sit, tap


async def won_by(live, name):
    await tap(live, f"deal + high {name} + low {name}")
    return live


async def next_table(repository, live, *names):
    return repository.live_session(await challengers.seat(repository, live, names, live.version))


async def test_the_winners_keep_their_seats_and_their_run_and_the_losers_queue(repository):
    first = await won_by(await sit(repository, target=2), "Bo")
    await challengers.set_waiting(repository, first, ["Eva", "Fia", "Gus"])
    second = await next_table(repository, first, "Eva", "Fia")
    assert (first.table.ended, second.names.sides) == (True, ["Eva & Fia", "Bo & Dan"])
    assert second.table.next_dealer == 1
    await won_by(await won_by(second, "Bo"), "Dan")
    assert await challengers.night_at(repository, second) == ([1, 3], 3, ["Gus", "Anna", "Cia"])
    third = await won_by(await next_table(repository, second, "Gus", "Anna"), "Anna")
    assert await challengers.night_at(repository, third) == ([0, 2], 1, ["Cia", "Eva", "Fia"])


@pytest.mark.parametrize(("players", "coming"), [(2, ["Eva"]), (3, ["Eva", "Cia"])])
async def test_one_winner_stays_on_where_there_are_no_partners(repository, players, coming):
    live = await won_by(await sit(repository, names=NAMES[:players], target=2), "Bo")
    assert (await next_table(repository, live, *coming)).names.seats == ["Eva", "Bo", "Cia"][
        :players
    ]


async def test_the_night_reads_and_settles_as_one_also_on_another_device(repository, other):
    first = await won_by(await sit(repository, chip=Money(10, "GBP"), target=2, wager=5), "Anna")
    await won_by(await next_table(repository, first, "Eva", "Fia"), "Anna")
    await send(repository, other)
    for device in (repository, other):
        night = await history.night(device, 1)
        placings = night_placings((one.names, one.result) for one in night)
        assert [one[:2] for one in placings] == [
            ("Anna & Cia", "2"),
            ("Bo & Dan", "0"),
            ("Eva & Fia", "0"),
        ]
        for session in (1, 2):
            settling = await tab.settling(device, session)
            assert ({debt.payer.name for debt in settling.debts}, settling.with_others) == (
                {"Bo", "Dan", "Eva", "Fia"},
                False,
            )


async def test_a_second_tap_or_a_wrong_choice_seats_nobody(repository):
    live = await sit(repository, target=2)
    with pytest.raises(Problem, match="No game"):
        await next_table(repository, live, "Eva", "Fia")
    await won_by(live, "Anna")
    for names in (["Eva"], ["Eva", "Cia"], ["Eva", "eva"]):
        with pytest.raises(Problem):
            await next_table(repository, live, *names)
    assert not live.table.ended
    await next_table(repository, live, "Eva", "Fia")
    with pytest.raises(Problem, match="already"):
        await next_table(repository, live, "Eva", "Fia")
    assert len(await history.find(repository)) == 2


async def test_a_night_is_listed_once_and_whole_wherever_a_page_ends(repository, monkeypatch):
    async def listed(*words, skip=0):
        nights, has_older = await history.find_nights(repository, *words, skip=skip)
        return [[one.row.id for one in night] for night in nights], has_older

    monkeypatch.setattr(history, "PAGE", 2)
    await sit(repository, names=["Ida", "Jon"])
    first = await won_by(await sit(repository, target=2), "Anna")
    await next_table(repository, first, "Eva", "Fia")
    await sit(repository, names=["Ida", "Jon"])
    assert await listed() == ([[4], [2, 3]], True)
    assert await listed(skip=2) == ([[1]], False)
    assert await listed("Bo") == await listed("Eva") == ([[2, 3]], False)
