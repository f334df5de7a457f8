"""The count of any deal, to look back at."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.rules.all_fours.table import Table
from companion.rules.position import Position
from companion.rules.sheet import SheetDeal
from companion.services.play.habits import Habits
from companion.ui.all_fours import game
from companion.ui.all_fours.steps.count import changing, count_over
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table import view
from companion.ui.table.forms import may_change, page_of_deal
from companion.ui.table.layout import Room, room_in
from companion.ui.table.steps import Answer, Command, Effect, Open, Selection, Situation, Tone
from companion.ui.widgets.scene import Scene
from companion.words.language import _


class PastCount:
    """A `LiveScreen` that enters nothing."""

    def __init__(self, window: Window, session: int, deal: int) -> None:
        self._window = window
        self._live = window.repository.live_session(session)
        page = page_of_deal(self._live, deal)
        assert isinstance(page.table, Table)
        position = Position(tuple(page.events), [page.table])
        names = self._live.names.at(page.table.sitting)
        self._situation = Situation(position, names, Habits(), Selection())
        self._keys = self._ways_on(page)

    def build(self) -> ft.Control:
        width, height = self._window.device.size
        room = Room(self._window.width, height) if self._window.is_wide else room_in(width, height)
        scene = Scene(room.width, room.height, self)
        step = count_over(self._situation, [self._keys])
        status = view.Status("", looking_back=True)
        scene.show(view.layers(game, self._situation, step, status, room))
        self._version = self._live.version
        self._live.watchers.add(self.refresh)
        return scene.control

    def refresh(self) -> None:
        if self._version != self._live.version:
            self._window.actions.later(self._window.draw)

    def catch_up(self) -> None:
        self._live.catch_up()

    def hotkey(self, event: ft.KeyboardEvent) -> None:
        """Escape goes back, as everywhere."""

    def close(self) -> None:
        self._live.watchers.discard(self.refresh)

    async def in_turn(self, effect_now: Callable[[], Effect]) -> None:
        effect = effect_now()
        window = self._window
        await (
            window.go(effect.route(self._live.id)) if isinstance(effect, Open) else window.back()
        )

    def in_browser(self, effect: Effect) -> None:
        """No key here needs the browser."""

    def _ways_on(self, page: SheetDeal[Any]) -> list[Answer]:
        keys = []
        if may_change(self._window, self._live, page):
            keys.append(Answer(_("Change"), changing(page.table)))
        if page.table.deal.rounds:
            keys.append(Answer(_("Replay"), Open(partial(routes.Replay, first=page.first))))
        quiet = [answer._replace(tone=Tone.QUIET) for answer in keys]
        return [*quiet, Answer(_("Done"), Command.BACK, tone=Tone.MAIN)]
