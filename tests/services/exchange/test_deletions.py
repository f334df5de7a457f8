"""A deletion between phones: what it carries, and the choice that it gives."""

from functools import partial

import pytest

from companion.services.evenings import acts
from companion.services.exchange import sending
from companion.services.exchange.plan import Answers, Outcome, Reply, Subject
from companion.services.money import paying
from companion.services.people import history
from companion.services.store.changing import change
from tests.helpers import (
    NAMES,
    code_to,
    earlier_evening,
    evening,
    files_in,
    offered,
    owed,
    planned,
    sit,
    tap,
    tell,
)


async def delete_with_a_note(repository, live):
    await change(repository, partial(acts.set_note, [live.id], "Bo cheats"))
    await change(repository, partial(acts.set_place, [live.id], "The Crown"))
    await history.set_deleted(repository, live.id, deleted=True)


async def test_one_that_was_never_sent_does_not_go(repository):
    await delete_with_a_note(repository, await evening(repository))
    assert await sending.news(repository, "") is None
    [tab] = files_in((await sending.invitation(repository, "")).code)
    assert tab.startswith("Tab:")


async def test_it_carries_nothing_that_the_others_lack(repository, other, third):
    live = await sit(repository, "swedish", NAMES[:3])
    await tell(repository, other)
    await live.join("Eva", live.version)
    await tap(live, "deal + out Anna; left Bo: 5")
    await delete_with_a_note(repository, live)
    outgoing = await sending.news(repository, "")
    [file] = files_in(outgoing.code)
    assert not any(word in file for word in ("cheats", "Crown", "Eva", "left Bo"))
    assert (await code_to(other, outgoing)).outcomes == [Outcome.NOW_DELETED]
    assert (await planned(third, outgoing)).news == []
    assert await sending.news(other, "") is None


async def test_it_reaches_a_member_who_only_had_an_invitation(repository, other):
    live = await evening(repository)
    await code_to(other, await sending.invitation(repository, ""))
    await history.set_deleted(repository, live.id, deleted=True)
    await tell(repository, other, Reply.THEIRS)
    assert await owed(other) == []


async def test_an_older_code_does_not_bring_it_back_and_its_deleter_can(repository, other):
    live = await evening(repository)
    debts, first = await owed(repository), await sending.news(repository, "")
    await delete_with_a_note(repository, live)
    await tell(repository, other)
    assert not (await code_to(other, first)).has_news
    assert await owed(other) == []
    await history.set_deleted(repository, live.id, deleted=False)
    await tell(repository, other)
    assert (await owed(other), other.live_session(1).row.note) == (debts, "Bo cheats")


async def test_a_payment_for_it_goes_all_the_same(repository, other):
    live = await evening(repository)
    await paying.tick_off(repository, await offered(repository, live.id), live.id)
    await delete_with_a_note(repository, live)
    assert "cheats" not in "".join(files_in((await sending.news(repository, "")).code))
    await tell(repository, other)
    assert await owed(other) == await owed(repository) != []


@pytest.mark.parametrize("reply", [Reply.MINE, Reply.THEIRS])
async def test_it_is_said_first_and_can_be_refused_alone(repository, other, reply):
    last_week = await earlier_evening(repository)
    await tell(repository, other)
    await evening(repository)
    await history.set_deleted(repository, last_week.id, deleted=True)
    outgoing = await sending.news(repository, "")
    await sending.mark_sent(repository, outgoing)
    [question] = (await planned(other, outgoing)).waiting
    assert question.topic is Subject.DELETION
    await code_to(other, outgoing, Answers(given={question.key: reply}))
    if reply is Reply.MINE:
        await tell(other, repository)
    for phone in (repository, other):
        assert len(await history.find(phone)) == (2 if reply is Reply.MINE else 1)
