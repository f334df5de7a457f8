"""The photo, with what was read marked on it."""

import flet as ft

from companion.services.camera.looks import Photo
from companion.services.camera.reading import Sighting
from companion.ui.camera.check import Check
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import text
from companion.ui.widgets.theme import Look
from companion.words.language import _
from companion.words.names import card_face

_TAG = 32, 18


def marked_photo(photo: Photo, check: Check, room: tuple[float, float]) -> ft.Control:
    scale = min(room[0] / photo.width, room[1] / photo.height)
    width = photo.width * scale
    height = photo.height * scale
    colours = palette()
    layers: list[ft.Control] = [
        ft.Image(photo.preview, width=width, height=height, border_radius=12)
    ]
    for mark, card in check.named.items():
        layers += _marked(mark, card_face(card), colours.card(card.suit), width, height)
    for doubt in check.doubts:
        layers += _marked(
            doubt.mark, card_face(doubt.mark.card) + "?", colours.warning, width, height
        )
    shown = ft.Semantics(
        content=ft.Stack(layers, width=width, height=height),
        label=_("The photo, with its cards marked"),
        image=True,
        exclude_semantics=True,
        container=True,
    )
    return ft.Container(shown, alignment=ft.Alignment.CENTER)


def _marked(
    mark: Sighting, label: str, look: Look, width: float, height: float
) -> list[ft.Control]:
    """A ring, with the tag above it so that the corner itself can be seen."""
    x = mark.x * width
    y = mark.y * height
    radius = max(7, 1.1 * mark.size * width)
    ring = ft.Container(
        left=x - radius,
        top=y - radius,
        width=2 * radius,
        height=2 * radius,
        border=ft.Border.all(2, palette().warning.ground if label.endswith("?") else "#2BB673"),
        border_radius=radius,
    )
    wide = _TAG[0] + 6 * (len(label) - 2)
    high = _TAG[1]
    tag = ft.Container(
        text(label, capped(13, 1), look.ink, bold=True, lines=1),
        left=min(max(0, x - wide / 2), width - wide),
        top=y - radius - high if y - radius > high else y + radius,
        width=wide,
        height=high,
        bgcolor=look.ground,
        border=ft.Border.all(1, look.ink),
        border_radius=6,
        alignment=ft.Alignment.CENTER,
    )
    return [ring, tag]
