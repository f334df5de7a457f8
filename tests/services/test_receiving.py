"""Sending, receiving with a preview, and taking back."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import text

from companion.notation.options import presets as built_in
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.exchange import receipts, receiving, sending
from companion.services.exchange.matching import NEW
from companion.services.exchange.outcomes import IfChanged, Outcome
from companion.services.money import details, payments, tab
from companion.services.people import groups, history, leaderboard, merging, profiles
from companion.services.play import presets, starting
from companion.services.store import summaries
from companion.services.store.repository import Repository
from tests.helpers import NAMES, owed, sit, tap

DEAL = "deal + out Anna; left Bo: 5; left Cia: 2"


def arriving(outgoing, group=""):
    return receiving.read_code(f"See you on Friday {outgoing.code}", group)


async def receive(repository, outgoing):
    return await receiving.accept(repository, arriving(outgoing))


async def evening(repository, names=NAMES[:3]):
    live = await sit(repository, "swedish", names, Money(50, "SEK"))
    await tap(live, f"deal + out {names[0]}; left {names[1]}: 5; left {names[2]}: 2; end")
    return live


async def take_back_latest(repository):
    await receipts.take_back(repository, receipts.listed(repository)[0])


async def everything(repository):
    """Every stored fact, and what the caches make of them."""
    await summaries.refresh(repository)
    tables = {
        "session": "id, identity, chip_minor, place, started, deleted, changed, group_id, spare",
        "player": "id, name, key, merged_into, named_at, group_id",
        "vacatedseat": "session_id, seat, player_id",
        "balance": "* FROM balance WHERE minor != 0 --",
        "total": "* FROM total WHERE value != 0 --",
        **dict.fromkeys(["seat", "entry", "payment", "playergroup", "preset"], "*"),
    }
    with repository.database.read() as db:
        return {
            name: set(db.connection().execute(text(f"SELECT {columns} FROM {name}")))
            for name, columns in tables.items()
        }


async def test_a_preview_says_what_would_come_and_stores_nothing(repository, other):
    live, before = await evening(repository), await everything(other)
    seen = await receiving.preview(other, arriving(await sending.evening(repository, live.id)))
    [(listed, outcome)] = seen.news
    assert (listed.names.seats, listed.row.ended, outcome) == (
        live.names.seats,
        True,
        Outcome.ADDED,
    )
    assert [(one.name, one.player) for one in seen.matches] == [(n, NEW) for n in NAMES[:3]]
    assert (seen.debts_before, len(seen.debts)) == ([], 2)
    assert await everything(other) == before
    assert not receipts.listed(other)


async def test_a_game_in_progress_is_carried_on_and_sent_back(repository, other):
    live = await sit(repository, "swedish", NAMES[:3])
    await tap(live, DEAL)
    came = await receive(other, await sending.evening(repository, live.id))
    assert other.last_played().id == came.in_play.id
    await tap(other.live_session(came.in_play.id), f"{DEAL}; end")
    back = await receive(repository, await sending.evening(other, came.in_play.id))
    assert [outcome for _listed, outcome in back.news] == [Outcome.CARRIED_ON]
    assert (back.in_play, live.table.ended) == (None, True)
    assert await owed(repository) == await owed(other) != []


async def test_players_are_taken_by_name_unless_told_otherwise_and_asked_once(repository, other):
    await evening(other, ["Anna", "Bosse", "Cia"])
    outgoing = await sending.evening(repository, (await evening(repository)).id)
    incoming = arriving(outgoing)
    seen = await receiving.preview(other, incoming)
    assert [(m.name, m.player == NEW) for m in seen.matches] == [
        ("Anna", False),
        ("Bo", True),
        ("Cia", False),
    ]
    bosse = next(one for one, name in seen.others.items() if name == "Bosse")
    incoming.players = {seen.matches[1].person.id: bosse, seen.matches[2].person.id: NEW}
    await receiving.accept(other, incoming)
    assert sorted(starting.recent_names(other)) == ["Anna", "Bosse", "Cia", "Cia (2)"]

    later = await sending.evening(repository, (await evening(repository)).id)
    seen = await receiving.preview(other, arriving(later))
    assert [(m.name, m.settled) for m in seen.matches] == [
        ("Anna", True),
        ("Bosse", True),
        ("Cia (2)", True),
    ]
    await receive(repository, await sending.news(other, ""))
    assert "Bosse" in starting.recent_names(repository)
    assert "Bo" not in starting.recent_names(repository)


async def test_an_invitation_brings_players_rules_history_and_tab(repository, other):
    await groups.name_group(repository, "The Crown", "")
    await presets.save(repository, Game.NEWMARKET, "Friday", {"stake": "3"})
    await presets.save(other, Game.NEWMARKET, "Friday", {"stake": "2"})
    await evening(repository)
    await payments.tick_off(repository, (await tab.running_tab(repository))[0])
    gone = await sit(repository, "swedish", ["Anna", "Bo", "Singh, R."], stake=3)
    await history.set_deleted(repository, gone.id, deleted=True)
    await receive(other, await sending.invitation(repository, ""))
    assert groups.names(other) == {"": "The Crown"}
    assert sorted(starting.recent_names(other)) == ["Anna", "Bo", "Cia", "Singh, R."]
    assert await owed(other) == await owed(repository) != []
    own = presets.available(other, Game.NEWMARKET).keys() - built_in(Game.NEWMARKET).keys()
    assert own == {"Friday", "Friday (2)"}
    assert starting.new_plan(other, Game.NEWMARKET).chip == Money(50, "SEK")
    assert await sending.news(other, "") is None
    again = await receive(other, await sending.invitation(repository, ""))
    assert not again.changes and len(receipts.listed(other)) == 1


async def test_an_invitation_stays_apart_from_a_book_of_other_people(repository, other):
    await evening(repository)
    await evening(other, ["Anna", "Mum", "Dad"])
    before, family = await everything(other), await owed(other)
    came = await receive(other, await sending.invitation(repository, ""))
    assert came.group.name == "My table (2)"
    assert await owed(other) == family
    theirs = await sit(other, "swedish", ["Eva", "Fia", "Gus"])
    await groups.move(other, theirs.id, came.group.id, {"Eva": "Anna"})
    await receive(repository, await sending.news(other, came.group.id))
    assert len(groups.names(repository)) == 1
    assert len(await history.find(repository, group="")) == 2
    assert await everything(other) != before


async def test_only_what_is_new_is_sent_again(repository):
    first, second = await evening(repository), await evening(repository)
    await sending.mark_sent(repository, await sending.evening(repository, first.id))
    assert (await sending.news(repository, "")).sessions == 1
    for change, sessions in (
        (lambda: details.describe(repository, second.id, "The Crown", second.chip), 1),
        (lambda: profiles.rename(repository, first.people[0].id, "Annie"), 0),
        (lambda: history.set_deleted(repository, first.id, deleted=True), 1),
    ):
        await sending.mark_sent(repository, await sending.news(repository, ""))
        assert await sending.news(repository, "") is None
        await change()
        assert (await sending.news(repository, "")).sessions == sessions


async def test_one_bad_file_in_a_code_stores_none_of_it(repository, other):
    await evening(repository)
    await payments.tick_off(repository, (await tab.running_tab(repository))[0])
    await receive(other, await sending.invitation(repository, ""))
    await evening(repository)
    incoming, before = arriving(await sending.invitation(repository, "")), await everything(other)
    *_sessions, (source, last) = incoming.files.items()
    incoming.files[source] = replace(last, paid=(replace(last.paid[0], amount=Money(1, "GBP")),))
    with pytest.raises(Problem, match="belongs to another payment"):
        await receiving.accept(other, incoming)
    assert await everything(other) == before


@pytest.mark.parametrize("choice", [*IfChanged.__members__.values()][1:])
async def test_copies_that_differ_wait_for_a_choice_which_can_be_taken_back(
    repository, other, choice
):
    live = await sit(repository, "swedish", NAMES[:3])
    came = await receive(other, await sending.evening(repository, live.id))
    await tap(live, f"{DEAL}; end")
    await tap(other.live_session(came.in_play.id), "deal + out Bo; left Anna: 1; left Cia: 1; end")
    await payments.tick_off(other, (await tab.running_tab(other))[0], came.in_play.id)
    incoming, before = arriving(await sending.news(repository, "")), await everything(other)
    [source] = (await receiving.preview(other, incoming)).disputed
    incoming.copies[source] = choice
    assert not (await receiving.accept(other, incoming)).disputed
    assert await everything(other) != before
    await take_back_latest(other)
    assert await everything(other) == before


async def test_taking_back_never_loses_what_was_entered_since(repository, other):
    live = await sit(repository, "swedish", NAMES[:3])
    came = await receive(other, await sending.evening(repository, live.id))
    here, own = other.live_session(came.in_play.id), await evening(other, ["Anna", "Eva", "Fia"])
    await tap(here, "deal + out Anna")
    with pytest.raises(Problem, match=r"Newmarket .* has changed here since"):
        await take_back_latest(other)
    await here.undo(here.version)
    await take_back_latest(other)
    assert here.gone
    assert [one.row.id for one in await history.find(other)] == [own.id]
    assert sorted(starting.recent_names(other)) == ["Anna", "Eva", "Fia"]


async def change_something(repository, random, turn):
    found = await history.find(repository)
    live = repository.live_session(random.choice(found).row.id) if found else None
    match random.randrange(8) if live else 0:
        case 0:
            await evening(repository, random.sample(NAMES[:6], 3))
        case 1:
            await live.undo(live.version)
            await live.join(random.choice(NAMES), live.version)
        case 2:
            await details.describe(repository, live.id, f"Pub {turn}", Money(turn + 1, "SEK"))
        case 3:
            await profiles.rename(repository, random.choice(live.people).id, f"Name {turn}")
        case 4:
            for debt in (await tab.running_tab(repository))[:1]:
                await payments.tick_off(repository, debt, random.choice([live.id, None]))
        case 5:
            await history.set_deleted(repository, live.id, deleted=True)
        case 6:
            others = repository.live_session(random.choice(found).row.id).people
            await merging.merge(repository, live.people[0].id, random.choice(others).id)
        case 7:
            for made in payments.listed(repository)[:1]:
                await payments.untick(repository, made.paid.id)


async def book(repository):
    found, boards = await history.find(repository, most=None), await leaderboard.boards(repository)
    return (
        {
            (
                one.row.identity,
                one.row.place,
                *filter(None, one.names.seats),
                *dict(one.result.net).values(),
            )
            for one in found
        },
        await owed(repository),
        [(line.name, line.tally) for lines in boards.values() for line in lines],
    )


@pytest.mark.parametrize("seed", [0, 7, 14, 15])
@pytest.mark.slow
async def test_any_receipt_is_taken_back_exactly_and_can_come_again(tmp_path, seed):
    random = Random(seed)
    keeper, member = (Repository(tmp_path / n, persist=lambda: asyncio.sleep(0)) for n in "ab")
    for turn in range(10):
        for _change in range(2):
            with suppress(Problem):
                await change_something(keeper, random, turn)
        if outgoing := await sending.news(keeper, ""):
            await sending.mark_sent(keeper, outgoing)
            before = await everything(member)
            if (await receive(member, outgoing)).changes:
                await take_back_latest(member)
            assert await everything(member) == before
            await receive(member, outgoing)
        assert await book(member) == await book(keeper)
    for device in (keeper, member):
        device.close()
