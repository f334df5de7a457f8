"""The league table, and why each team is above the next."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from companion.rules.league.matches import MatchScore


class TieBreak(StrEnum):
    """A figure that teams are ranked by. The values are stored."""

    BULLSEYES = "bullseyes"
    BULLSEYES_AGAINST = "bullseyes_against"
    WINS = "wins"
    HANG_JACKS = "hang_jacks"
    HANG_JACKS_AGAINST = "hang_jacks_against"
    HEAD_TO_HEAD = "head_to_head"  # matches won among those who are level
    POINTS = "points"
    # The rest are not chosen. They follow from how the competition is played.
    WITHDRAWN = "withdrawn"
    ROUNDS = "rounds"  # got through, in a knockout
    PLAY_OFFS = "play_offs"
    THIRD_PLACE = "third_place"
    DECIDERS = "deciders"  # lost, among those who are level


FIGURES = (
    TieBreak.BULLSEYES,
    TieBreak.BULLSEYES_AGAINST,
    TieBreak.WINS,
    TieBreak.HANG_JACKS,
    TieBreak.HANG_JACKS_AGAINST,
)
USUAL_ORDER = (*FIGURES, TieBreak.HEAD_TO_HEAD)
WITH_POINTS = (*FIGURES[:3], TieBreak.POINTS, *USUAL_ORDER[3:])
_FEWEST = (
    TieBreak.BULLSEYES_AGAINST,
    TieBreak.HANG_JACKS_AGAINST,
    TieBreak.WITHDRAWN,
    TieBreak.DECIDERS,
)

# A figure for teams that are level so far. It is None where it cannot fairly part them.
Among = Callable[[Collection[int]], Mapping[int, int] | None]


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
    order: Sequence[TieBreak] = FIGURES,
    given: Mapping[TieBreak, Mapping[int, int]] | None = None,
    among: Mapping[TieBreak, Among] | None = None,
) -> list[TeamRow]:
    """Returns every team's row, in rank order. `given` has figures that no match shows."""
    has = [
        Counter({by: figures.get(team, 0) for by, figures in (given or {}).items()})
        for team in range(teams)
    ]
    played = Counter[int]()
    for first, second, tally in matches:
        for side, team in enumerate((first, second)):
            played[team] += tally.finished
            has[team][TieBreak.WINS] += tally.winner == side
            has[team][TieBreak.BULLSEYES] += tally.bullseyes[side]
            has[team][TieBreak.BULLSEYES_AGAINST] += tally.bullseyes[1 - side]
            has[team][TieBreak.HANG_JACKS] += tally.hang_jacks[side]
            has[team][TieBreak.HANG_JACKS_AGAINST] += tally.hang_jacks[1 - side]

    def parted(level: list[int], by: TieBreak) -> list[list[int]]:
        if among and by in among:
            if (figures := among[by](level)) is None:
                return [level]
            for team in level:
                has[team][by] = figures.get(team, 0)
        ranked = sorted(level, key=lambda team: has[team][by] * (1 if by in _FEWEST else -1))
        return [list(part) for _figure, part in groupby(ranked, lambda team: has[team][by])]

    groups = [list(range(teams))]
    last_parted: list[TieBreak | None] = [None]  # what parts each group from the next
    for by in order:
        splits = [parted(level, by) if level[1:] else [level] for level in groups]
        last_parted = [
            reason
            for parts, below in zip(splits, last_parted, strict=True)
            for reason in (*[by] * (len(parts) - 1), below)
        ]
        groups = [part for parts in splits for part in parts]
    rows: list[TeamRow] = []
    for level, reason in zip(groups, last_parted, strict=True):
        rank = len(rows) + 1
        rows += (
            TeamRow(rank, team, played[team], has[team], reason if team == level[-1] else None)
            for team in level
        )
    return rows
