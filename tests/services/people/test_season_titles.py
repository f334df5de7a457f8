"""A season's champions, and the order and period that the book keeps to."""

from datetime import timedelta
from functools import partial

import pytest

from companion.problem import Problem
from companion.rules.all_fours import statistics
from companion.rules.statistics import Figure
from companion.rules.table import Game
from companion.services import effects
from companion.services.exchange import sending
from companion.services.people import history, leaderboard, profiles, seasons
from companion.services.people.tallies import Board
from companion.services.play.results import tonight
from tests.helpers import import_fault, scored, stored, tell


async def champions(repository):
    period = leaderboard.period_of(seasons.current(repository, ""))
    return [
        line.name
        for line in leaderboard.champions(await leaderboard.boards(repository, "", period))
    ]


async def test_only_a_correction_changes_a_closed_seasons_champion_and_it_says_so(repository):
    await seasons.begin(repository, "", "Spring", tonight() - timedelta(9))
    await stored(
        repository, "result 3-14;" * 5, players=2, header=f"Date: {tonight() - timedelta(5)}"
    )
    live = await stored(
        repository, "result 14-3;" * 9, players=2, header=f"Date: {tonight() - timedelta(2)}"
    )
    await seasons.close(repository, seasons.current(repository, "").id)
    await profiles.retire(repository, live.people[0].id, retired=True)
    assert await champions(repository) == ["Anna"]
    deleting = await effects.preview(
        repository, partial(history.mark_deleted, live.id, deleted=True)
    )
    assert deleting.seasons == ["Spring · All Fours: The title goes to Bo instead of Anna"]
    assert await champions(repository) == ["Anna"]


@pytest.mark.parametrize(("name", "left"), [("Spring", 1), ("Summer", 2)])
async def test_two_phones_that_each_begin_a_season_have_one_open(repository, other, name, left):
    await stored(repository, "result 14-3")
    await tell(repository, other)
    await seasons.begin(repository, "", "Spring", tonight() - timedelta(3))
    await seasons.begin(other, "", name, tonight())
    for sender, receiver in (repository, other), (other, repository), (repository, other):
        if await sending.news(sender, ""):
            await tell(sender, receiver)
    here, there = ([(s.id, s.last) for s in seasons.listed(one, "")] for one in (repository, other))
    assert here == there and len(here) == left
    assert [last for _id, last in here].count(None) == 1


@pytest.mark.parametrize(("order", "best"), [("12", "Ben"), ("21", "Ada")])
async def test_sessions_of_one_moment_are_listed_and_rated_as_entered(repository, order, best):
    for number in order:
        await import_fault(repository, f"same-day-{number}")
    assert [one.row.id for one in await history.find(repository)] == [2, 1]
    top = (await leaderboard.boards(repository))[Board.ALL_FOURS][0]
    assert (top.name, top.tally.form[-1]) == (best, True)


async def test_a_typed_date_to_come_is_refused_and_a_wrong_clock_is_not(repository):
    with pytest.raises(Problem, match="2062-11-06, has not come yet"):
        await import_fault(repository, "year-2062")
    assert await stored(repository, "deal", header="Date: 2062-11-06; Id: from-a-phone")


async def test_a_search_needs_no_accents(repository):
    await import_fault(repository, "accents")
    await stored(repository, "deal", header="Place: Café Öst")
    found = [len(await history.find(repository, words)) for words in ("jose", "ZOË", "cafe ost")]
    assert found == [1, 1, 1]


def test_a_jack_is_not_hung_in_a_deal_that_ended_on_its_kick():
    body, header = "deal; turn 6; high Bo; low Bo; hang Bo", "Score: 12-0"
    played = scored(body, header=header)
    assert played.table.won_before_play
    assert statistics.result(played.pages, played.table).hang_jacks == [0, 0]
    assert not any(
        figure is Figure.JACKS_HUNG
        for _seat, figure, _other in statistics.figures(played.pages, played.table)
    )


async def test_a_players_page_is_of_one_game_and_one_period(repository):
    for days, result in (30, "3-14"), (1, "14-3"):
        day = f"Date: {tonight() - timedelta(days)}"
        live = await stored(repository, f"result {result}", players=2, header=day)
    await stored(repository, "result Anna: +2, Bo: -2", "swedish", 2)

    async def record(*about):
        profile = await profiles.profile(repository, live.people[0].id, *about)
        return profile.rivals[0][1:], len(profile.evenings), profile.figures[Figure.GAMES_LOST]

    lately = leaderboard.Period(tonight() - timedelta(7))
    assert await record(Game.ALL_FOURS) == ((1, 1), 2, 1)
    assert await record(Game.ALL_FOURS, lately) == ((1, 0), 1, 0)
    assert (await record(Game.NEWMARKET))[:2] == ((1, 0), 1)
