"""The table's keys. They are updated by hand, since that is the quickest way that Flet has."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import flet as ft

from companion.rules.cards import Card
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, current, fitted, palette
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look
from companion.words.language import _
from companion.words.names import SYMBOLS, rank_letter

GAP = 2  # a key's border in the ground's colour, so that the gaps can be tapped too
DIMMED = 0.25


@dataclass(slots=True)
class Key:
    """How a key looks, what it is called, and what it does."""

    label: str
    action: Action | None = field(default=None, compare=False)  # None cannot be tapped
    look: Look | None = None  # None is plain, or greyed where it cannot be tapped
    spoken: str = ""
    note: str | None = None  # a second line
    hotkey: str = ""
    size: float = 16
    share: int = 1  # of its row's width
    font: str | None = None
    face: Card | None = None  # drawn as a playing card with `note` chips on it
    lines: int = 1
    chosen: bool = False  # said aloud, since it shows only as a colour

    @property
    def name(self) -> str:
        words = self.spoken or self.label
        return _("{label}, chosen").format(label=words) if self.chosen else words

    @property
    def shape(self) -> tuple[object, ...]:
        """What cannot be changed without building the key again."""
        return self.share, self.font, self.face, self.note is None, not self.label


def blank() -> Key:
    return Key("", look=palette().bare)


def choice_key(label: str, action: Action, spoken: str = "", *, chosen: bool) -> Key:
    return Key(label, action, palette().chosen if chosen else None, spoken, chosen=chosen)


class _KeyView:
    def __init__(self, key: Key, width: float, height: float, *, focusable: bool) -> None:
        self.key, self.action = key, key.action
        self._room = (width - 2 * GAP - 4) * key.lines
        self._surface = current.get()
        self._label = text("", bold=True, font=key.font, lines=key.lines, centre=True)
        self._note = text("", capped(13, 1.1), bold=bool(key.face), lines=1, centre=True)
        self._face = ft.Container(self._lettering(height), border_radius=11)
        self._face.alignment = ft.Alignment.CENTER
        self.control: ft.Control = self._face
        # Tab reaches only real buttons, which are slower. So keys become them for a keyboard.
        if key.label and focusable:
            self.control = focused = pressable(self._face, None, palette().bare, ft.Padding())
            focused.on_click = self._tap
        elif key.label:
            self._face.on_click = self._tap
            self.control = ft.Semantics(content=self._face, button=True, container=True)
        self.control.expand = key.share
        self._paint()

    def show(self, key: Key) -> bool:
        """True where it now looks different."""
        differs = key != self.key or bool(key.action) != bool(self.key.action)
        self.key, self.action = key, key.action
        if differs:
            self._paint()
        return differs

    def only_greys(self, key: Key) -> bool:
        unmarked = self.key.action or not self.key.look
        greyed = unmarked and not (key.action or key.look) and key.label == self.key.label
        return bool(greyed or not key.label)

    def _paint(self) -> None:
        key, label, note = self.key, self._label, self._note
        look = key.look or (palette().plain if key.action else palette().off)
        hinted = self._surface.keyboard and key.hotkey and key.action and not key.font
        hint = f" · {key.hotkey}" if hinted and key.hotkey != key.label else ""
        label.value = SYMBOLS[key.face.suit] if key.face else key.label + hint
        label.color, label.size = look.ink, fitted(label.value, key.size, self._room)
        label.semantics_label = key.name
        note.value, note.color = key.note or "", theme.CARD_BLACK if key.face else look.ink
        note.semantics_label = "" if key.spoken else None
        edge = palette().ground if look.edge == theme.CLEAR else look.edge
        self._face.bgcolor, self._face.border = look.ground, ft.Border.all(GAP, edge)
        self.control.disabled = not key.action

    async def _tap(self) -> None:
        if self.action:
            await self._surface.act(self.action, self)

    def _lettering(self, height: float) -> ft.Control:
        if self.key.face:
            return _playing_card(self.key.face, self._label, self._note, height)
        if self.key.note is None:
            return self._label
        lines, centre = [self._label, self._note], ft.CrossAxisAlignment.CENTER
        return ft.Column(list(lines), spacing=0, tight=True, horizontal_alignment=centre)


class _Row(ft.Row):
    still = False

    def is_isolated(self) -> bool:
        """Flet does not look inside an isolated control for changes."""
        return self.still


class _RowView:
    def __init__(
        self, keys: Sequence[Key], width: float, height: float, *, focusable: bool
    ) -> None:
        share = width / sum(key.share for key in keys)
        self.views = [_KeyView(key, share * key.share, height, focusable=focusable) for key in keys]
        controls, stretch = [view.control for view in self.views], ft.CrossAxisAlignment.STRETCH
        self.control = _Row(controls, spacing=0, height=height, vertical_alignment=stretch)

    def show(self, keys: Sequence[Key]) -> None:
        # A whole row that goes out of use is dimmed as one, far quicker than key by key.
        dimmed = all(map(_KeyView.only_greys, self.views, keys))
        self.control.disabled, self.control.opacity = dimmed, DIMMED if dimmed else 1.0
        self.control.still = True
        for view, key in zip(self.views, keys, strict=True):
            if dimmed:
                view.action = None
            elif view.show(key):
                self.control.still = False


class Keypad:
    """Rows of keys. Each `show` must be followed by an update, which sends what differs."""

    def __init__(self, width: float, *, focusable: bool = False) -> None:
        self._width = width
        self._focusable = focusable or current.get().keyboard
        self.control = ft.Column(spacing=0, tight=True)
        self._rows: list[_RowView] = []
        self._shapes: list[object] = []

    def show(self, rows: Sequence[Sequence[Key]], height: float) -> None:
        shapes: list[object] = [(height, [key.shape for key in row]) for row in rows]
        views = []
        for place, row in enumerate(rows):
            if self._shapes[place : place + 1] == shapes[place : place + 1]:
                views.append(self._rows[place])
                views[-1].show(row)
            else:
                views.append(_RowView(row, self._width, height, focusable=self._focusable))
        if shapes != self._shapes:
            self.control.controls = [view.control for view in views]
        self._rows, self._shapes = views, shapes

    def hotkey(self, pressed: str) -> Action | None:
        keys = (view for row in self._rows for view in row.views)
        return next(
            (view.action for view in keys if view.key.hotkey == pressed and view.action), None
        )


def _playing_card(card: Card, suit: ft.Text, chips: ft.Text, height: float) -> ft.Control:
    ink, size = palette().card(card.suit).ink, capped(min(26, height / 3), 1)
    index = ft.Container(
        text(rank_letter(card.rank), size, ink, bold=True, spoken=""), left=7, top=3
    )
    chip = ft.Container(chips, width=32, height=32, right=3, bottom=3, border_radius=16)
    chip.bgcolor, chip.border = theme.SIDES[0], ft.Border.all(3, theme.CHIP_EDGE)
    chip.alignment = ft.Alignment.CENTER
    middle = ft.Alignment(0, -0.1) if height > 80 else ft.Alignment(-0.6, 0.8)
    return ft.Stack([ft.Container(suit, alignment=middle), index, chip])
