"""A QR code."""

import io
from functools import lru_cache

import flet as ft
import segno

from companion.words.language import _


def qr_code(words: str, size: float) -> ft.Control:
    image = ft.Image(
        _picture(words),
        width=size,
        height=size,
        fit=ft.BoxFit.CONTAIN,
        border_radius=10,
        semantics_label=_("QR code"),
        gapless_playback=True,  # no blink between two that are shown in turn
    )
    return ft.Container(image, alignment=ft.Alignment.CENTER)


@lru_cache(maxsize=8)  # a phone is slow to make one, and parts come round again
def _picture(words: str) -> bytes:
    """With the least error correction, as a screen has no creases and larger dots scan better."""
    picture = io.BytesIO()
    segno.make_qr(words, error="l").save(picture, kind="png", scale=8)
    return picture.getvalue()
