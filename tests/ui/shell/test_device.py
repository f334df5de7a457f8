"""Saving, picking and copying in a desktop window, whose client is imitated."""

import asyncio

import flet as ft
import msgpack
import pytest
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.problem import Problem
from companion.ui.shell.device import Device
from companion.ui.shell.picking import Pickers
from companion.ui.widgets import surface, theme
from companion.ui.widgets.buttons import button, copy_button
from companion.ui.widgets.tap_guard import TapGuard

ENCODE = configure_encode_object_for_msgpack(ft.BaseControl)
NO_BUS = RuntimeError("SocketException: Connection failed, address = /run/user/1000/bus")


class Client(Connection):
    """Answers each call by its name, with a result or an error."""

    def __init__(self, answers):
        super().__init__()
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub()
        self.answers = answers
        self.calls = {}
        self.session = Session(self)
        self.session.apply_page_patch({"web": False, "platform": "linux"})
        msgpack.packb(self.session.get_page_patch(), default=ENCODE)  # which Flet diffs against
        self.page = self.session.page
        self.page.data = self  # or the session, which a page holds only weakly, could go
        _context_page.set(self.page)

    def send_message(self, message):
        msgpack.packb(message.body, default=ENCODE)
        if message.action is MessageAction.INVOKE_METHOD:
            self.loop.call_soon(self._answer, message.body)

    def _answer(self, call):
        self.calls[call.name] = call.args
        answer = self.answers.get(call.name)
        outcome = (None, str(answer)) if isinstance(answer, Exception) else (answer, None)
        self.session.handle_invoke_method_results(call.control_id, call.call_id, *outcome)


class Surface:
    """As much of a window as a key needs."""

    palette = theme.DARK
    text_scale = 1.0

    def __init__(self):
        self.guard = TapGuard()
        self.waiting = []
        surface.current.set(self)

    def soon(self, action):
        self.waiting.append(action)

    async def act(self, action, clock=None):
        await action()

    async def tap(self, key):
        await key.on_click()
        for action in self.waiting:
            await action()


def device(**answers):
    return Device(Client(answers).page, None)


async def test_a_file_is_saved_where_the_dialog_says(tmp_path):
    assert await device(save_file=str(tmp_path / "mine.csv")).save("results.csv", b"1,2")
    assert (tmp_path / "mine.csv").read_bytes() == b"1,2"
    assert not await device(save_file=None).save("results.csv", b"1,2")


async def test_a_place_that_cannot_be_written_to_is_named(tmp_path):
    with pytest.raises(Problem, match=r"Not saved: .*gone.*No such file"):
        await device(save_file=str(tmp_path / "gone/mine.csv")).save("results.csv", b"1,2")


@pytest.mark.parametrize("way", [Device.save, Device.share_file])
async def test_saving_with_no_dialog_names_the_need(way, caplog):
    bare = device(save_file=NO_BUS, share_files=RuntimeError("UnimplementedError"))
    with pytest.raises(Problem, match="D-Bus and xdg-desktop-portal"):
        await way(bare, "chalk.png", b"PNG")
    assert str(NO_BUS) in caplog.text


async def test_a_client_with_no_dialog_is_not_asked_again():
    client = Client({"save_file": NO_BUS})
    for _attempt in range(2):
        client.calls.clear()
        with pytest.raises(Problem, match="No file dialog"):
            await Device(client.page, None).save("results.csv", b"1,2")
    assert client.calls == {}


async def test_a_key_picks_a_file():
    file = {"id": 0, "name": "won.txt", "size": 4, "bytes": b"Game"}
    client = Client({"pick_files": [file]})
    seen = []
    window = Surface()
    picking = Pickers(None).files("import", seen.extend)
    await window.tap(button("Import", lambda: seen.append("tapped"), in_browser=picking))
    assert seen == ["tapped", ("won.txt", b"Game")]
    assert client.calls["pick_files"]["with_data"]


async def test_picking_with_no_dialog_names_the_need():
    client = Client({"pick_files": NO_BUS})
    window = Surface()
    key = button("Import", list, in_browser=Pickers(None).files("import", print))
    with pytest.raises(Problem, match="D-Bus and xdg-desktop-portal"):
        await window.tap(key)
    assert "pick_files" in client.calls


async def test_a_key_says_copied_only_after_it_has_copied():
    client = Client({})
    seen = []
    window = Surface()
    await window.tap(copy_button("Copy", "Bo won", lambda: seen.append(client.calls["set"])))
    assert seen == [{"data": "Bo won"}]
