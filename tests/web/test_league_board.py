"""The board shows a table as live only while its games count."""

from contextlib import aclosing

from companion.rules.league.matches import MatchScore
from companion.services.league import links, reports, running
from companion.web.feeds import Feed
from tests.helpers import tap
from tests.services.league.test_night import table
from tests.services.league.test_running import found, result

LIVE = "<b>1–0</b>"


async def board(repository):
    link = await links.grant(repository, links.Role.BOARD, 1)
    async with aclosing(Feed(repository, link).boards("en")) as boards:
        return await anext(boards)


async def play_at(repository, match):
    live = await table(repository, 1, match.id)
    await tap(live, f"deal + high {live.names[0]}")
    assert LIVE in await board(repository)


async def test_paper_for_a_table_or_for_its_match_ends_its_live_score(repository):
    match = (await found(repository)).matches[0]
    await play_at(repository, match)
    await running.type_in(repository, 1, match.id, 1, MatchScore((2, 1)), "")
    assert LIVE not in await board(repository)
    await running.clear(repository, 1, match.id, 1)
    assert LIVE in await board(repository)
    await result(repository, match, 17, 3)
    assert LIVE not in await board(repository)


async def test_a_match_with_the_wrong_team_is_not_shown_or_printed_as_played(repository):
    _bye, semi, last = (await found(repository, "Kites\nHawks\nOwls", knockout=True)).matches
    await result(repository, semi, 17, 3)
    await play_at(repository, last)
    now = await result(repository, semi, 3, 17)
    for shown in (await board(repository), reports.printed(now).decode()):
        assert "To be drawn again" in shown
        assert "Kites v Hawks" not in shown
        assert LIVE not in shown
