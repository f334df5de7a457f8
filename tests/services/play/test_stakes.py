"""Whatever a table plays for is owed, and nothing else is."""

from dataclasses import replace
from functools import partial

import pytest

from companion.notation.options import presets
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.files import score_sheets, spreadsheets
from companion.services.play import next_table, stakes, starting
from companion.services.play.stakes import PlayingFor
from companion.services.store.changing import change
from companion.ui.games import screens_for
from companion.ui.play.house_rules import use_preset
from companion.ui.play.playing_for import playing_for_words
from companion.words.stakes import round_money
from tests.helpers import NAMES, game_of, owed, score, session, sit, tap, tell

POUND = Money(100, "GBP")
WAGERS = list(screens_for(Game.ALL_FOURS).WAGERS)
ANNA_GOES_OUT = "deal + out Anna; left Bo: 5; end"


def plan_for(repository, choice, preset="pub", players=2):
    game = game_of(preset)
    plan = starting.new_plan(repository, game)
    plan.names = list(NAMES[:players])
    stakes.choose(plan, list(screens_for(game).WAGERS), choice, POUND)
    use_preset(plan, preset, presets(game)[preset])
    return plan


async def played(repository, plan, taps):
    live = repository.live_session(await starting.start(repository, plan))
    await tap(live, taps)
    return live


@pytest.mark.parametrize("preset", presets(Game.ALL_FOURS))
async def test_each_loser_owes_a_pound_a_game(repository, preset):
    for players, losers in (2, 1), (3, 2), (4, 2):
        plan = plan_for(repository, PlayingFor.MONEY, preset, players)
        assert playing_for_words(plan) == "£1 a game"
        live = await played(repository, plan, "adjust Anna: +14")
        assert sum(minor for *_who, minor, _unit in await owed(repository)) == 100 * losers
        await live.undo(live.version)


@pytest.mark.parametrize(
    ("choice", "debts"),
    [
        (PlayingFor.NOTHING, []),
        (PlayingFor.CHIPS, [("Bo", "Anna", 5, "")]),
        (PlayingFor.MONEY, [("Bo", "Anna", 500, "GBP")]),
    ],
)
async def test_newmarket_is_owed_as_chosen_and_remembered(repository, choice, debts):
    assert starting.new_plan(repository, Game.NEWMARKET).for_fun
    live = await played(repository, plan_for(repository, choice, "swedish"), ANNA_GOES_OUT)
    assert live.table.net == {0: 5, 1: -5}
    assert await owed(repository) == debts
    assert stakes.playing_for(starting.new_plan(repository, Game.NEWMARKET), []) is choice
    assert stakes.playing_for(starting.same_table(repository, live.id), []) is choice


async def test_the_next_table_plays_for_nothing_too(repository):
    plan = plan_for(repository, PlayingFor.NOTHING)
    plan.set("wager", 1)
    await played(repository, plan, "adjust Anna: +14")
    following = await next_table.sit_down(repository, await next_table.proposed(repository, "", {}))
    await tap(repository.live_session(following), "adjust Anna: +14")
    assert await owed(repository) == []


async def test_a_side_stake_can_be_smaller_than_the_wager(repository):
    plan = plan_for(repository, PlayingFor.MONEY, "yorkshire")
    stakes.put_money_on(plan, WAGERS, "all-four-wager", Money(30, "GBP"))
    with pytest.raises(Problem):
        stakes.put_money_on(plan, WAGERS, "wager", Money(99_999_999, "GBP"))
    assert playing_for_words(plan) == "£1 a game · 30p on all four"
    await played(repository, plan, "deal + high Bo; low Bo; jack Bo; game Bo; adjust Bo: +7")
    assert await owed(repository) == [("Anna", "Bo", 130, "GBP")]


async def test_a_wager_put_on_afterwards_is_owed_on_both_phones(repository, other):
    live = await played(repository, plan_for(repository, PlayingFor.NOTHING), "adjust Anna: +14")
    await tell(repository, other)
    plan = starting.same_table(repository, live.id)
    stakes.choose(plan, WAGERS[:1], PlayingFor.MONEY, POUND)
    await change(repository, partial(acts.set_stakes, [live.id], plan, WAGERS))
    await change(repository, partial(acts.set_note, [live.id], "Bo's birthday"))
    await tell(repository, other)
    assert live.table.net == {0: 1, 1: -1}
    assert await owed(repository) == await owed(other) == [("Bo", "Anna", 100, "GBP")]
    assert other.live_session(1).row.note == "Bo's birthday"

    stakes.choose(plan, [], PlayingFor.NOTHING, POUND)
    await change(repository, partial(acts.set_stakes, [live.id], plan, WAGERS))
    await tell(repository, other)
    assert live.table.net == {0: 1, 1: -1}
    assert await owed(repository) == await owed(other) == []


async def test_a_wager_put_on_here_stands_beside_play_that_went_on_there(repository, other):
    live = await played(repository, plan_for(repository, PlayingFor.NOTHING), "adjust Anna: +13")
    await tell(repository, other)
    plan = starting.same_table(repository, live.id)
    stakes.choose(plan, WAGERS[:1], PlayingFor.MONEY, POUND)
    await change(repository, partial(acts.set_stakes, [live.id], plan, WAGERS))
    await tap(other.live_session(1), "adjust Anna: +1")
    await tell(repository, other)
    await tell(other, repository)
    assert await owed(repository) == await owed(other) == [("Bo", "Anna", 100, "GBP")]


async def test_files_say_that_it_was_for_nothing(repository):
    live = await sit(repository, "swedish", NAMES[:2], POUND)
    await tap(live, ANNA_GOES_OUT)
    plan = replace(starting.same_table(repository, live.id), for_fun=True)
    await change(repository, partial(acts.set_stakes, [live.id], plan, []))
    await change(repository, partial(acts.set_note, [live.id], "Matchsticks"))
    assert f",5,,,id-{live.row.identity},yes,Matchsticks".encode() in await spreadsheets.results(
        repository
    )
    page = score_sheets.of_a_session(repository, live, []).decode()
    assert "Played for nothing" in page
    assert "Matchsticks" in page


def test_the_command_lists_no_payments_for_nothing(chalk, tmp_path):
    game = "deal; out Anna; left Bo: 5; end", "swedish", 2
    file = tmp_path / "evening.txt"
    file.write_text(session(*game, header="For-fun: yes"))
    printed = chalk("score", file)
    assert printed.endswith("Played for nothing, so nobody owes anything.\n")
    assert "Bo pays Anna 5 chips" not in printed.splitlines()
    assert chalk("score", file, "--json") == score(*game) | {"for_fun": True}


@pytest.mark.parametrize(
    ("amount", "said"),
    [
        (Money(50, "GBP"), "50p"),
        (Money(150, "GBP"), "£1.50"),
        (Money(100_000, "GBP"), "£1,000"),
        (Money(50, "SEK"), "50\xa0öre"),
        (Money(1000, "SEK"), "10\xa0SEK"),
        (Money(100, "JPY"), "100\xa0JPY"),
    ],
)
def test_a_stake_is_said_as_at_a_table(amount, said):
    assert round_money(amount) == said
