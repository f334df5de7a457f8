"""Where the rules pick the game. Only the one in play is imported."""

from collections.abc import Container, Iterable, Sequence
from functools import cache
from typing import Any, Protocol, TypeVar

from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Contest, Figure, Figures, Result
from companion.rules.table import Game, Rules, T

R = TypeVar("R", bound=Rules)


class GameRules(Protocol[R, T]):
    """What the `game` module in each game's folder provides."""

    @property
    def PLAYERS(self) -> range: ...
    @property
    def Rules(self) -> type[R]: ...
    @property
    def FIGURES(self) -> Container[Figure]:
        """Those that this game counts for each player."""

    @property
    def BY_PLACES(self) -> bool:
        """A player's record is whom they finished ahead of, and not the games that they won."""

    def sit_down(self, rules: R, players: int, dealer: int, score: tuple[int, ...]) -> T: ...
    def sides_for(self, players: int) -> int:
        """A seat's side is `seat % sides`."""

    def figures(self, sheet: Sequence[SheetDeal[T]], table: T) -> Figures:
        """What the session adds to its players' records."""

    def result(self, sheet: Sequence[SheetDeal[T]], table: T) -> Result: ...
    def games(self, sheet: Sequence[SheetDeal[T]]) -> Sequence[Sequence[SheetDeal[T]]]:
        """The pages of each game begun. There is always one."""

    def contests(self, result: Result) -> list[Contest]: ...
    def chips_won(self, result: Result, seat: int) -> int:
        """Nothing until they are owed."""

    def match_marks(self, page: SheetDeal[T]) -> Iterable[tuple[bool, int]]:
        """What a deal adds to a league match: whether each is a bullseye, and for which side."""


@cache
def rules_for(game: Game) -> GameRules[Any, Any]:
    """Each is spelt out, so that mypy holds it to its own types."""
    match game:
        case Game.ALL_FOURS:
            from companion.rules.all_fours import game as all_fours

            for_all_fours: GameRules[all_fours.Rules, all_fours.Table] = all_fours
            return for_all_fours
        case Game.NEWMARKET:
            from companion.rules.newmarket import game as newmarket

            for_newmarket: GameRules[newmarket.Rules, newmarket.Table] = newmarket
            return for_newmarket
