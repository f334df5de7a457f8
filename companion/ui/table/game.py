"""What the screens ask of a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import flet as ft

from companion.rules.position import Position
from companion.rules.table import T
from companion.services.play.starting import Plan
from companion.services.store.live import LiveSession
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.words.names import Names


class Chart(NamedTuple):
    """A line for each side or player, as points of deal number and value."""

    title: str
    lines: Mapping[str, Sequence[tuple[int, int]]]


class GameScreens(Protocol[T]):
    """What the `game` module in each game's folder provides."""

    @property
    def OPEN_OPTIONS(self) -> Sequence[str]:
        """Those that tables differ on so often that set-up shows them."""

    def setup_note(self, plan: Plan) -> str: ...
    def menu_items(
        self, window: Window, live: LiveSession, position: Position[T]
    ) -> list[ft.Control]: ...
    def before_ending(self, table: T) -> str: ...
    def may_i_play(self, window: Window, table: T) -> Screen: ...
    def more_questions(self, window: Window, session: int) -> list[ft.Control]:
        """The referee's questions that only this game has."""

    def round_words(self, table: T, step: int, names: Names) -> list[str]: ...
    def chart(self, tables: Sequence[T], names: Names) -> Chart: ...
