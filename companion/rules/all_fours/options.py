"""The house rules of All Fours. Presets are data in `seeds/`."""

from dataclasses import dataclass
from typing import Final, Literal

FORFEIT: Final = "game"
Penalty = int | Literal["game"]
PLAYERS = range(2, 5)


@dataclass(frozen=True, slots=True)
class Rules:
    target: int
    kicks: tuple[tuple[int, int], ...]  # rank, points
    kick_same_suit: bool
    low: Literal["holder", "captor"]
    hang_jack: int
    game_point: int
    game_tie: Literal["nobody", "non-dealer"]
    all_four: int
    gift_can_win: bool
    undertrump: bool
    discard: bool
    renege: Penalty
    trump_renege: Literal["same", "game"]
    misdeal: int
    match: int
    wager: int
    direction: Literal["clockwise", "anticlockwise"]

    def kick(self, rank: int | None) -> int:
        return next((points for kicker, points in self.kicks if kicker == rank), 0)


def sides_for(players: int) -> int:
    """Four play as two pairs, so a seat's side is always `seat % sides`."""
    return 2 if players == 4 else players
