"""A competition's teams and matches, and what follows from them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from companion.problem import Problem
from companion.rules.league import draws
from companion.rules.league.matches import MatchMark, MatchScore, race
from companion.rules.league.ranking import Meeting, rank, show_a_knockout
from companion.rules.league.standings import TeamRow, TieBreak
from companion.services.store.decisions import Decided, tally_of
from companion.words.language import _
from models.leagues import Competition, Decision

WHOLE_MATCH = 0


class Team(NamedTuple):
    """A name, and the players if they were given."""

    name: str
    players: list[str]


@dataclass
class Match:
    """A fixture, with all that counts towards its result."""

    id: int
    round: int
    first: int | None
    second: int | None
    bye: bool = False
    tally: MatchScore = field(default_factory=MatchScore)
    sessions: dict[int, int] = field(default_factory=dict)  # by table
    deleted: dict[int, int] = field(default_factory=dict)  # sessions, likewise
    marks: dict[int, list[MatchMark]] = field(default_factory=dict)
    typed: dict[int, MatchScore] = field(default_factory=dict)
    trace: list[Decision] = field(default_factory=list)
    misdrawn: bool = False  # begun, and then a correction changed who should be in it

    @property
    def teams(self) -> tuple[int, int] | None:
        return None if self.first is None or self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        if self.bye or self.tally.winner == 0:
            return self.first
        return None if self.tally.winner is None else self.second

    @property
    def in_play(self) -> bool:
        begun = bool(self.sessions or self.typed)
        return begun and not (self.tally.finished or self.misdrawn)

    @property
    def live_tables(self) -> dict[int, int]:
        """The sessions, by table, in which the next game would count."""
        if not self.in_play:
            return {}
        return {
            number: session for number, session in self.sessions.items() if number not in self.typed
        }

    @property
    def result_has_changed(self) -> bool:
        """It is final or has been, and the trace does not end with it."""
        if not (self.sessions or self.deleted) or WHOLE_MATCH in self.typed:
            return False
        noted = [
            decision
            for decision in self.trace
            if decision.kind in (Decided.SCORED, Decided.REDRAWN)
        ]
        last = tally_of(noted[-1]) if noted and noted[-1].kind == Decided.SCORED else MatchScore()
        return self.tally != last and (self.tally.finished or last.finished)

    def at_table(self, number: int) -> MatchScore:
        marks = self.marks.get(number, [])
        return self.typed.get(number) or race(len(marks) + 1, [], marks)


@dataclass
class League:
    """A competition's teams and matches."""

    row: Competition
    teams: list[Team]
    matches: list[Match]

    @property
    def names(self) -> list[str]:
        return [team.name for team in self.teams]

    @property
    def order(self) -> list[TieBreak]:
        return [TieBreak(word) for word in self.row.tie_breaks.split()]

    @property
    def rounds(self) -> list[int]:
        return sorted({match.round for match in self.matches})

    @property
    def current_round(self) -> int:
        """The first with a match in play, else the first with one still to come."""
        waiting = [match for match in self.matches if not match.bye and not match.tally.finished]
        playing = [match for match in waiting if match.in_play]
        return min((match.round for match in playing or waiting), default=self.rounds[-1])

    @property
    def on_the_board(self) -> list[Match]:
        """All that are in play, and the rest of that round. Finals stay until play goes on."""
        finals = [match for match in self.matches if match.tally.finished]
        number = self.current_round
        if finals and not any(match.in_play for match in self.matches):
            number = max(match.round for match in finals)
        return [match for match in self.matches if match.round == number or match.in_play]

    @property
    def meetings(self) -> list[Meeting]:
        """The matches that count towards the standings."""
        return [
            Meeting(match.round, match.first, match.second, match.tally)
            for match in self.matches
            if match.first is not None and (match.teams or match.bye) and not match.misdrawn
        ]

    @property
    def is_knockout(self) -> bool:
        """A file of results does not say, but they may show it."""
        return self.row.knockout or show_a_knockout(len(self.teams), self.meetings)

    @property
    def champion(self) -> int | None:
        if any(not (match.bye or match.tally.finished) or match.misdrawn for match in self.matches):
            return None
        pairs = (match.teams for match in self.matches if match.teams)
        if not (self.is_knockout or draws.all_meet(len(self.teams), pairs)):
            return None
        top = self.standings()[0]
        return top.team if top.ahead_by else None

    def match(self, match_id: int) -> Match:
        for match in self.matches:
            if match.id == match_id:
                return match
        raise Problem(_("That match is not here any more."))

    def standings(self) -> list[TeamRow]:
        return rank(len(self.teams), self.meetings, self.order, knockout=self.row.knockout)
