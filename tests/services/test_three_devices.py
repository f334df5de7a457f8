"""Members keep score in turn and pass codes around, in any order and more than once."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from companion.problem import Problem
from companion.rules.money import Money
from companion.services.exchange import receiving, sharing
from companion.services.exchange.importing import import_file
from companion.services.money import details, payments, tab
from companion.services.people import history, leaderboard, profiles
from companion.services.store.repository import Repository
from tests.helpers import NAMES, corrected, exported, owed, sit, tap


async def receive(repository, code):
    """One of the devices is a computer with `chalk import`, and the others are phones."""
    if repository.database.folder.name != "c":
        assert not (await receiving.accept(repository, receiving.read_code(code, ""))).disputed
        return
    for name, data in sharing.files_in(code.encode(), "code"):
        await import_file(repository, data, name)


async def keep_score(repository, live, random):
    """One of the things that whoever has the latest copy may do."""
    first, second, third = (live.names[seat] for seat in range(3))
    match random.randrange(7):
        case 0 | 1 | 2:
            await tap(
                live, f"deal + out {first}; left {second}: 5; left {third}: {random.randint(1, 9)}"
            )
        case 3:
            await corrected(live, 0, f"left {second}: 5", f"left {second}: 2")
        case 4:
            await live.undo(live.version)
        case 5:
            await details.describe(repository, live.id, "", Money(random.randint(1, 9), "SEK"))
        case 6:
            await tap(live, "end")
            for debt in (await tab.settling(repository, live.id)).debts[:1]:
                await payments.tick_off(repository, debt, live.id)


async def book(repository):
    found = await history.find(repository, most=None)
    files = {exported(repository, repository.live_session(one.row.id)) for one in found}
    boards = await leaderboard.boards(repository)
    return (
        files,
        await owed(repository),
        [(line.name, line.tally) for lines in boards.values() for line in lines],
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
async def test_three_devices_agree_after_any_order_of_exchanges(tmp_path, seed):
    random = Random(seed)
    devices = [Repository(tmp_path / name, persist=lambda: asyncio.sleep(0)) for name in "abc"]
    sent = {}  # by session, every code that was made of it
    for _evening in range(3):
        live = await sit(devices[0], "swedish", random.sample(NAMES[:4], 3))
        sent[live.row.identity] = [await sharing.code_for(devices[0], [live.row.identity])]
    for turn in range(25):
        device, identity = random.choice(devices), random.choice(list(sent))
        await receive(device, sent[identity][-1])
        [row] = [one.row for one in await history.find(device) if one.row.identity == identity]
        live = device.live_session(row.id)
        with suppress(Problem, ValueError, IndexError):  # it does not fit as the session stands
            await keep_score(device, live, random)
        if turn % 8 == 7:
            await profiles.rename(device, live.people[0].id, f"Name {turn}")
        sent[identity].append(await sharing.code_for(device, [identity]))
        await receive(random.choice(devices), random.choice(sent[identity]))
    codes = [code for made in sent.values() for code in made]
    for device in devices:
        for code in random.sample(codes, len(codes)) + random.sample(codes, 3):
            await receive(device, code)
    first, *others = [await book(device) for device in devices]
    assert others == [first, first]
    for device in devices:
        device.close()
