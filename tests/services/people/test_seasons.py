from datetime import date

import pytest

from companion.problem import Problem
from companion.services.exchange import receipts, sending
from companion.services.exchange.plan import Reply
from companion.services.people import groups, leaderboard, seasons
from companion.services.people.tallies import Board
from tests.helpers import code_to, evening, send, stored, tell


async def five_games(repository, winner, day):
    game = f"deal; high {winner}; low {winner}; hang {winner};"
    await stored(repository, game * 5, header=f"Option: target = 5; Date: {day} 20:00; Id: {day}")


async def champions(repository, season):
    boards = await leaderboard.boards(repository, period=leaderboard.period_of(season))
    return [(line.board, line.name) for line in leaderboard.champions(boards)]


async def test_a_season_counts_its_own_evenings_and_closing_it_crowns_its_champions(repository):
    await five_games(repository, "Anna", "2026-02-27")
    await five_games(repository, "Anna", "2026-02-28")
    await seasons.begin(repository, "", "Spring", date(2026, 3, 1))
    await five_games(repository, "Bo", "2026-03-01")
    await seasons.close(repository, seasons.current(repository, "").id)
    await five_games(repository, "Anna", "2099-01-01")
    spring = seasons.current(repository, "")
    crowned = [(Board.ALL_FOURS, "Bo"), (Board.ALL_FOURS, "Dan"), (Board.PAIRS, "Bo & Dan")]
    assert await champions(repository, spring) == crowned
    for _more in range(2):
        await five_games(repository, "Anna", f"2026-03-0{2 + _more}")
    assert (Board.PAIRS, "Anna & Cia") in await champions(repository, spring)


async def test_one_season_is_open_at_a_time_and_an_evening_is_in_one(repository):
    await seasons.begin(repository, "", "Spring", date(2026, 3, 1))
    with pytest.raises(Problem, match="Spring is still open"):
        await seasons.begin(repository, "", "Summer", date(2026, 6, 1))
    spring = seasons.current(repository, "")
    await seasons.close(repository, spring.id)
    with pytest.raises(Problem, match="in an earlier season"):
        await seasons.begin(repository, "", "Summer", date(2026, 3, 1))
    await seasons.begin(repository, "", "Summer", seasons.earliest_start(repository, ""))
    with pytest.raises(Problem, match="Summer is still open"):
        await seasons.reopen(repository, spring.id)
    await seasons.remove(repository, seasons.current(repository, "").id)
    await seasons.reopen(repository, spring.id)
    assert [(season.name, season.is_open) for season in seasons.listed(repository, "")] == [
        ("Spring", True)
    ]


async def test_a_season_travels_to_its_own_group_and_can_be_taken_back(repository, other, third):
    await evening(repository)
    await evening(other, ["Mum", "Dad", "Kid"])
    club = (await code_to(other, await sending.invitation(repository, ""))).group
    await sending.mark_sent(repository, await sending.news(repository, ""))
    await seasons.begin(repository, "", 'Spring, "26"', date(2026, 3, 1))
    assert (await tell(repository, other)).notes[0].startswith('Spring, "26", since 1 Mar')
    await send(repository, third)
    assert (
        seasons.listed(other, club) == seasons.listed(third, "") == seasons.listed(repository, "")
    )
    assert (await sending.news(other, club), len(groups.names(other))) == (None, 2)
    await receipts.take_back(other, receipts.listed(other)[0])
    assert seasons.listed(other, club) == []


async def test_two_changes_to_one_season_are_asked_about(repository, other):
    await seasons.begin(repository, "", "Spring", date(2026, 3, 1))
    await tell(repository, other)
    spring = seasons.current(repository, "")
    await seasons.close(repository, spring.id)
    await seasons.rename(other, spring.id, "Vår")
    await tell(repository, other, Reply.THEIRS)
    await tell(other, repository)
    assert seasons.listed(repository, "") == seasons.listed(other, "")
    assert seasons.current(other, "").last
