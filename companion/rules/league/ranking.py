"""How a competition's matches rank its teams, whether they come from the app or from a file."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.league.matches import MatchScore
from companion.rules.league.standings import TeamRow, TieBreak, standings


class Meeting(NamedTuple):
    """A match whose teams are known, played or not. With no second team it is a bye."""

    round: int
    first: int
    second: int | None
    tally: MatchScore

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
    teams: int, meetings: Sequence[Meeting], order: Sequence[TieBreak], *, knockout: bool = False
) -> list[TeamRow]:
    """Rounds won come first in a knockout, and in results that can only be one."""
    by_rounds = knockout or show_a_knockout(teams, meetings)
    played = [
        (meeting.first, meeting.second, meeting.tally)
        for meeting in meetings
        if meeting.second is not None
    ]
    return standings(teams, played, order, _rounds_won(meetings) if by_rounds else None)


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
