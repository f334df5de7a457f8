"""Advice for a link that opened in a browser whose book the installed app never sees."""

import re
from functools import partial

import flet as ft

from companion.services.files.unsaved import version_of_scores
from companion.ui.exchange import links
from companion.ui.shell.host import BrowserHost
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, copy_button
from companion.ui.widgets.text import panel, text
from companion.words.language import _

# Facebook and Messenger, Instagram, and Android's WebView, which some apps rid of its "wv".
_INSIDE_AN_APP = re.compile(r"FBAN|FBAV|FB_IAB|Instagram|; wv\)|Version/[0-9.]+ Chrome/")


def advice(window: Window, code: str) -> ft.Control | None:
    host = window.context.host
    if host is None or host.installed:
        return None
    if (how := _how_to_move(host)) is None:
        return _to_the_app(window, host, code)
    return panel(
        text(_("Is Chalk on your home screen?"), 18, bold=True),
        text(how),
        copy_button(_("Copy the code"), code, partial(window.notice, _("Copied"))),
    )


def _to_the_app(window: Window, host: BrowserHost, code: str) -> ft.Control | None:
    """Somebody who has the Android package has kept no score in the browser."""
    if "Android" not in host.user_agent or version_of_scores(window.repository):
        return None
    opening = ft.OpenUrl(links.link_to_the_app(code), target=ft.UrlTarget.SELF)
    return button(_("I have the Android app: open it there"), lambda: None, in_browser=opening)


def _how_to_move(host: BrowserHost) -> str | None:
    if _INSIDE_AN_APP.search(host.user_agent):
        return _(
            "This link opened inside another app, which keeps a book of its own. "
            "Copy the code, open Chalk as you usually do, and choose Receive and then Paste."
        )
    if host.on_iphone:
        return _(
            "Links open in Safari, which keeps a book of its own. "
            "Copy the code, open Chalk from the home screen, and choose Receive and then Paste."
        )
    return None
