"""The rules of either game, as a table plays them."""

from companion.rules.money import Money
from companion.rules.table import Rules
from companion.words.games import words_for
from companion.words.lines import Section


def rulebook(rules: Rules, chip: Money | None = None) -> list[Section]:
    sections = words_for(rules.game).rulebook(rules, chip)
    return [section._replace(lines=list(filter(None, section.lines))) for section in sections]


def in_a_line(rules: Rules, chip: Money | None = None) -> str:
    """The options that matter most."""
    return words_for(rules.game).in_a_line(rules, chip)
