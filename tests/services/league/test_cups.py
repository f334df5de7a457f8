from random import Random

import pytest

from companion.problem import Problem
from companion.services.league import cups, running, state
from companion.services.people import history
from companion.services.play import habits
from tests.helpers import NAMES, tap, tell


def a_cup(**choices):
    return cups.Cup("The cup", "trinidad", luck=Random(1), **choices)


def test_a_draw_seats_everybody_once_and_holds_until_it_is_drawn_again():
    cup = a_cup()
    draw = cup.draw(NAMES[:7])
    assert sorted([*sum(draw.pairs, ()), draw.left_over]) == NAMES[:7]
    assert cup.draw(NAMES[6::-1]) == draw
    cup.draw_again()
    assert set(cup.draw(NAMES[:7]).pairs) != set(draw.pairs)


async def test_three_people_are_too_few(repository):
    cup = a_cup()
    with pytest.raises(Problem, match="at least four"):
        await cups.found(repository, "", cup, cup.draw(NAMES[:3]))


@pytest.mark.parametrize("knockout", [False, True])
@pytest.mark.parametrize("people", [4, 6, 8])
async def test_it_has_as_many_matches_as_it_said(repository, people, knockout):
    cup = a_cup(knockout=knockout)
    league = await state.league(
        repository, await cups.found(repository, "", cup, cup.draw(NAMES[:people]))
    )
    played = [match for match in league.matches if not match.bye]
    assert len(played) == cups.matches(people // 2, knockout=knockout)


async def test_its_games_reach_another_phone_under_the_players_own_names(repository, other):
    cup = a_cup()
    competition = await cups.found(repository, "", cup, cup.draw(NAMES[:4]))
    [match] = (await state.league(repository, competition)).matches
    table = await running.open_table(repository, competition, match.id, 1)
    await tap(repository.live_session(table), "result 14-3")
    await tell(repository, other)
    [arrived] = await history.find(other)
    assert sorted(arrived.names.seats) == NAMES[:4]
    assert list(arrived.result.games_won) == [1, 0]


async def test_the_next_match_is_scored_in_the_way_that_the_last_was(repository):
    cup = a_cup()
    competition = await cups.found(repository, "", cup, cup.draw(NAMES[:6]))
    matches = [one for one in (await state.league(repository, competition)).matches if not one.bye]
    first = repository.live_session(
        await running.open_table(repository, competition, matches[0].id, 1)
    )
    await habits.remember(repository, first, habits.Habits(habits.Way.QUICK))
    second = repository.live_session(
        await running.open_table(repository, competition, matches[1].id, 1)
    )
    assert habits.chosen(repository, second.row.identity).way is habits.Way.QUICK
