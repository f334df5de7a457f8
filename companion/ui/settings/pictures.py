"""A picture on the screen, with the key that shares it."""

from functools import partial
from typing import NamedTuple

import flet as ft

from companion.services.store.clock import now
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import main_button
from companion.ui.widgets.slate_picture import Capture
from companion.words.language import _


class Picture(NamedTuple):
    """What is drawn, what that says, and the line that is sent with it."""

    drawn: ft.Stack
    spoken: str
    line: str


def to_share(window: Window, picture: Picture) -> tuple[ft.Control, ft.Control]:
    drawn, spoken, line = picture
    shot = ft.Screenshot(drawn)
    size = drawn.width or 1, drawn.height or 1
    what = repr((spoken, line, size, len(drawn.controls), window.text_scale))
    capture = window.draft(partial(Capture, *size), what)
    # A share sheet opens only soon after a tap, so the picture must be ready by then.
    window.actions.later(partial(capture.prepare, shot))

    async def share() -> None:
        name = f"chalk-{now():%Y-%m-%d}.png"
        await window.device.share_file(name, await capture.png(shot), "image/png", line)

    shown = ft.Semantics(
        content=shot, label=spoken, image=True, exclude_semantics=True, container=True
    )
    centred = ft.Container(shown, alignment=ft.Alignment.CENTER)
    return centred, main_button(_("Share the picture"), share)
