"""Sending, receiving with a plan, and taking back."""

from random import Random

import pytest
from sqlalchemy import text

from companion.notation import codes
from companion.notation.options import presets as built_in
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.exchange import reading, receipts, receiving, sending
from companion.services.exchange.plan import Answers, Outcome, Reply
from companion.services.money import doubles, paying, payments, tab
from companion.services.people import groups, history, merging, profiles
from companion.services.play import presets, starting
from companion.services.store import summaries
from models.sessions import GameSession
from tests.helpers import (
    NAMES,
    code_to,
    describe,
    earlier_evening,
    evening,
    files_in,
    move,
    owed,
    planned,
    sit,
    tap,
    tell,
)

IS_SENT = f"last_sent = {GameSession.VERSIONS}"
DEAL = "deal + out Anna; left Bo: 5; left Cia: 2"


async def take_back_latest(repository):
    await receipts.take_back(repository, receipts.listed(repository)[0])


async def tick_all(repository, session=None):
    while debts := await tab.running_tab(repository):
        await paying.tick_off(repository, debts[:1], session)


async def everything(repository):
    """Every stored fact, and what the caches make of them."""
    await summaries.refresh(repository)
    tables = {
        "session": "id, identity, chip_minor, place, started, deleted, changed, group_id, "
        + IS_SENT,
        "player": "id, name, key, merged_into, given, versions, group_id, last_sent",
        "vacatedseat": "session_id, seat, player_id",
        "balance": "* FROM balance WHERE minor != 0 --",
        "total": "* FROM total WHERE value != 0 --",
        **dict.fromkeys(["seat", "entry", "payment", "playergroup", "preset", "merge"], "*"),
    }
    with repository.database.read() as db:
        return {
            name: set(db.connection().execute(text(f"SELECT {columns} FROM {name}")))
            for name, columns in tables.items()
        }


async def test_a_plan_names_each_session_payment_and_player_and_stores_nothing(repository, other):
    await evening(repository)
    await paying.tick_off(repository, (await tab.running_tab(repository))[:1])
    await sit(repository, "swedish", ["Anna", "Dan"])
    before = await everything(other)
    plan = await planned(other, await sending.news(repository, ""))
    assert [(listed.names.seats, listed.row.ended, outcome) for listed, outcome in plan.news] == [
        (["Anna", "Bo", "Cia"], True, Outcome.ADDED),
        (["Anna", "Dan"], False, Outcome.ADDED),
    ]
    assert plan.payments == ["Bo paid Anna 2.50\xa0SEK"]
    assert [(question.subject, question.answer) for question in plan.questions] == [
        (name, Reply.NEW) for name in NAMES[:4]
    ]
    assert plan.tab == ["Cia owes 1.00\xa0SEK", "Anna is owed 1.00\xa0SEK"]
    assert await everything(other) == before
    assert not receipts.listed(other)


async def test_a_game_in_progress_is_carried_on_only_if_that_is_asked_for(repository, other):
    live = await sit(repository, "swedish", NAMES[:3])
    await tap(live, DEAL)
    came = await code_to(other, await sending.evening(repository, live.id))
    assert other.last_played() is None
    await receiving.carry_on(other, came.in_play.id)
    assert other.last_played().id == came.in_play.id
    await tap(other.live_session(came.in_play.id), f"{DEAL}; end")
    back = await code_to(repository, await sending.evening(other, came.in_play.id))
    assert (back.outcomes, back.in_play, live.table.ended) == ([Outcome.CARRIED_ON], None, True)
    assert await owed(repository) == await owed(other) != []


async def test_an_invitation_brings_players_rules_history_and_tab(repository, other):
    await groups.name_group(repository, "The Crown", "")
    await presets.save(repository, Game.NEWMARKET, "Friday", {"stake": "3"})
    await presets.save(other, Game.NEWMARKET, "Friday", {"stake": "2"})
    await evening(repository)
    await paying.tick_off(repository, (await tab.running_tab(repository))[:1])
    gone = await sit(repository, "swedish", ["Anna", "Bo", "Singh, R."], stake=3)
    await history.set_deleted(repository, gone.id, deleted=True)
    await code_to(other, await sending.invitation(repository, ""))
    assert groups.names(other) == {"": "The Crown"}
    assert sorted(starting.recent_names(other)) == ["Anna", "Bo", "Cia"]
    assert await owed(other) == await owed(repository) != []
    own = presets.available(other, Game.NEWMARKET).keys() - built_in(Game.NEWMARKET).keys()
    assert own == {"Friday", "Friday (2)"}
    assert starting.new_plan(other, Game.NEWMARKET).chip == Money(50, "SEK")
    assert await sending.news(other, "") is None
    again = await code_to(other, await sending.invitation(repository, ""))
    assert not again.has_news and len(receipts.listed(other)) == 1


async def test_an_invitation_stays_apart_from_a_book_of_other_people(repository, other):
    await evening(repository)
    await evening(other, ["Anna", "Mum", "Dad"])
    family = await owed(other)
    came = await code_to(other, await sending.invitation(repository, ""))
    assert groups.names(other)[came.group] == "My table (2)"
    assert await owed(other) == family
    theirs = await sit(other, "swedish", ["Eva", "Fia", "Gus"])
    await move(other, theirs.id, came.group, {"Eva": "Anna"})
    await code_to(repository, await sending.news(other, came.group))
    assert len(groups.names(repository)) == 1
    assert len(await history.find(repository, group="")) == 2


async def test_only_what_is_new_is_sent_again(repository):
    first, second = await earlier_evening(repository), await evening(repository)
    await sending.mark_sent(repository, await sending.evening(repository, first.id))
    assert (await sending.news(repository, "")).sessions == 1
    for change, sessions in (
        (lambda: describe(repository, second.id, "The Crown", second.chip), 1),
        (lambda: profiles.rename(repository, first.people[0].id, "Annie"), 0),
        (lambda: tick_all(repository), 2),  # each notes the payments that took it in
        (lambda: history.set_deleted(repository, first.id, deleted=True), 1),
    ):
        await sending.mark_sent(repository, await sending.news(repository, ""))
        assert await sending.news(repository, "") is None
        await change()
        assert (await sending.news(repository, "")).sessions == sessions


async def test_a_tap_between_making_a_code_and_sending_it_is_still_news(repository):
    live = await sit(repository, "swedish", NAMES[:3])
    outgoing = await sending.evening(repository, live.id)
    await tap(live, DEAL)
    await sending.mark_sent(repository, outgoing)
    assert (await sending.news(repository, "")).sessions == 1


async def test_a_file_that_cannot_be_taken_is_named_and_blocks_nothing(repository, other):
    await evening(repository)
    await evening(repository, ["Dan", "Eva", "Fia"])
    first, second = files_in((await sending.news(repository, "")).code)
    paid = "Paid: Ulla, Sven, {} SEK, 2026-03-06, the-same\n"
    twice = f"Tab: payments\n{paid.format(1)}{paid.format(2)}"
    code = codes.write_code([first.replace("out Anna", "out Nobody"), twice, second])
    plan = await receiving.apply(other, reading.read_message(code), Answers())
    assert [line.partition(":")[0] for line in plan.left_out] == ["The code (1)", "The code (2)"]
    assert (plan.outcomes, plan.payments, plan.notes) == ([Outcome.ADDED], [], [])
    assert sorted(starting.recent_names(other)) == ["Dan", "Eva", "Fia"]


@pytest.mark.parametrize("reply", [Reply.MINE, Reply.THEIRS, Reply.BOTH])
async def test_a_clash_says_what_each_copy_does_to_the_tab_and_the_choice_can_be_taken_back(
    repository, other, reply
):
    live = await sit(repository, "swedish", NAMES[:3])
    came = await tell(repository, other)
    await tap(live, f"{DEAL}; end")
    await tap(other.live_session(came.in_play.id), "deal + out Bo; left Anna: 1; left Cia: 1; end")
    await paying.tick_off(other, (await tab.running_tab(other))[:1], came.in_play.id)
    outgoing, before = await sending.news(repository, ""), await everything(other)
    [question] = (await planned(other, outgoing)).waiting
    deliveries = reading.read_message(outgoing.code)
    lines = await receiving.tab_if(other, deliveries, Answers(), question, reply)
    assert bool(lines) == (reply is Reply.THEIRS)
    applied = await code_to(other, outgoing, Answers(given={question.key: reply}))
    assert (applied.tab, applied.waiting) == (lines, [])
    assert await everything(other) != before
    await take_back_latest(other)
    assert await everything(other) == before


async def test_a_choice_does_not_overrule_a_tap_that_came_after_it(repository, other):
    live = await sit(repository, "swedish", NAMES[:3])
    there = other.live_session((await tell(repository, other)).in_play.id)
    await tap(live, DEAL)
    await tap(there, "deal + out Bo")
    outgoing = await sending.news(repository, "")
    [question] = (await planned(other, outgoing)).waiting
    await tap(there, "left Anna: 4")
    assert (await code_to(other, outgoing, Answers(given={question.key: Reply.THEIRS}))).waiting
    assert len(there.log.entries) == 3


async def test_taking_back_never_loses_what_was_entered_since(repository, other):
    await sit(repository, "swedish", NAMES[:3])
    came = await tell(repository, other)
    here, own = other.live_session(came.in_play.id), await evening(other, ["Anna", "Eva", "Fia"])
    await tap(here, "deal + out Anna")
    with pytest.raises(Problem, match=r"Newmarket .* has changed here since"):
        await take_back_latest(other)
    await here.undo(here.version)
    await take_back_latest(other)
    assert here.gone
    assert [listed.row.id for listed in await history.find(other)] == [own.id]
    assert sorted(starting.recent_names(other)) == ["Anna", "Eva", "Fia"]


async def test_taking_back_shows_the_reverse_debt_first_and_never_travels(repository, other):
    await evening(repository)
    await tell(repository, other)
    await paying.tick_off(other, (await tab.running_tab(other))[:1])
    lines = await receipts.effect_on_the_tab(other, receipts.listed(other)[0])
    assert "Bo is owed 2.50\xa0SEK" in lines
    assert len(await history.find(other)) == 1
    await take_back_latest(other)
    await tell(other, repository)
    assert len(await history.find(repository)) == 1


@pytest.mark.parametrize("where", ["the tab", "settle up"])
@pytest.mark.parametrize("chip", [None, Money(50, "SEK")])
async def test_a_tick_outlasts_taking_its_evening_back(repository, other, where, chip):
    await tap(await sit(repository, "swedish", NAMES[:2], chip), "pay Anna: 10 to Bo; end")
    code = await sending.news(repository, "")
    [(came, _outcome)] = (await code_to(other, code)).sessions
    await tick_all(other, came.row.id if where == "settle up" else None)
    amount = "5.00\xa0SEK" if chip else "10 chips"
    assert f"Anna is owed {amount}" in await receipts.effect_on_the_tab(
        other, receipts.listed(other)[0]
    )
    await take_back_latest(other)
    assert [debt[:2] for debt in await owed(other)] == [("Bo", "Anna")]
    await code_to(other, code)
    assert await owed(other) == []


@pytest.mark.parametrize("where", ["the tab", "settle up"])
async def test_an_evening_arrives_paid(repository, other, where):
    await earlier_evening(repository, ["Dan", "Eva", "Fia"])
    await tick_all(repository)
    live = await evening(repository)
    await tick_all(repository, live.id if where == "settle up" else None)
    plan = await code_to(other, await sending.evening(repository, live.id))
    assert (len(plan.sessions), len(plan.payments), await owed(other)) == (1, 2, [])


async def test_an_evening_stays_off_the_tab_until_the_payment_that_took_it_in_comes(
    repository, other
):
    first, second = await earlier_evening(repository), await evening(repository)
    await tick_all(repository)
    plan = await code_to(other, await sending.evening(repository, second.id))
    assert (plan.payments, await owed(other)) == ([], [])
    assert "a payment that has not come here" in plan.notes[0]
    await code_to(other, await sending.evening(repository, first.id))
    assert (len(tab.left_out(other).awaiting), await owed(other)) == (2, [])
    await code_to(other, await sending.invitation(repository, ""))
    assert (tab.left_out(other).awaiting, await owed(other)) == ([], [])


@pytest.mark.parametrize(("had_seen", "second"), [(False, 250), (False, 700), (True, 250)])
async def test_two_ticks_are_asked_about_only_if_neither_had_seen_the_other(
    repository, other, had_seen, second
):
    live = await evening(repository)
    await tell(repository, other)
    anna, bo, _cia = (player.id for player in live.people)
    await paying.record(repository, bo, anna, Money(250, "SEK"))
    if had_seen:
        await tell(repository, other)
    await paying.record(other, bo, anna, Money(second, "SEK"))
    await tell(other, repository)
    assert len(await doubles.suspected(repository)) == (not had_seen)
    for double in await doubles.suspected(repository):
        await doubles.confirm(repository, double)
        await tell(repository, other)
    assert await doubles.suspected(other) == []


async def change_something(repository, random, turn):
    found = await history.find(repository)
    live = repository.live_session(random.choice(found).row.id) if found else None
    match random.randrange(8) if live else 0:
        case 0:
            await evening(repository, random.sample(NAMES[:6], 3))
        case 1:
            await live.undo(live.version)
        case 2:
            await describe(repository, live.id, f"Pub {turn}", Money(turn + 1, "SEK"))
        case 3:
            await profiles.rename(repository, random.choice(live.people).id, f"Name {turn}")
        case 4:
            for debt in (await tab.running_tab(repository))[:1]:
                await paying.tick_off(repository, [debt], random.choice([live.id, None]))
        case 5:
            await history.set_deleted(repository, live.id, deleted=True)
        case 6:
            stranger = await evening(repository, [f"Guest {turn}", "Gus", "Hal"])
            if live.people[0].name not in ("Gus", "Hal"):
                await merging.merge(repository, stranger.people[0].id, live.people[0].id)
        case 7:
            for made in payments.listed(repository)[:1]:
                await paying.untick(repository, made.paid.id)


@pytest.mark.parametrize("seed", [0, 7, 14, 15])
@pytest.mark.slow
async def test_any_receipt_is_taken_back_exactly_and_can_come_again(repository, other, seed):
    random = Random(seed)
    for turn in range(0, 20, 2):
        for change in range(2):
            await change_something(repository, random, turn + change)
        if outgoing := await sending.news(repository, ""):
            await sending.mark_sent(repository, outgoing)
            before = await everything(other)
            if (await code_to(other, outgoing, Answers(merges=True))).has_news:
                await take_back_latest(other)
            assert await everything(other) == before
            await code_to(other, outgoing, Answers(merges=True))
        assert await owed(other) == await owed(repository)


async def test_a_groups_new_name_travels_and_two_are_asked_about(repository, other):
    await evening(repository)
    await tell(repository, other)
    await groups.name_group(repository, "The Crown", "")
    assert (await tell(repository, other)).notes == ["My table is now called The Crown."]
    assert await sending.news(other, "") is None
    await take_back_latest(other)
    assert groups.names(other) == {"": "My table"}
    await groups.name_group(repository, "Fridays", "")
    await groups.name_group(other, "Mondays", "")
    await tell(repository, other, Reply.MINE)
    await tell(other, repository)
    assert groups.names(repository) == groups.names(other) == {"": "Mondays"}
