"""Cards, money and dates as people type them."""

import re
from collections.abc import Iterable
from datetime import datetime, tzinfo

from companion.notation.text import MAX_NUMBER, excerpt
from companion.problem import Problem
from companion.rules.cards import PACK, RANK_LETTERS, TEN, Card, Suit
from companion.rules.money import CHIPS, Money, decimals
from companion.words.language import _

RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢❤,", "SHCDSHCDH ", "\ufe0f\ufe0e")
CARDS = {letter + suit: Card(rank, suit) for letter, rank in RANKS.items() for suit in Suit}
_SIGNS = {"£": "GBP", "€": "EUR", "$": "USD", "TT$": "TTD", "KR": "SEK", "CHIPS": CHIPS}
_MONEY = re.compile(r"([^\d\s.,+-]*) ?([0-9]*)(?:[.,]([0-9]+))? ?([^\d\s.,+-]*)")


def in_letters(text: str) -> str:
    """In capitals, with letters for suit symbols and spaces for commas."""
    return text.upper().translate(_SYMBOLS)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_cards(text: str) -> tuple[Card, ...]:
    words = re.sub(r"(?<=\S) (?=[SHCD]\b)", "", in_letters(text)).split()
    for word in words[: len(PACK) + 1]:
        if word not in CARDS:
            raise not_a_card(word)
    if len(words) > len(PACK):
        raise Problem(_("That is more cards than the pack holds."))
    return tuple(CARDS[word] for word in words)


def read_some_cards(text: str) -> tuple[Card, ...]:
    if cards := read_cards(text):
        return cards
    raise Problem(_("A card is missing. Write rank and suit, such as AH or 10S."))


def read_suit(text: str) -> Suit:
    word = in_letters(text).strip()
    for suit in Suit:
        if word in (suit.value, suit.name):
            return suit
    raise Problem(_("'{text}' is not a suit. Write S, H, C or D.").format(text=excerpt(text)))


def read_money(text: str, currency: str | None = None, most: int = MAX_NUMBER) -> Money:
    """Such as `0.10 GBP`, `0,50 kr` or `£1`. `currency` serves where the text names none."""
    found = _MONEY.fullmatch(text.strip().upper()) if len(text) < 50 else None
    if not found or not (found[2] or found[3]) or (found[1] and found[4]):
        words = _("'{text}' is not an amount. Write it like 0.10 GBP.")
        raise Problem(words.format(text=excerpt(text)))
    unit = found[1] or found[4]
    code = _SIGNS.get(unit, unit) if unit else currency
    if code is None or not re.fullmatch("([A-Z]{3})?", code):
        raise Problem(_("Name the currency with its three letters, such as GBP or SEK."))
    places, part = decimals(code), found[3] or ""
    # Three decimals might be a thousands separator, so they are never trimmed away.
    if len(part) > places and (len(part) == 3 or part[places:].strip("0")):
        words = _("'{text}' has more decimals than the currency, which has {places}.")
        raise Problem(words.format(text=excerpt(text), places=places))
    minor = int((found[2] or "0") + part[:places].ljust(places, "0"))
    if minor > most * 10**places:
        raise Problem(_("A number is over the limit of 1,000,000."))
    return Money(minor, code)


def write_money(amount: Money) -> str:
    return f"{amount.figure} {amount.currency or 'chips'}"


def read_moment(text: str) -> datetime:
    try:
        # A bare date means that day, not the small hours of the evening before.
        full = text if ":" in text else text + " 12:00"
        when = datetime.fromisoformat(re.sub(r" (?=[+-]\d|Z$)", "", full.upper()))
        if not 1900 <= when.year <= 2999:
            raise ValueError(text)
        return when if when.tzinfo else when.replace(tzinfo=_local_zone(when))
    except ValueError:
        words = _("'{text}' is not a date. Write it like 2026-03-06 21:30 -04:00.")
        raise Problem(words.format(text=excerpt(text))) from None


def _local_zone(when: datetime) -> tzinfo | None:
    # Windows knows no offsets from before 1970.
    return max(when, datetime(1971, 1, 1)).astimezone().tzinfo


def not_a_card(word: str) -> Problem:
    words = _("'{text}' is not a card. Write rank and suit, such as AH or 10S.")
    return Problem(words.format(text=excerpt(word)))
