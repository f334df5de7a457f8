import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.services.money import tab
from tests.helpers import stored

HEADER = "Option: stake = 0; Chip: "


async def evening(repository, payer, chips, payee, chip="0.10 GBP"):
    return await stored(
        repository, f"pay {payer}: {chips} to {payee}; end", "swedish", header=HEADER + chip
    )


def plain(debts):
    return [(debt.payer.name, debt.payee.name, *debt.amount) for debt in debts]


async def test_unpaid_evenings_net_into_the_fewest_payments_each_currency_apart(repository):
    await evening(repository, "Anna", 10, "Bo")
    await evening(repository, "Bo", 2, "Cia", "0.50 GBP")
    await evening(repository, "Cia", 3, "Anna", "1 SEK")
    assert plain(await tab.running_tab(repository)) == [
        ("Anna", "Cia", 100, "GBP"),
        ("Cia", "Anna", 300, "SEK"),
    ]


async def test_a_session_in_progress_is_not_on_the_tab(repository):
    await stored(repository, "pay Anna: 3 to Bo", "swedish")
    assert await tab.running_tab(repository) == []


async def test_part_of_a_payment_is_ticked_off(repository):
    live = await evening(repository, "Anna", 10, "Bo")
    await tab.pay(repository, tab.session_debts(repository, live)[0], Money(35, "GBP"))
    assert (
        plain(tab.session_debts(repository, live))
        == plain(await tab.running_tab(repository))
        == [("Anna", "Bo", 65, "GBP")]
    )


@pytest.mark.parametrize("amount", [Money(0, "GBP"), Money(101, "GBP"), Money(5, "SEK")])
async def test_a_wrong_amount_is_refused(repository, amount):
    await evening(repository, "Anna", 10, "Bo")
    with pytest.raises(Problem, match=r"up to £1\.00"):
        await tab.pay(repository, (await tab.running_tab(repository))[0], amount)


async def test_paid_by_accident_shows_in_the_history_and_is_undone(repository):
    await evening(repository, "Anna", 10, "Bo")
    [debt] = await tab.running_tab(repository)
    await tab.pay(repository, debt)
    with pytest.raises(Problem, match="has changed"):
        await tab.pay(repository, debt)
    assert await tab.running_tab(repository) == []
    for _ in range(2):
        await tab.untick(repository, tab.payments(repository)[0].id)
    assert plain(await tab.running_tab(repository)) == plain([debt])
    assert [bool(paid.undone) for paid in tab.payments(repository)] == [True]


async def test_a_debt_paid_on_the_tab_is_not_offered_again_in_its_session(repository):
    live = await evening(repository, "Anna", 10, "Bo")
    assert not tab.carried_to_tab(repository, live)
    await tab.pay(repository, (await tab.running_tab(repository))[0])
    assert tab.carried_to_tab(repository, live)
