"""What the phone's Python runs."""

import json
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, cast

import host_js

from companion.storage.errors import not_persisted
from companion.ui.launch import launch
from companion.ui.shell.host import Shared

if TYPE_CHECKING:
    from companion.services.camera.looks import Runtime


class Host:
    """The browser, as `page/python.js` hands it to Python."""

    address = str(host_js.facts.address)
    user_agent = str(host_js.facts.userAgent)
    on_iphone = bool(host_js.facts.onIphone)
    installed = bool(host_js.facts.installed)
    can_share = bool(host_js.facts.canShare)
    has_camera = bool(host_js.facts.hasCamera)

    @property
    def card_reader(self) -> "Runtime":
        return cast("Runtime", import_module("phone_reader").PhoneRuntime())

    @property
    def persistent(self) -> bool:
        return bool(host_js.facts.persistent)

    @property
    def insets(self) -> Sequence[float]:
        return list(host_js.facts.insets)

    async def persist(self) -> None:
        if failure := await host_js.persist():
            raise not_persisted(failure)

    async def share(
        self, name: str, data: bytes, kind: str, text: str, words: Mapping[str, str]
    ) -> Shared:
        asked = json.dumps({"name": name, "type": kind, "text": text, "words": words})
        return Shared(await host_js.ask("share", asked, data))

    async def share_text(self, text: str, words: Mapping[str, str]) -> Shared:
        return Shared(await host_js.ask("share", json.dumps({"text": text, "words": words})))

    async def scan(self, words: Mapping[str, str]) -> str:
        return str(await host_js.ask("scan", json.dumps({"words": words})))

    def show_at_start(self, score: Sequence[tuple[str, int]]) -> None:
        host_js.show_at_start(json.dumps(score))

    def drawn(self) -> None:
        host_js.drawn()


launch(host=Host())
