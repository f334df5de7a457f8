"""Newmarket, as `rules.games` asks for it."""

from companion.rules.newmarket.options import PLAYERS, Rules, sides_for
from companion.rules.newmarket.statistics import (
    chips_won,
    contests,
    figures,
    games,
    match_marks,
    result,
)
from companion.rules.newmarket.table import Table, sit_down
from companion.rules.statistics import Figure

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

BY_PLACES = True
FIGURES = {
    *(Figure.SESSIONS, Figure.CHIPS, Figure.AHEAD_OF, Figure.BEHIND),
    *(Figure.NEWMARKET_DEALS, Figure.WENT_OUT, Figure.BOODLES),
}
