"""The table's keys. They are updated by hand, since that is the quickest way that Flet has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import flet as ft

from companion.rules.cards import Card
from companion.ui import theme
from companion.ui.surface import Do, capped, current, palette
from companion.ui.theme import Look
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.text import text
from companion.words.names import SYMBOLS, rank_letter

GAP = 2  # on each side of a key, and part of what can be tapped

Changed = list[ft.Control]


@dataclass(slots=True)
class Key:
    label: str
    do: Do | None = field(default=None, compare=False)  # None cannot be tapped
    look: Look | None = None  # None is plain, or greyed where it cannot be tapped
    spoken: str = ""
    note: str | None = None  # a second line
    hotkey: str = ""
    size: float = 16
    share: int = 1  # of its row's width
    font: str | None = None
    face: Card | None = None  # drawn as a playing card with `note` chips on it
    lines: int = 1

    @property
    def shape(self) -> tuple[object, ...]:
        """What cannot be changed without building the key again."""
        return self.share, self.font, self.face, self.note is None, not self.label


Rows = Sequence[Sequence[Key]]


def blank(share: int = 1) -> Key:
    return Key("", look=palette().bare, share=share)


def put(changed: Changed, control: ft.Control, **values: Any) -> None:
    if any(getattr(control, name) != value for name, value in values.items()):
        for name, value in values.items():
            setattr(control, name, value)
        changed.append(control)


class KeyView:
    def __init__(self, key: Key, height: float, focusable: bool) -> None:
        self.key = key
        self._focusable = focusable and bool(key.label)
        self._surface = current.get()
        self._look: Look | None = None
        self._label = text("", bold=True, font=key.font, lines=key.lines, centre=True)
        self._note = text("", capped(13, 1.1), bold=bool(key.face), lines=1, centre=True)
        self._face = ft.Container(self._lettering(height), border_radius=9, margin=GAP)
        self._face.alignment = ft.Alignment.CENTER
        # Tab reaches only real buttons, which are slower. So keys become them for a keyboard.
        if self._focusable:
            focused = pressable(self._face, None, palette().bare, ft.Padding())
            focused.on_click = self._tap
            self.control: ft.Control = focused
        else:
            target = ft.Container(self._face, on_click=self._tap, bgcolor=theme.CLEAR)
            self.control = ft.Semantics(content=target, button=True, container=True)
        self.control.expand = key.share
        self.show(key, [])

    def show(self, key: Key, changed: Changed) -> None:
        same = self._look is not None and key == self.key and bool(key.do) == bool(self.key.do)
        self.key = key
        if same:
            return
        look = key.look or (palette().plain if key.do else palette().off)
        parts: Changed = []
        hint = f" · {key.hotkey}" if self._surface.keyboard and key.hotkey and key.do else ""
        label = SYMBOLS[key.face.suit] if key.face else key.label + ("" if key.font else hint)
        spoken = key.spoken or None
        put(
            parts,
            self._label,
            value=label,
            color=look.ink,
            size=capped(key.size),
            semantics_label=spoken,
        )
        if key.note is not None:
            ink = theme.CARD_BLACK if key.face else look.ink
            put(
                parts, self._note, value=key.note, color=ink, semantics_label="" if spoken else None
            )
        if look != self._look:
            edge = None if look.edge == theme.CLEAR else ft.Border.all(1.5, look.edge)
            put(parts, self._face, bgcolor=look.ground, border=edge)
        put(parts, self.control, disabled=not key.do, **self._role(key))
        self._look = look
        whole = [part for part in parts if part is self._face or part is self.control]
        changed += whole[-1:] or parts  # an outer part is sent with all that is inside it

    def _role(self, key: Key) -> dict[str, bool]:
        if self._focusable:
            return {}
        return {"button": bool(key.label), "exclude_semantics": not key.label}

    async def _tap(self) -> None:
        if self.key.do:
            await self._surface.act(self.key.do, self)

    def _lettering(self, height: float) -> ft.Control:
        centre = ft.CrossAxisAlignment.CENTER
        if self.key.face:
            return self._playing_card(self.key.face, height)
        if self.key.note is None:
            return self._label
        return ft.Column(
            [self._label, self._note], spacing=0, tight=True, horizontal_alignment=centre
        )

    def _playing_card(self, card: Card, height: float) -> ft.Control:
        ink = palette().card(card.suit.red).ink
        index = text(
            rank_letter(card.rank), capped(min(26, height / 3), 1), ink, bold=True, spoken=""
        )
        chip = ft.Container(
            self._note,
            width=32,
            height=32,
            bgcolor=theme.SIDES[0],
            border=ft.Border.all(3, "#9A6B00"),
            border_radius=16,
            alignment=ft.Alignment.CENTER,
            right=3,
            bottom=3,
        )
        middle = ft.Alignment(0, -0.1) if height > 80 else ft.Alignment(-0.6, 0.8)
        corner = ft.Container(index, left=7, top=3)
        return ft.Stack([ft.Container(self._label, alignment=middle), corner, chip])


class Keypad:
    """Rows of keys. While their shape stays the same, only the keys that differ are sent."""

    def __init__(self, focusable: bool = False) -> None:
        self._focusable = focusable or current.get().keyboard
        self.control = ft.Column(spacing=0, tight=True)
        self._rows: list[list[KeyView]] = []
        self._shapes: list[object] = []

    def show(self, rows: Rows, height: float, changed: Changed) -> None:
        shapes: list[object] = [(height, [key.shape for key in row]) for row in rows]
        views, lines, updates = [], [], Changed()
        for place, row in enumerate(rows):
            if self._shapes[place : place + 1] == shapes[place : place + 1]:
                for view, key in zip(self._rows[place], row, strict=True):
                    view.show(key, updates)
                views.append(self._rows[place])
                lines.append(self.control.controls[place])
            else:
                views.append([KeyView(key, height, self._focusable) for key in row])
                keys, stretch = [view.control for view in views[-1]], ft.CrossAxisAlignment.STRETCH
                lines.append(ft.Row(keys, spacing=0, height=height, vertical_alignment=stretch))
        if shapes != self._shapes:
            self.control.controls, updates = lines, [self.control]
        self._rows, self._shapes = views, shapes
        changed += updates

    def hotkey(self, pressed: str) -> Do | None:
        keys = (view.key for row in self._rows for view in row)
        return next((key.do for key in keys if key.hotkey == pressed and key.do), None)
