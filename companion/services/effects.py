"""What a change to a session would do to the tab and to a league, found by trying it."""

from collections.abc import Callable
from typing import NamedTuple

from sqlmodel import Session, select

from companion.services.league.state import read_league
from companion.services.money import tab
from companion.services.store import sessions, summaries
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.names import score_line
from companion.words.payments import debt_line
from models.leagues import Fixture, MatchTable


class Wider(NamedTuple):
    """How things stand beyond one session, in words."""

    debts: list[str]
    league: list[str]  # empty for a session that is in no match


class Effects(NamedTuple):
    """Before a change, and after it."""

    before: Wider
    after: Wider


async def effects_of(
    repository: Repository, session_id: int, change: Callable[[Session], None]
) -> Effects:
    await summaries.refresh(repository)
    with repository.database.trial() as db:
        group = sessions.session_row(db, session_id).players_group
        before = _wider(db, session_id, group)
        change(db)
        summaries.catch_up(db)
        return Effects(before, _wider(db, session_id, group))


def _wider(db: Session, session_id: int, group: str) -> Wider:
    debts = [
        debt_line(payer.name, payee.name, amount) for payer, payee, amount in tab.debts(db, group)
    ]
    fixture = db.exec(
        select(Fixture).join(MatchTable).where(MatchTable.session_id == session_id)
    ).first()
    return Wider(debts, _league_words(db, fixture) if fixture else [])


def _league_words(db: Session, fixture: Fixture) -> list[str]:
    league = read_league(db, fixture.competition_id)
    match, names = league.match(fixture.id), league.names
    first, second = (names[team] for team in match.teams or ())
    lines = [
        f"{first} {score_line(match.tally.bullseyes)} {second}",
        _("Hang jacks {score}").format(score=score_line(match.tally.hang_jacks)),
    ]
    if match.winner is not None:
        lines.append(_("Match won by {side}").format(side=names[match.winner]))
    if any(other.misdrawn for other in league.matches):
        lines.append(_("A later match has begun with the wrong team"))
    if league.champion is not None:
        lines.append(_("Champion: {team}").format(team=names[league.champion]))
    return lines
