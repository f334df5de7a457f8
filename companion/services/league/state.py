"""A competition as it stands, worked out afresh from its tables and the organiser's decisions."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.problem import Problem
from companion.rules.league.matches import Mark, Tally, race
from companion.rules.league.standings import Row, TieBreak, standings
from companion.services.store import summaries
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Competition, Decision, Fixture, MatchTable
from models.sessions import GameSession
from models.summaries import Summary

WHOLE_MATCH = 0


class Decided(StrEnum):
    """What the organiser typed in. The values are stored."""

    PAPER = "paper"
    WALKOVER = "walkover"
    CLEARED = "cleared"  # back to what the app scored
    REDRAWN = "redrawn"  # nothing before this counts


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
    tally: Tally = field(default_factory=Tally)
    sessions: dict[int, int] = field(default_factory=dict)  # by table
    marks: dict[int, list[Mark]] = field(default_factory=dict)
    typed: dict[int, Tally] = field(default_factory=dict)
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

    def at_table(self, number: int) -> Tally:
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
        """The latest with a match in play, else the first with one still to come."""
        waiting = [match for match in self.matches if not match.bye and not match.tally.finished]
        playing = [match.round for match in waiting if match.sessions or match.typed]
        return max(playing) if playing else min((m.round for m in waiting), default=self.rounds[-1])

    @property
    def champion(self) -> int | None:
        if any(not (match.bye or match.tally.finished) or match.misdrawn for match in self.matches):
            return None
        top = self.standings()[0]
        return top.team if top.ahead_by else None

    def match(self, match_id: int) -> Match:
        for match in self.matches:
            if match.id == match_id:
                return match
        raise Problem(_("That match is not here any more."))

    def standings(self) -> list[Row]:
        counted = [match for match in self.matches if not match.misdrawn]
        through = Counter(m.winner for m in counted if m.winner is not None and self.row.knockout)
        played = [(*match.teams, match.tally) for match in counted if match.teams]
        return standings(len(self.teams), played, self.order, through)


def competitions(repository: Repository, group: str = FIRST) -> list[Competition]:
    with repository.database.read() as db:
        theirs = select(Competition).where(Competition.group_id == group)
        return list(db.exec(theirs.order_by(col(Competition.id).desc())))


async def league(repository: Repository, competition: int) -> League:
    """A competition as it stands now."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return read_league(db, competition)


def read_league(db: Session, competition: int) -> League:
    row = db.get(Competition, competition)
    if row is None:
        raise Problem(_("That competition is not here any more."))
    ours = Fixture.competition_id == competition
    fixtures = db.exec(select(Fixture).where(ours).order_by(col(Fixture.round), col(Fixture.id)))
    matches = {f.id: Match(f.id, f.round, f.first, f.second) for f in fixtures}
    tables = select(MatchTable, Summary).join(Fixture).join(GameSession).join(Summary)
    for table, summary in db.exec(tables.where(ours, col(GameSession.deleted).is_(False))):
        match = matches[table.fixture_id]
        match.sessions[table.number] = table.session_id
        match.marks[table.number] = [Mark(*mark) for mark in summaries.result_of(summary).marks]
    for decision in db.exec(select(Decision).join(Fixture).where(ours).order_by(col(Decision.id))):
        _apply(matches[decision.fixture_id], decision)
    for match in matches.values():
        match.bye = match.first is not None and match.second is None
        scored = [
            m for number in match.marks if number not in match.typed for m in match.marks[number]
        ]
        match.tally = match.typed.get(WHOLE_MATCH) or race(row.target, match.typed.values(), scored)
    if row.knockout:
        _advance(list(matches.values()))
    teams = [Team(name=name, players=players) for name, players in json.loads(row.teams)]
    return League(row, teams, list(matches.values()))


def tally_of(decision: Decision) -> Tally:
    (first, second), (hung_first, hung_second), winner, finished = json.loads(decision.tally)
    return Tally((first, second), (hung_first, hung_second), winner, finished)


def _apply(match: Match, decision: Decision) -> None:
    match.trace.append(decision)
    if decision.kind == Decided.REDRAWN:
        match.typed.clear()
    elif decision.kind == Decided.CLEARED:
        match.typed.pop(decision.table_number, None)
    else:
        match.typed[decision.table_number] = tally_of(decision)


def _advance(matches: list[Match]) -> None:
    rounds = defaultdict[int, list[Match]](list)
    for match in matches:
        rounds[match.round].append(match)
    for number in sorted(rounds)[1:]:
        through = [None if match.misdrawn else match.winner for match in rounds[number - 1]]
        for match, *due in zip(rounds[number], through[::2], through[1::2], strict=True):
            if match.teams:
                match.misdrawn = list(match.teams) != due
            else:
                match.first, match.second = due
