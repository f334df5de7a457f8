"""Each country's currency, and the sign that people there type for it."""

import tomllib
from collections.abc import Sequence
from functools import cache

from companion.paths import SEEDS


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((SEEDS / "currencies.toml").read_text(encoding="utf-8"))


def of_a_device(locales: Sequence[tuple[str, str]]) -> str:
    """Goes by the first language and its country. English with no country tells nothing."""
    countries, languages = _tables()["countries"], _tables()["languages"]
    for language, country in locales:
        said = (its for other, its in locales if other == language and its)
        home = country or next(said, "" if language == "en" else languages.get(language, ""))
        if home in countries:
            return countries[home]
    return "GBP"


def sign_of(currency: str) -> str | None:
    return _tables()["signs"].get(currency)
