"""All Fours, as `words.games` asks for it."""

from companion.words.all_fours.entries import entry_words, news, tap_words
from companion.words.all_fours.refusals import FACTS, REFUSALS
from companion.words.all_fours.rulebook import in_a_line, rulebook
from companion.words.all_fours.rulings import evidence, ruling_title
from companion.words.all_fours.sheet import (
    at_a_glance,
    games_won,
    highlights,
    lines,
    outcome,
    result_line,
    share_out,
    standing,
)

__all__ = [
    "FACTS",
    "REFUSALS",
    "at_a_glance",
    "entry_words",
    "evidence",
    "games_won",
    "highlights",
    "in_a_line",
    "lines",
    "news",
    "outcome",
    "result_line",
    "rulebook",
    "ruling_title",
    "share_out",
    "standing",
    "tap_words",
]
