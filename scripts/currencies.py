"""Writes `seeds/currencies.toml` from Babel's copy of CLDR, which the app cannot carry."""

import json
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_currency_symbol, get_territory_currencies

TABLE = Path(__file__).resolve().parent.parent / "seeds" / "currencies.toml"


def tables() -> dict[str, dict[str, str]]:
    countries: dict[str, str] = {}
    signs: dict[str, str] = {}
    for country in sorted(get_global("territory_currencies")):
        for currency in get_territory_currencies(country)[:1]:
            countries[country] = currency
            if sign := _sign(currency, country):
                signs.setdefault(currency, sign)
    likely = sorted(get_global("likely_subtags").items())
    languages = {language: tag[-2:] for language, tag in likely if len(language) == 2}
    at_home = {language: country for language, country in languages.items() if country in countries}
    return {"countries": countries, "languages": at_home, "signs": dict(sorted(signs.items()))}


def _sign(currency: str, country: str) -> str | None:
    """Returns what people there type, which for J$ or A$ is the bare sign."""
    try:
        symbol = get_currency_symbol(currency, Locale.parse(f"und_{country}"))
    except (UnknownLocaleError, ValueError):
        return None
    shared = re.search("[$£¥]", symbol.replace("￥", "¥"))
    sign = shared[0] if shared else symbol.upper().rstrip(".")
    return sign if sign != currency and re.fullmatch(r"[^\s.\u200e\u200f]+", sign) else None


if __name__ == "__main__":
    lines = ["# Written by scripts/currencies.py, from Unicode's CLDR by way of Babel."]
    for name, table in tables().items():
        lines += ["", f"[{name}]"]
        lines += [
            f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()
        ]
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")
