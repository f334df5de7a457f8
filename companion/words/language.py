"""The language of the current screen. One server can speak several at once."""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "sv": "Svenska"}
LOCALE = Path(__file__).parent / "locale"

_language: ContextVar[str] = ContextVar("language", default="en")


def speak(code: str) -> None:
    """Chooses the language of what is said from here on, in this task."""
    _language.set(code if code in LANGUAGES else "en")


def language() -> str:
    return _language.get()


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("chalk", LOCALE, [code], fallback=True)


def _(text: str) -> str:
    return _catalogue(_language.get()).gettext(text) if text else ""


def ngettext(one: str, many: str, number: int) -> str:
    return _catalogue(_language.get()).ngettext(one, many, abs(number)).replace("{n}", str(number))


def pgettext(context: str, text: str) -> str:
    return _catalogue(_language.get()).pgettext(context, text)
