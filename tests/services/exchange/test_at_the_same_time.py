"""Two phones change one session. A change overrules only what it had seen."""

import pytest

from companion.rules.money import Money
from companion.services.exchange import sending
from companion.services.exchange.plan import Answers, Outcome, Reply
from companion.services.files import backups
from companion.services.people import groups, history
from companion.services.play.corrections import Draft
from companion.services.store import clock
from tests.helpers import NAMES, code_to, corrected, describe, move, owed, planned, sit, tap, tell

DEAL = "deal + boodle Bo: AH; out Anna; left Bo: 5; left Cia: 2"
OTHER_DEAL = "deal + out Cia; left Bo: 1; left Anna: 1"


async def shared(repository, other, taps=DEAL):
    live = await sit(repository, "swedish", NAMES[:3])
    await tap(live, taps)
    await tell(repository, other)
    return live, other.live_session(1)


async def cross(first, second, reply=None):
    """Both send before either receives."""
    codes = [await sending.news(device, "") for device in (first, second)]
    for sender, outgoing in zip((first, second), codes, strict=True):
        await sending.mark_sent(sender, outgoing)
    for receiver, outgoing in zip((second, first), codes, strict=True):
        given = {question.key: reply for question in (await planned(receiver, outgoing)).waiting}
        assert bool(given) == bool(reply)
        await code_to(receiver, outgoing, Answers(given=given))


@pytest.mark.parametrize("stub_first", [False, True])
async def test_deleting_a_stale_copy_does_not_delete_the_finished_evening(
    repository, other, stub_first
):
    live, there = await shared(repository, other)
    await tap(there, f"{'; '.join([OTHER_DEAL] * 9)}; end")
    await history.set_deleted(repository, live.id, deleted=True)
    debts = await owed(other)
    first, second = (repository, other) if stub_first else (other, repository)
    await tell(first, second)
    await tell(second, first)
    assert await owed(repository) == await owed(other) == debts != []


async def test_two_enter_the_same_thing_and_one_undoes_it(repository, other):
    live, there = await shared(repository, other)
    for table in (live, there):
        await tap(table, "deal + out Cia")
    await live.undo(live.version)
    codes = [await sending.news(device, "") for device in (other, repository)]
    for receiver, outgoing in zip((repository, other), codes, strict=True):
        [question] = (await planned(receiver, outgoing)).waiting
        assert question.words == "Deal 2 is different on the two phones"


async def test_a_slip_that_was_undone_stands_in_nobodys_way(repository, other):
    live, there = await shared(repository, other)
    await tap(live, "deal + out Bo")
    await live.undo(live.version)
    await tap(there, OTHER_DEAL)
    await cross(repository, other)
    assert live.log.events == there.log.events and live.table.deal.number == 2


async def test_each_choice_says_which_deals_it_drops(repository, other):
    live, there = await shared(repository, other, f"{DEAL}; {OTHER_DEAL}")
    for _tap in range(3):
        await live.undo(live.version)
    await corrected(live, 0, "left Bo: 5", "left Bo: 2")
    await tap(there, OTHER_DEAL)
    [question] = (await planned(other, await sending.news(repository, ""))).waiting
    mine, theirs = (option.lines[-1] for option in question.options)
    assert (mine, theirs) == ("Drops their deal 1", "Drops your deals 1, 2, 3")


async def test_undo_after_receiving_takes_off_one_tap(repository, other):
    live, there = await shared(repository, other)
    await corrected(there, 0, "left Bo: 5", "left Bo: 2")
    await tap(there, "; ".join([OTHER_DEAL] * 9))
    await tell(other, repository)
    entries = list(live.log.entries)
    await live.undo(live.version)
    await tell(repository, other)
    assert live.log.entries == there.log.entries == entries[:-1]
    assert len(live.log.corrections) == 1


async def test_a_correction_outlives_undos_that_were_redone(repository, other):
    live, there = await shared(repository, other)
    await corrected(there, 0, "boodle Bo: AH", "")
    entries = list(there.log.entries)
    for step in [live.undo] * 4 + [live.redo] * 4:
        await step(live.version)
    await cross(repository, other)
    assert live.log.entries == there.log.entries == entries


async def test_a_redo_is_not_lost_to_somebody_who_saw_only_the_undo(repository, other):
    live, there = await shared(repository, other)
    await live.undo(live.version)
    await tell(repository, other)
    await live.redo(live.version)
    await tap(there, "left Cia: 9")
    assert (await planned(repository, await sending.news(other, ""))).waiting


@pytest.mark.parametrize("meanwhile", [OTHER_DEAL, "end"])
async def test_a_correction_and_later_play_both_stand(repository, other, meanwhile):
    live, there = await shared(repository, other)
    await corrected(live, 0, "left Bo: 5", "left Bo: 2")
    await tap(there, meanwhile)
    wanted = live.log.entries + there.log.entries[5:]
    await cross(repository, other)
    assert live.log.entries == there.log.entries == wanted


async def test_what_follows_two_corrections_stands_whichever_is_chosen(repository, other):
    live, there = await shared(repository, other)
    await corrected(live, 0, "left Bo: 5", "left Bo: 2")
    await corrected(there, 0, "left Bo: 5", "left Bo: 3")
    await tap(there, OTHER_DEAL)
    wanted = live.log.entries + there.log.entries[5:]
    await tell(other, repository, Reply.MINE)
    await tell(repository, other)
    assert live.log.entries == there.log.entries == wanted


async def test_what_the_rules_refuse_together_is_asked_about(repository, other):
    live, there = await shared(repository, other)
    await live.undo(live.version)
    await tap(there, OTHER_DEAL)
    assert (await planned(repository, await sending.news(other, ""))).waiting


async def test_a_deal_put_in_earlier_does_not_swallow_one_that_begins_alike(repository, other):
    live, there = await shared(repository, other, f"{OTHER_DEAL}; {DEAL}")
    draft = Draft(live, 0)
    draft.add_deal()
    await tap(draft, "out Bo; left Anna: 3; left Cia: 3")
    await draft.accept()
    await tap(there, "deal + boodle Bo: AH")
    assert (await planned(repository, await sending.news(other, ""))).waiting


async def test_the_same_deal_tapped_on_both_stays_undone_when_it_comes_again(repository, other):
    live, there = await shared(repository, other)
    for table in (live, there):
        await tap(table, OTHER_DEAL)
    outgoing = await sending.news(other, "")
    await code_to(repository, outgoing)
    for _tap in range(3):
        await live.undo(live.version)
    assert not (await code_to(repository, outgoing)).has_news
    assert live.table.deal.number == 1


async def test_two_who_each_keep_their_own_have_news_until_they_agree(repository, other):
    live, there = await shared(repository, other)
    await tap(live, DEAL)
    await tap(there, OTHER_DEAL)
    for _again in range(2):
        await cross(repository, other, Reply.MINE)
    await tell(repository, other, Reply.THEIRS)
    await tell(other, repository)
    assert live.log.entries == there.log.entries
    assert await sending.news(repository, "") is await sending.news(other, "") is None


async def test_following_a_choice_says_what_it_does_to_the_tab(repository, other):
    live, there = await shared(repository, other)
    await tap(live, f"{DEAL}; end")
    await tap(there, "deal + out Cia")
    await tell(repository, other, Reply.BOTH)
    plan = await tell(other, repository)
    assert plan.outcomes == [Outcome.CORRECTED, Outcome.ADDED]
    assert plan.tab == ["Anna, Bo and Cia are square"]


async def test_no_clock_decides_a_chips_value(repository, other, monkeypatch):
    live, there = await shared(repository, other)
    with monkeypatch.context() as fast:
        fast.setattr(clock.time, "time_ns", lambda: 2 * 10**18)
        await describe(repository, live.id, "", Money(1000, "SEK"))
    early = await sending.news(repository, "")
    await code_to(other, early)
    await describe(other, there.id, "", Money(50, "SEK"))
    await code_to(other, early)
    await tell(other, repository)
    assert live.chip == there.chip == Money(50, "SEK")
    await describe(repository, live.id, "", Money(1, "SEK"))
    await describe(other, there.id, "The Crown", Money(2, "SEK"))
    await tell(other, repository, Reply.MINE)
    assert (live.chip, live.row.place) == (Money(1, "SEK"), "The Crown")


async def test_a_restored_backup_does_not_write_over_what_it_had_sent(repository, other):
    live, there = await shared(repository, other)
    _name, backup = backups.backup_file(repository)
    await tap(live, DEAL)
    await tell(repository, other)
    await backups.restore(repository.database.folder, repository, backup, "backup")
    await tap(live, OTHER_DEAL)
    await live.undo(live.version)
    assert (await planned(other, await sending.news(repository, ""))).waiting
    assert there.table.deal.out == 0


async def test_somebody_who_joins_while_the_session_is_moved_comes_along(repository, other):
    live, there = await shared(repository, other)
    club = await groups.name_group(repository, "Work")
    await move(repository, live.id, club, {"Bo": "Bosse"})
    await there.join("Eva", there.version)
    await tell(other, repository)
    await code_to(other, await sending.news(repository, club))
    for device, table in ((repository, live), (other, there)):
        assert table.names.seats == ["Anna", "Bosse", "Cia", "Eva"]
        assert {groups.names(device)[player.group_id] for player in table.people} == {"Work"}
