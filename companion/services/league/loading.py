"""Loading a file of results into a competition that has been drawn."""

from itertools import groupby

from sqlmodel import Session

from companion.notation.result_cells import NamedRound
from companion.notation.results import NO_RACE, MatchResult, Results, read_results, team_key
from companion.notation.text import BadLine
from companion.problem import Problem
from companion.rules.league.ranking import Stage
from companion.services.league import checks
from companion.services.league.competition import WHOLE_MATCH, League, Match
from companion.services.league.reports import pairing
from companion.services.league.running import add_decision, with_league
from companion.services.league.state import read_league
from companion.services.store.decisions import Decided
from companion.services.store.repository import Repository
from companion.words.language import _

Draw = dict[tuple[int, str, str], Match]  # by round, and its teams' keys in order


async def load_results(
    repository: Repository, competition: int, data: bytes, source: str, *, confirmed: bool = False
) -> None:
    """Stores all of the file or none of it."""
    results = read_results(data, source, NO_RACE)  # each is checked against the target below
    async with with_league(repository, competition) as (db, league):
        final_round = _final_round(league)

        def round_of(result: MatchResult) -> int:
            return result.round_number(final_round)

        doubts = []
        draw = _draw_of(league)
        for number, in_the_round in groupby(sorted(results.results, key=round_of), round_of):
            if league.at_stage(Stage.KNOCKOUT):  # who meets follows from the round before
                league = read_league(db, competition)
                draw = _draw_of(league)
            for result in in_the_round:
                try:
                    match, swapped = _find(draw, number, results, result)
                    doubts += _enter(db, league, match, result, source, swapped=swapped)
                except Problem as problem:
                    raise BadLine(source, result.line, str(problem)) from None
        checks.require_confirmed(doubts, confirmed=confirmed)


def kind_of(result: MatchResult) -> Decided:
    return Decided.PAPER if result.walkover_to is None else Decided.WALKOVER


def _final_round(league: League) -> int:
    """One that was made from a file may stop short of its final."""
    last = league.rounds[-1]
    matches = sum(
        match.round == last and match.stage is not Stage.THIRD for match in league.matches
    )
    return last + (matches - 1).bit_length()


def _draw_of(league: League) -> Draw:
    keys = [team_key(name) for name in league.names]
    return {
        (match.round, keys[match.teams[0]], keys[match.teams[1]]): match
        for match in league.matches
        if match.teams
    }


def _find(draw: Draw, number: int, results: Results, result: MatchResult) -> tuple[Match, bool]:
    """The row's match, and whether that has the teams the other way round."""
    first, second = results.teams[result.first], results.teams[result.second]
    if match := draw.get((number, team_key(first), team_key(second))):
        return match, False
    if match := draw.get((number, team_key(second), team_key(first))):
        return match, True
    if isinstance(result.round, NamedRound):
        words = _("{first} and {second} do not meet in that round.")
    else:
        words = _("{first} and {second} do not meet in round {round}.")
    raise Problem(words.format(first=first, second=second, round=number))


def _enter(
    db: Session, league: League, match: Match, result: MatchResult, source: str, *, swapped: bool
) -> list[str]:
    """Returns what the organiser should be asked about it."""
    tally = result.tally(league.row.target)
    if tally and swapped:
        tally = tally.swapped()
    if tally is None or tally == match.tally:
        return []
    points = result.points and (result.points[::-1] if swapped else result.points)
    checks.require_possible(league, match, tally)
    doubts = checks.doubts_if_replacing(match, tally) + checks.doubts_if_short(league, tally)
    add_decision(db, match, WHOLE_MATCH, kind_of(result), tally, source, points)
    return [f"{pairing(league, match)}: {' '.join(doubts)}"] if doubts else []
