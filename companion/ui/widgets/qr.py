"""A QR code."""

import io

import flet as ft
import segno

from companion.words.language import _


def qr_code(words: str, size: float) -> ft.Control:
    """With the least error correction, as a screen has no creases and larger dots scan better."""
    picture = io.BytesIO()
    segno.make_qr(words, error="l").save(picture, kind="png", scale=8)
    image = ft.Image(
        picture.getvalue(), width=size, height=size, border_radius=10, semantics_label=_("QR code")
    )
    return ft.Container(image, alignment=ft.Alignment.CENTER)
