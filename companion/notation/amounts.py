"""Money as people type it."""

import re

from companion.notation.currencies import sign_of
from companion.notation.text import MAX_NUMBER, excerpt
from companion.problem import Problem
from companion.rules.money import CHIPS, Money, decimals
from companion.words.language import _

MAX_PAYMENT = 10**12

_AMOUNT = re.compile(r"([^\d\s.,+-]*) ?([0-9]*)(?:[.,]([0-9]+))? ?([^\d\s.,+-]*|:-)")
_AS_WE_WRITE_IT = re.compile(r"[0-9]+[.,][0-9]{2} [A-Z]{3}")
_NAMES = {
    "GBP": "£ POUND POUNDS PUND",
    "EUR": "€ EURO EUROS",
    "USD": "$ US$",
    "TTD": "TT$",
    "SEK": "KR KRONA KRONOR :-",
    "JPY": "¥ YEN",
    CHIPS: "CHIP CHIPS MARK MARKER",
}
_CODES = {name: code for code, names in _NAMES.items() for name in names.split()}
_HUNDREDTHS = {"P": "GBP", "PENCE": "GBP", "PENNY": "GBP", "ÖRE": "SEK", "ORE": "SEK"}
_SIGNS = {
    **dict.fromkeys(["KRONA", "KRONOR", "KRONER", ":-", "ÖRE", "ORE"], "KR"),
    **dict.fromkeys(["POUND", "POUNDS", "PUND"], "£"),
}
# Any code is taken in capitals. In small letters only these are, since others may be words.
_COMMON = "AUD BBD CAD CHF DKK EUR GBP GYD ISK JMD JPY NOK NZD SEK TTD USD XCD"


def read_money(
    text: str, currency: str | None = None, most: int = MAX_NUMBER, signs_of: str | None = None
) -> Money:
    """Reads such as `0.10 GBP`, `0,50 kr`, `£1` or `10p`. `currency` serves where none is named.

    A sign that several currencies have is read as `currency`, or else as `signs_of`, if it fits.
    """
    text = text.strip()
    found = _AMOUNT.fullmatch(text) if len(text) < 50 else None
    if not found or not (found[2] or found[3]) or (found[1] and found[4]):
        words = _("'{text}' is not an amount. Write it like 0.10 GBP.")
        raise Problem(words.format(text=excerpt(text)))
    unit = found[1] or found[4]
    part = found[3] or ""
    table = currency or signs_of
    is_the_tables = table and sign_of(table) == _SIGNS.get(unit.upper(), unit.upper())
    if _AS_WE_WRITE_IT.fullmatch(text):  # whatever code a session was stored with
        code = unit
        places = decimals(unit)
    elif unit.upper() in _HUNDREDTHS:
        code = table if table and is_the_tables else _HUNDREDTHS[unit.upper()]
        places = 0
    else:
        code = table if table and is_the_tables else _currency(unit, currency)
        places = decimals(code)
    # Three decimals might be a thousands separator, so they are never trimmed away.
    if len(part) > places and (len(part) == 3 or part[places:].strip("0")):
        words = _("'{text}' has more decimals than the currency, which has {places}.")
        raise Problem(words.format(text=excerpt(text), places=places))
    minor = int((found[2] or "0") + part[:places].ljust(places, "0"))
    if minor > most * 10 ** decimals(code):
        raise Problem(_("A number is over the limit of 1,000,000."))
    return Money(minor, code)


def write_money(amount: Money) -> str:
    return f"{amount.figure} {amount.currency or 'chips'}"


def _currency(unit: str, usual: str | None) -> str:
    if not unit and usual is not None:
        return usual
    if unit.upper() in _CODES:
        return _CODES[unit.upper()]
    if re.fullmatch("[A-Z]{3}", unit) or unit.upper() in _COMMON.split():
        return unit.upper()
    raise Problem(_("Name the currency with its three capitals, such as GBP or SEK."))
