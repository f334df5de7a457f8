"""What the organiser does on the night."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlmodel import Session, col, delete, update

from companion.notation.options import read_rules
from companion.notation.record import Record
from companion.problem import Problem
from companion.rules.league.matches import MatchScore, Two, final, walkover
from companion.rules.league.ranking import Stage
from companion.rules.league.standings import TieBreak
from companion.rules.session import Setup
from companion.rules.table import Game
from companion.services.league import checks, links
from companion.services.league.competition import WHOLE_MATCH, League, Match
from companion.services.league.state import read_league
from companion.services.play import habits
from companion.services.store import players, sessions, teams
from companion.services.store.changing import changing
from companion.services.store.decisions import Decided, decision_on
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Fixture, MatchTable
from models.people import Player


@asynccontextmanager
async def with_league(
    repository: Repository, competition: int
) -> AsyncIterator[tuple[Session, League]]:
    """Changes a competition as it stands."""
    async with changing(repository) as db:
        yield db, read_league(db, competition)


async def open_table(repository: Repository, competition: int, match_id: int, number: int) -> int:
    """The session in which this table scores, begun now if it has none."""
    async with with_league(repository, competition) as (db, league):
        match = league.match(match_id)
        if number in match.sessions:
            return match.sessions[number]
        sides = _fix_teams(db, match)
        people = [
            _player(db, league, team, 2 * number - 2 + seat) for seat in (0, 1) for team in sides
        ]
        if len({player.id for player in people}) < len(people):
            raise Problem(_("The same player is in both teams."))
        rules = read_rules(Game.ALL_FOURS, json.loads(league.row.options))
        setup = Setup(league.row.preset, rules, 4, dealer=(number - 1) % 2)
        names = tuple(p.name for p in people)
        row = sessions.add_session(
            db, Record(setup, names, place=league.row.name), people, league.row.group_id
        )
        same_number = [one.sessions[number] for one in league.matches if number in one.sessions]
        if same_number:  # a table goes on scoring as it did in the last match
            habits.carry_on(db, sessions.session_row(db, max(same_number)).identity, row.identity)
        if number in match.deleted:  # or bringing that back would let its scorer play on in vain
            links.revoke_table(db, match.deleted[number])
        db.merge(MatchTable(fixture_id=match.id, number=number, session_id=row.id))
    return row.id


async def open_next(repository: Repository, competition: int) -> Match | None:
    """Returns the next match to play, which is a new decider if the top is level."""
    async with with_league(repository, competition) as (db, league):
        if league.next_match or not league.level:
            return league.next_match
        deciders = league.at_stage(Stage.DECIDER)
        played = Counter(team for match in deciders for team in match.teams or ())
        first, second, *_waiting = sorted(league.level, key=played.__getitem__)
        decider = Fixture(
            competition_id=competition,
            round=max((match.round for match in deciders), default=0) + 1,
            stage=Stage.DECIDER,
            first=first,
            second=second,
        )
        db.add(decider)
        db.flush()
        return read_league(db, competition).match(decider.id)


async def type_in(
    repository: Repository,
    competition: int,
    match_id: int,
    number: int,
    tally: MatchScore,
    reason: str,
    *,
    confirmed: bool = False,
) -> None:
    """A table that used paper, or a correction. For the whole match it is the final score.

    Its form shows the figures that it replaces, so that needs no question.
    """
    async with with_league(repository, competition) as (db, league):
        match = league.match(match_id)
        if number == WHOLE_MATCH:
            tally = final(tally)
        checks.require_possible(league, match, tally)
        if number != WHOLE_MATCH and WHOLE_MATCH in match.typed:
            words = _("The whole match has a result already. Take that back, and the tables count.")
            raise Problem(words)
        checks.require_confirmed(checks.doubts_if_short(league, tally), confirmed=confirmed)
        add_decision(db, match, number, Decided.PAPER, tally, reason)


async def award_walkover(
    repository: Repository, competition: int, match_id: int, side: int, *, confirmed: bool = False
) -> None:
    async with with_league(repository, competition) as (db, league):
        match = league.match(match_id)
        tally = walkover(league.row.target, side)
        checks.require_confirmed(checks.doubts_if_replacing(match, tally), confirmed=confirmed)
        add_decision(db, match, WHOLE_MATCH, Decided.WALKOVER, tally)


async def clear(repository: Repository, competition: int, match_id: int, number: int) -> None:
    """Takes back what was typed in for a table or a match."""
    async with with_league(repository, competition) as (db, league):
        add_decision(db, league.match(match_id), number, Decided.CLEARED, MatchScore())


async def redraw(repository: Repository, competition: int, match_id: int) -> None:
    """Start a knockout match again with the teams now due. Its sessions stay in history."""
    async with with_league(repository, competition) as (db, league):
        match = league.match(match_id)
        if match.misdrawn and match.teams:
            were = " – ".join(league.names[team] for team in match.teams)
            add_decision(db, match, WHOLE_MATCH, Decided.REDRAWN, match.tally, were)
            db.exec(
                update(Fixture).where(col(Fixture.id) == match.id).values(first=None, second=None)
            )
            db.exec(delete(MatchTable).where(col(MatchTable.fixture_id) == match.id))


async def reorder(repository: Repository, competition: int, order: Sequence[TieBreak]) -> None:
    async with with_league(repository, competition) as (_db, league):
        league.row.tie_breaks = " ".join(order)


async def set_deleted(repository: Repository, competition: int, *, deleted: bool) -> None:
    async with with_league(repository, competition) as (_db, league):
        league.row.deleted = deleted


def add_decision(
    db: Session,
    match: Match,
    number: int,
    kind: Decided,
    tally: MatchScore,
    reason: str = "",
    points: Two | None = None,
) -> None:
    _fix_teams(db, match)
    db.add(decision_on(match.id, number, kind, tally, reason, points))


def _fix_teams(db: Session, match: Match) -> tuple[int, int]:
    """Once a match has begun, a correction to an earlier round cannot swap a team into it."""
    if match.teams is None:
        raise Problem(_("The teams for this match are not known yet."))
    first, second = match.teams
    db.exec(update(Fixture).where(col(Fixture.id) == match.id).values(first=first, second=second))
    return match.teams


def _player(db: Session, league: League, seed: int, place: int) -> Player:
    team = league.teams[seed]
    group = league.row.group_id
    if place < len(team.members):
        member = team.members[place]
        return players.find_or_add(db, group, member.name, member.id or None)
    return players.find_or_add_blank(db, group, teams.blank_name(team.name, place))
