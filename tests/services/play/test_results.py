"""Putting a result in the book."""

import asyncio
from datetime import date, timedelta

import pytest

from companion.problem import Problem
from companion.rules.all_fours.events import FinalScore
from companion.rules.money import Money
from companion.rules.newmarket.events import FinalChips
from companion.rules.table import Game
from companion.services.people import history, profiles
from companion.services.play import results, starting
from tests.helpers import NAMES, corrected, owed, sit, stored, tell

FRIDAY = date(2026, 3, 6)
WON = (FinalScore((14, 9)),)


def for_a_pound(repository, game=Game.ALL_FOURS, **changes):
    plan = starting.new_plan(repository, game)
    plan.names = NAMES[:2]
    plan.chip = Money(100, "GBP")
    plan.for_fun = False
    plan.options.update(changes)
    return plan


async def test_a_double_tap_stores_one_ended_session_that_is_owed(repository):
    plan = for_a_pound(repository, wager="1")
    taps = (results.put_in_the_book(repository, plan, WON, FRIDAY, "once") for _tap in range(2))
    first, second = await asyncio.gather(*taps)
    [listed] = await history.find(repository)
    assert first == second == listed.row.id
    assert (listed.evening, listed.result.ended) == (FRIDAY, True)
    assert await owed(repository) == [("Bo", "Anna", 100, "GBP")]


async def test_the_game_in_progress_stays_the_one_that_the_app_opens_into(repository):
    live = await sit(repository)
    await results.put_in_the_book(repository, for_a_pound(repository), WON, results.tonight(), "a")
    assert repository.last_played().id == live.id


async def test_chips_that_were_played_for_nothing_leave_no_debt(repository):
    plan = for_a_pound(repository, Game.NEWMARKET)
    plan.for_fun = True
    plan.note = "Matchsticks"
    chips = (FinalChips(((0, 3), (1, -3))),)
    live = repository.live_session(
        await results.put_in_the_book(repository, plan, chips, FRIDAY, "a")
    )
    assert (live.table.net, live.row.note) == ({0: 3, 1: -3}, "Matchsticks")
    assert await owed(repository) == []


@pytest.mark.parametrize(
    ("score", "days_ahead", "because"),
    [((13, 9), 0, "No side has reached 14"), ((14, 9), 1, "has not come yet")],
)
async def test_what_is_refused_stores_nothing(repository, score, days_ahead, because):
    evening = results.tonight() + timedelta(days=days_ahead)
    plan = for_a_pound(repository)
    with pytest.raises(Problem, match=because):
        await results.put_in_the_book(repository, plan, (FinalScore(score),), evening, "a")
    assert await history.find(repository) == profiles.everyone(repository) == []


async def test_results_follow_the_evenings_other_sessions_in_the_order_added(repository):
    await stored(repository, "result 14-0", header="Date: 2026-03-07 01:30")
    for identity in ("z", "a"):
        await results.put_in_the_book(repository, for_a_pound(repository), WON, FRIDAY, identity)
    newest_first = await history.find(repository)
    assert [listed.row.identity for listed in newest_first[:2]] == ["a", "z"]
    assert {listed.evening for listed in newest_first} == {FRIDAY}


async def test_it_travels_and_a_correction_comes_back_with_no_question(repository, other):
    plan = for_a_pound(repository, wager="1")
    await results.put_in_the_book(repository, plan, WON, FRIDAY, "a")
    await tell(repository, other)
    await corrected(other.live_session(1), 0, "result 14-9", "result 9-14")
    await tell(other, repository)
    assert await owed(repository) == [("Anna", "Bo", 100, "GBP")]


async def test_places_are_offered_once_each_and_the_latest_first(repository):
    for day, place in enumerate(["The Crown", "Home", "The Crown", ""], 1):
        await stored(repository, "end", header=f"Date: 2026-03-0{day} 20:00; Place: {place}")
    assert results.recent_places(repository, "") == ["The Crown", "Home"]
