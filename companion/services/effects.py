"""What a change does to the tab, the leaderboard and a match, found by trying it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation.record import NamedSeason
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.league.state import read_league
from companion.services.money.changes import Balances, balances_now, tab_changes
from companion.services.people import leaderboard
from companion.services.people.tallies import Board
from companion.services.store import seats, sessions, summaries
from companion.services.store.groups import is_unnamed
from companion.services.store.repository import Repository
from companion.words.effects import MatchState, match_lines, title_line, win_lines
from models.leagues import Fixture, MatchTable
from models.summaries import Summary


class Effects(NamedTuple):
    """In plain lines. Each list is empty where nothing changes."""

    tab: list[str]
    leaderboard: list[str]
    match: list[str]
    seasons: Sequence[str] = ()  # that are closed, and whose champions change


class Outlook(NamedTuple):
    """The tab, and what some sessions give to the leaderboard and to their matches."""

    sessions: Collection[int]
    balances: Balances
    wins: Counter[str]
    matches: dict[int, MatchState]
    seasons: Sequence[tuple[str, NamedSeason]]  # closed ones that they are in, with the group
    titles: list[dict[Board, list[str]]]  # of each of those


async def preview(repository: Repository, act: Callable[[Session], object]) -> Effects:
    await summaries.refresh(repository)
    with repository.database.trial() as db:
        act(db)
        summaries.catch_up(db)
        after = outlook_after(db)
    return effects_of(repository, after)


def outlook_after(db: Session) -> Outlook:
    """Is taken within the transaction that has made a change."""
    times = summaries.times_counted(db)
    closed = [
        (group, season)
        for group in {group for group, _at in times if group is not None}
        for season in leaderboard.closed_seasons(db, group)
        if (period := leaderboard.period_of(season))
        if any(theirs == group and period.may_hold(at) for theirs, at in times)
    ]
    return _outlook(db, summaries.counted_anew(db), closed)


def effects_of(repository: Repository, after: Outlook) -> Effects:
    """Is asked once that transaction has been taken back."""
    with repository.database.read() as db:
        before = _outlook(db, after.sessions, after.seasons)
    both = [fixture for fixture in after.matches if fixture in before.matches]
    return Effects(
        tab_changes(before.balances, after.balances),
        win_lines(before.wins, after.wins),
        [line for one in both for line in match_lines(before.matches[one], after.matches[one])],
        [
            title_line(season.name, board.value, old[board], new[board])
            for (_group, season), old, new in zip(
                after.seasons, before.titles, after.titles, strict=True
            )
            for board in Board
            if old[board] != new[board]
        ],
    )


def _outlook(
    db: Session, session_ids: Collection[int], closed: Sequence[tuple[str, NamedSeason]]
) -> Outlook:
    wins = sum((_wins_in(db, session_id) for session_id in session_ids), Counter[str]())
    titles = [leaderboard.champions_within(db, *one) for one in closed]
    return Outlook(session_ids, balances_now(db), wins, _matches(db, session_ids), closed, titles)


def _wins_in(db: Session, session_id: int) -> Counter[str]:
    """Returns those that this session gives each player on the leaderboard, by name."""
    wins = Counter[str]()
    summary = db.get(Summary, session_id)
    if summary is None or summary.group_id is None or is_unnamed(summary.group_id):
        return wins
    names = [player.name for player in seats.people_of(db, session_id)]
    rules = rules_for(Game(sessions.session_row(db, session_id).game))
    for contest in rules.contests(summaries.result_of(summary)):
        for side, won in zip(contest.sides, contest.won, strict=True):
            if won:
                wins.update(names[seat] for seat in side)
    return wins


def _matches(db: Session, session_ids: Collection[int]) -> dict[int, MatchState]:
    theirs = select(Fixture).join(MatchTable).where(col(MatchTable.session_id).in_(session_ids))
    return {fixture.id: _match(db, fixture) for fixture in db.exec(theirs.distinct()).all()}


def _match(db: Session, fixture: Fixture) -> MatchState:
    league = read_league(db, fixture.competition_id)
    match = league.match(fixture.id)
    names = league.names
    return MatchState(
        teams=[names[team] for team in match.teams or ()],
        tally=match.tally,
        winner=None if match.winner is None else names[match.winner],
        champion=None if league.champion is None else names[league.champion],
        misdrawn=any(other.misdrawn for other in league.matches),
    )
