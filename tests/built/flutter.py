"""Runs a packed Chalk as a built app does, and speaks Flet's messages to it as Flutter would."""

import os
import subprocess
import sys
import time
from dataclasses import fields
from multiprocessing import Pipe

import flet as ft
import msgpack
from flet.controls.object_patch import Operation
from flet.controls.services.semantics_service import AccessibilityFeatures
from flet.messaging.protocol import MessageAction

from tests.browser.driver import SETTLING

DEVICES = {"android": ft.AndroidDeviceInfo, "ios": ft.IosDeviceInfo, "linux": ft.LinuxDeviceInfo}
SHARED = {"status": "success", "raw": ""}


class BuiltApp:
    def __init__(self, packed, platform, home, route="/"):
        self.platform, self.calls, self._port = platform, [], 1
        self._bridge, theirs = Pipe()
        self._log = home / "log"
        env = {
            "CHALK_TEST_BRIDGE": str(theirs.fileno()),
            "FLET_APP_STORAGE_DATA": str(home / "app"),
            "FLET_DART_BRIDGE_PORT": str(self._port),
            "FLET_PLATFORM": platform,
            "HOME": str(home),
            "PYTHONPATH": os.pathsep.join(map(str, packed.packages)),
        }
        command = [sys.executable, "-S", "-B", packed.app / "main.pyc"]  # with none of our packages
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                command, cwd=home, env=env, stderr=log, pass_fds=[theirs.fileno()]
            )
        theirs.close()
        self._register(route)

    def close(self):
        self._process.kill()
        self._process.wait()
        self._bridge.close()
        assert self._log.read_text() == ""

    def open_anew(self):
        """As when Android ends the screen, and keeps the process for the next."""
        self._port += 1
        self._bridge.send((self._port, None))
        self._register("/")

    def follow_link(self, link):
        self._set_route(link.removeprefix("chalk://app"))

    def press_back(self):
        self._event(self._page["views"][0], "confirm_pop")

    def tap(self, *names):
        for name in names:
            self._until(lambda name=name: self._key(name), name)
            self._listen(SETTLING)
            self._event(self._key(name), "click")
            self._listen(0.05)

    def sees(self, *phrases):
        for phrase in phrases:
            self._until(lambda phrase=phrase: phrase in self.words(), phrase)

    def loses(self, phrase):
        self._until(lambda: phrase not in self.words(), f"no {phrase}")

    def was_asked(self, name):
        """The arguments of the next call of that name."""
        call = self._until(lambda: next((c for c in self.calls if c["name"] == name), None), name)
        self.calls.remove(call)
        return call["args"]

    def words(self):
        return _spoken(self._page["views"][0])

    def _key(self, name):
        keys = (one for one in _within(self._page["views"][0]) if one.get("on_click"))
        return next((key for key in keys if _spoken(key).startswith(name)), None)

    def _register(self, route):
        while (heard := self._receive(60)) != (self._port, None):
            assert heard, self._log.read_text()
        self._page = None
        page = {
            "route": route,
            "platform": self.platform,
            "width": 390,
            "height": 844,
            "web": False,
        }
        self._send(MessageAction.REGISTER_CLIENT, {"session_id": "", "page_name": "", "page": page})
        self._until(lambda: self._page and self.words(), "a screen")

    def _until(self, found, what):
        end = time.monotonic() + 30
        while not (result := found()):
            assert time.monotonic() < end, (
                what,
                self._page and self.words(),
                self._log.read_text(),
            )
            self._listen(0.02)
        return result

    def _receive(self, seconds):
        try:
            return self._bridge.recv() if self._bridge.poll(seconds) else None
        except EOFError:
            raise AssertionError(self._log.read_text()) from None

    def _listen(self, seconds):
        """Until the app has been quiet for so long."""
        while heard := self._receive(seconds):
            action, body = msgpack.unpackb(heard[1][1:], strict_map_key=False)
            match MessageAction(action):
                case MessageAction.REGISTER_CLIENT:
                    self._page = body["page_patch"]
                case MessageAction.PATCH_CONTROL:
                    everything = _within(self._page, hidden_too=True)
                    control = next(one for one in everything if one["_i"] == body["id"])
                    _patch(control, *body["patch"])
                case MessageAction.INVOKE_METHOD:
                    self._answer(body)
                case other:
                    raise AssertionError((other, body))

    def _answer(self, call):
        self.calls.append(call)
        device = {field.name: None for field in fields(DEVICES[self.platform])}
        results = {
            "get_device_info": device
            | {"locales": [{"language_code": "en", "country_code": "GB"}]},
            "get_accessibility_features": {f.name: False for f in fields(AccessibilityFeatures)},
            "save_file": str(self._log.with_name("saved")),
            "share_files": SHARED,
            "share_text": SHARED,
        }
        asked = {"control_id": call["control_id"], "call_id": call["call_id"]}
        answer = {"result": results.get(call["name"]), "error": None}
        self._send(MessageAction.INVOKE_METHOD, asked | answer)
        if call["name"] == "push_route":
            self._set_route(call["args"]["route"])

    def _set_route(self, route):
        if route != self._page.get("route"):
            self._page["route"] = route
            change = {"id": self._page["_i"], "props": {"route": route}}
            self._send(MessageAction.UPDATE_CONTROL_PROPS, change)
            self._event(self._page, "route_change", {"route": route})

    def _event(self, control, name, data=None):
        self._send(
            MessageAction.CONTROL_EVENT, {"target": control["_i"], "name": name, "data": data}
        )

    def _send(self, action, body):
        self._bridge.send((self._port, b"\0" + msgpack.packb([action.value, body])))


def _patch(control, tree, *changes):
    paths = dict(_paths(tree, ()))

    def at(number):
        found = control
        for part in paths[number]:
            found = found[part]
        return found

    for operation, target, key, *rest in changes:
        match Operation(operation):
            case Operation.Remove:
                del at(target)[key]
            case Operation.Add if isinstance(at(target), list):
                at(target).insert(key, rest[0])
            case Operation.Move if isinstance(at(rest[0]), list):
                at(rest[0]).insert(rest[1], at(target).pop(key))
            case Operation.Move:
                at(rest[0])[rest[1]] = at(target).pop(key)
            case _:
                at(target)[key] = rest[0]


def _paths(node, path):
    yield node[0], path
    for part, child in (node[1] if node[1:] else {}).items():
        yield from _paths(child, (*path, part))


def _children(control):
    for part in control.values():
        for child in part if isinstance(part, list) else [part]:
            if isinstance(child, dict) and "_i" in child:
                yield child


def _within(control, *, hidden_too=False):
    if hidden_too or control.get("visible", True):
        yield control
        for child in _children(control):
            yield from _within(child, hidden_too=hidden_too)


def _spoken(control):
    if not control.get("visible", True):
        return ""
    said = [
        control.get("semantics_label")
        or control.get("value" if control["_c"] == "Text" else "label")
    ]
    said += [] if control.get("exclude_semantics") else map(_spoken, _children(control))
    return " ".join(" ".join(words for words in said if isinstance(words, str)).split())
