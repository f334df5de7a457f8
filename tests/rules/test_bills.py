"""The arithmetic of an evening's bill."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import bills
from companion.rules.bills import Cleared, State
from companion.rules.settling import Transfer

OWING = {"Anna": 5, "Bo": -5}


def test_a_sum_leaves_out_those_who_are_square():
    assert bills.added_up([("Anna", 5), ("Bo", -2), ("Anna", -5), ("Bo", -1)]) == {"Bo": -3}


@pytest.mark.parametrize(
    ("own", "tab", "taken_in", "latest", "state"),
    [
        ({}, {}, True, True, State.ON_THE_TAB),
        (OWING, OWING, True, True, State.ON_THE_TAB),
        ({}, OWING, False, True, State.PAID),
        ({}, OWING, False, False, State.PAID),
        (OWING, {"Bo": -1, "Cia": 1}, False, True, State.OPEN),
        (OWING, {"Cia": -1, "Dan": 1}, False, True, State.ON_THE_TAB),
        (OWING, OWING, False, False, State.ON_THE_TAB),
    ],
)
def test_an_evening_is_in_the_first_state_that_fits(own, tab, taken_in, latest, state):
    assert bills.state_of(own, tab, ["Anna", "Bo"], taken_in=taken_in, latest=latest) is state


def test_a_plan_goes_by_the_order_of_the_seats():
    sums = {"Anna": 1, "Bo": -1, "Cia": 1, "Dan": -1}
    paid = bills.plan(sums, ["Eva", "Cia", "Bo", "Anna", "Dan"])
    assert sorted(paid) == [("Bo", "Cia", 1), ("Dan", "Anna", 1)]


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("own", "tab", "settled"),
    [
        ((4, 1, -5), (4, 11, -5), (4, 1, -5)),
        ((9, 1, -10), (10, 4, -12), (10, 2, -12)),
        ((3, 3, -6), (5, 4, -2), (0, 2, -2)),
        ((0, -3, 3), (2, -1, 1), (0, -1, 1)),
        ((1, 0, -1), (1, 0, 0), (0, 0, 0)),
        ((1, 0, -1), (2, 2, -3), (2, 1, -3)),
        ((2, 1, -3), (2, 2, -3), (2, 1, -3)),
    ],
)
def test_what_the_absent_owe_stays_with_whoever_had_most_from_before(own, tab, settled, sign):
    def sums(figures):
        return {who: sign * figure for who, figure in zip("ABC", figures, strict=True) if figure}

    before = sums([now - tonight for now, tonight in zip(tab, own, strict=True)])
    assert bills.with_the_old_tab(before, sums(tab) | {"away": 99}, "ABC") == sums(settled)


SUMS = st.dictionaries(st.sampled_from("ABCD"), st.integers(-4, 4))


@given(SUMS, SUMS)
def test_the_old_tab_settles_all_that_it_can_and_overpays_nobody(before, tab):
    settled = bills.with_the_old_tab(before, tab, "ABC")
    here = [tab.get(who, 0) for who in "ABC"]
    owed, owing = sum(n for n in here if n > 0), -sum(n for n in here if n < 0)
    assert sum(settled.values()) == 0
    assert sum(n for n in settled.values() if n > 0) == min(owed, owing)
    assert all(0 < figure / tab[who] <= 1 for who, figure in settled.items())


@given(SUMS, SUMS)
def test_paying_one_line_of_the_old_tab_leaves_the_others_as_they_were(before, tab):
    lines = bills.plan(bills.with_the_old_tab(before, tab, "ABCD"), "ABCD")
    for line in lines:
        left = bills.added_up([*tab.items(), (line.payer, line.amount), (line.payee, -line.amount)])
        others = [other for other in lines if other != line]
        assert bills.plan(bills.with_the_old_tab(before, left, "ABCD"), "ABCD") == others


@pytest.mark.parametrize(("bill", "other"), [(7, "Bo"), (-7, "Anna")])
def test_a_leaver_settles_with_whoever_is_furthest_the_other_way(bill, other):
    assert bills.furthest_the_other_way(bill, OWING, ["Cia", "Anna", "Bo"]) == other


def test_a_leaver_may_settle_with_somebody_who_is_square():
    assert bills.furthest_the_other_way(-1, {"Bo": -1, "Dan": 1}, ["Bo", "Cia"]) == "Cia"
    assert bills.furthest_the_other_way(-1, {"Bo": 1}, ["Cia", "Bo"]) == "Bo"


def test_chips_pay_the_payee_first_and_then_the_sessions_in_their_order():
    unpaid = {2: {"Cia": 2, "Anna": 3, "Bo": -5}, 1: {"Anna": 4, "Bo": -4}}
    assert bills.chips_cleared(Transfer("Bo", "Anna", 6), unpaid, {"Cia": 2}) == [
        Cleared(2, "Bo", "Anna", 3),
        Cleared(2, "Bo", "Cia", 2),
        Cleared(1, "Bo", "Anna", 1),
    ]


@pytest.mark.parametrize(("owed", "passed_on"), [(0, 5), (2, 3), (-2, 5), (5, 0), (9, 0)])
def test_chips_pass_through_somebody_but_for_what_they_are_owed(owed, passed_on):
    unpaid = {2: {"Anna": -6, "Cia": 6}, 1: {"Bo": -5, "Anna": 5}}
    cleared = bills.chips_cleared(Transfer("Bo", "Cia", 5), unpaid, {"Anna": owed})
    assert cleared == [(1, "Bo", "Anna", 5), *[(2, "Anna", "Cia", passed_on)] * bool(passed_on)]


def test_nobody_pays_more_than_they_lost_or_is_paid_more_than_they_won():
    unpaid = {1: {"Anna": 2, "Cia": 4, "Bo": -3, "Dan": -3}}
    assert bills.chips_cleared(Transfer("Bo", "Anna", 9), unpaid, {"Cia": 4}) == [
        Cleared(1, "Bo", "Anna", 2),
        Cleared(1, "Bo", "Cia", 1),
    ]
    unpaid = {2: {"Anna": 2, "Cia": -4, "Bo": -2, "Dan": 4}, 1: {"Bo": -4, "Cia": 4}}
    cleared = bills.chips_cleared(Transfer("Bo", "Anna", 6), unpaid, {"Dan": 4})
    assert cleared[2:] == [Cleared(2, "Cia", "Dan", 4)]


def test_what_somebody_is_owed_is_kept_once_and_no_loss_is_paid_twice():
    won = {"Bo": -3, "Anna": 3}
    unpaid = {4: {"Anna": -2, "Cia": 2}, 3: {"Anna": -9, "Cia": 9}, 2: won, 1: won}
    cleared = bills.chips_cleared(Transfer("Bo", "Cia", 6), unpaid, {"Anna": 1})
    passed_on = [(4, "Anna", "Cia", 2), (3, "Anna", "Cia", 3)]
    assert cleared == [(2, "Bo", "Anna", 3), (1, "Bo", "Anna", 3), *passed_on]
