"""The two kinds of screen that a window shows."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Protocol

import flet as ft

from companion.problem import Problem
from companion.services.store.signals import Signal
from companion.ui.widgets.surface import Action
from companion.words.language import _


@dataclass
class Screen:
    """A screen that is simply drawn again after every tap."""

    title: str
    body: Sequence[ft.Control | None]
    footer: Sequence[ft.Control | None] = ()
    has_back: bool = True
    main: bool = False  # one of those that the bar leads to
    action: ft.Control | None = None  # beside the title
    beside: Sequence[ft.Control | None] = ()  # on a wide window. On a phone it comes below
    shares: tuple[int, int] = (1, 1)  # of the width, for the body and for what is beside it
    detail: ft.Control | None = None  # a third column, `DETAIL` wide
    under_title: str = ""
    part: str = ""  # a different part of the same screen starts at the top
    redraw_on: Signal | None = None  # a change elsewhere that it should show


class LiveScreen(Protocol):
    """A screen that updates itself, where every millisecond of a tap counts."""

    def build(self) -> ft.Control: ...
    def refresh(self) -> None: ...
    def catch_up(self) -> None: ...
    def hotkey(self, event: ft.KeyboardEvent) -> Action | None: ...
    def close(self) -> None: ...


Shown = Screen | LiveScreen
Opened = Shown | Awaitable[Shown]


class NoSuchScreen(Problem):
    """An address that leads nowhere, or to a form of the other game."""

    def __init__(self) -> None:
        super().__init__(_("There is no such screen."))
