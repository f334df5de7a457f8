"""The way between the main screens: a bar on a phone, a rail on a wide window."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.marking import N_
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import CLEAR, Look
from companion.words.language import _

RAIL = 92  # its width

_PLACES: dict[Route, tuple[str, str]] = {
    routes.Home(): ("♠", N_("Play")),
    routes.History(): ("☰", N_("History")),
    routes.Players(): ("★", N_("Players")),
    routes.Tab(): ("⇄", N_("Tab")),
    routes.Competitions(): ("♛", N_("League")),
    routes.More(): ("⋯", N_("More")),
}


def main_bar(
    steps: Sequence[Route], going: Callable[[Route], Action], *, has_league: bool, upright: bool
) -> ft.Control:
    """League is under More until a group has a competition."""
    here = next(step for step in reversed(steps) if step in _PLACES)
    places = dict(_PLACES)
    if not has_league:
        del places[routes.Competitions()]
    lit = here if here in places else routes.More()
    keys = [
        _key(glyph, _(name), going(route), chosen=route == lit)
        for route, (glyph, name) in places.items()
    ]
    if upright:
        stretch = ft.CrossAxisAlignment.STRETCH
        rail = ft.Column(keys, spacing=4, horizontal_alignment=stretch, scroll=ft.ScrollMode.AUTO)
        return ft.Container(rail, width=RAIL, padding=6, bgcolor=palette().idle)
    for key in keys:
        key.expand = True
    return ft.Container(ft.Row(keys, spacing=0), padding=4, bgcolor=palette().idle)


def _key(glyph: str, name: str, action: Action, *, chosen: bool) -> ft.Control:
    ink = palette().ink if chosen else palette().soft
    spoken = _("{label}, chosen").format(label=name) if chosen else name
    lines: list[ft.Control] = [
        text(glyph, capped(22, 1), ink, font="DejaVu Sans"),
        text(name, capped(13, 1), ink, bold=chosen, lines=1),
    ]
    shown = ft.Column(
        lines, spacing=3, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )
    inside = ft.Semantics(content=shown, label=spoken, exclude_semantics=True)
    look = Look(palette().key if chosen else CLEAR, ink)
    return pressable(inside, action, look, ft.Padding(0, 8, 0, 7), name)
