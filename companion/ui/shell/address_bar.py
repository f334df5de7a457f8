"""Keeps the browser's address and history in step with a window's navigator."""

import flet as ft

from companion.ui.shell.actions import ActionRunner
from companion.ui.shell.navigator import Navigator

_AFTER = "?after="  # tells `web/page/back.js` which entry of the history an address follows
_NOTHING = "none"  # since Flutter drops the sign before an empty value


class AddressBar:
    """The browser echoes each address that it is given, which must not be taken for Back."""

    def __init__(self, page: ft.Page, actions: ActionRunner) -> None:
        self._page = page
        self._actions = actions
        self._awaited: list[str] = []

    def show(self, navigator: Navigator) -> None:
        path = navigator.here.path
        if path_in(self._page.route) != path or self._awaited:
            behind = navigator.behind.path if navigator.can_go_back else _NOTHING
            address = path + _AFTER + behind
            self._awaited.append(path)
            self._actions.later(lambda: self._page.push_route(address))

    def is_echo(self, path: str) -> bool:
        if path not in self._awaited:
            return False
        del self._awaited[: self._awaited.index(path) + 1]
        return True

    def expect_no_echo(self) -> None:
        """What was sent to a sleeping phone is lost."""
        self._awaited.clear()


def path_in(address: str | None) -> str:
    return (address or "/").partition(_AFTER)[0]
