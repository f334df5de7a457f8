"""The rules of either game, as a table plays them."""

from companion.rules.table import Rules
from companion.words.games import words_for
from companion.words.lines import Section


def rulebook(rules: Rules) -> list[Section]:
    sections = words_for(rules.game).rulebook(rules)
    return [section._replace(lines=list(filter(None, section.lines))) for section in sections]


def in_a_line(rules: Rules) -> str:
    """The options that matter most."""
    return words_for(rules.game).in_a_line(rules)
