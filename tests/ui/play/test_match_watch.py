"""What a scorer's phone is told when the organiser changes something."""

import asyncio
from contextlib import closing

import pytest

from companion.rules.league.matches import MatchScore
from companion.services.league import links, running
from companion.services.people import history
from companion.ui.shell.context import AppContext
from companion.ui.shell.guest import Guest
from tests.services.league.test_running import found, result
from tests.ui.client import Client

pytestmark = pytest.mark.usefixtures("no_failed_taps")


@pytest.fixture
def context(tmp_path):
    context = AppContext(tmp_path)
    with closing(context.repository):
        yield context


async def scorer_at(context, match):
    session = await running.open_table(context.repository, 1, match.id, 1)
    link = await links.grant(context.repository, links.Role.SCORER, session)
    phone = await Client(context).open(access=Guest(link))
    await sees(phone, "match 0–0")
    return phone


async def sees(phone, words):
    for _try in range(200):
        if words in phone.words():
            return
        await asyncio.sleep(0.05)
    raise AssertionError(f"{words!r} is not in: {phone.words()}")


async def test_a_scorers_page_comes_back_with_its_table(context):
    repository = context.repository
    phone = await scorer_at(context, (await found(repository)).matches[0])
    await history.set_deleted(repository, 1, deleted=True)
    await sees(phone, "This link is not in use")
    await history.set_deleted(repository, 1, deleted=False)
    await sees(phone, "match 0–0")


async def test_a_scorer_is_told_when_paper_replaces_the_table_and_when_it_is_taken_back(context):
    repository = context.repository
    phone = await scorer_at(context, (await found(repository)).matches[0])
    await running.type_in(repository, 1, 1, 2, MatchScore((1, 0)), "")
    await sees(phone, "match 1–0")
    await running.type_in(repository, 1, 1, 1, MatchScore((2, 1)), "")
    await sees(phone, "The organiser has typed in this table's result")
    await sees(phone, "Game 1 does not count")
    await running.clear(repository, 1, 1, 1)
    await sees(phone, "This table counts again")


async def test_a_scorer_is_told_when_the_competition_is_deleted(context):
    phone = await scorer_at(context, (await found(context.repository)).matches[0])
    await running.set_deleted(context.repository, 1, deleted=True)
    await sees(phone, "The competition has been deleted")


async def test_a_scorer_is_told_when_a_correction_puts_another_team_in_the_match(context):
    repository = context.repository
    _bye, semi, last = (await found(repository, "Kites\nHawks\nOwls", knockout=True)).matches
    await result(repository, semi, 17, 3)
    phone = await scorer_at(context, last)
    await result(repository, semi, 3, 17)
    await sees(phone, "A correction has changed who should be in this match")
    await running.redraw(repository, 1, last.id)
    await sees(phone, "This match has been drawn again")
