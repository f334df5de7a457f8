"""A player's page against a plain recount."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random

from companion.rules.money import Money
from companion.rules.statistics import POINT_SHARES
from companion.services.people import leaderboard, profiles
from companion.services.people.tallies import TRAIL, Board, Tally
from tests.helpers import NAMES, corrected, import_file, stored

CALLS = "high", "low", "jack", "game"


async def profile_of(repository, name):
    [player] = [player for player in profiles.everyone(repository) if player.name == name]
    return await profiles.profile(repository, player.id)


async def test_each_share_equals_a_recount_of_the_calls(repository):
    luck, taken, scored = Random(5), Counter(), Counter()
    for _session in range(12):
        table = luck.sample(NAMES[:6], luck.choice([2, 3, 4]))
        lines = ["Game: All Fours", "Option: target = 99", f"Players: {', '.join(table)}"]
        sides = 2 if len(table) == 4 else len(table)
        for _deal in range(luck.randint(1, 5)):
            lines.append("deal")
            for call in CALLS if luck.random() < 0.5 else ("high", "low", "game"):
                seat = luck.randrange(len(table))
                lines.append(
                    f"{luck.choice(['jack', 'hang']) if call == 'jack' else call} {table[seat]}"
                )
                scored.update((name, call) for name in table)
                taken.update((name, call) for name in table[seat % sides :: sides])
        await import_file(repository, "\n".join(lines).encode(), "test")
    for name in NAMES[:6]:
        profile = await profile_of(repository, name)
        for call, (took, of) in zip(CALLS, POINT_SHARES, strict=True):
            assert (profile.figures[took], profile.figures[of]) == (
                taken[name, call],
                scored[name, call],
            )
            assert profile.of_the_group[took] == sum(taken[other, call] for other in NAMES)
            assert profile.of_the_group[of] == sum(scored[other, call] for other in NAMES)


async def test_a_share_follows_a_correction_and_a_result_adds_to_none(repository):
    await stored(repository, "result 14-3; end")
    live = await stored(repository, "deal; high Anna; low Anna; game Anna")
    await corrected(live, 0, "high Anna", "high Bo")
    took, of = POINT_SHARES[0]
    anna = await profile_of(repository, "Anna")
    assert (anna.figures[took], anna.figures[of]) == (0, 1)


async def test_evenings_have_their_games_and_money_and_the_rating_its_dates(repository):
    stakes = "Option: wager = 1; Chip: 1.00 GBP"
    for day, games in ((13, "result 14-3; result 14-9; result 2-14"), (6, "result 3-14")):
        await stored(repository, f"{games}; end", header=f"Date: 2026-03-{day:02} 20:00; {stakes}")
    anna = await profile_of(repository, "Anna")
    assert [(one.day.day, one.won, one.played, one.money) for one in anna.evenings] == [
        (13, 2, 3, [Money(100, "GBP")]),
        (6, 0, 1, [Money(-100, "GBP")]),
    ]
    lines = (await leaderboard.boards(repository))[Board.ALL_FOURS]
    tally = next(line.tally for line in lines if line.name == "Anna")
    (first, after_losing), (second, now) = tally.trail
    assert [date.fromordinal(day).day for day in (first, second)] == [6, 13]
    assert after_losing < 1000
    assert now == tally.rating


def test_a_long_history_is_thinned_evenly_and_keeps_its_ends():
    tally, began = Tally(), date(2016, 1, 1)
    days = [(began + timedelta(weeks=week)).toordinal() for week in range(500)]
    for day in days:
        tally.extend_trail(day)
    kept = [day for day, _rating in tally.trail]
    assert (len(kept), kept[0], kept[-1]) == (TRAIL, days[0], days[-1])
    assert max(later - day for day, later in pairwise(kept)) < 3 * 7 * 500 / TRAIL
