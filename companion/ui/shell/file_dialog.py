"""The system's dialog for saving or picking a file, which a Linux computer may lack."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import flet as ft

from companion.paths import built_for
from companion.problem import Problem
from companion.words.language import _

_FAILED = "the file dialog has failed"


@contextmanager
def naming_what_it_needs(page: ft.Page) -> Iterator[None]:
    """A client that has once failed to reach D-Bus never answers again, so it is not asked."""
    if page.session.store.get(_FAILED):
        raise _no_dialog()
    try:
        yield
    except RuntimeError as error:
        if page.platform is not ft.PagePlatform.LINUX:
            raise
        logging.getLogger(__name__).warning("No file dialog: %s", error)
        page.session.store.set(_FAILED, value=True)
        raise _no_dialog() from None


def _no_dialog() -> Problem:
    words = _(
        "No file dialog could be opened. Install D-Bus and xdg-desktop-portal-gtk and start"
        " Chalk again."
    )
    instead = _("Or use it in a browser, with “chalk serve”.")
    return Problem(words if built_for() else f"{words} {instead}")
