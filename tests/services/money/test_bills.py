"""What an evening's bill says and offers, to the penny."""

import pytest

from companion.rules.money import Money
from companion.services.exchange import sending
from companion.services.money import bills, leaving, paying, payments, statements, tab
from companion.services.people import profiles
from companion.services.store import sessions
from companion.services.store.groups import for_unnamed
from companion.services.store.repository import reviewer
from models.people import Payment
from tests.helpers import code_to, offered, owed, stored, tap
from tests.services.money.test_paying import leave, lost, newmarket, paid, valued


def named(debts):
    return [(debt.payer.name, debt.payee.name, debt.amount.minor) for debt in debts]


async def test_one_penny_is_a_debt(repository):
    live = await lost(repository, "Bo", 1, "Anna", chip="0.01 GBP")
    [bill] = await bills.of_evening(repository, live.id)
    assert (bill.unpaid, await owed(repository)) == (Money(1, "GBP"), [("Bo", "Anna", 1, "GBP")])


@pytest.mark.parametrize(("before", "credit"), [(8, 800), (5, 500)])
async def test_credit_from_before_leaves_out_tonight(repository, before, credit):
    await lost(repository, "Cia", before, "Bo", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    [bill] = await bills.of_evening(repository, live.id)
    [bo] = [player for player in profiles.everyone(repository) if player.name == "Bo"]
    assert bill.credit_from_before(bo) == Money(credit, "GBP")


async def test_a_penny_from_before_decides_who_waits_for_the_absent(repository):
    await lost(repository, "Dan", 1, "Cia", 7, "0.01 GBP")
    await lost(repository, "Bo", 1, "Cia", 0, "0.01 GBP")
    await lost(repository, "Cia", 1, "Bo", 0, "0.01 GBP")
    live = await lost(repository, "Bo", 2, "Anna", 0, "0.01 GBP")
    [bill] = await bills.of_evening(repository, live.id)
    assert named(bill.with_the_old_tab) == [("Bo", "Anna", 2)]


async def test_the_old_tab_of_a_day_to_come_keeps_its_lines_too(repository):
    await lost(repository, "Dan", 2, "Anna", 7)
    await lost(repository, "Dan", 1, "Cia", 7)
    await lost(repository, "Bo", 3, "Cia", -1)
    live = await lost(repository, "Bo", 3, "Anna", -1)
    await paid(repository, "Bo", 2, "Anna")
    [bill] = await bills.of_evening(repository, live.id)
    assert named(bill.with_the_old_tab) == [("Bo", "Cia", 400)]


async def test_an_evening_that_waits_for_its_payment_asks_for_nothing(repository, other):
    old = await lost(repository, "Bo", 10, "Anna", 7)
    await code_to(other, await sending.evening(repository, old.id))
    live = await lost(repository, "Bo", 5, "Anna")
    await paying.tick_off(repository, await tab.running_tab(repository))
    await code_to(other, await sending.evening(repository, live.id))
    assert await offered(other, live.id) == []


async def test_an_evening_that_the_tab_has_taken_in_offers_the_old_tab(repository):
    await lost(repository, "Bo", 10, "Anna", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    await paid(repository, "Bo", 12, "Anna")
    assert named(await offered(repository, live.id)) == [("Bo", "Anna", 300)]


async def test_a_night_has_a_bill_for_its_named_table_and_for_an_unnamed_one(repository):
    header = "Date: 2026-03-06 20:00; Chip: 1 GBP"
    await stored(repository, "result Anna: +1, Bo: -1", "swedish", 2, header)
    header += "; In-group: unnamed, " + for_unnamed()
    live = await stored(repository, "result Anna: +5, Bo: -5", "swedish", 2, header)
    assert [bill.unpaid.minor for bill in await bills.of_evening(repository, live.id)] == [100, 500]


async def test_a_tick_is_never_held_back_for_a_preview(repository):
    await lost(repository, "Bo", 5, "Anna")
    reviewer.set(lambda _db: pytest.fail("It was held back"))
    await paying.tick_off(repository, await tab.running_tab(repository))
    assert await owed(repository) == []


async def test_chips_that_have_got_a_value_are_a_payment_and_no_share(repository):
    live = await lost(repository, "Bo", 5, "Anna", 0, "")
    await paid(repository, "Bo", 2, "Anna", live, "")
    await valued(repository, (live, "GBP"))
    [bill] = await bills.of_evening(repository, live.id)
    assert [(line.minor, line.is_share) for line in bill.lines if line.payment_id] == [
        (2, False),
        (-2, False),
    ]


async def test_a_leaver_whose_share_makes_them_level_is_shown_it(repository):
    await lost(repository, "Dan", 10, "Bo", 7)
    await lost(repository, "Bo", 77, "Dan", 7, "0.10 GBP")
    await lost(repository, "Cia", 1, "Bo")
    await paid(repository, "Dan", 3, "Bo")
    live = await newmarket(repository, Money(10, "GBP"))
    [one] = await leaving.bill_of(repository, live, live.people[3].id)
    assert (one.share.minor, one.total.minor) == (-70, 0)


async def test_a_leavers_chips_on_the_tab_pay_no_more_than_was_handed_over(repository):
    old = await lost(repository, "Dan", 30, "Bo", 7, "")
    await lost(repository, "Bo", 30, "Dan", 14, "")
    await lost(repository, "Dan", 5, "Bo", 21, "")
    await lost(repository, "Cia", 1, "Bo", 0, "")
    await paid(repository, "Dan", 1, "Bo", None, "")
    live = await newmarket(repository, None)
    [(_dan, _payee, chips, _currency)] = await leave(repository, live, "Dan")
    await tap(live, "end")
    await valued(repository, (old, "GBP"))
    standings = await tab.standings(repository)
    [pence] = [n for who, (n, currency) in standings if (who.name, currency) == ("Dan", "GBP")]
    assert (chips, pence) == (11, -30 + 1 + 4)


async def test_an_evenings_line_has_the_time_at_which_it_began(repository):
    await lost(repository, "Cia", 0, "Dan", 7)
    live = await lost(repository, "Bo", 5, "Anna")
    await paid(repository, "Bo", 5, "Cia", live)
    [cia] = [player for player in profiles.everyone(repository) if player.name == "Cia"]
    with repository.database.read() as db:
        assert [one.at for one in statements.sums_of(db, cia.id, "GBP")] == [live.row.started_at]


async def test_a_leavers_payment_is_never_held_back_for_a_preview(repository):
    await lost(repository, "Dan", 5, "Anna")
    live = await newmarket(repository, Money(10, "GBP"))
    reviewer.set(lambda _db: pytest.fail("It was held back"))
    assert await leave(repository, live, "Dan") == [("Dan", "Anna", 570, "GBP")]


async def test_chips_name_their_own_games_and_count_the_seats_from_one(repository):
    first = await lost(repository, "Bo", 5, "Anna", 0, "")
    await lost(repository, "Anna", 5, "Cia", 0, "")
    unpaid = await lost(repository, "Dan", 1, "Eva", 0, "")
    made = await paid(repository, "Bo", 5, "Cia", None, "")
    assert [(part.loser, part.winner) for part in made.paid.chips] == [(0, 2), (1, 0)]
    are_paid = [payments.has_paid_chips(repository, live.row) for live in (first, unpaid)]
    assert are_paid == [True, False]


async def test_an_untick_leaves_a_session_that_is_due_a_recount_due(repository):
    live = await lost(repository, "Bo", 10, "Anna", 7)
    await lost(repository, "Cia", 1, "Dan")
    made = await paid(repository, "Bo", 4, "Anna")
    with repository.database.trial() as db:
        row = sessions.session_row(db, live.id)
        row.stale = True
        paying.mark_undone(db, db.get_one(Payment, made.paid.id), made.paid.at)
        assert row.stale
