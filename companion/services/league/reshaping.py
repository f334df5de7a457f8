"""Changing how a competition is played while it is under way."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete

from companion.problem import Problem
from companion.rules.league import draws
from companion.rules.league.ranking import Stage
from companion.services.league.competition import League, Match
from companion.services.league.running import with_league
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Fixture

PLAY_OFFS = 0, 2, 4  # teams

Seats = tuple[int | None, int | None]


def can_be_redrawn(league: League) -> bool:
    return league.is_round_robin and not league.knockout_has_begun


def can_have_a_third(league: League) -> bool:
    teams = len(league.teams) if league.row.knockout else league.row.play_offs
    return teams >= 4 and not any(match.has_begun for match in league.at_stage(Stage.THIRD))


async def set_legs(repository: Repository, competition: int, legs: int) -> None:
    async with with_league(repository, competition) as (db, league):
        require_redrawable(league)
        begun = [frozenset(match.teams) for match in _kept(league) if match.teams]
        if any(begun.count(pair) > legs for pair in begun):
            raise Problem(_("Some teams have begun their second meeting."))
        league.row.legs = legs
        draw_the_rest(db, league)


async def set_play_offs(repository: Repository, competition: int, teams: int) -> None:
    async with with_league(repository, competition) as (db, league):
        require_redrawable(league)
        if teams not in PLAY_OFFS or teams > len(league.teams):
            raise Problem(_("There are too few teams for those play-offs."))
        _remove(db, league.at_stage(Stage.KNOCKOUT, Stage.THIRD))
        league.row.play_offs = teams
        if teams:
            add_knockout(db, competition, [(None, None)] * (teams // 2))


async def set_third(repository: Repository, competition: int, *, is_played: bool) -> None:
    async with with_league(repository, competition) as (db, league):
        if not can_have_a_third(league):
            raise Problem(_("The match for third place cannot be changed now."))
        _remove(db, league.at_stage(Stage.THIRD))
        if is_played:
            final = len({match.round for match in league.at_stage(Stage.KNOCKOUT)})
            db.add(_fixture(competition, Stage.THIRD, final, (None, None)))


def require_redrawable(league: League) -> None:
    if not can_be_redrawn(league):
        raise Problem(_("Only a round robin can change so, and only before its play-offs."))


def add_knockout(db: Session, competition: int, first_round: Sequence[Seats]) -> None:
    pairings, number = first_round, 1
    while pairings:
        db.add_all(_fixture(competition, Stage.KNOCKOUT, number, seats) for seats in pairings)
        pairings, number = [(None, None)] * (len(pairings) // 2), number + 1


def draw_the_rest(db: Session, league: League) -> None:
    """Rounds that have begun stay as they are, and the others are drawn again after them."""
    kept = _kept(league)
    _remove(db, [m for m in league.at_stage(Stage.LEAGUE, Stage.VOID) if m not in kept])
    met = [match.teams for match in kept if match.teams]
    last = max((match.round for match in kept), default=0)
    rounds = draws.still_to_meet(len(league.teams), league.row.legs, met)
    for number, pairings in enumerate(rounds, last + 1):
        db.add_all(_fixture(league.row.id, Stage.LEAGUE, number, seats) for seats in pairings)


def _kept(league: League) -> list[Match]:
    matches = league.at_stage(Stage.LEAGUE, Stage.VOID)
    last = max((match.round for match in matches if match.has_begun), default=0)
    return [match for match in matches if match.round <= last]


def _fixture(competition: int, stage: Stage, number: int, seats: Seats) -> Fixture:
    first, second = seats
    return Fixture(
        competition_id=competition, stage=stage, round=number, first=first, second=second
    )


def _remove(db: Session, matches: list[Match]) -> None:
    db.exec(delete(Fixture).where(col(Fixture.id).in_([match.id for match in matches])))
