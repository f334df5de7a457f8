"""The table screen: lays out a board, a prompt and a panel of keys, and keeps them current."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.rules.all_fours import table as all_fours
from companion.rules.newmarket import table as newmarket
from companion.rules.table import Table
from companion.services.play.last_entry import last_entry
from companion.services.store.live import LiveSession
from companion.ui.play.panels import modes
from companion.ui.play.panels.boards import Boodles, Slate
from companion.ui.play.panels.layout import PROMPT, Layout
from companion.ui.play.panels.pad import Banner, PanelContext, Selection
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Key, Keypad
from companion.ui.widgets.sheet import deal_panel
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import chalked, column, slate, text
from companion.ui.widgets.theme import Icon, Look
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import score_line
from companion.words.sheet import entry_words

if TYPE_CHECKING:
    from companion.services.play.corrections import Draft

SHEET_PAGES = 8


def table(window: Window, session: int) -> "TableScreen":
    return TableScreen(window, window.repository.live_session(session), session)


class TableScreen:
    """A session's board and keys."""

    def __init__(self, window: Window, scorer: "LiveSession | Draft", session: int) -> None:
        self._window, self._scorer, self._session = window, scorer, session
        self._picks = window.draft(Selection, "picks")
        self._picks.mode = self._picks.mode or modes.first_mode(window, scorer.table)
        self._layout = Layout(window.page.width or 390, window.page.height or 844, self._picks.mode)
        self._shown: object = None
        self._banner_shown: Banner | None = None
        self._sheet_due = self._closed = False
        self._setup = getattr(scorer, "setup", None)

    def build(self) -> ft.Control:
        layout, now = self._layout, self._scorer.table
        all_four = isinstance(now, all_fours.Table)
        height = layout.board
        self._board = (
            Slate(len(self._scorer.names.sides), height)
            if all_four
            else Boodles(layout.top_width, height)
        )
        self._bar, self._last, self._tabs = (Keypad(layout.top_width) for _pad in range(3))
        self._keys = Keypad(layout.keys_width)
        self._prompt = text("", capped(14.5, 1.1), palette().soft, lines=2, centre=True)
        self._banner = ft.Container(
            expand=True, padding=ft.Padding(2, 0, 2, 0), alignment=ft.Alignment.CENTER
        )
        self._sheet = ft.Column(spacing=8, scroll=ft.ScrollMode.AUTO, expand=True)
        prompt = ft.Container(self._prompt, height=PROMPT, alignment=ft.Alignment.CENTER)
        self._paint()
        self._paint_sheet()
        self._scorer.watchers.add(self._entered)
        top = [self._bar.control, self._board.control, self._last.control, prompt]
        self._play = layout.arranged([*top, self._tabs.control], [self._banner, self._keys.control])
        return layout.beside(self._play, self._sheet)

    def refresh(self) -> None:
        if self._closed:
            return
        if self._setup != getattr(self._scorer, "setup", None):
            self._window.navigator.forget_drafts()
            self._window.actions.later(self._window.draw)
            return
        if self._shown == (self._scorer.version, self._scorer.names, vars(self._picks)):
            return
        self._paint()
        self._play.update()
        if (self._layout.has_sheet or self._window.context.host) and not self._sheet_due:
            self._sheet_due = True
            self._window.actions.later(self._afterwards, 0.1)

    def catch_up(self) -> None:
        if isinstance(self._scorer, LiveSession):
            self._scorer.catch_up()
        self.refresh()

    def hotkey(self, event: ft.KeyboardEvent) -> Action | None:
        key, control, shift = event.key, event.ctrl or event.meta, event.shift
        if control:
            return self._bar.hotkey({"Z": "redo" if shift else "undo", "Y": "redo"}.get(key, "-"))
        pads = [self._keys, *([self._board.keypad] if isinstance(self._board, Boodles) else [])]
        return next(filter(None, (pad.hotkey(key.removeprefix("Numpad ")) for pad in pads)), None)

    def close(self) -> None:
        self._scorer.watchers.discard(self._entered)
        self._closed = True

    def _entered(self) -> None:
        """Called for every screen of the session. The one that was tapped refreshes itself."""
        self._picks.entered()
        if not self._window.is_acting:
            self._window.actions.later(self.refresh)

    def _paint(self) -> None:
        scorer, now, layout = self._scorer, self._scorer.table, self._layout
        pad = PanelContext(self._window, scorer, self._session, self._picks, wide=layout.wide_keys)
        panel = modes.panel(pad, now)
        self._board.show(pad, now)
        self._keys.show(
            panel.rows, layout.key_height(len(panel.rows), under_banner=bool(panel.banner))
        )
        room = layout.overflow(len(panel.rows))
        self._keys.control.height = room
        self._keys.control.scroll = ft.ScrollMode.ALWAYS if room else None
        self._last.show([[self._last_key(pad)]], layout.last)
        self._prompt.value = panel.prompt
        self._bar.show([self._bar_keys(pad, now)], theme.KEY)
        self._tabs.show([modes.tabs(pad, now)], theme.KEY)
        if panel.banner != self._banner_shown:
            self._banner_shown = panel.banner
            self._banner.content = panel.banner and _banner(panel.banner, low=layout.low)
            self._window.guard.hold_all()
        self._shown = scorer.version, scorer.names, dict(vars(self._picks))

    def _bar_keys(self, pad: PanelContext, now: Table) -> list[Key]:
        def icon(glyph: Icon, spoken: str, action: Action | None, hotkey: str = "") -> Key:
            look = palette().bare if action else Look(theme.CLEAR, palette().faint)
            return Key(
                glyph, action, look, spoken, None, hotkey, 24, self._layout.icon_share, theme.ICONS
            )

        live, rest = self._scorer, self._layout.title_share
        back = icon(
            Icon.BACK, _("Back"), self._window.back if self._window.navigator.can_go_back else None
        )
        if not isinstance(live, LiveSession):
            title = _("Correcting deal {number}").format(number=now.deal.number)
            done = Key(_("Done"), self._window.back, palette().accent, share=2 * back.share)
            return [back, Key(title, look=palette().bare, share=rest + 2 * back.share), done]
        undo = partial(live.undo, live.version) if live.log.done else None
        redo = partial(live.redo, live.version) if live.log.undone else None
        return [
            back,
            Key(_title(pad, now), look=palette().bare, share=rest, size=15),
            icon(Icon.UNDO, _("Undo"), undo, "undo"),
            icon(Icon.REDO, _("Redo"), redo, "redo"),
            icon(Icon.GAVEL, _("Ask the referee"), pad.going("ask")),
            icon(Icon.MENU, _("Menu"), pad.going("menu")),
        ]

    def _last_key(self, pad: PanelContext) -> Key:
        scorer = self._scorer
        if isinstance(scorer, LiveSession):
            last = last_entry(scorer)
        else:
            last = entry_words(scorer.events[-1], scorer.names)
        spoken = _("{entry}. Tap for the reasons").format(entry=last)
        return Key(last, pad.going("why"), palette().bare, spoken, size=15, lines=2)

    def _paint_sheet(self) -> None:
        if self._layout.has_sheet and isinstance(self._scorer, LiveSession):
            pages = reversed(self._scorer.pages(SHEET_PAGES))
            deals = [deal_panel(page, self._scorer.names) for page in pages]
            empty = (
                [] if deals else [text(_("The score sheet fills in here."), colour=palette().soft)]
            )
            self._sheet.controls = [column([*deals, *empty])]

    def _afterwards(self) -> None:
        self._sheet_due = False
        if (host := self._window.context.host) and isinstance(self._scorer, LiveSession):
            host.show_at_start(
                words_for(self._scorer.names.game).at_a_glance(
                    self._scorer.table, self._scorer.names
                )
            )
        if self._layout.has_sheet and not self._closed:
            self._paint_sheet()
            self._sheet.update()


def _title(pad: PanelContext, now: Table) -> str:
    if not isinstance(now, all_fours.Table):
        assert isinstance(now, newmarket.Table)
        number = now.deal.number + pad.fresh * (not now.ended)
        last = max(now.deal.number + now.deals_to_even, number)
        return _("Deal {number} of {last}").format(number=number, last=last)
    standing = now.standing.going_on() if pad.picks.win_seen == pad.scorer.version else now.standing
    return _("Game {number} · {games}").format(
        number=standing.game, games=score_line(standing.games_won)
    )


def _banner(banner: Banner, *, low: bool) -> ft.Control:
    won = banner.side is not None
    colour = theme.SIDES[banner.side or 0] if won else theme.CHALK_WHITE
    title = chalked(banner.title, 48 if won and len(banner.title) < 30 and not low else 30, colour)
    title.max_lines = 2 if low else 3
    suits = text("♠  ♥  ♣  ♦", capped(26, 1), colour, centre=True, spoken="")
    words = text(banner.words, capped(15 if low else 17, 1.1), theme.CHALK_WHITE, centre=True)
    said = column([suits if won and not low else None, title, words], 6 if low else 16)
    board = slate(ft.Semantics(content=said, live_region=True, container=True), 10)
    board.alignment = ft.Alignment.CENTER
    return board
