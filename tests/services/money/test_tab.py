import pytest

from companion.cli import main
from companion.problem import Problem
from companion.rules.money import Money
from companion.services.effects import preview
from companion.services.money import doubles, paying, payments, statements, tab
from companion.services.people import history, profiles
from tests.helpers import (
    FAULTS,
    describe,
    import_fault,
    import_file,
    offered,
    owed,
    score,
    send,
    stored,
)

FREE = "Option: stake = 0; "


async def evening(repository, payer, chips, payee, chip="0.10 GBP", day=1):
    header = f"{FREE}Chip: {chip}; Date: 2026-03-{day:02} 20:00"
    return await stored(
        repository, f"pay {payer}: {chips} to {payee}; end", "swedish", header=header
    )


async def pay(repository, payer, payee, amount, live=None):
    ids = {player.name: player.id for player in profiles.everyone(repository)}
    await paying.record(repository, ids[payer], ids[payee], amount, live and live.id)


async def settle_up(repository, live):
    debts = await offered(repository, live.id)
    return [(debt.payer.name, debt.payee.name, *debt.amount) for debt in debts]


async def test_unpaid_evenings_net_into_the_fewest_payments_each_currency_apart(repository):
    await evening(repository, "Anna", 10, "Bo")
    await evening(repository, "Bo", 2, "Cia", "0.50 GBP")
    await evening(repository, "Cia", 3, "Anna", "1 SEK")
    assert await owed(repository) == [("Anna", "Cia", 100, "GBP"), ("Cia", "Anna", 300, "SEK")]


async def test_a_session_in_progress_is_not_on_the_tab(repository):
    await stored(repository, "pay Anna: 3 to Bo", "swedish")
    assert await owed(repository) == []


async def test_settle_up_the_tab_and_the_file_pair_the_same_eight_people(repository):
    pays = "pay Hal: 7 to Anna; pay Bo: 3 to Gus; pay Cia: 5 to Gus; pay Eva: 2 to Fia; "
    body = pays + "pay Hal: 4 to Dan; pay Eva: 9 to Anna; pay Cia: 1 to Fia; end"
    live = await stored(repository, body, "swedish", 8, FREE)
    plan = [(*one.values(), "") for one in score(body, "swedish", 8, FREE)["transfers"]]
    while plan:
        assert await settle_up(repository, live) == await owed(repository) == plan
        await paying.tick_off(repository, [(await tab.running_tab(repository))[-1]])
        plan.pop()
    assert await settle_up(repository, live) == []


@pytest.mark.parametrize("for_the_session", [True, False])
async def test_a_part_payment_shows_in_every_view(repository, for_the_session):
    live = await evening(repository, "Anna", 25, "Bo")
    await pay(repository, "Anna", "Bo", Money(100, "GBP"), live if for_the_session else None)
    assert (
        await settle_up(repository, live) == await owed(repository) == [("Anna", "Bo", 150, "GBP")]
    )


async def test_any_two_people_can_pay_each_other_anything(repository):
    live = await evening(repository, "Anna", 10, "Bo")
    await pay(repository, "Anna", "Dan", Money(100, "GBP"))
    await pay(repository, "Cia", "Dan", Money(5, "SEK"))
    assert await owed(repository) == [("Dan", "Bo", 100, "GBP"), ("Dan", "Cia", 5, "SEK")]
    assert await settle_up(repository, live) == [("Dan", "Bo", 100, "GBP")]  # all that the tab held
    for payee, minor in (("Anna", 5), ("Bo", 0)):
        with pytest.raises(Problem, match="two people, and an amount"):
            await pay(repository, "Anna", payee, Money(minor, "GBP"))


async def test_only_the_latest_evening_asks_for_its_money(repository):
    first = await evening(repository, "Anna", 10, "Bo")
    await evening(repository, "Bo", 10, "Anna", day=2)
    third = await evening(repository, "Anna", 3, "Bo", day=3)
    assert await settle_up(repository, first) == []
    assert await settle_up(repository, third) == [("Anna", "Bo", 30, "GBP")]
    fourth = await evening(repository, "Anna", 4, "Bo", day=4)
    assert await settle_up(repository, third) == []
    assert await settle_up(repository, fourth) == [("Anna", "Bo", 40, "GBP")]


async def test_paid_by_accident_shows_in_the_history_and_is_undone(repository):
    await evening(repository, "Anna", 10, "Bo")
    [debt] = await tab.running_tab(repository)
    await paying.tick_off(repository, [debt])
    with pytest.raises(Problem, match="has changed"):
        await paying.tick_off(repository, [debt])
    assert await owed(repository) == []
    for _ in range(2):
        await paying.untick(repository, payments.listed(repository)[0].paid.id)
    assert await owed(repository) == [("Anna", "Bo", 100, "GBP")]
    assert [bool(made.paid.undone) for made in payments.listed(repository)] == [True]


@pytest.mark.parametrize("where", ["settle up", "the tab", "a file", "the other device"])
async def test_chips_that_were_paid_stay_paid_when_they_get_a_value(repository, other, where):
    await evening(repository, "Anna", 2, "Bo", chip="")
    live = await evening(repository, "Anna", 6, "Bo", chip="", day=2)
    await send(repository, other)
    if where == "a file":
        lines = (f"Paid: Anna, Bo, {n} chips, 2026-03-0{day}, {n}" for n, day in ((6, 3), (2, 4)))
        await import_file(repository, "\n".join(["Tab: payments", *lines]).encode(), "tab")
    else:
        at = other if where == "the other device" else repository
        under = live.id if where == "settle up" else None
        await paying.tick_off(at, await tab.running_tab(at), under, with_the_old_tab=bool(under))
    for chip in (Money(50, "SEK"), Money(10, "GBP"), None):
        await describe(repository, live.id, "", chip)
        await send(other, repository)
        await send(repository, other)
        assert await owed(repository) == await owed(other) == []


@pytest.mark.parametrize("how", ["delete", "undo"])
async def test_taking_a_paid_evening_back_is_foreseen_and_explained(repository, how):
    live = await evening(repository, "Anna", 10, "Bo")
    assert not payments.undo_touches_payments(repository, live)
    await paying.tick_off(repository, await tab.running_tab(repository), live.id)
    assert payments.undo_touches_payments(repository, live)
    trial = {
        "delete": lambda db: history.mark_deleted(live.id, db, deleted=True),
        "undo": lambda db: live.rehearse(live.undoing(), live.people, db),
    }
    effects = await preview(repository, trial[how])
    assert effects.tab == ["Bo owes £1.00", "Anna is owed £1.00"]
    assert await owed(repository) == []
    await (
        live.undo(live.version)
        if how == "undo"
        else history.set_deleted(repository, live.id, deleted=True)
    )
    [line] = (
        await statements.on_the_tab(repository, (await tab.standings(repository))[0], 9)
    ).lines
    assert (line.amount, line.row.id) == ((100, "GBP"), live.id)


async def test_a_balance_is_the_sum_of_what_it_is_traced_to(repository):
    for day, chips in enumerate((4, 7, 9), 1):
        await evening(repository, "Anna", chips, "Bo", day=day)
    await pay(repository, "Anna", "Bo", Money(55, "GBP"))
    _bo, anna = await tab.standings(repository)
    whole, part = [await statements.on_the_tab(repository, anna, most) for most in (9, 2)]
    assert [line.amount.minor for line in whole.lines] == [-40, -70, -90, 55]
    assert (anna.balance.minor, whole.earlier.minor, part.earlier.minor) == (-145, 0, -110)


@pytest.mark.parametrize("both_were_paid", [False, True])
async def test_a_debt_that_two_devices_ticked_is_queried(repository, both_were_paid):
    await import_fault(repository, "ticked-on-laptop")
    assert await doubles.suspected(repository) == []
    await import_fault(repository, "ticked-on-phone")
    [double] = await doubles.suspected(repository)
    assert (double.first.id, double.second.id) == ("phone-1", "laptop-1")
    if both_were_paid:
        await doubles.confirm(repository, double)
    else:
        await paying.untick(repository, double.second.id)
        await import_fault(repository, "ticked-on-laptop")
        assert "Bo" not in [name for debt in await owed(repository) for name in debt[:2]]
    assert await doubles.suspected(repository) == []


async def test_a_debt_paid_in_two_halves_is_not_queried(repository):
    await evening(repository, "Anna", 10, "Bo")
    for _half in range(2):
        await pay(repository, "Anna", "Bo", Money(50, "GBP"))
    assert await doubles.suspected(repository) == []


async def test_another_payment_with_the_same_identity_is_refused_by_name(repository):
    for _again in range(2):
        await import_fault(repository, "tab-week-1")
    with pytest.raises(Problem, match=r"tab-week-2: The identity '1' .* Bo paid Anna 2.00"):
        await import_fault(repository, "tab-week-2")
    assert [player.name for player in profiles.everyone(repository)] == ["Anna", "Bo"]


async def test_more_money_than_can_be_counted_is_refused(repository):
    body, dear = "pay Anna: 1000000 to Bo;" * 10_000 + "end", Money(10**9, "KWD")
    with pytest.raises(Problem, match="more money than"):
        await stored(repository, body, "swedish", header="Chip: 1000000 KWD")
    assert await history.find(repository) == []
    live = await stored(repository, body, "swedish")
    with pytest.raises(Problem, match="more money than"):
        await describe(repository, live.id, "", dear)
    assert await owed(repository) == [("Anna", "Bo", 10**10, "")]


def test_the_command_gives_the_tab_and_offers_to_drop_a_double(chalk, capsys):
    assert chalk("tab", "--json") == []
    chalk("import", FAULTS / "ticked-on-laptop.txt")
    plan = [{"from": "Cia", "to": "Anna", "minor": 300, "currency": "SEK"}]
    assert chalk("tab", "--json") == plan
    assert main(["import", str(FAULTS / "ticked-on-phone.txt")]) == 0
    assert "chalk tab --untick=laptop-1" in capsys.readouterr().err
    assert chalk("tab", "--json", "--untick=laptop-1") == plan
