"""What the table's keys do, one tap at a time."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import flet as ft

from companion.problem import Problem
from companion.rules.events import End
from companion.rules.position import Edit
from companion.services.play import habits
from companion.services.play.corrections import Draft
from companion.services.play.habits import Habits
from companion.services.play.scorer import Scorer
from companion.services.store.live import LiveSession
from companion.ui.games import screens_for
from companion.ui.play import undoing
from companion.ui.play.beats import Beats
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table.forms import ending
from companion.ui.table.game import Moment
from companion.ui.table.steps import (
    Command,
    Effect,
    Enter,
    Explain,
    Open,
    Photograph,
    Select,
    Selection,
    Step,
)
from companion.ui.table.trail import Place, Trail
from companion.ui.widgets.surface import Action
from companion.words.language import _

if TYPE_CHECKING:
    from companion.ui.play.match_watch import MatchWatch
    from companion.ui.play.next_up import NextUp

MOMENT = 1.4  # seconds for which a banner stays


class Drawn(NamedTuple):
    """What the keys on the screen were drawn for."""

    step: Step
    version: int
    match: "MatchWatch | None" = None
    next_up: "NextUp | None" = None


class TableKeys:
    """The `Keys` of the table's scene. A tap changes the log, the trail, the beat or the banner."""

    def __init__(
        self,
        window: Window,
        live: LiveSession,
        scorer: Scorer,
        trail: Trail,
        refresh: Callable[[], None],
    ) -> None:
        self.drawn = Drawn(Step(""), scorer.version)
        self.beats = Beats(window.actions, refresh)
        self.moment: Moment | None = None
        self.are_closed = False
        self._window = window
        self._live = live
        self._scorer = scorer
        self._trail = trail
        self._refresh = refresh
        self._turn = asyncio.Lock()

    def hotkey(self, event: ft.KeyboardEvent) -> Action | None:
        effect_now = partial(self._effect_of, event)
        return partial(self.in_turn, effect_now) if effect_now() else None

    async def in_turn(self, effect_now: Callable[[], Effect | None]) -> None:
        """A tap that comes while the one before is being saved waits for it."""
        async with self._turn:
            effect = effect_now()
            if effect is None or self.are_closed:
                raise Problem(_("The screen changed before that tap could count. Tap again."))
            await self.perform(effect)

    def _effect_of(self, event: ft.KeyboardEvent) -> Effect | None:
        if event.ctrl or event.meta:
            keys = {"Z": Command.REDO if event.shift else Command.UNDO, "Y": Command.REDO}
            return keys.get(event.key) if self._scorer is self._live else None
        pressed = event.key.removeprefix("Numpad ")
        answers = (answer for answer in self.drawn.step.answers if answer.hotkey == pressed)
        return next((answer.effect for answer in answers), None)

    def in_browser(self, effect: Effect) -> ft.ClientAction | None:
        is_camera = isinstance(effect, Photograph)
        taking = self._window.pickers.photo(self._photographed) if is_camera else None
        return None if callable(taking) else taking

    async def _photographed(self, data: bytes) -> None:
        from companion.ui.camera.screen import check_photo

        for answer in self.drawn.step.answers:
            if isinstance(answer.effect, Photograph):
                await check_photo(self._window, self._live.id, answer.effect, self.perform, data)

    async def perform(self, effect: Effect) -> None:
        window = self._window
        here = self._trail.here
        match effect:
            case Enter(edit, then):
                await self._enter(edit, then)
            case Select(selection, chosen):
                await self._choose(here._replace(selection=selection, habits=chosen or here.habits))
            case Open(route):
                await window.go(route(self._live.id))
            case Explain(reason):
                raise Problem(reason)
            case Photograph():
                from companion.ui.camera.screen import get_ready

                get_ready(window)
                if callable(taking := window.pickers.photo(self._photographed)):
                    await taking()
            case Command():
                await self._command(effect)

    async def _enter(self, edit: Edit, then: Selection) -> None:
        window = self._window
        scorer = self._scorer
        before = scorer.position.table
        replacing = isinstance(scorer, Draft) and scorer.replacing
        await scorer.record(edit.events, self.drawn.version, window, edit.drop)
        self._trail.go(self._trail.here._replace(selection=then), scorer.version)
        self.moment = None
        if not window.device.wants_less_motion:
            self.beats.start()
        if replacing:
            await window.back()
        game = screens_for(self._live.setup.game)
        self._cheer(game.moment(before, scorer.position.table, scorer.names))

    async def _choose(self, place: Place) -> None:
        await self._keep_habits(place.habits, self._trail.here.habits)
        self.beats.stop()
        self._trail.go(place, self.drawn.version)

    async def _keep_habits(self, now: Habits, before: Habits) -> None:
        if now != before and self._scorer is self._live:
            await habits.remember(self._window.repository, self._live, now)

    async def _command(self, command: Command) -> None:
        window = self._window
        live = self._live
        here = self._trail.here
        deal = self._scorer.position.table.deal
        match command:
            case Command.BACK:
                await window.back()
            case Command.UNDO | Command.REDO:
                self.moment = None
                self.beats.stop()
                moving = undoing.undo if command is Command.UNDO else undoing.redo
                await moving(window, live, self._trail, self.drawn.version)
                await self._keep_habits(self._trail.here.habits, here.habits)
            case Command.END:
                await ending(window, live, self.drawn.version)()
            case Command.NEXT_TABLE if self.drawn.next_up:
                await self.drawn.next_up.start()
            case Command.NEXT_MATCH if self.drawn.match:
                await live.record((End(),), self.drawn.version, window)
                await self.drawn.match.go_on()
            case Command.PUT_OFF_RULING:
                await self._choose(Place(here.habits, put_off=(deal.number, deal.rulings)))
            case Command.TAKE_UP_RULING:
                await self._choose(Place(here.habits, here.selection))
            case Command.EDIT_LATEST_DEAL:
                await self._choose(here._replace(selection=Selection()))
                await window.go(routes.EditDeal(live.id, live.pages(1)[0].first))

    def _cheer(self, moment: Moment | None) -> None:
        def over() -> None:
            if self.moment is moment:
                self.moment = None
                self._refresh()

        if moment and self._scorer is self._live:
            self.moment = moment
            self._window.actions.later(
                partial(self._window.device.buzz, strongly=moment.great), 0.05
            )
            self._window.actions.later(over, MOMENT)
