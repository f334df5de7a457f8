"""People stay who they are, whatever another phone takes them for."""

from functools import partial

import pytest

from companion.rules.money import Money
from companion.services import effects
from companion.services.exchange import sending
from companion.services.exchange.plan import Answers, Reply, Subject
from companion.services.money import paying
from companion.services.people import history, merging, profiles
from companion.services.play import starting
from tests.helpers import code_to, evening, owed, planned, sit, tap, tell


def names(repository):
    return sorted(starting.recent_names(repository))


def player(repository, name):
    return next(found for found in profiles.everyone(repository) if found.name == name)


async def merge(repository, gone, kept):
    await merging.merge(repository, player(repository, gone).id, player(repository, kept).id)


async def test_players_are_taken_by_name_unless_told_otherwise_and_asked_once(repository, other):
    await evening(other, ["Anna", "Bosse", "Cia"])
    outgoing = await sending.evening(repository, (await evening(repository)).id)
    _group, anna, bo, cia = (await planned(other, outgoing)).questions
    assert [question.replies[question.answer] for question in (anna, bo, cia)] == [
        "Anna",
        "Somebody new",
        "Cia",
    ]
    given = {bo.key: player(other, "Bosse").id, cia.key: Reply.NEW}
    await code_to(other, outgoing, Answers(given=given))
    assert names(other) == ["Anna", "Bosse", "Cia", "Cia (2)"]

    later = await sending.evening(repository, (await evening(repository)).id)
    assert (await planned(other, later)).questions == []
    await tell(other, repository, Reply.SAME)
    assert names(repository) == names(other)


@pytest.mark.parametrize("who_sends_first", ["the one who knew", "the one who guessed"])
async def test_two_sams_stay_two_though_another_phone_took_one_for_the_other(
    repository, other, third, who_sends_first
):
    await evening(repository, ["Anna", "Sam", "Cia"])
    await tell(repository, other)
    await evening(third, ["Sam", "Dan", "Eva"])
    theirs = await sending.news(third, "")
    [sam] = [q for q in (await planned(repository, theirs)).questions if q.subject == "Sam"]
    await code_to(repository, theirs, Answers(given={sam.key: Reply.NEW}))
    await code_to(other, theirs)
    debts = await owed(repository)
    assert await owed(other) != debts
    if who_sends_first == "the one who guessed":
        await tell(other, repository, Reply.APART)
    assert "two people again" in " ".join((await tell(repository, other)).notes)
    assert await owed(repository) == await owed(other) == debts


@pytest.mark.parametrize("reply", [Reply.SAME, Reply.APART])
async def test_a_merge_that_arrives_is_asked_about_and_the_answer_travels(repository, other, reply):
    await evening(repository)
    await evening(repository, ["Anna", "Bosse", "Cia"])
    await tell(repository, other)
    await merge(repository, "Bosse", "Bo")
    [question] = (await planned(other, await sending.news(repository, ""))).waiting
    assert (question.topic, question.subject) == (Subject.MERGE, "Are Bosse and Bo one person?")
    await tell(repository, other, reply)
    if reply is Reply.APART:
        await tell(other, repository)
    assert ("Bosse" in names(other)) == (reply is Reply.APART)
    assert (names(repository), await owed(repository)) == (names(other), await owed(other))


@pytest.mark.parametrize("where", ["where it was made", "on a phone that was invited later"])
async def test_a_merge_is_undone_with_the_debts_and_payments_of_each(repository, other, where):
    await evening(repository)
    await evening(repository, ["Anna", "Bosse", "Cia"])
    bo, bosse, anna = (player(repository, name).id for name in ("Bo", "Bosse", "Anna"))
    await paying.record(repository, bosse, anna, Money(100, "SEK"))
    await paying.record(repository, bo, anna, Money(30, "SEK"))
    debts = await owed(repository)
    await merge(repository, "Bosse", "Bo")
    await code_to(other, await sending.invitation(repository, ""))
    first, second = (repository, other) if where == "where it was made" else (other, repository)
    [undoable] = merging.undoable(first, bo)
    assert (undoable.merge.name, undoable.sessions) == ("Bosse", 1)
    lines = (await effects.preview(first, partial(merging.part, *undoable.merge[:2]))).tab
    assert "Bosse owes 1.50\xa0SEK" in lines
    await merging.undo(first, undoable.merge)
    await tell(first, second)
    assert await owed(first) == await owed(second) == debts


@pytest.mark.parametrize("reply", [Reply.APART, Reply.LATER])
async def test_two_who_were_merged_here_and_both_sat_there_are_offered_parting(
    repository, other, reply
):
    await evening(repository)
    await evening(repository, ["Anna", "Bosse", "Cia"])
    await tell(repository, other)
    await merge(repository, "Bosse", "Bo")
    await evening(other, ["Anna", "Bo", "Bosse"])
    await evening(other, ["Dan", "Eva", "Fia"])
    await tell(other, repository, reply)
    assert len(await history.find(repository)) == (4 if reply is Reply.APART else 3)
    if reply is Reply.APART:
        assert await owed(repository) == await owed(other)


async def test_two_renames_of_one_player_are_asked_about(repository, other):
    live = await evening(repository)
    await tell(repository, other)
    await profiles.rename(repository, live.people[1].id, "Bosse")
    await profiles.rename(other, live.people[1].id, "Bobo")
    await tell(repository, other, Reply.MINE)
    await tell(other, repository)
    assert names(repository) == names(other) == ["Anna", "Bobo", "Cia"]


async def test_two_who_were_given_one_name_are_numbered_alike_on_both_phones(repository, other):
    live = await evening(repository)
    await tell(repository, other)
    await profiles.rename(repository, live.people[1].id, "Ulla")
    await profiles.rename(other, live.people[2].id, "Ulla")
    await tell(repository, other)
    await tell(other, repository)
    assert names(other) == ["Anna", "Ulla", "Ulla (2)"]
    assert await owed(repository) == await owed(other)


async def test_two_who_swap_names_arrive_with_them(repository, other):
    live = await evening(repository)
    await tell(repository, other)
    for seat, name in ((1, "For a moment"), (2, "Bo"), (1, "Cia")):
        await profiles.rename(repository, live.people[seat].id, name)
    await tell(repository, other)
    assert other.live_session(1).names.seats == ["Anna", "Cia", "Bo"]
    assert await sending.news(other, "") is None


@pytest.mark.parametrize("has_a_tab", [True, False])
async def test_a_stranger_is_not_taken_unasked_for_a_player_with_a_tab(
    repository, other, has_a_tab
):
    live = await sit(other, "swedish", ["Anna", "Eva"])
    await tap(live, "deal + out Anna; left Eva: 2; end" if has_a_tab else "end")
    plan = await planned(other, await sending.evening(repository, (await evening(repository)).id))
    assert [question.words for question in plan.waiting] == ["Who is Anna?"] * has_a_tab
