"""What a change does to the tab, the leaderboard and a match, found by trying it."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.league.state import read_league
from companion.services.money.changes import Balances, balances_now, tab_changes
from companion.services.store import seats, sessions, summaries
from companion.services.store.groups import is_unnamed
from companion.services.store.repository import Repository
from companion.words.effects import MatchState, match_lines, win_lines
from models.leagues import Fixture, MatchTable
from models.summaries import Summary


class Effects(NamedTuple):
    """In plain lines. Each list is empty where nothing changes."""

    tab: list[str]
    leaderboard: list[str]
    match: list[str]


class Outlook(NamedTuple):
    """The tab, and what some sessions give to the leaderboard and to their matches."""

    sessions: Collection[int]
    balances: Balances
    wins: Counter[str]
    matches: dict[int, MatchState]


async def preview(repository: Repository, act: Callable[[Session], object]) -> Effects:
    await summaries.refresh(repository)
    with repository.database.trial() as db:
        act(db)
        summaries.catch_up(db)
        after = outlook_after(db)
    return effects_of(repository, after)


def outlook_after(db: Session) -> Outlook:
    """Is taken within the transaction that has made a change."""
    return _outlook(db, summaries.counted_anew(db))


def effects_of(repository: Repository, after: Outlook) -> Effects:
    """Is asked once that transaction has been taken back."""
    with repository.database.read() as db:
        before = _outlook(db, after.sessions)
    both = [fixture for fixture in after.matches if fixture in before.matches]
    return Effects(
        tab_changes(before.balances, after.balances),
        win_lines(before.wins, after.wins),
        [line for one in both for line in match_lines(before.matches[one], after.matches[one])],
    )


def _outlook(db: Session, session_ids: Collection[int]) -> Outlook:
    wins = sum((_wins_in(db, session_id) for session_id in session_ids), Counter[str]())
    return Outlook(session_ids, balances_now(db), wins, _matches(db, session_ids))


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
