"""What a screen of the book says before there is anything in it."""

from functools import partial

import flet as ft

from companion.ui.settings.backups import load_sample
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button
from companion.ui.widgets.text import on_slate
from companion.words.language import _


def nothing_yet(window: Window, title: str, what_will_come: str) -> list[ft.Control]:
    return [
        on_slate(title, what_will_come),
        main_button(_("Start a game"), window.going(routes.Home())),
        button(_("Look at a sample season"), partial(load_sample, window)),
    ]
