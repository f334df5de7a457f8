"""A window without a browser: speaks Flet's protocol, as the real client does."""

import asyncio
import time
from contextlib import suppress

import msgpack
from flet.messaging.protocol import MessageAction
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from companion.ui.widgets.tap_guard import SETTLING


def dial(port, path, device="127.0.0.2", **more):
    """Another loopback address stands in for another device."""
    return connect(f"ws://{device}:{port}{path}", local_addr=(device, 0), proxy=None, **more)


class Window:
    def __init__(self, socket):
        self.socket, self.keys, self.heard = socket, {}, ""
        self._news, self._changed = asyncio.Event(), 0

    async def open(self, route="/", session=None):
        page = {"route": route, "web": True, "width": 390, "height": 844}
        await self.send(MessageAction.REGISTER_CLIENT, session_id=session, page_name="", page=page)
        self._listening = asyncio.create_task(self._listen())
        return self

    async def send(self, action, **body):
        await self.socket.send(b"\0" + msgpack.packb([action.value, body]))

    async def settled(self):
        """Until the keys that came last can be tapped."""
        await asyncio.sleep(self._changed + SETTLING + 0.03 - time.monotonic())

    async def tap(self, name):
        await self.settled()
        await self.send(
            MessageAction.CONTROL_EVENT, target=self.keys[name], name="click", data=None
        )

    async def go(self, route):
        await self.send(
            MessageAction.CONTROL_EVENT, target=1, name="route_change", data={"route": route}
        )

    async def hears(self, words):
        async with asyncio.timeout(10):
            while words not in self.heard:
                self._news.clear()
                await self._news.wait()

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                action, body = msgpack.unpackb(message[1:], strict_map_key=False)
                if action == MessageAction.INVOKE_METHOD.value:
                    call = {"control_id": body["control_id"], "call_id": body["call_id"]}
                    error = "no device" if body["name"].startswith("get_") else None
                    await self.send(MessageAction.INVOKE_METHOD, **call, result=None, error=error)
                elif action == MessageAction.REGISTER_CLIENT.value:
                    self.session = body["session_id"]
                self._index(body, None)
                self.heard += str(body)
                self._changed = time.monotonic()
                self._news.set()

    def _index(self, part, key):
        if isinstance(part, dict):
            key = part["_i"] if part.get("on_click") else key
            if key and part.get("_c") == "Text":
                self.keys[part.get("semantics_label") or part.get("value")] = key
            part = list(part.values())
        for inner in part if isinstance(part, list) else ():
            self._index(inner, key)
