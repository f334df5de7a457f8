"""Which two payments Chalk asks about. Bo owes Anna and Cia £20 each, unless a test says more."""

import pytest

from companion.notation.record import payment_version
from companion.services.exchange import sending
from companion.services.money import doubles
from companion.services.store import departures
from companion.services.store.changing import changing
from models.people import Payment
from tests.helpers import code_to, import_file, session, tell

MOVED = "Paid-moved: {0}, abc123"
FOR_THE_EVENING = "Paid-on: {0}, evening"


def paid(identity, amount, *more, payee="Anna", day=13, after=None, unticked=""):
    """By Bo, on a phone that had seen no other."""
    amount = amount if isinstance(amount, str) else f"{amount} GBP"
    seen = " ".join(map(payment_version, after.split())) if after else "none"
    lines = [
        f"Paid: Bo, {payee}, {amount}, 2026-03-{day} 23:0{identity[-1]}, {identity}{unticked}",
        f"Paid-after: {identity}, {seen}",
        *(line.format(identity) for line in more),
    ]
    return "; ".join(lines)


async def evening(repository, day, each, *payments):
    header = "; ".join([f"Date: 2026-03-{day} 20:00; Chip: 1 GBP; Id: {day}", *payments])
    result = f"result Anna: +{each}, Bo: -{2 * each}, Cia: +{each}"
    await import_file(repository, session(result, "swedish", 3, header).encode(), "test")


async def on_the_tab(repository, *payments, group=""):
    text = "; ".join(["Tab: payments", group, *payments]).replace("; ", "\n")
    await import_file(repository, text.encode(), "test")


async def asked(repository):
    return [(first.id, second.id) for first, second in await doubles.suspected(repository)]


UNTICKED = ", 2026-03-14 10:00"
CASES = {
    "to one person, weeks apart": (
        [paid("p1", 3), paid("q2", 5, "Paid-on: {0}, tab", day=27)],
        True,
    ),
    "one had seen the other": ([paid("p1", 3), paid("q2", 3, after="p1")], False),
    "one had seen the other by way of two": (
        [
            paid("p1", 3),
            paid("r3", "1 SEK", after="p1"),
            paid("r4", "1 EUR"),
            paid("q2", 3, after="r3 r4"),
        ],
        False,
    ),
    "one had seen the other by way of two, the other way round": (
        [
            paid("p1", 3),
            paid("r3", "1 SEK"),
            paid("r4", "1 EUR", after="p1"),
            paid("q2", 3, after="r3 r4"),
        ],
        False,
    ),
    "a payment between them is missing": ([paid("p1", 3), paid("q2", 3, after="x")], False),
    "in two currencies": ([paid("p1", 3), paid("q2", "3 SEK")], False),
    "moved, alike and of one night": ([paid("p1", 3, MOVED), paid("q2", 3)], True),
    "moved, and of other nights": ([paid("p1", 3, MOVED), paid("q2", 3, day=15)], False),
    "moved, and unlike": ([paid("p1", 3, MOVED), paid("q2", 5)], False),
    "to two people, and no more than is owed": (
        [paid("p1", 20), paid("q2", 20, payee="Cia")],
        False,
    ),
    "to two people, and a penny over": ([paid("p1", 20), paid("q2", 20.01, payee="Cia")], True),
    "over, but paired with one that is dropped": (
        [
            paid("p1", 20),
            paid("q2", 20, unticked=UNTICKED),
            paid("q3", 25, payee="Cia", after="q2"),
        ],
        False,
    ),
}


@pytest.mark.parametrize("case", CASES)
async def test_two_payments_on_the_tab(repository, case):
    payments, is_asked = CASES[case]
    await evening(repository, "06", 20)
    await on_the_tab(repository, *payments)
    assert await asked(repository) == [("p1", "q2")] * is_asked


async def test_no_payment_is_in_two_questions_at_a_time(repository):
    await evening(repository, "06", 20)
    ours = paid("p1", 3), paid("p2", 5, after="p1")
    await on_the_tab(repository, *ours, paid("q3", 3), paid("q4", 5, after="q3"), paid("r5", 7))
    assert await asked(repository) == [("p1", "q3"), ("p2", "q4")]


@pytest.mark.parametrize(
    ("first_left", "second_left", "is_asked"),
    [("old", "old", True), ("old", "other", False)],
)
async def test_moved_payments_of_other_nights_are_asked_about_if_they_left_one_group(
    repository, first_left, second_left, is_asked
):
    await evening(repository, "06", 20)
    await on_the_tab(
        repository, paid("p1", 3, MOVED), paid("q2", 3, MOVED, "Paid-on: {0}, tab", day=27)
    )
    async with changing(repository) as db:
        for payment, group in (("p1", first_left), ("q2", second_left)):
            departures.note_payment(db, db.get_one(Payment, payment), group)
    assert await asked(repository) == [("p1", "q2")] * is_asked


async def test_those_that_are_alike_pair_first_and_then_the_rest(repository, other):
    await evening(repository, "06", 20)
    await on_the_tab(repository, paid("p1", 3), paid("p2", 5, after="p1"), paid("q3", 5))
    await code_to(other, await sending.invitation(repository, ""))
    await sending.mark_sent(repository, await sending.news(repository, ""))
    for pair in (("p2", "q3"), ("p1", "q3")):
        assert await asked(repository) == await asked(other) == [pair]
        await doubles.confirm(repository, (await doubles.suspected(repository))[0])
        await tell(repository, other)
    assert await asked(other) == []


@pytest.mark.parametrize(("second", "is_asked"), [(2, False), (2.01, True)])
async def test_an_evening_can_be_overpaid_by_somebody_who_owes_more(repository, second, is_asked):
    await evening(repository, "06", 20)
    both = paid("p1", 2, FOR_THE_EVENING), paid("q2", second, FOR_THE_EVENING, payee="Cia")
    await evening(repository, "13", 2, *both)
    assert await asked(repository) == [("p1", "q2")] * is_asked


@pytest.mark.parametrize(("day", "is_asked"), [("13", True), ("06", False)])
async def test_moved_payments_are_asked_about_if_they_were_for_one_evening(
    repository, day, is_asked
):
    first, second = paid("p1", 3, FOR_THE_EVENING, MOVED), paid("q2", 5, FOR_THE_EVENING)
    await evening(repository, "06", 20, *[first] * (day == "06"))
    await evening(repository, "13", 20, *[first] * (day == "13"), second)
    assert await asked(repository) == [("p1", "q2")] * is_asked


@pytest.mark.parametrize(("more", "is_asked"), [((), False), ((MOVED,), True)])
async def test_namesakes_in_two_groups_are_one_payer_only_after_a_move(repository, more, is_asked):
    await evening(repository, "06", 20)
    await on_the_tab(repository, paid("p1", 3))
    await on_the_tab(repository, paid("q2", 3, *more), group="In-group: Work, w")
    assert await asked(repository) == [("p1", "q2")] * is_asked


async def test_credit_in_chips_makes_no_payment_in_pounds_a_double(repository):
    chips = session("result Anna: -9, Bo: +9", "swedish", 2, "Date: 2026-03-01 20:00")
    await import_file(repository, chips.encode(), "test")
    await evening(repository, "13", 20, paid("p1", "2 chips"), paid("q2", 2, payee="Cia"))
    assert await asked(repository) == []
