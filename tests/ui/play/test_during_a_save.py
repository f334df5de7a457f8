"""Whatever runs while a save is awaited, memory and the screen end up as the database is."""

import asyncio
from contextlib import closing, suppress
from random import Random

import pytest

from companion.problem import Problem
from companion.services.exchange import exporting
from companion.services.exchange.plan import Reply
from companion.services.files import backups
from companion.services.store.repository import Repository
from companion.storage.errors import NotSaved
from companion.ui.shell.context import AppContext
from tests.helpers import import_file, sit, tap
from tests.phone_store import PhoneStore
from tests.ui.client import Client

pytestmark = pytest.mark.usefixtures("unguarded", "no_failed_taps")
A, B = "Anna & Cia", "Bo & Dan"
SCORING = ("High", "Low", "Jack", "Hang", "Game", "Kick", "Undo", "Redo", "Next game", "The rest")


@pytest.fixture
def store(tmp_path):
    return PhoneStore(tmp_path / "phone")


@pytest.fixture
def context(store):
    context = AppContext(store.folder)
    context.opened = Repository(store.folder, store.persist)
    store.keep()
    with closing(context.opened):
        yield context


async def at_the_table(context):
    live = await sit(context.repository)
    return live, await Client(context).open(f"/table/{live.id}")


def tapping(client, name):
    return asyncio.create_task(client.click(client.key(name)))


async def until_saving(context):
    while not context.repository.database.is_saving:
        await asyncio.sleep(0)


def state(live):
    log = live.log
    stored = log.entries, log.aside, log.done, log.undone, log.copy(), log.last_number
    return stored, live.tables, live.names, live.row.head


def assert_as_after_a_restart(live, store, folder):
    with closing(Repository(store.restarted(folder))) as fresh:
        assert state(live) == state(fresh.live_session(live.id))


async def woken(client):
    await client.send(client.page, "app_lifecycle_state_change", {"state": "resume"})


async def redrawn(client):
    await client.send(client.page, "resize", {"width": 390, "height": 844})


@pytest.mark.parametrize("meanwhile", [woken, redrawn])
@pytest.mark.parametrize(("key", "score"), [(f"Low to {A}", 2), ("Undo", 0)])
async def test_a_tap_counts_once_and_shows(context, store, tmp_path, meanwhile, key, score):
    live, client = await at_the_table(context)
    await tapping(client, f"High to {A}")
    store.turns = lambda: 50
    saving = tapping(client, key)
    await until_saving(context)
    await meanwhile(client)
    assert f"{A}: 1." in client.words()  # nothing is shown before it is saved
    await saving
    assert f"{A}: {score}." in client.words()
    await tapping(client, "Kick: ace")
    assert f"{A}: {score + 1}." in client.words()
    assert_as_after_a_restart(live, store, tmp_path / "restarted")


async def test_taps_made_during_a_save_count_in_their_order(context):
    _live, client = await at_the_table(context)
    keys = f"High to {A}", f"Low to {B}", f"Hang to {B}", "Undo"
    await asyncio.gather(*(tapping(client, key) for key in keys))
    assert f"{A}: 1. {B}: 1." in client.words()
    assert "Undone: Hang" in client.words()


async def test_a_waiting_tap_whose_key_has_gone_says_so(context):
    live = await sit(context.repository, "pub")
    client = await Client(context).open(f"/table/{live.id}")
    await asyncio.gather(
        *(tapping(client, f"Turn up the {rank} of hearts") for rank in ("6", "ace"))
    )
    assert live.table.standing.score == (2, 0)
    assert "Tap again" in client.words()


async def test_a_session_opened_during_a_save_that_fails_is_put_right(context, store):
    repository = context.repository
    session = (await sit(repository)).id
    text = exporting.session_file(repository, session)[1] + "deal\nhigh Bo\n"
    store.fails = lambda: True
    importing = asyncio.create_task(import_file(repository, text.encode(), "file"))
    await until_saving(context)
    live = repository.live_session(session)
    with pytest.raises(Problem, match="full"):
        await importing
    assert live.log.entries == []


async def test_a_restore_that_fails_takes_no_later_tap_with_it(context, store, tmp_path):
    repository = context.repository
    live = await sit(repository)
    name, backup = backups.backup_file(repository)
    await tap(live, "deal + high Bo")
    store.fails = lambda: not store.failures
    restoring = asyncio.create_task(backups.restore(store.folder, repository, backup, name))
    await until_saving(context)
    await tap(live, "low Bo")
    with pytest.raises(Problem, match="full"):
        await restoring
    assert live.table.standing.score == (0, 2)
    assert_as_after_a_restart(live, store, tmp_path / "restarted")


@pytest.mark.parametrize("seed", range(3))
async def test_any_interleaving_leaves_memory_as_a_fresh_load(context, store, tmp_path, seed):
    random, repository = Random(seed), context.repository
    live, one = await at_the_table(context)
    clients = [one, await Client(context).open(f"/table/{live.id}")]
    copies = []

    async def tapped(client):
        keys = client.keys()
        await client.click(keys[random.choice([key for key in keys if key.startswith(SCORING)])])

    async def undone(client):
        await client.click(client.key("Undo"))

    async def imported(_client):
        with suppress(NotSaved):  # only where the store was made to fail
            await import_file(repository, random.choice(copies[-2:]), "copy", Reply.MINE)

    async def after_a_while(act):
        for _turn in range(random.randrange(8)):
            await asyncio.sleep(0)
        await act(random.choice(clients))

    store.turns = lambda: random.randrange(12)
    store.fails = lambda: random.random() < 0.2
    for _burst in range(14):
        further = "deal\nturn 6\n" if live.table.between_deals else "misdeal\n"
        copies.append((exporting.session_file(repository, live.id)[1] + further).encode())
        acts = random.choices([tapped, undone, woken, redrawn, imported], [6, 1, 2, 1, 1], k=5)
        await asyncio.gather(*map(after_a_while, acts))
        await asyncio.sleep(0.001)  # in which the other window is told
        assert_as_after_a_restart(live, store, tmp_path / "restarted")
        ours, theirs = live.table.standing.score
        for client in clients:
            won = live.table.standing.winner is not None
            assert ("Won by" if won else f"{A}: {ours}. {B}: {theirs}.") in client.words()
    assert store.saves > 10 and store.failures > 1
