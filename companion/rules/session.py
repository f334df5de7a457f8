"""A session of either game: how it starts, and who owes whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.games import rules_for
from companion.rules.settling import Transfer, settle
from companion.rules.sheet import SheetDeal
from companion.rules.table import Game, Rules, Table


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a session has before its first entry."""

    preset: str  # only a label: `rules` is the session's own copy
    rules: Rules
    players: int
    dealer: int = 0
    score: tuple[int, ...] = ()

    @property
    def game(self) -> Game:
        return self.rules.game

    def sit_down(self) -> Table:
        """The table before the first entry."""
        table: Table = rules_for(self.game).sit_down(
            self.rules, self.players, self.dealer, self.score
        )
        return table


class PlayedGame(NamedTuple):
    """One game of a session."""

    pages: Sequence[SheetDeal[Table]]
    table: Table  # its latest


def games_in(sheet: Sequence[SheetDeal[Table]], latest: Table) -> list[PlayedGame]:
    games = rules_for(latest.game).games(sheet)
    return [PlayedGame(pages, pages[-1].table if pages else latest) for pages in games]


def transfers(table: Table) -> list[Transfer[int]]:
    """Nobody can settle while chips lie on the table."""
    return [] if table.on_table else settle(table.net)


def latest_win(games: Sequence[PlayedGame]) -> PlayedGame | None:
    won = (game for game in reversed(games) if rules_for(game.table.game).result(*game).games)
    return next(won, None)
