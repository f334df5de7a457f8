"""Options as text, and the presets that come with the app."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from companion.notation.text import excerpt, read_number
from companion.notation.values import RANKS, read_cards
from companion.paths import SEEDS
from companion.problem import Problem
from companion.rules.all_fours import options as all_fours
from companion.rules.cards import RANK_LETTERS, Card
from companion.rules.newmarket import options as newmarket
from companion.rules.session import Game, Rules
from companion.words.language import _

Options = Mapping[str, str]


class Option(NamedTuple):
    words: tuple[str, ...] = ()
    least: int | None = None  # None where it takes no number


_YES_NO = Option(("yes", "no"))
_NUMBER = Option(least=0)

OPTIONS = {
    Game.ALL_FOURS: {
        "target": Option(least=1),
        "kicks": Option(),
        "kick-same-suit": _YES_NO,
        "low": Option(("holder", "captor")),
        "hang-jack": _NUMBER,
        "game-point": _NUMBER,
        "game-tie": Option(("nobody", "non-dealer")),
        "all-four": _NUMBER,
        "gift-can-win": _YES_NO,
        "undertrump": _YES_NO,
        "discard": _YES_NO,
        "renege": Option(("game",), 0),
        "trump-renege": Option(("same", "game")),
        "misdeal": _NUMBER,
        "match": _NUMBER,
        "wager": _NUMBER,
        "direction": Option(("clockwise", "anticlockwise")),
    },
    Game.NEWMARKET: {
        "boodle": Option(),
        "ante": Option(("once", "every-deal")),
        "stake": _NUMBER,
        "dealer-stake": Option(("same",), 0),
        "kitty": _NUMBER,
        "per-card": _NUMBER,
        "dead-hand": _YES_NO,
        "first-lead": Option(("eldest", "diamond")),
        "after-stop": Option(("suit", "colour", "any")),
        "ace": Option(("high", "low")),
        "chips": _NUMBER,
    },
}


@cache
def presets(game: Game) -> dict[str, Options]:
    """By name, the default first."""
    given = tomllib.loads((SEEDS / "presets.toml").read_text(encoding="utf-8"))[game]
    default = next(iter(given.values()))
    return {name: default | changes for name, changes in given.items()}


def default_preset(game: Game) -> str:
    return next(iter(presets(game)))


def read_rules(game: Game, options: Options) -> Rules:
    texts = {**presets(game)[default_preset(game)], **options}
    values = {name.replace("-", "_"): read_option(game, name, texts[name]) for name in texts}
    return all_fours.Rules(**values) if game is Game.ALL_FOURS else newmarket.Rules(**values)


def write_rules(rules: Rules) -> dict[str, str]:
    game = Game.ALL_FOURS if isinstance(rules, all_fours.Rules) else Game.NEWMARKET
    return {name: _write(name, getattr(rules, name.replace("-", "_"))) for name in OPTIONS[game]}


def read_option(game: Game, name: str, text: str) -> Any:
    if name not in OPTIONS[game]:
        words = _("'{name}' is not an option of {game}. The options are: {options}.")
        options = ", ".join(OPTIONS[game])
        raise Problem(words.format(name=excerpt(name), game=game, options=options))
    if name == "kicks":
        return _read_kicks(text)
    if name == "boodle":
        return _read_boodle(text)
    option, word = OPTIONS[game][name], text.strip().lower()
    if word in option.words:
        return word == "yes" if option is _YES_NO else word
    if option.least is not None and re.search("[0-9]", word):
        return read_number(word, option.least)
    takes = [*option.words, *([] if option.least is None else [_("a number")])]
    words = _("'{text}' is not a value of {name}. It takes: {values}.")
    raise Problem(words.format(text=excerpt(text), name=name, values=", ".join(takes)))


def _write(name: str, value: Any) -> str:
    if name == "kicks":
        return " ".join(f"{RANK_LETTERS[rank]}={points}" for rank, points in value) or "none"
    if name == "boodle":
        return " ".join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _read_kicks(text: str) -> tuple[tuple[int, int], ...]:
    if text.strip().lower() == "none":
        return ()
    kicks: dict[int, int] = {}
    for word in re.sub(" ?= ?", "=", text.upper().replace(",", " ")).split() or [""]:
        letter, equals, points = word.partition("=")
        if not equals or letter not in RANKS or RANKS[letter] in kicks:
            raise Problem(_("Write each kick once, like A=1 6=2 J=3, or write none."))
        kicks[RANKS[letter]] = read_number(points)
    return tuple((rank, points) for rank, points in kicks.items() if points)


def _read_boodle(text: str) -> tuple[Card, ...]:
    cards = read_cards(text)
    if len(cards) != 4 or len(set(cards)) != 4:
        raise Problem(_("The boodle is four different cards, such as AH KD QS JC."))
    return cards
