"""What a device on the network can and cannot do, tried against the real server."""

import asyncio
import gzip
import sys
from contextlib import AsyncExitStack
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from companion.services.league import links
from companion.services.league.links import Role
from companion.web.shell import client_folder
from tests.browser.driver import Server
from tests.helpers import corrected, sit, tap
from tests.web.wire import Window, dial

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
HIGH = "High to Anna & Cia"


@pytest.fixture
def night(repository):
    """Two tables, with a link of each kind to the first."""

    async def prepare():
        await sit(repository, names=["Anna", "Bo", "Cia", "Dan <i>"])
        await sit(repository, names=["Secret", "Other"])
        return [
            f"/link/{(await links.grant(repository, r, 1)).token}/"
            for r in (Role.SCORER, Role.WATCHER)
        ]

    server = Server(repository.database.folder, "--lan")
    server.scorer, server.watcher = asyncio.run(prepare())
    server.score = lambda session=1: repository.live_session(session).table.standing.score
    yield server
    server.kill()
    assert not server.errors


def get(night, path, host="127.0.0.2"):
    connection = HTTPConnection(host, night.port, source_address=("127.0.0.2", 0))
    connection.request("GET", path)
    answer = connection.getresponse()
    return answer.status, answer.read().decode()


async def refused(night, path, **more):
    with pytest.raises(InvalidStatus, match="403"):
        await dial(night.port, path, **more)


async def test_a_missing_or_wrong_link_gets_nothing(night):
    wrong = "/link/" + "A" * 24 + "/"
    assert len(night.scorer) == len(wrong)
    for path in ("/", wrong, "/link/", "/history", night.watcher + "../../"):
        status, page = get(night, path)
        assert (status in (403, 404), "Anna" in page) == (True, False)
    assert get(night, "/", host="127.0.0.1")[0] == 403
    for path in ("/ws", wrong + "ws"):
        await refused(night, path)
    await refused(night, night.scorer + "ws", origin="http://other.example")


async def test_a_watcher_sees_one_session_live_and_cannot_write(night):
    async with (
        dial(night.port, night.watcher + "ws") as watcher,
        dial(night.port, night.scorer + "ws") as socket,
    ):
        assert "Dan &lt;i&gt;" in await watcher.recv()
        scorer = await Window(socket).open()
        await scorer.hears(HIGH)
        await scorer.tap(HIGH)
        board = await watcher.recv()
        assert ("High: Anna &amp; Cia (+1)" in board, "Secret" in board) == (True, False)
        as_if_scoring = Window(watcher)
        as_if_scoring.keys = scorer.keys
        await as_if_scoring.tap("Low to Anna & Cia")
        with pytest.raises(ConnectionClosed, match="read-only"):
            await watcher.recv()
    assert night.score() == (1, 0)


async def test_a_scorer_reaches_its_table_and_nothing_else(night):
    async with dial(night.port, "/ws", "127.0.0.1") as socket:
        owner = await Window(socket).open("/table/2")
        await owner.hears("Secret")
    async with dial(night.port, night.scorer + "ws") as socket:
        scorer = await Window(socket).open("/table/2", owner.session)
        await scorer.hears(HIGH)
        elsewhere = [
            "/",
            "/table/2",
            "/table/2/why",
            "/history",
            "/history/1",
            "/tab",
            "/players",
            "/files",
            "/league",
        ]
        for route in [
            *elsewhere,
            "/table/1/share",
            "/table/1/share/link",
            "/evening/1",
            "/table/1/menu",
        ]:
            await scorer.go(route)
        await scorer.hears("End the session")
        scorer.keys |= owner.keys
        await scorer.tap("High to Secret")
        await scorer.go("/table/1/ask")
        await scorer.hears("Add up a pile")
    assert not [
        word
        for word in ("Secret", "Review", "'Share'", "History", night.watcher)
        if word in scorer.heard
    ]
    assert night.score(2) == (0, 0)


async def test_a_revoked_link_stops_at_once(night):
    async with AsyncExitStack() as stack:
        places = [(night.watcher + "ws",), (night.scorer + "ws",), ("/ws", "127.0.0.1")]
        watcher, *sockets = [
            await stack.enter_async_context(dial(night.port, *place)) for place in places
        ]
        scorer, owner = (
            await Window(sockets[0]).open(),
            await Window(sockets[1]).open("/table/1/share/link"),
        )
        await asyncio.gather(watcher.recv(), scorer.hears(HIGH), owner.hears("Revoke every link"))
        await owner.tap("Revoke every link")
        await scorer.hears("This link is not in use")
        await scorer.tap(HIGH)
        with pytest.raises(ConnectionClosed, match="4403"):
            await watcher.recv()
    for link in (night.scorer, night.watcher):
        assert get(night, link)[0] == 403
        await refused(night, link + "ws")
    assert night.score() == (0, 0)


async def test_two_phones_that_tap_the_same_key_count_it_once(night):
    async with (
        dial(night.port, night.scorer + "ws") as one,
        dial(night.port, night.scorer + "ws") as other,
    ):
        phones = [await Window(socket).open() for socket in (one, other)]
        await asyncio.gather(*(phone.hears(HIGH) for phone in phones))
        await asyncio.gather(*(phone.tap("Kick: 6") for phone in phones))
        await asyncio.gather(*(phone.hears("Anna & Cia: 2.") for phone in phones))
    assert night.score() == (2, 0)


async def test_too_many_devices_and_too_big_a_message_are_refused_in_words(night):
    async with AsyncExitStack() as stack:
        sockets = [
            await stack.enter_async_context(dial(night.port, night.scorer + "ws")) for _ in range(5)
        ]
        with pytest.raises(ConnectionClosed, match="Too many devices"):
            await sockets[-1].recv()
        assert get(night, night.scorer)[0] == 503
        await sockets[0].send(bytes(65 * 1024))
        with pytest.raises(ConnectionClosed, match="limit of 64 kB"):
            await sockets[0].recv()


async def test_a_scorer_cannot_undo_the_organisers_correction(night, repository):
    live = repository.live_session(1)
    await tap(live, "deal + high Anna")
    await corrected(live, 0, "high Anna", "high Bo")
    async with dial(night.port, night.scorer + "ws") as socket:
        scorer = await Window(socket).open()
        await scorer.hears("A correction")
        await scorer.tap("Undo")
        await scorer.hears("Only they can take that back")
    assert night.score() == (0, 1)


def test_a_phone_gets_the_client_compressed_and_no_upload_is_taken_unasked(night):
    connection = HTTPConnection("127.0.0.2", night.port, source_address=("127.0.0.2", 0))
    connection.request("GET", "/app/main.dart.wasm", headers={"Accept-Encoding": "gzip"})
    packed = connection.getresponse().read()
    assert gzip.decompress(packed) == (whole := (client_folder() / "main.dart.wasm").read_bytes())
    assert len(packed) < len(whole) / 2
    connection.request("PUT", "/upload/" + "A" * 22, b"a photo")
    assert connection.getresponse().status == 403
