"""A competition as it stands, worked out afresh from its tables and the organiser's decisions."""

from sqlmodel import Session, col, select

from companion.problem import Problem
from companion.rules.league.matches import MatchMark, race
from companion.rules.league.ranking import Stage
from companion.services.league import progress
from companion.services.league.competition import WHOLE_MATCH, League, Match
from companion.services.store import summaries, teams
from companion.services.store.changing import changing
from companion.services.store.decisions import Decided, decision_on, points_of, tally_of
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Competition, Decision, Fixture, MatchTable
from models.sessions import GameSession
from models.summaries import Summary

_TYPED = Decided.PAPER, Decided.WALKOVER


def competitions(repository: Repository, group: str = FIRST) -> list[Competition]:
    with repository.database.read() as db:
        theirs = select(Competition).where(Competition.group_id == group)
        return list(db.exec(theirs.order_by(col(Competition.id).desc())))


async def league(repository: Repository, competition: int) -> League:
    """A competition as it stands now."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        found = read_league(db, competition)
    if not any(match.result_has_changed for match in found.matches):
        return found
    async with changing(repository) as db:
        summaries.catch_up(db)
        for match in read_league(db, competition).matches:
            if match.result_has_changed:
                db.add(decision_on(match.id, WHOLE_MATCH, Decided.SCORED, match.tally))
        return read_league(db, competition)


async def match_at(repository: Repository, session_id: int) -> tuple[League, Match] | None:
    """A table's match, in a league of no more than it depends on: every bullseye reads it."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        of_table = select(Fixture).join(MatchTable).where(MatchTable.session_id == session_id)
        if (fixture := db.exec(of_table).first()) is None:
            return None
        knockout = db.get_one(Competition, fixture.competition_id).knockout
        follows_others = fixture.round > 1 if knockout else fixture.stage != Stage.LEAGUE
        found = read_league(db, fixture.competition_id, None if follows_others else fixture.id)
    match = found.match(fixture.id)
    if match.result_has_changed:
        await league(repository, found.row.id)
    return found, match


def read_league(db: Session, competition: int, only: int | None = None) -> League:
    row = db.get(Competition, competition)
    if row is None:
        raise Problem(_("That competition is not here any more."))
    ours = Fixture.competition_id == competition if only is None else Fixture.id == only
    fixtures = db.exec(select(Fixture).where(ours).order_by(col(Fixture.round), col(Fixture.id)))
    matches = {f.id: Match(f.id, f.round, f.first, f.second, Stage(f.stage)) for f in fixtures}
    tables = select(MatchTable, GameSession.deleted, Summary).select_from(MatchTable)
    for table, deleted, summary in db.exec(
        tables.join(Fixture).join(GameSession).join(Summary).where(ours)
    ):
        match = matches[table.fixture_id]
        (match.deleted if deleted else match.sessions)[table.number] = table.session_id
        if not deleted:
            result = summaries.result_of(summary)
            match.marks[table.number] = [MatchMark(*mark) for mark in result.marks]
            first, second = (sum(score[side] for _won, score in result.games) for side in (0, 1))
            so_far = match.points or (0, 0)
            match.points = so_far[0] + first, so_far[1] + second
    for decision in db.exec(select(Decision).join(Fixture).where(ours).order_by(col(Decision.id))):
        _apply(matches[decision.fixture_id], decision)
    for match in matches.values():
        match.bye = match.first is not None and match.second is None
        scored = [
            m for number in match.marks if number not in match.typed for m in match.marks[number]
        ]
        match.tally = match.typed.get(WHOLE_MATCH) or race(row.target, match.typed.values(), scored)
        if match.typed:
            _as_typed(match)
    found = League(row, teams.of_competition(db, row), list(matches.values()))
    progress.work_out(found)
    return found


def _apply(match: Match, decision: Decision) -> None:
    match.trace.append(decision)
    if decision.kind == Decided.REDRAWN:
        match.typed.clear()
    elif decision.kind == Decided.CLEARED:
        match.typed.pop(decision.table_number, None)
    elif decision.kind in _TYPED:
        match.typed[decision.table_number] = tally_of(decision)


def _as_typed(match: Match) -> None:
    """Paper has no points, unless it came from a file that gave them."""
    match.points = None
    if WHOLE_MATCH in match.typed:
        *_earlier, last = (
            decision
            for decision in match.trace
            if decision.table_number == WHOLE_MATCH and decision.kind in _TYPED
        )
        match.points = points_of(last)
        match.is_walkover = last.kind == Decided.WALKOVER
