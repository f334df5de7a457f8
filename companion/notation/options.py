"""Options as text, and the presets that come with the app."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from companion.notation.text import excerpt, read_number
from companion.notation.values import RANKS, read_cards, write_cards
from companion.paths import SEEDS
from companion.problem import Problem
from companion.rules.cards import RANK_LETTERS, Card
from companion.rules.games import rules_for
from companion.rules.options import Choice, FourCards, Number, Option, PointsByRank, YesNo, declared
from companion.rules.table import Game, Rules
from companion.words.language import _

Options = Mapping[str, str]

# Up to format 3 these presets left these options at their defaults.
_AMENDED = {
    "trinidad": ("misdeal", "misdeal-passes"),
    "tobago": ("misdeal", "misdeal-passes"),
    "seven-up": ("strict-renege",),
}


@cache
def options_of(game: Game) -> dict[str, Option]:
    """By their spelling."""
    return {option.name: option for option in declared(rules_for(game).Rules).values()}


@cache
def presets(game: Game) -> dict[str, Options]:
    """By name, the default first, and each with every option."""
    given = tomllib.loads((SEEDS / "presets.toml").read_text(encoding="utf-8"))[game]
    defaults = write_rules(rules_for(game).Rules())
    return {name: defaults | changes for name, changes in given.items()}


def before_amendment(game: Game, preset: str) -> Options:
    """A preset as it was when earlier releases read a typed file."""
    defaults = write_rules(rules_for(game).Rules())
    return {**presets(game)[preset], **{name: defaults[name] for name in _AMENDED.get(preset, ())}}


def for_a_new_table(preset: str, played_by: Rules) -> dict[str, str]:
    """A table that played by a preset goes on by that preset as it is today."""
    played = write_rules(played_by)
    game = played_by.game
    amended = _AMENDED.get(preset, ()) if preset in presets(game) else ()
    if all(played[name] == before_amendment(game, preset)[name] for name in amended):
        played.update({name: presets(game)[preset][name] for name in amended})
    return played


def default_preset(game: Game) -> str:
    return next(iter(presets(game)))


def read_rules(game: Game, options: Options) -> Rules:
    """An option that is not given has its default."""
    make: type[Rules] = rules_for(game).Rules
    fields = {option.name: field for field, option in declared(make).items()}
    values = {name: read_option(game, name, text) for name, text in options.items()}
    return make(**{fields[name]: value for name, value in values.items()})


def write_rules(rules: Rules) -> dict[str, str]:
    return {
        option.name: write_option(option, getattr(rules, field))
        for field, option in declared(type(rules)).items()
    }


def for_a_file(rules: Rules) -> dict[str, str]:
    """So that a session of the earlier options is written, and known, as it always was."""
    usual = write_rules(type(rules)())
    declared_as = options_of(rules.game)
    written = write_rules(rules).items()
    return {n: value for n, value in written if not declared_as[n].later or value != usual[n]}


def are_spelt_out(game: Game, given: Options) -> bool:
    """As in an export, which needs no preset to fill them in."""
    return all(name in given or option.later for name, option in options_of(game).items())


def read_option(game: Game, name: str, text: str) -> Any:
    options = options_of(game)
    word = text.strip().lower()
    match options.get(name):
        case PointsByRank():
            return _read_kicks(text)
        case FourCards():
            return _read_boodle(text)
        case YesNo():
            return _one_of(["yes", "no"], name, text) == "yes"
        case Choice(words=words):
            return _one_of(list(words), name, text)
        case Number(least=least) if re.search("[0-9]", word):
            return read_number(word, least)
        case Number(instead=instead):
            return _one_of([instead[0]] if instead else [], name, text, _("a number"))
    unknown = _("'{name}' is not an option of {game}. The options are: {options}.")
    raise Problem(unknown.format(name=excerpt(name), game=game, options=", ".join(options)))


def write_option(option: Option, value: Any) -> str:
    match option:
        case PointsByRank():
            return " ".join(f"{RANK_LETTERS[rank]}={points}" for rank, points in value) or "none"
        case FourCards():
            return write_cards(value)
        case YesNo():
            return "yes" if value else "no"
    return str(value)


def _one_of(words: list[str], name: str, text: str, *also_takes: str) -> str:
    if (word := text.strip().lower()) in words:
        return word
    wrong = _("'{text}' is not a value of {name}. It takes: {values}.")
    takes = ", ".join([*words, *also_takes])
    raise Problem(wrong.format(text=excerpt(text), name=name, values=takes))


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
