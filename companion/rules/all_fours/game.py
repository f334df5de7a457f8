"""All Fours, as `rules.games` asks for it."""

from companion.rules.all_fours.options import PLAYERS, Rules, sides_for
from companion.rules.all_fours.statistics import chips_won, contests, figures, match_marks, result
from companion.rules.all_fours.story import games
from companion.rules.all_fours.table import Table, sit_down
from companion.rules.statistics import POINT_SHARES, Figure

__all__ = [
    "BY_PLACES",
    "FIGURES",
    "PLAYERS",
    "Rules",
    "Table",
    "chips_won",
    "contests",
    "figures",
    "games",
    "match_marks",
    "result",
    "sides_for",
    "sit_down",
]

BY_PLACES = False
FIGURES = {
    *(Figure.SESSIONS, Figure.CHIPS, Figure.GAMES_WON, Figure.GAMES_LOST),
    *(Figure.JACKS_HUNG, Figure.JACKS_LOST),
    *(Figure.KICK_POINTS, Figure.BEGS_GIVEN, Figure.BEGS_RUN, Figure.BEGS_WON),
    *(Figure.PITCHES, Figure.PITCHES_WON, Figure.PITCHED_ALL_FOUR),
    *(Figure.BEAT, Figure.LOST_TO, Figure.WON_WITH, Figure.LOST_WITH),
    *(figure for share in POINT_SHARES for figure in share),
}
