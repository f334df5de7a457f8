"""Pieces at known places. Showing the next arrangement changes only the controls that differ."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

import flet as ft

from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.faces import Face
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lean import Area, Overlay, Spoken
from companion.ui.widgets.surface import current, palette
from companion.ui.widgets.tap_guard import KeyClock

# Among so many keys Flutter tells each apart for a screen reader, with no wrapping to pay for.
_CROWD = 8


class Piece(NamedTuple):
    """A piece with the same `id` as before is the same piece. One with an `effect` is a key."""

    id: Hashable
    box: Box
    face: Face
    spoken: str = ""
    effect: Any = None
    meaning: Hashable = None  # a key whose meaning has changed counts as one that has just come


class Layer(NamedTuple):
    """Pieces that tend to change together. Keys must lie inside its box. A new one lies on top."""

    name: str
    box: Box
    pieces: Sequence[Piece]
    read_aloud: bool = False  # whenever it changes


class Keys(Protocol):
    """What a key's effect does."""

    def in_turn(self, effect_now: Callable[[], Any]) -> object:
        """Once earlier taps are answered, does what the key does then. It has None if it went."""

    def in_browser(self, effect: Any) -> ft.ClientAction | None:
        """What must be done in the tap itself. It is asked once, as the key appears."""


def still(layer: Layer) -> ft.Control:
    """A layer with no keys, as a picture on a page."""
    painted: list[ft.Control] = []
    for piece in layer.pieces:
        box = piece.box
        holder = Area(left=box.x, top=box.y, width=box.width, height=box.height)
        piece.face.paint(holder, box, piece.spoken)
        painted.append(holder)
    return ft.Stack(painted, width=layer.box.width, height=layer.box.height)


class _Holder(Area):
    still = False

    def is_isolated(self) -> bool:
        """Flet does not look inside an isolated control for changes."""
        return self.still


class _PieceView:
    def __init__(self, piece: Piece, keys: Keys, *, crowded: bool) -> None:
        self._surface = current.get()
        self._keys = keys
        self.piece = piece
        self._painted = None
        self.control = _Holder()
        self._face: Area = self.control
        self._clock: KeyClock | None = None
        self.gone = False
        # Only real buttons are reached by Tab and lit by a pointer, and they are slower.
        self._is_a_button = self._surface.keyboard or self._surface.is_wide
        if piece.effect is not None and crowded and not self._is_a_button:
            self.control.on_click = self._tap
            self.control.action = keys.in_browser(piece.effect)
        elif piece.effect is not None:
            self._face = Area()
            self.control.content = self._as_key(self._face)

    def show(self, piece: Piece, origin: Box) -> bool:
        """True where anything about it had to change."""
        before = self.piece
        self.piece = piece
        box = piece.box
        if piece.effect is not None:
            moved_or_new = (before.box, before.meaning) != (box, piece.meaning)
            if moved_or_new or self._clock is None:
                self._clock = self._surface.guard.new_key()
        look: Any = piece.face, box.width, box.height, piece.spoken
        place = box.x - origin.x, box.y - origin.y, box.width, box.height
        holder = self.control
        holder.still = look == self._painted
        if not holder.still:
            self._painted = look
            piece.face.paint(self._face, box, piece.spoken)
        stays = (holder.left, holder.top, holder.width, holder.height) == place
        holder.left, holder.top, holder.width, holder.height = place
        return not (holder.still and stays)

    def _as_key(self, face: Area) -> ft.BaseControl:
        in_browser = self._keys.in_browser(self.piece.effect)
        if self._is_a_button:
            bare = palette().bare
            lit = palette().ink
            button = pressable(face, None, bare, ft.Padding(), "", in_browser, rim=2, hovered=lit)
            button.on_click = self._tap
            button.disabled = False
            return button
        face.on_click = self._tap
        face.action = in_browser
        return Spoken(content=face, button=True, container=True)

    async def _tap(self) -> None:
        effect_now = partial(self._effect_if_still, self.piece.spoken)
        await self._surface.act(partial(self._keys.in_turn, effect_now), self._clock)

    def _effect_if_still(self, spoken: str) -> Any:
        return None if self.gone or self.piece.spoken != spoken else self.piece.effect


class _LayerView:
    def __init__(self, layer: Layer, keys: Keys) -> None:
        self._keys = keys
        self._pieces: dict[Hashable, _PieceView] = {}
        self._overlay = Overlay()
        self._spoken = Spoken(self._overlay, container=True, live_region=layer.read_aloud)
        self.control = _Holder(self._spoken)

    def show(self, layer: Layer) -> None:
        views: dict[Hashable, _PieceView] = {}
        changed = False
        crowded = sum(piece.effect is not None for piece in layer.pieces) >= _CROWD
        for piece in layer.pieces:
            identity = piece.id, type(piece.face), piece.effect is None, crowded
            view = views[identity] = self._pieces.get(identity) or _PieceView(
                piece, self._keys, crowded=crowded
            )
            changed |= view.show(piece, layer.box)
        if list(views) != list(self._pieces):
            for gone in self._pieces.keys() - views.keys():
                self._pieces[gone].gone = True
            controls: list[ft.BaseControl] = [view.control for view in views.values()]
            if views.keys().isdisjoint(self._pieces):  # spares Flet its search for moved pieces
                self._overlay = self._spoken.content = Overlay(controls)
            else:  # in place, or Flet would send each new piece twice
                self._overlay.controls[:] = controls
            changed = True
        self._pieces, holder = views, self.control
        holder.left, holder.top, holder.width, holder.height = layer.box
        holder.still = not changed


class Scene:
    """Each `show` must be followed by an update, which then sends one message."""

    def __init__(self, width: float, height: float, keys: Keys) -> None:
        self._keys = keys
        self._layers: dict[str, _LayerView] = {}
        self.control = ft.Stack(width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)

    def show(self, layers: Sequence[Layer]) -> None:
        """A layer that has gone stays as an empty one, or the client would draw all again."""
        wanted = {layer.name: layer for layer in layers if layer.pieces}
        for name, layer in wanted.items():
            if name not in self._layers:
                self._layers[name] = _LayerView(layer, self._keys)
                self.control.controls.append(self._layers[name].control)
        for name, view in self._layers.items():
            view.show(wanted.get(name) or Layer(name, Box(0, 0, 0, 0), ()))
