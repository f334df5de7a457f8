"""Two phones never make a wrong debt unasked."""

from datetime import date, timedelta
from functools import partial

import pytest

from companion.cli import main
from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.evenings import acts
from companion.services.exchange import sending
from companion.services.exchange.plan import Answers, Outcome, Reply, Subject
from companion.services.money import bills, doubles, paying, payments, statements, tab
from companion.services.people import groups, history, profiles
from companion.services.store.changing import change
from tests.helpers import (
    FAULTS,
    code_to,
    files_in,
    move,
    offered,
    owed,
    planned,
    session,
    stored,
    tell,
)


async def game(repository, day, chip="1 GBP", **won):
    """A Newmarket among these, on a day of March."""
    text = "result " + ", ".join(f"{name}: {chips:+}" for name, chips in won.items())
    names = ["Anna", "Bo", "Cia", "Dan"]
    text += "".join(f", {name}: 0" for name in names if name not in won)
    when = date(2026, 3, 1) + timedelta(day - 1)
    header = f"Date: {when} 20:00" + (f"; Chip: {chip}" if chip else "")
    return (await stored(repository, text, "swedish", header=header)).id


async def pay_the_evening(repository, session_id):
    await paying.tick_off(repository, await offered(repository, session_id), session_id)


async def pay_the_tab(repository):
    await paying.tick_off(repository, await tab.running_tab(repository))


async def latest(repository):
    return (await history.find(repository))[0].row.id


async def test_a_double_tick_is_asked_about_though_the_payer_owes_more(repository, other):
    await game(repository, 6, Anna=20, Bo=-20)
    await game(repository, 13, Anna=5, Bo=-5)
    await tell(repository, other)
    for phone in (repository, other):
        await pay_the_evening(phone, await latest(phone))
    await tell(repository, other)
    [double] = await doubles.suspected(other)
    await paying.untick(other, double.second.id)
    assert await owed(other) == [("Bo", "Anna", 2000, "GBP")]


async def test_two_double_ticks_by_one_payer_are_one_question_each(repository, other):
    await game(repository, 6, Anna=3, Cia=5, Bo=-8)
    await tell(repository, other)
    for phone in (repository, other):
        await pay_the_tab(phone)
    [foretold] = (await planned(other, await sending.news(repository, ""))).ticked_twice
    assert foretold.startswith("A payment by Bo seems to be ticked off twice")
    await tell(repository, other)
    suspected = await doubles.suspected(other)
    payees = sorted((first.payee, second.payee) for first, second in suspected)
    assert payees == [("Anna", "Anna"), ("Cia", "Cia")]
    for double in suspected:
        await paying.untick(other, double.second.id)
    assert (await owed(other), await doubles.suspected(other)) == ([], [])


@pytest.mark.parametrize(("second", "is_asked"), [(3, False), (5, True)])
async def test_payments_to_two_people_are_asked_about_only_if_they_overpay(
    repository, other, second, is_asked
):
    await game(repository, 6, Anna=3, Cia=3, Bo=-6)
    await tell(repository, other)
    for phone, payee, pounds in ((repository, "Anna", 3), (other, "Cia", second)):
        people = {player.name: player.id for player in profiles.everyone(phone)}
        await paying.record(phone, people["Bo"], people[payee], Money(100 * pounds, "GBP"))
    await tell(repository, other)
    assert len(await doubles.suspected(other)) == is_asked


async def test_a_double_is_asked_about_after_one_of_them_has_moved_with_its_game(repository, other):
    await game(repository, 6, Anna=1, Bo=-1)
    second = await game(repository, 6, Anna=3, Bo=-3)
    await tell(repository, other)
    await pay_the_evening(repository, second)
    people = {player.name: player.id for player in profiles.everyone(other)}
    await paying.record(other, people["Bo"], people["Anna"], Money(350, "GBP"))
    work = await groups.name_group(repository, "Work")
    await move(repository, second, work)
    await tell(other, repository)
    assert [len(await doubles.suspected(repository, group)) for group in ("", work)] == [1, 1]


@pytest.mark.parametrize("meanwhile", ["tick", "place", "stake"])
async def test_a_deletion_does_not_take_what_it_had_not_seen(repository, other, meanwhile):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await tell(repository, other)
    await history.set_deleted(repository, ours, deleted=True)
    theirs = [await latest(other)]
    if meanwhile == "tick":
        await pay_the_tab(other)
    elif meanwhile == "place":
        await change(other, partial(acts.set_place, theirs, "The Crown"))
    else:
        await change(other, partial(acts.set_chip, theirs, Money(200, "GBP")))
    before = await owed(other)
    [why] = (await tell(repository, other)).notes
    assert why.endswith("what was entered or paid here. So it stays.")
    await tell(other, repository)
    for phone in (repository, other):
        assert (len(await history.find(phone)), await owed(phone)) == (1, before)


async def test_a_move_is_news_in_the_old_group_and_a_tick_follows_it(repository, other):
    ours = await game(repository, 6, Anna=5, Cia=2, Bo=-7)
    await tell(repository, other)
    work = await groups.name_group(repository, "Work")
    await move(repository, ours, work)
    [to_anna, _to_cia] = await tab.running_tab(other)
    await paying.tick_off(other, [to_anna])
    plan = await tell(repository, other)
    assert "has moved to another group" in plan.notes[0]
    await tell(other, repository)
    assert await owed(other) == await owed(repository) == []
    left = [(debt.payee.name, debt.amount) for debt in await tab.running_tab(repository, work)]
    assert left == [("Cia", Money(200, "GBP"))]


async def test_an_evening_that_the_tab_has_taken_in_elsewhere_comes_back(repository, other):
    await game(repository, 6, Anna=10, Bo=-10)
    ours = await game(repository, 13, Anna=5, Bo=-5)
    await tell(repository, other)
    work = await groups.name_group(repository, "Work")
    await move(repository, ours, work)
    await pay_the_tab(other)
    await tell(repository, other)
    await tell(other, repository)
    assert await owed(other) == await owed(repository) == []
    assert await tab.running_tab(repository, work) == []


async def test_a_move_holds_once_the_payment_in_its_way_is_unticked(repository, other):
    await game(repository, 6, Anna=10, Bo=-10)
    ours = await game(repository, 13, Anna=5, Bo=-5)
    await tell(repository, other)
    await move(repository, ours, await groups.name_group(repository, "Work"))
    await pay_the_tab(other)
    await tell(repository, other)
    assert await owed(other) == []
    await paying.untick(other, payments.listed(other)[0].paid.id)
    assert await owed(other) == [("Bo", "Anna", 1000, "GBP")]


@pytest.mark.parametrize("then", ["news", "counted as unpaid"])
async def test_an_evening_waits_for_the_payment_that_took_it_in(repository, other, then):
    await game(repository, 6, Anna=10, Bo=-10)
    second = await game(repository, 13, Anna=5, Bo=-5)
    await pay_the_tab(repository)
    plan = await code_to(other, await sending.evening(repository, second))
    assert "a payment that has not come here" in plan.notes[0]
    [bill] = await bills.of_evening(other, await latest(other))
    assert (await owed(other), bill.state, bill.offered) == ([], State.ON_THE_TAB, [])
    assert [row.evening for row in tab.left_out(other).awaiting] == ["2026-03-13"]
    assert (bill.awaits_its_payment, bill.is_taken_in) == (True, True)
    if then == "counted as unpaid":
        await paying.count_unpaid(other, await latest(other))
        assert await owed(other) == [("Bo", "Anna", 500, "GBP")]
    await tell(repository, other)
    assert (await owed(other), tab.left_out(other).awaiting) == ([], [])


async def test_an_evening_that_waits_is_in_no_statement(repository, other):
    await game(repository, 6, Anna=10, Bo=-10)
    second = await game(repository, 13, Anna=5, Bo=-5)
    await pay_the_tab(repository)
    await code_to(other, await sending.evening(repository, second))
    await game(other, 2, Anna=1, Bo=-1)
    _earlier, lines = await statements.on_the_tab(other, (await tab.standings(other))[0], 8)
    assert [line.amount.minor for line in lines] == [100]


async def test_an_old_evening_is_sent_with_only_its_own_payments(repository):
    people = {}
    for week in range(4):
        played = await game(repository, 1 + 7 * week, Anna=5, Bo=-5)
        people = people or {one.name: one.id for one in profiles.everyone(repository)}
        await paying.record(repository, people["Bo"], people["Anna"], Money(1, "GBP"), played)
        await paying.record(repository, people["Bo"], people["Anna"], Money(2, "GBP"))
    [text] = files_in((await sending.evening(repository, 2)).code)
    paid = [line for line in text.splitlines() if line.startswith("Paid:")]
    assert ["0.01 GBP" in line for line in paid] == [True]


async def test_chips_that_were_paid_on_the_tab_move_nobody_else_once_they_have_a_value(repository):
    await game(repository, 6, "", Anna=5, Bo=-5)
    second = await game(repository, 13, "", Cia=5, Dan=-5)
    await game(repository, 20, "", Bo=5, Cia=-5)
    await pay_the_tab(repository)
    await change(repository, partial(acts.set_chip, [second], Money(100, "GBP")))
    assert await tab.standings(repository) == []
    assert len(payments.listed(repository)) == 1


@pytest.mark.parametrize(("reply", "pounds"), [(Reply.SAME, 5), (Reply.BOTH, 10)])
async def test_a_result_that_two_phones_added_is_asked_about(repository, other, reply, pounds):
    await game(repository, 1, Cia=0)
    await tell(repository, other)
    for phone in (repository, other):
        header = f"Date: 2026-03-06 20:00; Chip: 1 GBP; Id: {id(phone)}"
        await stored(phone, "result Anna: +5, Bo: -5", "swedish", 2, header)
    [question] = (await planned(other, await sending.news(repository, ""))).waiting
    assert question.topic is Subject.LOOKALIKE
    await tell(repository, other, reply)
    await code_to(repository, await sending.news(other, ""), Answers(adds=reply is Reply.BOTH))
    assert await owed(repository) == await owed(other) == [("Bo", "Anna", 100 * pounds, "GBP")]
    await history.set_deleted(other, await latest(other), deleted=True)
    assert sum(minor for *_who, minor, _currency in await owed(other)) == 100 * (pounds - 5)


async def test_a_result_is_held_against_the_one_that_its_sender_had_not_seen(repository, other):
    async def add(phone, identity):
        header = f"Date: 2026-03-06 20:00; Chip: 1 GBP; Id: {identity}"
        await stored(phone, "result Anna: +5, Bo: -5", "swedish", 2, header)

    await add(repository, "first")
    await tell(repository, other)
    await add(repository, "ours")
    await add(other, "theirs")
    [question] = (await planned(other, await sending.news(repository, ""))).waiting
    assert question.key == "like theirs ours"


async def test_ticking_a_line_of_the_old_tab_leaves_the_others_as_they_were(repository):
    await game(repository, 6, Anna=2, Cia=1, Dan=-3)
    text = "result Anna: +3, Bo: -6, Cia: +3"
    header = "Date: 2026-03-13 20:00; Chip: 1 GBP"
    tonight = (await stored(repository, text, "swedish", 3, header)).id

    async def lines():
        [bill] = await bills.of_evening(repository, tonight)
        return bill.with_the_old_tab

    first, second = await lines()
    await paying.tick_off(repository, [first], tonight, with_the_old_tab=True)
    assert [line.facts for line in await lines()] == [second.facts]


def test_the_command_leaves_out_a_result_that_is_here_and_names_the_flag(chalk, capsys):
    first, second = (FAULTS / f"twice-phone-{which}.txt" for which in "ab")
    chalk("import", first)
    once = chalk("tab", "--json")
    assert main(["import", str(second)]) == 1
    assert "--another-game" in capsys.readouterr().err
    assert chalk("tab", "--json") == once
    chalk("import", "--another-game", second)
    assert [debt["minor"] for debt in chalk("tab", "--json")] == [400, 400]


@pytest.mark.parametrize("files", ["twice-phone-*", "same-day-*"])
def test_results_that_arrive_together_are_both_added(chalk, files):
    assert chalk("import", *FAULTS.glob(files)).startswith("2 added")


def test_a_second_game_that_reads_the_same_is_told_how_to_come_in(chalk):
    chalk("import", FAULTS / "alike-week-1.txt")
    assert "give it a Date: line" in chalk("import", FAULTS / "alike-week-2.txt")


@pytest.mark.parametrize(
    ("flag", "outcome", "pounds"),
    [
        ("--replace", Outcome.REPLACED, 6),
        ("--keep-mine", Outcome.KEPT_MINE, 5),
        ("--another-game", Outcome.ADDED, 11),
    ],
)
def test_a_typed_file_that_is_corrected_is_asked_about(chalk, tmp_path, flag, outcome, pounds):
    file = tmp_path / "friday.txt"
    file.write_text(session("result Anna: +5, Bo: -5", "swedish", 2, "Chip: 1 GBP"))
    chalk("import", file)
    file.write_text(file.read_text().replace("5", "6"))
    assert main(["import", str(file)]) == 1
    assert outcome.value in chalk("import", flag, file)
    assert [debt["minor"] for debt in chalk("tab", "--json")] == [100 * pounds]


def test_a_file_that_begins_with_a_euro_is_read(chalk):
    chalk("import", FAULTS / "euro-first.txt")
    assert chalk("tab", "--json") == [
        {"from": "Björn", "to": "Åsa", "minor": 100, "currency": "EUR"}
    ]
