import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.services import tab
from tests.helpers import stored

HEADER = "Option: stake = 0; Chip: "


async def evening(club, payer, chips, payee, chip="0.10 GBP"):
    return await stored(
        club, f"pay {payer}: {chips} to {payee}; end", "swedish", header=HEADER + chip
    )


def plain(debts):
    return [(debt.payer.name, debt.payee.name, *debt.amount) for debt in debts]


async def test_unpaid_evenings_net_into_the_fewest_payments_each_currency_apart(club):
    await evening(club, "Anna", 10, "Bo")
    await evening(club, "Bo", 2, "Cia", "0.50 GBP")
    await evening(club, "Cia", 3, "Anna", "1 SEK")
    assert plain(await tab.running_tab(club)) == [
        ("Anna", "Cia", 100, "GBP"),
        ("Cia", "Anna", 300, "SEK"),
    ]


async def test_a_session_in_progress_is_not_on_the_tab(club):
    await stored(club, "pay Anna: 3 to Bo", "swedish")
    assert await tab.running_tab(club) == []


async def test_part_of_a_payment_is_ticked_off(club):
    sitting = await evening(club, "Anna", 10, "Bo")
    await tab.pay(club, tab.session_debts(club, sitting)[0], Money(35, "GBP"))
    assert (
        plain(tab.session_debts(club, sitting))
        == plain(await tab.running_tab(club))
        == [("Anna", "Bo", 65, "GBP")]
    )


@pytest.mark.parametrize("amount", [Money(0, "GBP"), Money(101, "GBP"), Money(5, "SEK")])
async def test_a_wrong_amount_is_refused(club, amount):
    await evening(club, "Anna", 10, "Bo")
    with pytest.raises(Problem, match=r"up to £1\.00"):
        await tab.pay(club, (await tab.running_tab(club))[0], amount)


async def test_paid_by_accident_shows_in_the_history_and_is_undone(club):
    await evening(club, "Anna", 10, "Bo")
    [debt] = await tab.running_tab(club)
    await tab.pay(club, debt)
    with pytest.raises(Problem, match="has changed"):
        await tab.pay(club, debt)
    assert await tab.running_tab(club) == []
    for _ in range(2):
        await tab.untick(club, tab.payments(club)[0].id)
    assert plain(await tab.running_tab(club)) == plain([debt])
    assert [bool(paid.undone) for paid in tab.payments(club)] == [True]


async def test_a_debt_paid_on_the_tab_is_not_offered_again_in_its_session(club):
    sitting = await evening(club, "Anna", 10, "Bo")
    assert not tab.carried_to_tab(club, sitting)
    await tab.pay(club, (await tab.running_tab(club))[0])
    assert tab.carried_to_tab(club, sitting)
