"""How a competition's matches rank its teams, whether they come from the app or from a file."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from companion.rules.league.matches import MatchScore, Two
from companion.rules.league.standings import Among, TeamRow, TieBreak, standings


class Stage(StrEnum):
    """What a match is part of. The values are stored, and written in files."""

    LEAGUE = "league"
    KNOCKOUT = "knockout"  # which after a league is its play-offs
    THIRD = "third place"
    DECIDER = "decider"
    VOID = "void"


class Meeting(NamedTuple):
    """A match whose teams are known, played or not. With no second team it is a bye."""

    round: int
    first: int
    second: int | None
    tally: MatchScore
    stage: Stage = Stage.LEAGUE
    points: Two | None = None  # where its games were scored

    @property
    def winner(self) -> int | None:
        if self.second is None:
            return self.first
        return None if self.tally.winner is None else (self.first, self.second)[self.tally.winner]

    @property
    def loser(self) -> int | None:
        if self.second is None or self.tally.winner is None:
            return None
        return (self.second, self.first)[self.tally.winner]


def rank(
    teams: int,
    meetings: Sequence[Meeting],
    order: Sequence[TieBreak],
    withdrawn: Collection[int] = (),
) -> list[TeamRow]:
    """A knockout's rounds come before the figures, and a decider after them.

    A league's figures are its own: its play-offs decide places, and add no bullseyes.
    """
    of = {stage: [one for one in meetings if one.stage is stage] for stage in Stage}
    if not of[Stage.KNOCKOUT] and show_a_knockout(teams, of[Stage.LEAGUE]):
        of[Stage.KNOCKOUT], of[Stage.LEAGUE] = of[Stage.LEAGUE], []
    is_a_league = bool(of[Stage.LEAGUE] or of[Stage.VOID])
    counted = of[Stage.LEAGUE] if is_a_league else of[Stage.KNOCKOUT] + of[Stage.THIRD]
    played = [(one.first, one.second, one.tally) for one in counted if one.second is not None]
    first = {
        TieBreak.WITHDRAWN: dict.fromkeys(withdrawn, 1),
        TieBreak.PLAY_OFFS if is_a_league else TieBreak.ROUNDS: _rounds_won(of[Stage.KNOCKOUT]),
        TieBreak.THIRD_PLACE: _counted(one.winner for one in of[Stage.THIRD]),
    }
    points = _points(counted)

    def points_if_known(level: Collection[int]) -> Counter[int] | None:
        unknown = (one for one in counted if one.tally.finished and one.points is None)
        return None if any({one.first, one.second} & {*level} for one in unknown) else points

    among: dict[TieBreak, Among] = {
        TieBreak.POINTS: points_if_known,
        TieBreak.HEAD_TO_HEAD: lambda level: _counted(m.winner for m in _within(counted, level)),
        TieBreak.DECIDERS: partial(_deciders_lost, of[Stage.DECIDER]),
    }
    in_full = [*first, *order, TieBreak.DECIDERS]
    return standings(teams, played, in_full, first | {TieBreak.POINTS: points}, among)


def level_at(rows: Sequence[TeamRow], places: int) -> list[int]:
    """Returns the teams that nothing parts, of which only some can have the first places."""
    if places >= len(rows) or rows[places - 1].ahead_by:
        return []
    level = [row for row in rows if row.rank == rows[places].rank]
    return [row.team for row in level if not row.figures[TieBreak.WITHDRAWN]]


def _counted(teams: Iterable[int | None]) -> Counter[int]:
    return Counter(team for team in teams if team is not None)


def _within(meetings: Sequence[Meeting], level: Collection[int]) -> list[Meeting]:
    return [one for one in meetings if one.first in level and one.second in level]


def _deciders_lost(deciders: Sequence[Meeting], level: Collection[int]) -> Counter[int]:
    return _counted(one.loser for one in _within(deciders, level))


def _points(meetings: Sequence[Meeting]) -> Counter[int]:
    points = Counter[int]()
    for one in meetings:
        if one.points and one.second is not None:
            points.update({one.first: one.points[0], one.second: one.points[1]})
    return points


def show_a_knockout(teams: int, meetings: Sequence[Meeting]) -> bool:
    """Every match has a loser, who never plays again, and one team is left."""
    beaten: set[int] = set()
    for meeting in _in_order(meetings):
        if meeting.loser is None or beaten & {meeting.first, meeting.second}:
            return False
        beaten.add(meeting.loser)
    return len(meetings) > 1 and len(beaten) == teams - 1


def _rounds_won(meetings: Sequence[Meeting]) -> dict[int, int]:
    """To play in a round is to have got through those before, since a file may list no byes."""
    won: dict[int, int] = {}
    for meeting in _in_order(meetings):
        for team in (meeting.first, meeting.second):
            if team is not None:
                won[team] = meeting.round if team == meeting.winner else meeting.round - 1
    return won


def _in_order(meetings: Sequence[Meeting]) -> list[Meeting]:
    return sorted(meetings, key=lambda meeting: meeting.round)
