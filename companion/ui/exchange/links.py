"""The address at which a group's phones have Chalk, and the keys that pass a text to a chat."""

from functools import partial

import flet as ft

from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, copying, main_button
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.theme import Look
from companion.words.language import _

APP = "chalk://app"  # as `deep_linking` in pyproject.toml has it


def site_address(window: Window) -> str:
    """Returns the site's own address, or else the one that the group was given, if any."""
    host = window.context.host
    return host.address if host else window.settings.get(_setting(window))


async def remember_address(window: Window, address: str) -> None:
    await window.settings.remember(_setting(window), address)


def _setting(window: Window) -> str:
    return f"address {window.own_group}"


def link_to(window: Window, code: str) -> str | None:
    address = site_address(window)
    return f"{address}#{routes.OpenedLink(code).path}" if address else None


def link_to_the_app(code: str) -> str:
    return APP + routes.OpenedLink(code).path


def for_a_chat(window: Window, code: str) -> str:
    """Returns a link, or with no address the code under a line that says what to do with it."""
    how = _("Copy this message. Then open Chalk, choose Receive, and tap Paste.")
    shown = link_to_the_app(code) if window.context.is_a_phone_app else code
    return link_to(window, code) or f"{how}\n{shown}"


def copy_key(window: Window, label: str, words: str, look: Look | None = None) -> ft.Control:
    return button(label, partial(window.notice, _("Copied")), look, in_browser=copying(words))


def share_key(window: Window, label: str, words: str, share: Action) -> ft.Control:
    """A served page shares only in the tap itself, and never hears what came of it."""
    if window.page.web and not window.context.host:
        return button(label, lambda: None, palette().accent, in_browser=ft.ShareText(words))
    return main_button(label, share)
