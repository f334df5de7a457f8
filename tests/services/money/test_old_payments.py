"""Payments that do not say what they were for, as those of typed files and older formats."""

import pytest

from companion.notation.record import Purpose
from companion.services.money import bills, doubles, paying, payments
from tests.helpers import import_file, session, stored


async def evening(repository, day, more="", pounds=5, hour=20):
    header = f"Date: 2026-03-{day:02} {hour}:00; Chip: 1 GBP; Id: {day}-{hour}; {more}"
    text = session(f"result Anna: +{pounds}, Bo: -{pounds}", "swedish", 2, header)
    await import_file(repository, text.encode(), "test", adds=True)


def paid(amount, when, identity="p1"):
    return f"Paid: Bo, Anna, {amount} GBP, 2026-03-{when}, {identity}"


async def on_the_tab(repository, *lines):
    await import_file(repository, "\n".join(["Tab: payments", *lines]).encode(), "test")


async def taken_in(repository, *sessions):
    return [(await bills.of_evening(repository, one))[0].is_taken_in for one in sessions]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("06 19:59", [False] * 3),
        ("06 20:00", [True, False, False]),
        ("14 12:00", [True, True, False]),
    ],
)
async def test_one_on_the_tab_takes_in_the_evenings_that_began_before_it(
    repository, when, expected
):
    for day in (6, 13, 20):
        await evening(repository, day)
    await on_the_tab(repository, paid(1, when))
    assert await taken_in(repository, 1, 2, 3) == expected


@pytest.mark.parametrize(("amount", "is_on_the_tab"), [(5, False), (5.01, True)])
async def test_a_penny_too_much_takes_its_evening_in_whatever_the_clocks_said(
    repository, amount, is_on_the_tab
):
    await evening(repository, 13, paid(amount, "01 20:00"))
    assert await taken_in(repository, 1) == [is_on_the_tab]


async def test_one_that_is_not_placed_yet_does_not_say_what_it_was_for(repository):
    await evening(repository, 13, paid(9, "13 23:00"))
    assert payments.listed(repository)[0].paid.purpose is None


async def test_an_evening_whose_payment_was_unticked_is_taken_in_by_the_next(repository):
    await evening(repository, 6)
    await on_the_tab(repository, paid(1, "07 12:00"))
    await paying.untick(repository, "p1")
    await on_the_tab(repository, paid(1, "08 12:00", "p2"))
    assert await taken_in(repository, 1) == [True]


async def test_what_was_carried_over_stays_with_its_evening(repository):
    await evening(repository, 13, paid(9, "13 23:00") + "; Paid-balancing: p1")
    assert await taken_in(repository, 1) == [False]


async def test_a_second_one_counts_what_was_paid_for_the_evening_before(repository):
    await evening(repository, 13, paid(3, "13 22:00"))
    await bills.of_evening(repository, 1)
    await evening(repository, 13, paid(5, "13 23:00", "p2"), pounds=1, hour=21)
    assert await taken_in(repository, 1) == [True]
    assert [bool(made.session) for made in payments.listed(repository)] == [False, True]


async def test_an_evening_is_taken_in_once_and_only_by_its_sessions_with_money(repository):
    await evening(repository, 6)
    await evening(repository, 6, "For-fun: yes", hour=21)
    for identity in ("p1", "p2"):
        await on_the_tab(repository, paid(1, "07 12:00", identity))
        assert await taken_in(repository, 1) == [True]
    with repository.database.read() as db:
        marks = db.connection().exec_driver_sql("SELECT session_id, payment_id FROM takenin").all()
    assert marks == [(1, "p1")]


@pytest.mark.parametrize(
    ("day", "second", "is_asked"), [("20", 5, False), ("20", 5.01, True), ("07", 5, True)]
)
async def test_a_payment_weeks_later_is_no_double_unless_it_overpays(
    repository, day, second, is_asked
):
    await evening(repository, 6, pounds=10)
    both = paid(5, "06 23:00"), paid(second, f"{day} 23:00", "p2")
    await on_the_tab(repository, *both, "Paid-after: p2, none")
    assert len(await doubles.suspected(repository)) == is_asked


async def test_a_payment_may_pay_two_games_of_its_evening(repository):
    await evening(repository, 13)
    await evening(repository, 13, paid(8, "13 23:00"), pounds=3, hour=21)
    assert await taken_in(repository, 1) == [False]
    assert payments.listed(repository)[0].paid.purpose is Purpose.EVENING


async def test_a_part_payment_for_an_evening_takes_nothing_in(repository):
    await evening(repository, 6)
    await evening(repository, 13, paid(2, "13 23:00"))
    assert await taken_in(repository, 1, 2) == [False, False]


async def test_money_names_no_chips(repository):
    await stored(repository, "result Anna: +5, Bo: -5", "swedish", 2, "Date: 2026-03-01 20:00")
    await evening(repository, 13, paid(2, "13 23:00"))
    await taken_in(repository, 1)
    assert payments.listed(repository)[0].paid.chips == ()


async def test_a_penny_for_an_evening_that_is_level_is_on_the_tab(repository):
    await evening(repository, 13, f"{paid(5, '13 22:00')}; {paid(0.01, '13 23:00', 'p2')}")
    await taken_in(repository, 1)
    assert payments.listed(repository)[0].paid.purpose is Purpose.TAB


async def test_a_part_payment_does_not_keep_its_evening_from_being_taken_in(repository):
    await evening(repository, 13, f"{paid(2, '13 22:00')}; {paid(9, '13 23:00', 'p2')}")
    assert await taken_in(repository, 1) == [True]
