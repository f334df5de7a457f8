"""How a session came out: a line for a list, highlights, and a summary for a chat."""

from collections.abc import Sequence
from datetime import date

from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Result
from companion.rules.table import Table
from companion.words import sheet
from companion.words.forms import day
from companion.words.games import words_for
from companion.words.lines import Headline, Placing
from companion.words.names import Names


def result_line(result: Result, names: Names) -> str:
    return words_for(names.game).result_line(result, names)


def headline(result: Result, names: Names) -> Headline:
    if not result.net:  # it cannot be read
        return Headline(names.game, "", "", 0)
    return words_for(names.game).headline(result, names)


def by_game(result: Result, names: Names) -> list[tuple[Headline, str]]:
    """Returns a headline for each game, with the first player whom it names."""
    games = []
    for number, (winner, score) in enumerate(result.games):
        won = [int(side == winner) for side in range(len(score))]
        alone = result._replace(games=[(winner, score)], games_won=won)
        games.append((alone, names.at(result.lineup(number))))
    if not games or (any(result.score) and not result.is_just_won):
        games.append((result._replace(games=()), names))
    lines = ((headline(*game), game[1]) for game in games)
    return [(line, then[line.seat] if result.net else "") for line, then in lines]


def placings(result: Result, names: Names) -> list[Placing]:
    """None for a session that cannot be read."""
    return words_for(names.game).placings(result, names) if result.net else []


def facts(result: Result, names: Names) -> list[str]:
    return words_for(names.game).result_facts(result) if result.net else []


def highlights(pages: Sequence[SheetDeal[Table]], names: Names) -> list[str]:
    return words_for(names.game).highlights(pages, names)


def title(game: str, evening: date, place: str) -> str:
    return " · ".join(filter(None, [game, day(evening), place]))


def summary(
    heading: str, table: Table, names: Names, highlights: Sequence[str], owing: Sequence[str]
) -> str:
    """A whole session, to paste into a chat."""
    parts = [heading], sheet.outcome(table, names), highlights, owing
    return "\n\n".join("\n".join(part) for part in parts if part)
