"""An evening as a whole: who pays tonight, and what is given to all of its sessions."""

from datetime import date
from functools import partial

import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.services.evenings import acts, moving
from companion.services.money import bills, paying, payments, tab
from companion.services.people import groups, history, profiles
from companion.services.store.changing import change
from companion.services.store.clock import evening_of, now
from tests.helpers import offered, owed, sit, stored, tap, tell

POUND = "Chip: 1.00 GBP"


def on(day, hour=20):
    return f"Date: 2026-03-{day:02}T{hour:02}:00:00+00:00"


def lines(debts):
    return sorted((debt.payer.name, debt.payee.name, debt.amount.minor) for debt in debts)


async def newmarket(repository, chips, when, players=4):
    return await stored(repository, f"result {chips}; end", "swedish", players, f"{when}; {POUND}")


async def an_old_debt_and_tonight(repository):
    """Anna owes Dan from last week. Tonight Dan is away, and Bo loses."""
    await newmarket(repository, "Anna: -5, Bo: 0, Cia: 0, Dan: +5", on(6))
    return await newmarket(repository, "Anna: +2, Bo: -4, Cia: +2", on(13), players=3)


async def three_games(repository, chip=""):
    """Anna & Cia win each, for a chip a game."""
    header = f"Option: wager = 1; {chip}"
    return [
        (await stored(repository, "result 14-3; end", header=f"{on(6, hour)}; {header}")).id
        for hour in (20, 21, 22)
    ]


async def test_tonight_is_settled_among_those_who_are_here(repository):
    tonight = await an_old_debt_and_tonight(repository)
    [bill] = await bills.of_evening(repository, tonight.id)
    assert lines(bill.offered) == [("Bo", "Anna", 200), ("Bo", "Cia", 200)]
    assert lines(bill.with_the_old_tab) == [("Bo", "Cia", 200)]

    await paying.tick_off(repository, bill.offered, tonight.id)
    assert (await offered(repository, tonight.id)) == []
    assert await owed(repository) == [("Anna", "Dan", 500, "GBP")]


async def test_a_second_tap_on_all_paid_pays_nothing_again(repository):
    tonight = await an_old_debt_and_tonight(repository)
    debts = await offered(repository, tonight.id)
    await paying.tick_off(repository, debts, tonight.id)
    with pytest.raises(Problem, match="has changed"):
        await paying.tick_off(repository, debts, tonight.id)
    assert len(payments.listed(repository, "")) == 2


async def test_an_old_debt_that_has_been_paid_is_no_old_tab(repository):
    await newmarket(repository, "Anna: -5, Bo: 0, Cia: 0, Dan: +5", on(6))
    tonight = await sit(repository, "swedish", ["Anna", "Bo", "Cia"], Money(100, "GBP"))
    await paying.tick_off(repository, await tab.running_tab(repository))
    await tap(tonight, "deal + out Anna; left Bo: 5; left Cia: 2; end")
    [bill] = await bills.of_evening(repository, tonight.id)
    assert lines(bill.offered) == [("Bo", "Anna", 500), ("Cia", "Anna", 200)]
    assert bill.own == bill.tab


async def test_an_evening_that_leaves_everybody_square_has_nothing_to_pay(repository):
    await newmarket(repository, "Anna: -5, Bo: +5", on(6), players=2)
    tonight = await newmarket(repository, "Anna: +5, Bo: -5", on(13), players=2)
    assert (await offered(repository, tonight.id)) == []


async def test_the_tab_pays_an_evening_that_a_fast_clock_put_in_the_future(repository):
    ahead = await newmarket(
        repository, "Anna: -5, Bo: +5", f"Date: {now().year + 1}-06-01; Id: fast", 2
    )
    await paying.tick_off(repository, await tab.running_tab(repository))
    assert (await offered(repository, ahead.id)) == []


async def test_chips_that_were_paid_for_an_evening_in_vain_are_paid_back_for_it(repository):
    live = await sit(repository, "swedish", ["Anna", "Bo"])
    anna, bo = (player.id for player in live.people)
    await paying.record(repository, anna, bo, Money(3, ""))
    await paying.record(repository, anna, bo, Money(2, ""), live.id)
    await paying.tick_off(repository, (await offered(repository, live.id)), live.id)
    assert (await offered(repository, live.id)) == []


async def test_both_games_of_a_night_are_one_sum_also_after_midnight(repository):
    first = await stored(
        repository, "result 14-3; end", header=f"{on(6)}; Option: wager = 1; {POUND}"
    )
    await newmarket(repository, "Anna: -1, Bo: +1, Cia: -3, Dan: +3", on(7, 1))
    assert lines(await offered(repository, first.id)) == [("Cia", "Dan", 200)]


async def test_a_chip_a_place_a_note_and_a_date_reach_every_game_and_the_other_phone(
    repository, other
):
    games = await three_games(repository)
    await tell(repository, other)
    for act in (
        partial(acts.set_chip, games, Money(50, "GBP")),
        partial(acts.set_place, games, "The Crown"),
        partial(acts.set_note, games, "Bo's birthday"),
        partial(acts.set_date, games, date(2026, 2, 27)),
    ):
        await change(repository, act)
    await tell(repository, other)
    for device in (repository, other):
        [evening] = (await history.find_evenings(device)).evenings
        assert [(row.place, row.note, row.started[:13]) for row, _names, _result in evening] == [
            ("The Crown", "Bo's birthday", f"2026-02-27T{hour}") for hour in (22, 21, 20)
        ]
        assert [amount for _payer, _payee, amount, _currency in await owed(device)] == [150, 150]


async def test_a_change_that_one_game_refuses_is_made_to_none(repository):
    small = await stored(repository, "result Anna: +1, Bo: -1, Cia: 0; end", "swedish", 3, on(6))
    large = await stored(
        repository, "result Anna: +99999, Bo: -99999, Cia: 0; end", "swedish", 3, on(6, 21)
    )
    before = await owed(repository)
    too_much = partial(acts.set_chip, [small.id, large.id], Money(10**15, "GBP"))
    with pytest.raises(Problem):
        await change(repository, too_much)
    assert await owed(repository) == before


async def test_an_evening_is_deleted_and_brought_back_whole(repository):
    games = await three_games(repository, POUND)
    before = await owed(repository)
    await change(repository, partial(acts.delete, games))
    assert (await history.find(repository), await owed(repository)) == ([], [])
    await change(repository, partial(acts.bring_back, games))
    assert await owed(repository) == before != []


@pytest.mark.parametrize("paid", ["for the evening", "on the tab"])
async def test_a_paid_evening_moves_and_leaves_both_books_square(repository, paid):
    tonight = await newmarket(repository, "Anna: +2, Bo: -4, Cia: +2", on(13), players=3)
    if paid == "for the evening":
        await paying.tick_off(repository, (await offered(repository, tonight.id)), tonight.id)
    else:
        await paying.tick_off(repository, await tab.running_tab(repository))
    club = await groups.name_group(repository, "Club")
    await change(repository, partial(moving.move, [tonight.id], club, {}))
    assert await tab.running_tab(repository, "") == await tab.running_tab(repository, club) == []
    theirs = [player.name for player in profiles.everyone(repository, club)]
    assert sorted(theirs) == ["Anna", "Bo", "Cia"]


async def test_an_evening_that_was_paid_with_an_old_debt_cannot_move(repository):
    await newmarket(repository, "Anna: +5, Bo: -5", on(6), players=2)
    tonight = await newmarket(repository, "Anna: +2, Bo: -2", on(13), players=2)
    await paying.tick_off(repository, await tab.running_tab(repository))
    club = await groups.name_group(repository, "Club")
    with pytest.raises(Problem, match=r"cannot move.*Bo paid Anna £7.00"):
        await change(repository, partial(moving.move, [tonight.id], club, {}))
    [made] = payments.listed(repository)
    await paying.untick(repository, made.paid.id)
    await change(repository, partial(moving.move, [tonight.id], club, {}))
    assert lines(await tab.running_tab(repository, club)) == [("Bo", "Anna", 200)]
    assert len(payments.listed(repository)) == 1


async def test_what_is_still_owed_moves_with_the_evening(repository):
    tonight = await an_old_debt_and_tonight(repository)
    await paying.tick_off(repository, (await offered(repository, tonight.id))[:1], tonight.id)
    left = lines(await offered(repository, tonight.id))
    club = await groups.name_group(repository, "Club")
    await change(repository, partial(moving.move, [tonight.id], club, {}))
    assert lines(await tab.running_tab(repository, "")) == [("Anna", "Dan", 500)]
    assert lines(await tab.running_tab(repository, club)) == left


async def test_calling_it_a_night_ends_what_is_open_and_says_why_it_cannot(repository):
    between_deals = await sit(repository, "swedish", ["Anna", "Bo", "Cia"])
    await tap(between_deals, "deal + out Anna; left Bo: 5; left Cia: 2")
    in_a_deal = await sit(repository, "swedish", ["Anna", "Bo", "Dan"])
    await tap(in_a_deal, "deal + out Anna; left Bo: 5")
    [reason] = await acts.call_it_a_night(repository, between_deals.id)
    assert "Dan" in reason
    evening = await history.evening(repository, between_deals.id)
    assert [listed.result.ended for listed in evening] == [True, False]
    assert evening[0].evening == evening_of(now())


async def test_a_game_that_another_phone_is_scoring_stays_open(repository, other):
    await tap(await sit(other), "deal + turn 6H")
    await tell(other, repository)
    [listed] = await history.find(repository)
    [reason] = await acts.call_it_a_night(repository, listed.row.id)
    assert "scored on another phone" in reason


async def test_a_page_of_the_history_never_parts_an_evening(repository):
    for day in range(1, history.EVENINGS + 2):
        for hour in (20, 21):
            await stored(repository, "result 14-3; end", header=on(day, hour))
    first = await history.find_evenings(repository)
    second = await history.find_evenings(repository, skip=history.EVENINGS)
    assert (first.has_older, second.has_older) == (True, False)
    assert [len(evening) for evening in first.evenings] == [2] * history.EVENINGS
    assert [listed.evening.day for listed in second.evenings[0]] == [1, 1]
