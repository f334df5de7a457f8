"""A competition's teams and matches, and what follows from them."""

from dataclasses import dataclass, field

from companion.problem import Problem
from companion.rules.league import draws
from companion.rules.league.matches import MatchMark, MatchScore, Two, race
from companion.rules.league.ranking import Meeting, Stage, level_at, rank, show_a_knockout
from companion.rules.league.standings import TeamRow, TieBreak
from companion.services.store.decisions import Decided, tally_of
from companion.services.store.teams import Team, Withdrawal
from companion.words.language import _
from models.leagues import Competition, Decision

WHOLE_MATCH = 0


@dataclass
class Match:
    """A fixture, with all that counts towards its result."""

    id: int
    round: int
    first: int | None
    second: int | None
    stage: Stage = Stage.LEAGUE
    bye: bool = False
    is_walkover: bool = False
    points: Two | None = None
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
    def loser(self) -> int | None:
        if self.teams is None or self.winner is None:
            return None
        return sum(self.teams) - self.winner

    @property
    def has_begun(self) -> bool:
        """Something is stored about it."""
        return bool(self.sessions or self.deleted or self.trace)

    @property
    def is_to_come(self) -> bool:
        return self.misdrawn or not (self.bye or self.tally.finished or self.stage is Stage.VOID)

    @property
    def in_play(self) -> bool:
        begun = bool(self.sessions or self.typed)
        return begun and self.is_to_come and not self.misdrawn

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
        if not (self.sessions or self.deleted) or WHOLE_MATCH in self.typed or self.is_walkover:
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
        waiting = [match for match in self.matches if match.is_to_come]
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
            Meeting(match.round, match.first, match.second, match.tally, match.stage, match.points)
            for match in self.matches
            if match.first is not None and (match.teams or match.bye) and not match.misdrawn
        ]

    @property
    def withdrawn(self) -> set[int]:
        return {seed for seed, team in enumerate(self.teams) if team.withdrawal}

    def at_stage(self, *stages: Stage) -> list[Match]:
        return [match for match in self.matches if match.stage in stages]

    @property
    def is_round_robin(self) -> bool:
        """A file of results need not say, but they may show that it is not."""
        if self.at_stage(Stage.KNOCKOUT):
            return self.row.play_offs > 0
        return not show_a_knockout(len(self.teams), self.meetings)

    @property
    def knockout_has_begun(self) -> bool:
        return any(match.has_begun for match in self.at_stage(Stage.KNOCKOUT, Stage.THIRD))

    @property
    def is_played_out(self) -> bool:
        """All that can decide the title is played, but for any decider."""
        if any(match.is_to_come for match in self.at_stage(Stage.LEAGUE, Stage.KNOCKOUT)):
            return False
        if rounds := [match.round for match in self.at_stage(Stage.KNOCKOUT)]:
            return rounds.count(max(rounds)) == 1  # a file may stop short of the final
        still_in = set(range(len(self.teams))) - self.withdrawn
        pairs = (match.teams for match in self.matches if match.teams)
        return not self.is_round_robin or draws.all_meet(still_in, pairs)

    @property
    def champion(self) -> int | None:
        top = self.standings()[0] if self.is_played_out else None
        return top.team if top and top.ahead_by else None

    @property
    def level(self) -> list[int]:
        """The teams that a decider must part, for the title or for the play-offs."""
        if self.is_played_out:
            return level_at(self.standings(), 1)
        if self.row.play_offs and not any(m.is_to_come for m in self.at_stage(Stage.LEAGUE)):
            return level_at(self.before_play_offs(), self.row.play_offs)
        return []

    @property
    def next_match(self) -> Match | None:
        """The first that can be played. One that nobody has begun goes before one in play."""
        level = set(self.level)
        ready = [
            match
            for match in self.matches
            if match.is_to_come and match.teams and not match.misdrawn
            if match.stage is not Stage.DECIDER or level.issuperset(match.teams)
        ]
        return min(ready, key=lambda match: (match.round, match.in_play), default=None)

    def match(self, match_id: int) -> Match:
        for match in self.matches:
            if match.id == match_id:
                return match
        raise Problem(_("That match is not here any more."))

    def standings(self) -> list[TeamRow]:
        return rank(len(self.teams), self.meetings, self.order, self.withdrawn)

    def before_play_offs(self) -> list[TeamRow]:
        league = [one for one in self.meetings if one.stage not in (Stage.KNOCKOUT, Stage.THIRD)]
        gone = [s for s in self.withdrawn if self.teams[s].withdrawal is not Withdrawal.LATE]
        return rank(len(self.teams), league, self.order, gone)
