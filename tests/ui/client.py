"""Flet's client with no browser: reads a `Window` as a screen reader would, and taps its keys."""

import asyncio
from types import SimpleNamespace

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.ui import screens
from companion.ui.shell.access import Owner
from companion.ui.shell.address_bar import path_in
from companion.ui.shell.page_events import PageEvents
from companion.ui.shell.window import Window

_ENCODE = configure_encode_object_for_msgpack(ft.BaseControl)


class Client(Connection):
    """One window on the app. What it is sent goes through Flet's own patching and packing."""

    def __init__(self, context, size=(390, 844), scheme="dark", locale="en-GB"):
        super().__init__()
        self.loop, self.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        self.page_url = "http://127.0.0.1/"
        self.clipboard, self.saved = "", []
        self.session = Session(self)
        self.page = self.session.page
        self._context, self._locale = context, ft.Locale(*locale.split("-"))
        device = {"width": size[0], "height": size[1], "platform_brightness": scheme}
        self.session.apply_page_patch({"web": True, **device})

    async def open(self, route="/", access=None):
        self.session.apply_page_patch({"route": route})
        msgpack.packb(self.session.get_page_patch(), default=_ENCODE)
        _context_page.set(self.page)
        self.page.get_device_info = self._device_info
        self.window = Window(self.page, self._context, access or Owner(), screens)
        await PageEvents(self.window).start()
        return self

    async def _device_info(self):
        return SimpleNamespace(locales=[self._locale])

    def send_message(self, message):
        msgpack.packb(message.body, default=_ENCODE)
        if message.action is MessageAction.INVOKE_METHOD:
            self.loop.call_soon(self._answer, message.body)

    def _answer(self, call):
        if call.name == "save_file":
            self.saved.append(call.args["src_bytes"])
        if call.name == "push_route":
            self.loop.create_task(self.go(path_in(call.args["route"])))
        lacking = "share_files", "get_accessibility_features", "capture"
        error = "not here" if call.name in lacking else None
        self.session.handle_invoke_method_results(call.control_id, call.call_id, None, error)

    async def send(self, control, event, data=None):
        await self.session.dispatch_event(control._i, event, data)

    async def go(self, route):
        """By the address bar."""
        self.session.apply_page_patch({"route": route})
        await self.send(self.page, "route_change", {"route": route})

    async def click(self, key):
        if isinstance(key.action, ft.CopyToClipboard):
            self.clipboard = key.action.data
        await self.send(key, "click")

    async def pick(self, key, files):
        """Taps a key that opens the file dialog, and chooses these names and contents."""
        await self.click(key)
        picked = [
            {"id": place, "name": name, "size": len(data), "bytes": data}
            for place, (name, data) in enumerate(files)
        ]
        await self.send(key.action.file_picker, "result", {"files": picked})

    def words(self):
        return spoken(self.page.views[0])

    def lettering(self):
        """What is drawn, whether or not it is read out."""
        return [one.value for one in _within(self.page.views[0]) if one._c == "Text"]

    def keys(self):
        """By name. Of two with one name, the first."""
        found = [one for one in _within(self.page.views[0]) if getattr(one, "on_click", None)]
        return {spoken(key): key for key in reversed(found)}

    def key(self, name):
        """By its whole name, or by how it starts if that ends in `…`."""
        keys = self.keys()
        starting = (keys[one] for one in reversed(keys) if one.startswith(name[:-1]))
        key = next(starting, None) if name.endswith("…") else keys.get(name)
        assert key, f"{name} is not among {list(keys)}"
        return key

    def field(self, label):
        entries = (one for one in _within(self.page.views[0]) if isinstance(one, ft.TextField))
        entry = next((one for one in entries if label in spoken(one.label)), None)
        assert entry, f"{label} is not in: {self.words()}"
        return entry


def spoken(control):
    return " ".join(" ".join(_said(control)).split())


def _said(control):
    if control._c == "Text":
        yield control.value if control.semantics_label is None else control.semantics_label
        return
    if control._c == "Semantics":
        yield getattr(control, "label", None) or ""
    if not getattr(control, "exclude_semantics", False):
        for child in _children(control):
            yield from _said(child)


def _within(control):
    yield control
    is_covered = isinstance(control, ft.Column) and control.disabled
    for child in () if is_covered else _children(control):
        yield from _within(child)


def _children(control):
    for name in ("label", "content", "controls"):
        part = getattr(control, name, None)
        for child in part if isinstance(part, list) else [part]:
            if isinstance(child, ft.BaseControl) and getattr(child, "visible", True):
                yield child
