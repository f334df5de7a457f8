"""The league table, and why each team is above the next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from companion.rules.league.matches import MatchScore


class TieBreak(StrEnum):
    """A figure that teams are ranked by. The values are stored."""

    BULLSEYES = "bullseyes"
    BULLSEYES_AGAINST = "bullseyes_against"
    WINS = "wins"
    HANG_JACKS = "hang_jacks"
    HANG_JACKS_AGAINST = "hang_jacks_against"
    ROUNDS = "rounds"  # got through, in a knockout


TIE_BREAKS = (
    TieBreak.BULLSEYES,
    TieBreak.BULLSEYES_AGAINST,
    TieBreak.WINS,
    TieBreak.HANG_JACKS,
    TieBreak.HANG_JACKS_AGAINST,
)
_FEWEST = (TieBreak.BULLSEYES_AGAINST, TieBreak.HANG_JACKS_AGAINST)


class TeamRow(NamedTuple):
    """One team's line of the league table."""

    rank: int
    team: int
    played: int
    figures: Mapping[TieBreak, int]
    ahead_by: TieBreak | None  # of the next team; None where they are level, and for the last


def standings(
    teams: int,
    matches: Iterable[tuple[int, int, MatchScore]],
    order: Sequence[TieBreak] = TIE_BREAKS,
    rounds: Mapping[int, int] | None = None,
) -> list[TeamRow]:
    """Every team's row, in rank order."""
    has = [Counter({TieBreak.ROUNDS: (rounds or {}).get(team, 0)}) for team in range(teams)]
    played = Counter[int]()
    for first, second, tally in matches:
        for side, team in enumerate((first, second)):
            played[team] += tally.finished
            has[team][TieBreak.WINS] += tally.winner == side
            has[team][TieBreak.BULLSEYES] += tally.bullseyes[side]
            has[team][TieBreak.BULLSEYES_AGAINST] += tally.bullseyes[1 - side]
            has[team][TieBreak.HANG_JACKS] += tally.hang_jacks[side]
            has[team][TieBreak.HANG_JACKS_AGAINST] += tally.hang_jacks[1 - side]
    order = [TieBreak.ROUNDS, *order]
    ranked = sorted(
        range(teams),
        key=lambda team: [has[team][by] * (1 if by in _FEWEST else -1) for by in order],
    )
    rows: list[TeamRow] = []
    for place, team in enumerate(ranked, 1):
        below = has[ranked[min(place, teams - 1)]]
        ahead_by = next((by for by in order if has[team][by] != below[by]), None)
        rank = rows[-1].rank if rows and rows[-1].ahead_by is None else place
        rows.append(TeamRow(rank, team, played[team], has[team], ahead_by))
    return rows
