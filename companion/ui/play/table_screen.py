"""The screen on which a game is scored. It shows the step, and `table_keys` does the rest."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.rules.position import Position
from companion.services.play import habits, numbering
from companion.services.play.habits import Habits
from companion.services.play.last_entry import last_entry
from companion.services.play.scorer import Scorer
from companion.services.store.live import LiveSession, Unsound
from companion.ui.games import screens_for
from companion.ui.play.so_far import SideSheet
from companion.ui.play.table_keys import Drawn, TableKeys
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.table import view
from companion.ui.table.layout import room_in
from companion.ui.table.steps import Selection, Shape, Situation
from companion.ui.table.trail import Place, Trail
from companion.ui.widgets.scene import Scene
from companion.ui.widgets.surface import Action
from companion.words.language import _
from companion.words.sheet import entry_words

if TYPE_CHECKING:
    from companion.ui.play.match_watch import MatchWatch
    from companion.ui.play.next_up import NextUp


def table_screen(window: Window, session: int) -> "TableScreen":
    live = window.repository.live_session(session)
    if not live.is_sound:
        raise Unsound(session)
    return TableScreen(window, live, live)


def habits_of(window: Window, live: LiveSession) -> Habits:
    chosen = habits.chosen(window.repository, live.row.identity)
    return chosen or screens_for(live.setup.game).usual_habits(
        live.setup.preset, live.table, window.settings
    )


class TableScreen:
    """A `LiveScreen`. All that it shows is worked out by `view.layers`."""

    def __init__(self, window: Window, live: LiveSession, scorer: Scorer) -> None:
        self._window = window
        self._live = live
        self._scorer = scorer
        self._game = screens_for(live.setup.game)
        self._trail = window.draft(self._new_trail, kind=Trail)
        if scorer is live:  # a correction's habits are its own
            self._trail.follow(live.version, habits_of(window, live))
        self.keys = TableKeys(window, live, scorer, self._trail, self.refresh)
        self._seat = self._trail.here.selection.seat  # as it is stored
        self._in_a_match = window.repository.in_a_match(live.id)
        self._room = room_in(*window.device.size)
        self._scene = Scene(self._room.width, self._room.height, self.keys)
        self._sheet = SideSheet(window, live, self._room.sheet) if self._room.sheet else None
        self._match: MatchWatch | None = None
        self._next_up: NextUp | None = None
        self._games_before = numbering.games_before(window.repository, live.row)
        self._rewritten = live.log.rewritten
        self._shown: object = None
        self._sheet_refresh_due = False

    def build(self) -> ft.Control:
        self._paint()
        self._scorer.watchers.add(self._entered)
        if self._game.HAS_COUNT:
            self._window.actions.later(self._window.device.read_motion_setting, 0.2)
        if self._in_a_match and self._scorer is self._live:
            from companion.ui.play.match_watch import MatchWatch  # it imports the league

            self._match = MatchWatch(self._window, self._live.id, self.refresh)
        if self._sheet is None:
            return self._scene.control
        self._window.actions.later(self._refresh_sheet, 0.1)
        top = ft.CrossAxisAlignment.START
        return ft.Row(
            [self._scene.control, self._sheet.control],
            tight=True,
            vertical_alignment=top,
            expand=True,
        )

    def refresh(self) -> None:
        if self.keys.are_closed:
            return
        mending = self._scorer is not self._live
        is_replaced = self._live.gone or self._live.log.rewritten != self._rewritten
        if is_replaced or not (self._live.is_sound or mending):
            self.keys.are_closed = True
            self._window.actions.later(self._follow)
        elif self._paint():
            self._scene.control.update()
            self._window.guard.sent()
            self._window.splash.update_soon()
            if self._sheet and not self._sheet_refresh_due:
                self._sheet_refresh_due = True
                self._window.actions.later(self._refresh_sheet, 0.1)  # the score goes first

    def catch_up(self) -> None:
        self._live.catch_up()
        self.refresh()

    def hotkey(self, event: ft.KeyboardEvent) -> Action | None:
        return self.keys.hotkey(event)

    def close(self) -> None:
        self._scorer.watchers.discard(self._entered)
        if self._match:
            self._match.close()
        if self._sheet:
            self._sheet.close()
        self.keys.are_closed = True

    async def _follow(self) -> None:
        """An import or a restore has put something else in the session's place."""
        window = self._window
        successor = self._window.repository.successor(self._live)
        window.navigator.forget_drafts()
        await window.go(routes.AtTable(successor) if successor else window.access.home)
        window.notice(_("This session was changed from outside. Check the score."), warning=True)

    def _entered(self) -> None:
        self._window.actions.later(self.refresh)

    def _new_trail(self) -> Trail:
        seat = habits.picked_seat(self._window.repository, self._live)
        place = Place(habits_of(self._window, self._live), Selection(seat=seat))
        return Trail(place, self._scorer.version)

    def _paint(self) -> bool:
        """Returns whether anything has changed since it was last painted."""
        version = self._scorer.version
        names = self._scorer.names
        self._trail.follow(version)
        here = self._trail.here
        total = self._match.total if self._match else ""
        onward = self._match.onward if self._match else None
        shown = (
            version,
            names,
            here,
            self.keys.moment,
            total,
            onward,
            self.keys.beats.now,
            self._playing_for(),
        )
        if shown == self._shown:
            return False
        self._shown = shown
        position = self._scorer.position
        situation = Situation(
            position,
            names,
            here.habits,
            here.selection,
            put_off=here.rulings_put_off(position.table.deal.number),
            owner=self._window.access.owns_data,
            in_a_match=self._in_a_match,
            match_total=total,
            next_match=onward,
            games_before=self._games_before,
            for_fun=self._live.row.for_fun,
            wide=self._room.fits_a_suit,
            camera=self._window.context.has_camera,
            beat=self.keys.beats.now,
        )
        step = self._game.step(situation)
        if step.shape is Shape.CELEBRATION and situation.owner and not self._in_a_match:
            situation = replace(situation, next_table=self._who_is_next())
            step = self._game.step(situation)
        self.keys.drawn = Drawn(step, version, self._match, self._next_up)
        self._scene.show(
            view.layers(self._game, situation, step, self._status(position), self._room)
        )
        self.keys.beats.go_on(step.beats)
        self._keep_seat(here.selection.seat)
        return True

    def _who_is_next(self) -> str | None:
        from companion.ui.play.next_up import NextUp  # which a table starts without

        def found() -> None:
            self._shown = None
            self.refresh()

        if self._next_up is None or self._next_up.version != self._live.version:
            self._next_up = NextUp(self._window, self._live, found)
        return self._next_up.words

    def _keep_seat(self, seat: int | None) -> None:
        """So that after a restart the next card goes to the same pile."""
        if seat != self._seat and self._scorer is self._live:
            self._seat = seat
            keeping = partial(habits.pick_seat, self._window.repository, self._live, seat)
            self._window.actions.later(keeping)

    def _status(self, position: Position[Any]) -> view.Status:
        if position.correcting:
            latest = [entry_words(entry, self._scorer.names) for entry in position.entries[-1:]]
            return view.Status("".join(latest))
        return view.Status(
            last_entry(self._live),
            can_undo=bool(self._live.log.done) or self._trail.undoes_a_choice,
            can_redo=bool(self._live.log.undone) or self._trail.redoes_a_choice,
            can_go_back=self._window.navigator.can_go_back,
            moment=self.keys.moment,
            playing_for=self._playing_for(),
        )

    def _playing_for(self) -> str:
        """The main stake, which is all that the bar has room for. A match needs no saying."""
        live = self._live
        stakes = [] if live.row.for_fun else self._game.stakes_words(live.setup.rules, live.chip)
        if stakes:
            return stakes[0]
        return "" if self._in_a_match else _("for nothing")

    def _refresh_sheet(self) -> None:
        self._sheet_refresh_due = False
        if self._sheet and not self.keys.are_closed:
            self._sheet.refresh()
