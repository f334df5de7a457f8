"""What a session adds to its players' records, and how it came out."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from companion.rules.table import Table


class Figure(StrEnum):
    """Something that is counted for each player. The values are stored."""

    SESSIONS = "sessions"
    GAMES_WON = "games_won"
    GAMES_LOST = "games_lost"
    JACKS_HUNG = "jacks_hung"
    JACKS_LOST = "jacks_lost"
    KICK_POINTS = "kick_points"
    BEGS_GIVEN = "begs_given"
    BEGS_RUN = "begs_run"
    BEGS_WON = "begs_won"  # the beggar's side outscored the dealer's in that deal
    PITCHES = "pitches"
    PITCHES_WON = "pitches_won"  # the pitcher's side outscored every other in that deal
    PITCHED_ALL_FOUR = "pitched_all_four"
    HIGHS = "highs"  # that anybody at their table scored
    HIGHS_TAKEN = "highs_taken"  # and those of them that their own side did
    LOWS = "lows"
    LOWS_TAKEN = "lows_taken"
    JACKS = "jacks"
    JACKS_TAKEN = "jacks_taken"
    GAME_POINTS = "game_points"
    GAME_POINTS_TAKEN = "game_points_taken"
    NEWMARKET_DEALS = "newmarket_deals"
    WENT_OUT = "went_out"
    BOODLES = "boodles"
    CHIPS = "chips"
    BEAT = "beat"
    LOST_TO = "lost_to"
    AHEAD_OF = "ahead_of"  # at Newmarket
    BEHIND = "behind"
    WON_WITH = "won_with"
    LOST_WITH = "lost_with"


# For High, Low, Jack and Game: how many were taken, and of how many.
POINT_SHARES = (
    (Figure.HIGHS_TAKEN, Figure.HIGHS),
    (Figure.LOWS_TAKEN, Figure.LOWS),
    (Figure.JACKS_TAKEN, Figure.JACKS),
    (Figure.GAME_POINTS_TAKEN, Figure.GAME_POINTS),
)

# Seat, figure, and the other seat that it is about, if any.
Figures = Counter[tuple[int, Figure, int | None]]


class Feat(StrEnum):
    """What a club keeps a record of."""

    JACKS_HUNG = "jacks_hung"  # added up. Of the others, the largest counts
    COMEBACK = "comeback"
    POT = "pot"
    EVENING = "evening"
    RUN = "run"


class Contest(NamedTuple):
    """What a rating is earned in: a game of All Fours, or a session of Newmarket."""

    sides: Sequence[Sequence[int]]  # the seats of each
    scores: Sequence[int]  # only their order matters
    won: Sequence[bool | None]  # None for a side that ended level


class Result(NamedTuple):
    """What a line of the history shows. A game without sides leaves their figures empty."""

    deals: int
    ended: bool
    net: Sequence[tuple[int, int]]  # seat, chips
    score: Sequence[int] = ()
    games_won: Sequence[int] = ()
    hang_jacks: Sequence[int] = ()
    games: Sequence[tuple[int, Sequence[int]]] = ()  # the winning side and the score of each
    feats: Sequence[tuple[str, Sequence[int], int]] = ()  # each `Feat`, whose seats, and how large
    marks: Sequence[tuple[float, bool, int]] = ()  # for a league table: see `MatchMark`
    given: bool = False  # some or all of it was given as a result, with no deals
    # Who sat in each chair as each game was won, and then now. It is empty unless one stood in.
    lineups: Sequence[Sequence[int]] = ()

    @property
    def sitting(self) -> Sequence[int]:
        return self.lineup(-1)

    def lineup(self, game: int) -> Sequence[int]:
        """Returns nothing for a game that has no chairs."""
        chairs = len(self.net) if self.score or self.games else 0
        return self.lineups[game] if self.lineups else range(chairs)

    def games_of(self, player: int) -> list[tuple[int, int, Sequence[int]]]:
        """Returns their side, the winning side and the score of each game that was theirs."""
        return [
            (self.lineup(game).index(player) % len(score), winner, score)
            for game, (winner, score) in enumerate(self.games)
            if player in self.lineup(game)
        ]

    @property
    def is_just_won(self) -> bool:
        """No point has been scored since its latest game was."""
        return bool(self.games) and list(self.games[-1][1]) == list(self.score)

    def games_won_by(self, seat: int) -> int | None:
        won = sum(side == winner for side, winner, _score in self.games_of(seat))
        return won if self.games_won else None


def shared_figures(table: Table) -> Figures:
    """Those that are counted alike in every game."""
    found: Figures = Counter((seat, Figure.SESSIONS, None) for seat in table.net)
    if table.can_settle:
        found.update({(seat, Figure.CHIPS, None): chips for seat, chips in table.net.items()})
    return found
