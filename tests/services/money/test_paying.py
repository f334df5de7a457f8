"""What a payment is for, what it takes in, and a leaver's bill."""

import re
from datetime import timedelta
from functools import partial
from itertools import product

import pytest

from companion.notation.record import Intake
from companion.problem import Problem
from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.evenings import acts
from companion.services.exchange import exporting, sending
from companion.services.money import bills, leaving, paying, payments, statements, tab, wording
from companion.services.people import groups, history, merging, profiles
from companion.services.play import company
from companion.services.play.results import tonight
from companion.services.store import intake, sessions
from companion.services.store.changing import change, changing
from companion.services.store.groups import for_unnamed
from companion.services.store.repository import reviewer
from models.sessions import TakenIn
from tests.helpers import import_file, move, offered, owed, sit, states, stored, tap, tell

OPEN, TAB, PAID = ([state] for state in State)


async def lost(repository, loser, pounds, winner, days_ago=0, chip="1 GBP"):
    text = (
        f"Game: Newmarket\nPlayers: {loser}, {winner}\n{f'Chip: {chip}' if chip else ''}\n"
        f"Date: {tonight() - timedelta(days_ago)} 06:00\nId: {loser}{pounds}{winner}{days_ago}\n"
        f"result {loser}: -{pounds}, {winner}: +{pounds}\n"
    )
    await import_file(repository, text.encode(), "test", adds=True)
    return repository.live_session(max(listed.row.id for listed in await history.find(repository)))


async def paid(repository, payer, pounds, payee, under=None, currency="GBP"):
    people = {player.name: player.id for player in profiles.everyone(repository)}
    amount = Money(pounds * (100 if currency else 1), currency)
    await paying.record(repository, people[payer], people[payee], amount, under and under.id)
    return payments.listed(repository)[0]


async def lines_of(repository, name, most=8):
    [standing] = [one for one in await tab.standings(repository) if one.player.name == name]
    earlier, lines = await statements.on_the_tab(repository, standing, most)
    said = [(wording.line_words(name, line, dated=True)[1], line.amount.minor) for line in lines]
    return earlier.minor, said


async def test_unticking_lets_an_evening_out_again(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    made = await paid(repository, "Bo", 12, "Anna")
    assert await states(repository, live) == [TAB]
    await paying.untick(repository, made.paid.id)
    assert await states(repository, live) == [OPEN]


@pytest.mark.parametrize(
    ("since", "state"),
    [
        (("Bo", 1, "Cia"), TAB),
        (("Cia", 1, "Anna"), TAB),
        (("Cia", 1, "Dan"), OPEN),
        (("Bo", 1, "Anna", None, "SEK"), OPEN),
    ],
)
async def test_it_stays_in_if_its_people_have_paid_on_the_tab_since(repository, since, state):
    await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Cia", 10, "Dan", 7)
    await paid(repository, "Bo", 1, "Anna")
    live = await lost(repository, "Bo", 5, "Anna")
    made = await paid(repository, "Bo", 12, "Anna")
    later = await paid(repository, *since)
    await paying.untick(repository, made.paid.id)
    assert (await states(repository, live))[0][:1] == state
    await paying.untick(repository, later.paid.id)
    assert await states(repository, live) == [OPEN]


async def test_a_payment_takes_in_only_the_evenings_of_its_payer_and_payee(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    live = await lost(repository, "Cia", 5, "Dan")
    assert (await paid(repository, "Bo", 4, "Anna")).session is None
    assert await states(repository, live) == [OPEN]
    await paid(repository, "Bo", 4, "Dan")
    assert await states(repository, live) == [TAB]


async def test_any_amount_is_for_an_evening_that_is_all_the_tab_holds(repository):
    live = await lost(repository, "Bo", 5, "Anna")
    assert (await paid(repository, "Bo", 2, "Anna")).session.id == live.id
    assert await states(repository, live) == [OPEN]


async def test_a_payment_under_an_earlier_or_a_paid_evening_is_on_the_tab(repository):
    earlier = await lost(repository, "Bo", 10, "Anna", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    assert (await paid(repository, "Bo", 5, "Anna", live)).session.id == live.id
    for under in (earlier, live):
        assert (await paid(repository, "Bo", 1, "Anna", under)).session is None
    assert await states(repository, earlier, live) == [TAB, PAID]


async def test_ticking_the_whole_tab_pays_tonights_own_line_for_tonight(repository):
    await lost(repository, "Anna", 10, "Cia", 7)
    await lost(repository, "Dan", 10, "Anna", 7)
    await lost(repository, "Eva", 1, "Anna", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    debts = await tab.running_tab(repository)
    await paying.tick_off(repository, sorted(debts, key=lambda debt: debt.payer.name == "Bo"))
    assert await states(repository, live) == [PAID]


async def test_a_debt_that_has_changed_is_not_ticked(repository):
    live = await lost(repository, "Bo", 5, "Anna")
    debts = await offered(repository, live.id)
    await paid(repository, "Bo", 1, "Anna")
    for under in (live.id, None):
        with pytest.raises(Problem, match="That debt has changed"):
            await paying.tick_off(repository, debts, under)


@pytest.mark.parametrize(("payee", "pounds"), [("Bo", 1), ("Anna", 0)])
async def test_a_payment_needs_two_people_and_an_amount(repository, payee, pounds):
    await lost(repository, "Bo", 5, "Anna")
    with pytest.raises(Problem, match="A payment needs two people"):
        await paid(repository, "Bo", pounds, payee)


async def test_a_payment_stays_with_the_games_that_stay(repository):
    first = await lost(repository, "Bo", 5, "Anna")
    second = await lost(repository, "Bo", 3, "Anna")
    assert (await paid(repository, "Bo", 8, "Anna", second)).session.id == second.id
    await move(repository, second.id, await groups.name_group(repository, "Work"))
    assert payments.listed(repository)[0].session.id == first.id
    assert await owed(repository) == [("Anna", "Bo", 300, "GBP")]


async def test_a_game_that_was_played_after_the_tab_was_paid_is_on_it_at_its_new_date(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    first = await lost(repository, "Bo", 5, "Anna", 1)
    await paid(repository, "Bo", 12, "Anna")
    second = await lost(repository, "Bo", 3, "Anna", 1)
    await change(repository, partial(acts.set_date, [second.id], tonight()))
    assert await states(repository, first, second) == [TAB, TAB]


async def test_a_statement_begins_where_the_player_was_last_square(repository):
    await lost(repository, "Bo", 7, "Anna", 21)
    await lost(repository, "Anna", 7, "Bo", 14)
    await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Cia", 1, "Dan", 3)
    await paid(repository, "Bo", 4, "Anna")
    live = await sit(repository, "swedish", ["Anna", "Bo"], Money(100, "GBP"), stake=0)
    await tap(live, "deal + out Anna; left Bo: 5; end")
    earlier, lines = await lines_of(repository, "Bo")
    assert (earlier, lines[0]) == (0, ("went on the tab", -1000))
    assert sorted(lines[1:]) == [("paid Anna", 400), ("still to pay", -500)]
    earlier, lines = await lines_of(repository, "Anna", most=2)
    assert (earlier, sorted(lines)) == (1000, [("paid by Bo", -400), ("still to pay", 500)])


async def newmarket(repository, chip):
    """Anna is up 6 chips, and Bo, Cia and Dan are down 1, 2 and 3."""
    live = await sit(repository, "swedish", chip=chip)
    await tap(live, "deal + out Anna; left Bo: 1; left Cia: 2; left Dan: 3")
    return live


async def leave(repository, live, name):
    await tap(live, f"leave {name}")
    player = live.people[live.names.seats.index(name)].id
    await company.leave(repository, "", player)
    debts = [one.debt for one in await leaving.bill_of(repository, live, player) if one.debt]
    await leaving.settle(repository, live, player, debts)
    assert not any(one.total.minor for one in await leaving.bill_of(repository, live, player))
    return [(debt.payer.name, debt.payee.name, *debt.amount) for debt in debts]


@pytest.mark.parametrize("chip", [Money(10, "GBP"), None])
@pytest.mark.parametrize("first", ["Anna", "Dan"])
async def test_two_leavers_are_square_during_the_game_and_after_it(repository, chip, first):
    live = await newmarket(repository, chip)
    for name in (first, "Cia"):
        await leave(repository, live, name)
        standings = await tab.standings(repository)
        assert not {first, name} & {standing.player.name for standing in standings}
    await tap(live, "end")
    assert not {first, "Cia"} & {name for debt in await owed(repository) for name in debt[:2]}


async def test_a_leavers_chips_stay_paid_when_they_get_a_value(repository):
    live = await newmarket(repository, None)
    assert await leave(repository, live, "Dan") == [("Dan", "Anna", 7, "")]
    await change(repository, partial(acts.set_chip, [live.id], Money(10, "GBP")))
    assert await owed(repository) == []
    await tap(repository.live_session(live.id), "end")
    assert "Dan" not in {name for debt in await owed(repository) for name in debt[:2]}
    assert {debt[3] for debt in await owed(repository)} == {"GBP"}


async def test_a_leaver_settles_the_tab_if_the_evening_is_on_it(repository):
    await lost(repository, "Dan", 10, "Bo", 7)
    await lost(repository, "Dan", 5, "Bo")
    await paid(repository, "Dan", 12, "Bo")
    live = await newmarket(repository, Money(10, "GBP"))
    assert await leave(repository, live, "Dan") == [("Dan", "Bo", 370, "GBP")]


async def test_a_leavers_bill_that_has_changed_is_not_paid(repository):
    live = await newmarket(repository, Money(10, "GBP"))
    [before] = await leaving.bill_of(repository, live, live.people[3].id)
    await tap(live, "pay Dan: 1 to Bo")
    with pytest.raises(Problem, match="That debt has changed"):
        await leaving.settle(repository, live, live.people[3].id, [before.debt])


@pytest.mark.parametrize("earlier", [("Bo", 3, "Dan"), ("Dan", 3, "Bo"), ("Anna", 1, "Dan")])
async def test_a_leaver_stays_square_whatever_each_game_turns_out_to_be_worth(repository, earlier):
    first = await lost(repository, *earlier, chip="")
    live = await newmarket(repository, None)
    await leave(repository, live, "Dan")
    await tap(live, "end")
    for one, pence in ((first, 100), (live, 7)):
        await change(repository, partial(acts.set_chip, [one.id], Money(pence, "GBP")))
        assert "Dan" not in {one.player.name for one in await tab.standings(repository)}


async def test_chips_for_an_evening_pay_its_own_games_and_none_twice(repository):
    lives = [
        await lost(repository, "Bo", chips, "Anna", 7 * ago, "") for ago, chips in enumerate((2, 9))
    ]
    lives.append(await lost(repository, "Bo", 3, "Anna", 0, ""))
    await lost(repository, "Cia", 1, "Anna", 0, "")
    for chips in (3, 2):
        await paid(repository, "Bo", chips, "Anna", lives[0], "")
    for live, currency in zip(lives, ("GBP", "EUR", "SEK"), strict=True):
        await change(repository, partial(acts.set_chip, [live.id], Money(1, currency)))
    assert await owed(repository) == [("Cia", "Anna", 1, ""), ("Bo", "Anna", 9, "EUR")]


async def test_chips_that_went_on_the_tab_are_on_it_once_they_have_a_value(repository):
    await lost(repository, "Bo", 10, "Anna", 7, "")
    live = await lost(repository, "Bo", 5, "Anna", 0, "")
    await paid(repository, "Bo", 1, "Anna", None, "")
    assert payments.has_paid_chips(repository, live.row)
    await change(repository, partial(acts.set_chip, [live.id], Money(100, "GBP")))
    assert set((await states(repository, live))[0]) == set(TAB)
    await paying.untick(repository, payments.listed(repository)[0].paid.id)
    assert not payments.has_paid_chips(repository, live.row)


async def test_money_that_went_on_the_tab_takes_in_no_chips(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Bo", 5, "Anna")
    live = await lost(repository, "Bo", 2, "Anna", 0, "")
    await paid(repository, "Bo", 1, "Anna")
    assert await states(repository, live) == [OPEN + TAB]
    assert not payments.has_paid_chips(repository, live.row)


@pytest.mark.parametrize("first", ["unticked", "in another currency", "merged", "of others"])
async def test_an_evening_that_is_not_in_is_taken_in_whatever_has_been(repository, first):
    await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Cia", 10, "Dan", 14)
    await lost(repository, "Eva", 10, "Dan", 21)
    live = await lost(repository, "Bo", 5, "Anna")
    if first == "in another currency":
        await lost(repository, "Bo", 1, "Anna", 0, "1 SEK")
        await paid(repository, "Bo", 1, "Cia", None, "SEK")
        await lost(repository, "Bo", 2, "Anna", 28, "1 SEK")
        await paid(repository, "Bo", 2, "Cia", None, "SEK")
    made = await paid(repository, "Cia" if first == "of others" else "Bo", 1, "Eva")
    if first == "merged":
        people = {player.name: player.id for player in profiles.everyone(repository)}
        await merging.merge(repository, people["Eva"], people["Bo"])
    elif first != "of others":
        await paying.untick(repository, made.paid.id)
    assert (await states(repository, live))[0][0] is State.OPEN
    await paid(repository, "Bo", 1, "Dan")
    assert (await states(repository, live))[0][0] is State.ON_THE_TAB


async def test_an_untick_and_a_payments_new_session_are_news(repository, other):
    first = await lost(repository, "Bo", 5, "Anna")
    second = await lost(repository, "Bo", 3, "Anna")
    made = await paid(repository, "Bo", 8, "Anna", second)
    await tell(repository, other)
    await change(repository, partial(acts.set_date, [second.id], tonight() - timedelta(7)))
    await tell(repository, other)
    assert payments.listed(other)[0].session.identity == first.row.identity
    await paying.untick(repository, made.paid.id)
    await tell(repository, other)
    assert await owed(other) == [("Bo", "Anna", 800, "GBP")]
    assert await sending.news(repository, "") is None


async def test_a_payment_stays_with_the_money_of_its_own_currency(repository):
    pounds = await lost(repository, "Bo", 5, "Anna")
    await lost(repository, "Bo", 3, "Anna", 0, "1 SEK")
    await paid(repository, "Bo", 5, "Anna", pounds)
    await change(repository, partial(acts.set_chip, [pounds.id], Money(100, "EUR")))
    more = await lost(repository, "Bo", 1, "Anna")
    await change(repository, partial(acts.set_date, [pounds.id], tonight() - timedelta(7)))
    assert payments.listed(repository)[0].session.id == more.id


async def test_a_payment_during_a_game_is_for_the_evening_unless_that_is_on_the_tab(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    live = await newmarket(repository, Money(10, "GBP"))
    assert (await paid(repository, "Bo", 1, "Anna", live)).session.id == live.id
    await paid(repository, "Bo", 2, "Anna")
    assert (await paid(repository, "Bo", 1, "Anna", live)).session is None


async def test_a_bill_has_a_row_for_somebody_who_came_out_level(repository):
    await lost(repository, "Bo", 5, "Anna")
    live = await lost(repository, "Anna", 5, "Cia")
    [bill] = await bills.of_evening(repository, live.id)
    rows = [(player.name, won.minor) for player, won in bill.balances(bill.won)]
    assert rows == [("Cia", 500), ("Anna", 0), ("Bo", -500)]


async def test_a_statement_has_a_line_for_each_evening_and_each_payment(repository):
    await lost(repository, "Bo", 10, "Anna", 14)
    await lost(repository, "Bo", 4, "Anna", 14)
    await lost(repository, "Cia", 1, "Dan", 7)
    for pounds in (1, 2):
        await paid(repository, "Bo", pounds, "Anna")
    for pounds in (5, 6):
        text = (
            f"Game: Newmarket\nPlayers: Bo, Anna\nChip: 1 GBP\nresult Bo: -{pounds}, Anna: {pounds}"
        )
        await import_file(repository, text.encode(), "test", adds=True)
    _earlier, lines = await lines_of(repository, "Bo")
    assert sorted(minor for _words, minor in lines) == [-1400, -600, -500, 100, 200]


@pytest.mark.parametrize(
    ("rules", "taps", "options", "is_said"),
    [
        ("swedish", "deal + out Anna", {}, True),
        ("swedish", "deal + out Anna; left Bo: 1; end", {}, False),
        ("swedish", "", {"chip": Money(1, "GBP")}, False),
        ("trinidad", "deal + high Anna", {"chip": Money(1, "GBP"), "wager": 1}, True),
        ("trinidad", "deal + high Anna", {}, False),
        ("trinidad", "deal + high Anna", {"wager": 1, "target": 1}, False),
    ],
)
async def test_the_tab_says_which_game_it_leaves_out(repository, rules, taps, options, is_said):
    live = await sit(repository, rules, ["Anna", "Bo"], **options)
    if taps:
        await tap(live, taps)
    await tab.standings(repository)
    assert tab.left_out(repository).unsound == []
    assert [row.id for row in tab.left_out(repository).in_progress] == [live.id] * is_said


@pytest.mark.parametrize(
    ("payment", "is_touched"),
    [(("Bo", 1, "Cia"), True), (("Cia", 1, "Dan"), False), (None, False)],
)
async def test_an_undo_is_queried_after_a_payment_by_one_of_its_players(
    repository, payment, is_touched
):
    await lost(repository, "Cia", 5, "Dan", 7)
    live = await sit(repository, "swedish", ["Anna", "Bo"], Money(100, "GBP"))
    assert not payments.undo_touches_payments(repository, live)
    await tap(live, "deal + out Anna; left Bo: 5")
    if payment:
        await paid(repository, *payment)
    assert not payments.undo_touches_payments(repository, live)
    await tap(live, "end")
    assert payments.undo_touches_payments(repository, live) == is_touched


async def test_a_leaver_settles_only_tonight_and_each_currency_apart(repository):
    await lost(repository, "Dan", 10, "Bo", 7)
    await lost(repository, "Eva", 1, "Dan", 0, "0.01 SEK")
    live = await newmarket(repository, Money(10, "GBP"))
    assert await leave(repository, live, "Dan") == [
        ("Dan", "Anna", 70, "GBP"),
        ("Eva", "Dan", 1, "SEK"),
    ]
    assert [bool(made.paid.share) for made in payments.listed(repository)] == [False, True]


async def test_a_leaver_from_a_game_for_nothing_owes_nothing(repository):
    live = await newmarket(repository, None)
    async with changing(repository) as db:
        sessions.session_row(db, live.id).for_fun = True
    assert await leave(repository, live, "Dan") == []


@pytest.mark.parametrize("header", ["", f"Date: {tonight() + timedelta(9)} 20:00; Id: fast"])
async def test_neither_a_day_to_come_nor_no_day_takes_tonights_place(repository, header):
    last = await lost(repository, "Bo", 5, "Anna", 7)
    odd = await stored(
        repository, "result Anna: +1, Bo: -1", "swedish", 2, f"Chip: 1 GBP; {header}"
    )
    assert await states(repository, last, odd) == [OPEN, OPEN]


async def test_two_sessions_with_no_day_are_two_evenings(repository):
    first, second = [
        await stored(repository, f"result Anna: +{n}, Bo: -{n}", "swedish", 2, "Chip: 1 GBP")
        for n in (1, 2)
    ]
    assert await states(repository, first, second) == [TAB, OPEN]


async def test_the_old_tab_brings_only_the_currencies_of_those_who_played(repository):
    await lost(repository, "Bo", 5, "Anna", 7, "1 SEK")
    await lost(repository, "Cia", 5, "Dan", 7, "1 EUR")
    live = await lost(repository, "Bo", 1, "Anna")
    night = await bills.of_evening(repository, live.id)
    assert [(bill.currency, len(bill.with_the_old_tab)) for bill in night] == [
        ("GBP", 1),
        ("SEK", 1),
    ]


async def test_an_unnamed_table_has_a_sum_of_its_own_and_no_tab(repository):
    header = "Date: 2026-03-06 20:00; Chip: 1 GBP; In-group: unnamed, " + for_unnamed()
    live = await stored(repository, "result Anna: +5, Bo: -5", "swedish", 2, header)
    await lost(repository, "Cia", 1, "Dan")
    [debt] = await offered(repository, live.id)
    for _twice in range(2):
        await paying.record(repository, debt.payer.id, debt.payee.id, debt.amount, live.id)
    assert [made.session.id for made in payments.listed(repository)] == [live.id] * 2
    assert [debt.payer.name for debt in await offered(repository, live.id)] == ["Anna"]


async def test_a_payment_names_a_game_that_has_its_currency_or_else_one_that_counts(repository):
    pounds = await lost(repository, "Bo", 5, "Anna")
    await lost(repository, "Bo", 3, "Anna", 0, "1 SEK")
    assert (await paid(repository, "Bo", 1, "Anna", pounds)).session.id == pounds.id
    in_play = await newmarket(repository, None)
    deleted = await sit(repository)
    await history.set_deleted(repository, deleted.id, deleted=True)
    assert (await paid(repository, "Bo", 1, "Anna", pounds, "EUR")).session.id == in_play.id


async def valued(repository, *values):
    for live, currency in values:
        await change(repository, partial(acts.set_chip, [live.id], Money(1, currency)))


@pytest.mark.parametrize("under_the_evening", [True, False])
async def test_chips_that_passed_through_somebody_leave_them_square(repository, under_the_evening):
    first = await lost(repository, "Bo", 5, "Anna", 0, "")
    second = await lost(repository, "Anna", 5, "Cia", 0, "")
    old = await lost(repository, "Dan", 9 if under_the_evening else 0, "Anna", 7, "")
    for chips in (2, 3):
        await paid(repository, "Bo", chips, "Cia", second if under_the_evening else None, "")
    await valued(repository, (first, "GBP"), (second, "SEK"), (old, "EUR"))
    assert await owed(repository) == [("Dan", "Anna", 9, "EUR")] * under_the_evening


async def test_chips_that_have_been_won_once_are_paid_once(repository):
    live = await stored(repository, "result Anna: +2, Bo: -2, Cia: -3, Dan: +3", "swedish")
    await paid(repository, "Bo", 2, "Anna", None, "")
    await paid(repository, "Cia", 3, "Anna", None, "")
    await valued(repository, (live, "GBP"))
    assert await owed(repository) == [("Anna", "Dan", 3, "")]


@pytest.mark.parametrize("is_on_the_tab", [False, True])
@pytest.mark.parametrize("leaver", ["Anna", "Dan"])
async def test_a_leavers_chips_are_all_paid_whoever_pays(repository, leaver, is_on_the_tab):
    lives = [await lost(repository, "Dan", 4, "Anna", 0, "")]
    if is_on_the_tab:
        lives.append(await lost(repository, "Dan", 6, "Anna", 7, ""))
        await lost(repository, "Dan", 30, "Eva", 14, "")
        await lost(repository, "Eva", 30, "Dan", 21, "")
        await paid(repository, "Dan", 1, "Anna", None, "")
    lives.append(await newmarket(repository, None))
    await leave(repository, lives[-1], leaver)
    await tap(lives[-1], "end")
    await valued(repository, *zip(lives, ("GBP", "SEK", "EUR"), strict=False))
    assert leaver not in {one.player.name for one in await tab.standings(repository)}


async def test_a_leaver_is_shown_each_currency_that_is_theirs_and_no_other(repository):
    await lost(repository, "Dan", 2, "Bo", 0, "1 SEK")
    await lost(repository, "Bo", 2, "Dan", 0, "1 SEK")
    await lost(repository, "Bo", 2, "Cia", 0, "1 EUR")
    live = await newmarket(repository, Money(10, "GBP"))
    await paid(repository, "Bo", 1, "Cia", live)
    sums = await leaving.bill_of(repository, live, live.people[3].id)
    assert [(one.total, bool(one.debt)) for one in sums] == [
        ((-70, "GBP"), True),
        ((0, "SEK"), False),
    ]


async def test_a_payment_is_never_held_back_for_a_preview(repository):
    def hold_back(_db):
        raise AssertionError

    live = await newmarket(repository, Money(10, "GBP"))
    reviewer.set(hold_back)
    assert await leave(repository, live, "Dan")
    await paying.untick(repository, (await paid(repository, "Bo", 1, "Cia")).paid.id)


@pytest.mark.parametrize("with_the_old_tab", [False, True])
async def test_a_file_says_what_each_payment_was_for(repository, with_the_old_tab):
    await lost(repository, "Bo", 10, "Anna", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    [bill] = await bills.of_evening(repository, live.id)
    debts = bill.with_the_old_tab if with_the_old_tab else bill.offered
    await paying.tick_off(repository, debts, live.id, with_the_old_tab=with_the_old_tab)
    text = "".join(text for _name, text in await exporting.all_files(repository))
    [purpose] = re.findall(r"Paid-on: \w+, (\w+)", text)
    assert (purpose, text.count("Taken-in")) == (("tab", 2) if with_the_old_tab else ("evening", 0))


async def test_an_evening_is_taken_in_beside_one_that_is_in_already(repository):
    await lost(repository, "Cia", 10, "Dan", 14)
    await lost(repository, "Bo", 10, "Anna", 7, "1 SEK")
    await lost(repository, "Eva", 1, "Dan", 3)
    await paid(repository, "Cia", 1, "Dan")
    await lost(repository, "Bo", 1, "Anna", 0, "1 SEK")
    await paid(repository, "Bo", 4, "Anna", None, "SEK")
    await lost(repository, "Bo", 1, "Anna", 21)
    live = await lost(repository, "Bo", 5, "Anna")
    await paid(repository, "Bo", 2, "Anna")
    assert await states(repository, live) == [TAB + TAB]


async def test_the_tab_pairs_people_as_they_last_sat(repository):
    level = "result Anna: +1, Bo: -1, Cia: +1, Dan: -1"
    for days, order, chip in (
        (14, "Anna, Bo, Cia, Dan", "GBP"),
        (7, "Cia, Bo, Anna, Dan", "GBP"),
        (1, "Anna, Bo, Cia, Dan", "SEK"),
    ):
        night = tonight() - timedelta(days)
        text = f"Game: Newmarket\nPlayers: {order}\nChip: 1 {chip}\nDate: {night}\n{level}"
        await import_file(repository, text.encode(), "test", adds=True)
    in_pounds = sorted(debt[:2] for debt in await owed(repository) if debt[3] == "GBP")
    assert in_pounds == [("Bo", "Cia"), ("Dan", "Anna")]


async def test_each_groups_tab_has_only_its_own(repository):
    await lost(repository, "Bo", 5, "Anna")
    await paid(repository, "Bo", 1, "Anna")
    work = await groups.name_group(repository, "Work")
    await move(repository, (await lost(repository, "Cia", 5, "Dan", 7)).id, work)
    await newmarket(repository, Money(1, "GBP"))
    assert (payments.listed(repository, work), tab.left_out(repository, work)) == ([], ([], [], []))


async def test_an_evenings_line_stands_where_it_began_though_it_was_paid_later(repository):
    old = await lost(repository, "Bo", 5, "Anna", 14)
    await paid(repository, "Bo", 5, "Anna")
    await change(repository, partial(acts.delete, [old.id]))
    await lost(repository, "Anna", 2, "Bo", 7)
    [standing, _anna] = await tab.standings(repository)
    _earlier, lines = await statements.on_the_tab(repository, standing, 8)
    assert [line.amount.minor for line in lines] == [500, 200]


async def test_credit_from_before_is_the_whole_tab_of_somebody_who_is_level_tonight(repository):
    await lost(repository, "Bo", 10, "Cia", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    [bill] = await bills.of_evening(repository, live.id)
    [cia] = [player for player in profiles.everyone(repository) if player.name == "Cia"]
    assert bill.credit_from_before(cia) == Money(1000, "GBP")


async def test_only_the_sessions_that_a_payment_took_in_are_in(repository):
    taken = await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Cia", 5, "Dan")
    await paid(repository, "Bo", 4, "Anna")
    with repository.database.read() as db:
        assert (intake.sessions_in(db, "GBP"), intake.sessions_in(db, "SEK")) == ({taken.id}, set())


@pytest.mark.parametrize(("had", "told", "is_here"), [*product([False, True], repeat=3)])
async def test_word_of_a_lapse_is_news_once_and_only_of_a_payment_that_is_not_here(
    repository, had, told, is_here
):
    live = await lost(repository, "Bo", 10, "Anna")
    payment = (await paid(repository, "Bo", 4, "Anna", live)).paid.id if is_here else "elsewhere"
    async with changing(repository) as db:
        assert intake.take(db, live.row, [Intake(payment, "GBP", had)])
        lapses = told and not had and not is_here
        assert intake.take(db, live.row, [Intake(payment, "GBP", told)]) is lapses
        assert db.get(TakenIn, (live.id, payment)).lapsed is (had or lapses)


async def test_a_game_for_fun_is_not_one_that_the_tab_waits_for(repository):
    live = await stored(repository, "deal", "swedish", header="For-fun: yes")
    assert live.table.on_table and not any(tab.left_out(repository))


@pytest.mark.parametrize(("deleted", "group"), [(True, ""), (False, "other")])
async def test_a_broken_session_is_missed_only_from_its_own_groups_tab(repository, deleted, group):
    live = await lost(repository, "Bo", 10, "Anna")
    async with changing(repository) as db:
        row = sessions.session_row(db, live.id)
        row.unsound, row.deleted, row.stale = True, deleted, False
    assert not any(tab.left_out(repository, group))


async def test_chips_paid_under_an_evening_name_no_other_evenings(repository):
    await lost(repository, "Bo", 10, "Anna", 7, chip="")
    live = await lost(repository, "Bo", 5, "Anna", chip="")
    made = await paid(repository, "Bo", 8, "Anna", live, currency="")
    assert {part.session for part in made.paid.chips} == {live.row.identity}


async def test_another_evenings_payment_does_not_hold_up_an_undo(repository):
    earlier = await lost(repository, "Eva", 10, "Fia", 7)
    await paid(repository, "Eva", 10, "Fia", earlier)
    live = await sit(repository, wager=1, target=1)
    await tap(live, "deal + high Anna")
    assert not payments.undo_touches_payments(repository, live)


async def test_equal_debts_are_paired_as_people_last_sat(repository):
    for days_ago, (loser, winner) in enumerate([("Bo", "Anna"), ("Dan", "Cia")]):
        await lost(repository, loser, 5, winner, days_ago)
    assert [debt[:2] for debt in await owed(repository)] == [("Bo", "Anna"), ("Dan", "Cia")]
