"""How each player looks, which is the same on every screen of a group's book."""

from collections.abc import Iterable
from typing import Protocol

import flet as ft

from companion.services.people import profiles
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.people import badge
from companion.words.short_names import letters_for


class Coloured(Protocol):
    """A player."""

    name: str
    colour: int


class Colours:
    """By name. `also` are people who are not in the group, such as unnamed ones."""

    def __init__(self, window: Window, group: str, also: Iterable[Coloured] = ()) -> None:
        people = [*profiles.everyone(window.repository, group), *also]
        self._colours = {player.name: player.colour for player in people}
        self._letters = letters_for(self._colours)

    def __getitem__(self, name: str) -> int:
        return self._colours.get(name, len(theme.SIDES) - 1)

    def letters(self, name: str) -> str:
        return self._letters.get(name, name[:1].upper())

    def badge(self, name: str, size: float = 34) -> ft.Control:
        return badge(self.letters(name), self[name], size)
