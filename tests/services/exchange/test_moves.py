"""An evening that moves, as it is seen by a phone that is only in the group that it left."""

from datetime import date, timedelta
from functools import partial

import pytest

from companion.notation.record import payment_version
from companion.rules.money import Money
from companion.services.evenings import acts
from companion.services.exchange import receipts, sending
from companion.services.exchange.plan import Outcome, Reply
from companion.services.money import doubles, paying, payments, tab
from companion.services.people import groups, history, profiles
from companion.services.store import clock, departures, intake
from companion.services.store.changing import change
from models.people import Payment
from tests.helpers import code_to, move, owed, recount, tell
from tests.services.exchange.test_money import game, latest, pay_the_evening, pay_the_tab


async def redate(repository, session_id, day):
    await change(repository, partial(acts.set_date, [session_id], date(2026, 3, day)))


async def pay(repository, payer, payee, pounds):
    people = {player.name: player.id for player in profiles.everyone(repository)}
    await paying.record(repository, people[payer], people[payee], Money(100 * pounds, "GBP"))


def is_in(repository, session_id):
    with repository.database.read() as db:
        return session_id in intake.sessions_in(db, "GBP")


async def a_paid_game_has_left(repository, other):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await pay_the_evening(repository, ours)
    await tell(repository, other)
    await move(repository, ours, await groups.name_group(repository, "Work"))
    await tell(repository, other)


async def paid_for_a_deleted_game(repository, other):
    first = await game(repository, 6, Anna=5, Bo=-5)
    second = await game(repository, 6, Anna=3, Bo=-3)
    await pay_the_evening(repository, second)
    await history.set_deleted(repository, second, deleted=True)
    await tell(repository, other)
    assert await owed(other) == [("Anna", "Bo", 300, "GBP")]
    return first


async def test_a_payment_that_leaves_with_another_game_leaves_every_phone(repository, other):
    first = await paid_for_a_deleted_game(repository, other)
    await move(repository, first, await groups.name_group(repository, "Work"))
    await tell(repository, other)
    assert await owed(other) == await owed(repository) == []


async def test_taking_the_news_back_brings_that_payment_back(repository, other):
    first = await paid_for_a_deleted_game(repository, other)
    await move(repository, first, await groups.name_group(repository, "Work"))
    await tell(repository, other)
    await receipts.take_back(other, receipts.listed(other)[0])
    assert await owed(other) == [("Anna", "Bo", 300, "GBP")]


async def test_a_payment_that_has_left_does_not_follow_a_game_that_stayed(repository, other):
    await a_paid_game_has_left(repository, other)
    await redate(other, await game(other, 6, Cia=1, Dan=-1), 5)
    assert await owed(other) == [("Dan", "Cia", 100, "GBP")]


async def test_a_late_payment_stays_away_when_its_game_comes_back_without_it(repository, other):
    work = await groups.name_group(repository, "Work")
    await move(repository, await game(repository, 6, Anna=1, Bo=-1), work)
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await tell(repository, other)
    await move(repository, ours, work)
    await pay_the_tab(other)
    await tell(other, repository)
    await move(repository, ours, "")
    await tell(repository, other)
    assert await owed(other) == await owed(repository) == [("Bo", "Anna", 500, "GBP")]


async def test_a_payment_on_the_tab_does_not_fetch_back_a_game_that_has_left(repository, other):
    ours = await game(repository, 6, Cia=5, Dan=-5)
    await tell(repository, other)
    await move(repository, ours, await groups.name_group(repository, "Work"))
    await tell(repository, other)
    theirs = await game(other, 6, Anna=3, Bo=-3)
    await pay_the_evening(other, theirs)
    await history.set_deleted(other, theirs, deleted=True)
    await pay(other, "Anna", "Bo", 3)
    await recount(other)
    assert await owed(other) == []


async def test_an_evening_that_two_tabs_have_taken_in_is_where_somebody_chooses(repository, other):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await game(repository, 13, Cia=1, Dan=-1)
    await tell(repository, other)
    work = await groups.name_group(repository, "Work")
    await move(repository, ours, work)
    await move(repository, await game(repository, 20, Anna=1, Bo=-1), work)
    await paying.tick_off(repository, await tab.running_tab(repository, work))
    await pay(other, "Bo", "Anna", 2)
    await tell(other, repository, Reply.MINE)
    await tell(repository, other)
    assert ("Anna", "Bo", 200, "GBP") in await owed(other)
    assert await owed(other) == await owed(repository)
    assert is_in(repository, ours)
    await paying.untick(repository, payments.listed(repository, work)[0].paid.id)
    assert not is_in(repository, ours)


async def test_a_new_date_for_one_game_does_not_undo_the_deletion_of_another(repository, other):
    await game(repository, 6, Anna=10, Bo=-10)
    await game(repository, 13, Anna=5, Bo=-5)
    await pay_the_tab(repository)
    mistake = await game(repository, 13, Cia=2, Dan=-2)
    await game(repository, 13, Anna=1, Bo=-1)
    await tell(repository, other)
    await history.set_deleted(repository, mistake, deleted=True)
    await redate(other, await latest(other), 12)
    await tell(other, repository)
    assert await owed(repository) == [("Bo", "Anna", 100, "GBP")]


@pytest.mark.parametrize("had_seen_it", [False, True])
async def test_a_payment_that_has_moved_may_be_ticked_again_a_week_later(
    repository, other, monkeypatch, had_seen_it
):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await game(repository, 1, Anna=9, Bo=-9)
    await tell(repository, other)
    await pay_the_evening(repository, ours)
    await move(repository, ours, await groups.name_group(repository, "Work"))
    next_week = clock.instant() + timedelta(7)
    monkeypatch.setattr(clock, "instant", lambda: next_week)
    await pay(repository if had_seen_it else other, "Bo", "Anna", 5)
    if not had_seen_it:
        await tell(other, repository)
    assert len(await doubles.suspected(repository)) == (not had_seen_it)


async def test_an_invitation_tells_of_a_move_and_only_once(repository, other):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await game(repository, 13, Cia=1, Dan=-1)
    await tell(repository, other)
    await move(repository, ours, await groups.name_group(repository, "Work"))
    invitation = await sending.invitation(repository, "")
    assert Outcome.UPDATED in (await code_to(other, invitation)).outcomes
    assert await owed(other) == [("Dan", "Cia", 100, "GBP")]
    assert not (await code_to(other, invitation)).has_news


async def test_a_game_that_has_come_back_can_leave_again(repository, other):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    work = await groups.name_group(repository, "Work")
    for group in ("", work, "", work):
        await move(repository, ours, group)
        await tell(repository, other)
        assert await owed(other) == await owed(repository)


async def test_a_payment_that_has_left_holds_up_no_other(repository, other):
    await a_paid_game_has_left(repository, other)
    first = await game(other, 6, Cia=1, Dan=-1)
    second = await game(other, 6, Cia=2, Dan=-2)
    await pay_the_evening(other, second)
    await redate(other, second, 5)
    assert payments.listed(other)[0].session.id == first


async def test_a_payment_has_seen_those_of_its_payer_that_left_its_group(repository):
    work = await groups.name_group(repository, "Work")
    theirs = await game(repository, 1, Anna=1, Bo=-1)
    await move(repository, theirs, work)
    await pay_the_evening(repository, theirs)
    ours = await game(repository, 6, Anna=7, Bo=-5, Cia=-2)
    await pay_the_evening(repository, ours)
    [paid] = [one.paid for one in payments.listed(repository, "") if one.paid.payer == "Bo"]
    bos = paid.id
    assert not paid.after
    await move(repository, ours, work)
    await pay_the_evening(repository, await game(repository, 13, Anna=1, Bo=-1))
    [next_one] = payments.listed(repository, "")
    assert list(next_one.paid.after) == [payment_version(bos)]
    with repository.database.trial() as db:
        departures.note_payment(db, db.get_one(Payment, bos), work)
        left = [departures.groups_left_by(db, one) for one in (bos, next_one.paid.id)]
    assert left == [{""}, set()]


async def test_a_game_that_only_gets_a_new_date_has_left_no_group(repository, other):
    ours = await game(repository, 6, Anna=5, Bo=-5)
    await tell(repository, other)
    await redate(repository, ours, 5)
    await tell(repository, other)
    with other.database.read() as db:
        assert departures.from_group(db, "") == []
