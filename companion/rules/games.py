"""Where the rules pick the game."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from companion.rules.all_fours import game as all_fours
from companion.rules.newmarket import game as newmarket
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Contest, Figures, Result
from companion.rules.table import Game, Rules, T

R = TypeVar("R", bound=Rules)


class GameRules(Protocol[R, T]):
    """What the `game` module in each game's folder provides."""

    @property
    def PLAYERS(self) -> range: ...
    @property
    def Rules(self) -> type[R]: ...
    def sit_down(self, rules: R, players: int, dealer: int, score: tuple[int, ...]) -> T: ...
    def sides_for(self, players: int) -> int:
        """A seat's side is `seat % sides`."""

    def figures(self, sheet: Sequence[SheetDeal[T]], table: T) -> Figures:
        """What the session adds to its players' records."""

    def result(self, sheet: Sequence[SheetDeal[T]], table: T) -> Result: ...
    def contests(self, result: Result) -> list[Contest]: ...
    def chips_won(self, result: Result, seat: int) -> int:
        """Nothing until they are owed."""

    def match_marks(self, page: SheetDeal[T]) -> Iterable[tuple[bool, int]]:
        """What a deal adds to a league match: whether each is a bullseye, and for which side."""


# Spelt out, so that mypy holds each game to its own types.
_ALL_FOURS: GameRules[all_fours.Rules, all_fours.Table] = all_fours
_NEWMARKET: GameRules[newmarket.Rules, newmarket.Table] = newmarket
_GAMES: dict[Game, GameRules[Any, Any]] = {Game.ALL_FOURS: _ALL_FOURS, Game.NEWMARKET: _NEWMARKET}


def rules_for(game: Game) -> GameRules[Any, Any]:
    return _GAMES[game]
