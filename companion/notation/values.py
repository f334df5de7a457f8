"""Cards as people type them."""

import re
from collections.abc import Iterable

from companion.notation.text import excerpt
from companion.problem import Problem
from companion.rules.cards import PACK, RANK_LETTERS, TEN, Card, Suit
from companion.words.language import _

RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢❤,", "SHCDSHCDH ", "\ufe0f\ufe0e")
_RANK_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_WORDS = {
    **{word: RANK_LETTERS[rank] for rank, word in enumerate(_RANK_WORDS.split(), 2)},
    **{word: suit.value for suit in Suit for word in (suit.name, suit.name.removesuffix("S"))},
    **dict.fromkeys(["THE", "OF", "AND"], ""),
}
_WORD = re.compile(r"\b[A-Z]{2,8}\b")
CARDS = {letter + suit: Card(rank, suit) for letter, rank in RANKS.items() for suit in Suit}


def in_letters(text: str) -> str:
    """In capitals, with letters for suit symbols and words, and spaces for commas."""
    return _WORD.sub(lambda word: _WORDS.get(word[0], word[0]), text.upper().translate(_SYMBOLS))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_cards(text: str) -> tuple[Card, ...]:
    words = re.sub(r"(?<=\S) {1,3}(?=[SHCD]\b)", "", in_letters(text)).split()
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
        if word == suit.value:
            return suit
    raise Problem(_("'{text}' is not a suit. Write S, H, C or D.").format(text=excerpt(text)))


def not_a_card(word: str) -> Problem:
    words = _("'{text}' is not a card. Write rank and suit, such as AH or 10S.")
    return Problem(words.format(text=excerpt(word)))
