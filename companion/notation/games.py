"""Where the notation picks the game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from companion.notation.all_fours import game as all_fours
from companion.notation.newmarket import game as newmarket
from companion.notation.readers import Reader
from companion.rules.all_fours import game as all_fours_rules
from companion.rules.events import Event, Events
from companion.rules.newmarket import game as newmarket_rules
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Result
from companion.rules.table import Game, Rules, T
from companion.words.names import Names

R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)


class GameNotation(Protocol[R_contra, T]):
    """What the `game` module in each game's folder provides."""

    @property
    def READERS(self) -> Mapping[str, Reader]:
        """By keyword."""

    def write_event(self, event: Event, names: Sequence[str]) -> str: ...
    def merged(self, events: Iterable[Event], players: int) -> list[Event]:
        """The same entries in fewer lines, for a person to read."""

    def card_by_card(self, event: Event) -> Events:
        """A line as the taps that `merged` would gather into it."""

    def read_score(self, text: str, rules: R_contra, players: int) -> tuple[int, ...]: ...
    def score_json(self, sheet: Sequence[SheetDeal[T]], table: T, names: Names) -> dict[str, Any]:
        """The game's own keys in `chalk score --json`."""

    def history_json(self, result: Result) -> dict[str, Any]:
        """The game's own keys in `chalk history --json`."""


_ALL_FOURS: GameNotation[all_fours_rules.Rules, all_fours_rules.Table] = all_fours
_NEWMARKET: GameNotation[newmarket_rules.Rules, newmarket_rules.Table] = newmarket
_GAMES: dict[Game, GameNotation[Any, Any]] = {
    Game.ALL_FOURS: _ALL_FOURS,
    Game.NEWMARKET: _NEWMARKET,
}


def notation_for(game: Game) -> GameNotation[Any, Any]:
    return _GAMES[game]
