"""How each player's evening went, in both games together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.games import rules_for
from companion.rules.statistics import Result
from companion.rules.table import Game


class Sitting(NamedTuple):
    """One of an evening's sessions."""

    game: Game
    seats: Sequence[str]
    result: Result


@dataclass
class Night:
    """One player's evening."""

    games_won: int = 0
    games_lost: int = 0
    chips: int | None = None  # at a round game, if they played one to its end
    tables_topped: int = 0  # such games in which nobody won more

    @property
    def wins(self) -> int:
        return self.games_won + self.tables_topped

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.wins, self.chips or 0, -self.games_lost


def nights(sessions: Iterable[Sitting]) -> dict[str, Night]:
    """Of all who sat down, the best first."""
    found = defaultdict[str, Night](Night)
    for game, seats, result in sessions:
        has_counted = bool(result.net and rules_for(game).contests(result))
        most = max((chips for _seat, chips in result.net), default=0)
        for seat, chips in result.net:
            night = found[seats[seat]]
            won = result.games_won_by(seat)
            if won is not None:
                night.games_won += won
                night.games_lost += len(result.games_of(seat)) - won
            elif has_counted:
                night.chips = (night.chips or 0) + chips
                night.tables_topped += 1 if 0 < chips == most else 0
    return dict(sorted(found.items(), key=lambda named: named[1].merit, reverse=True))


def most_won(takings: Mapping[str, int]) -> list[str]:
    top = max(takings.values(), default=0)
    return [name for name, won in takings.items() if won == top > 0]


def best_of(everybody: dict[str, Night]) -> list[str]:
    """The players of the night. There are none until somebody has done better than another."""
    top = max((night.merit for night in everybody.values()), default=None)
    best = [name for name, night in everybody.items() if night.merit == top and night.wins]
    return best if len(best) < len(everybody) else []
