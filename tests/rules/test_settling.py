from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from companion.rules.settling import settle


def balances(most):
    amounts = st.lists(st.integers(-9, 9), max_size=most - 1)
    return amounts.map(lambda some: dict(enumerate([*some, -sum(some)])))


def paid(owed, *transfers):
    owed = dict(owed)
    for payer, payee, amount in transfers:
        assert amount > 0
        owed[payer] += amount
        owed[payee] -= amount
    return owed


def fewest_by_brute_force(amounts):
    if not amounts:
        return 0
    first, *rest = amounts
    return min(
        size + fewest_by_brute_force([a for i, a in enumerate(rest) if i not in group])
        for size in range(len(rest) + 1)
        for group in combinations(range(len(rest)), size)
        if first + sum(rest[i] for i in group) == 0
    )


@given(balances(9))
def test_the_plan_clears_everyone_in_the_fewest_payments(owed):
    plan = settle(owed)
    assert not any(paid(owed, *plan).values())
    assert len(plan) == fewest_by_brute_force(list(owed.values()))


@given(balances(16))
def test_paying_one_item_does_not_reshuffle_the_rest(owed):
    plan = settle(owed)
    assert settle(dict(reversed(owed.items()))) == plan
    for item in plan:
        assert settle(paid(owed, item)) == [other for other in plan if other != item]


def test_sixteen_people_in_five_hidden_groups_take_eleven_payments():
    amounts = [
        7,
        -3,
        -4,
        110,
        -50,
        -60,
        1300,
        -600,
        -700,
        -19000,
        9000,
        10000,
        -600000,
        100000,
        200000,
        300000,
    ]
    Random(1).shuffle(amounts)
    assert len(settle(dict(enumerate(amounts)))) == 11


def test_forty_people_take_fewer_payments_than_there_are_people():
    amounts = Random(2).sample(range(-500, 500), 39)
    owed = dict(enumerate([*amounts, -sum(amounts)]))
    plan = settle(owed)
    assert len(plan) < 40
    assert not any(paid(owed, *plan).values())
