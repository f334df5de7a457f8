"""A competition's teams as they change: a new name, another player, leaving and joining."""

from sqlmodel import Session

from companion.notation.results import team_key
from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.league import draws
from companion.services.league import reshaping
from companion.services.league.competition import League
from companion.services.league.running import with_league
from companion.services.league.state import read_league
from companion.services.store import players, teams
from companion.services.store.repository import Repository
from companion.services.store.teams import Team, Withdrawal
from companion.words.language import _


async def rename(repository: Repository, competition: int, seed: int, name: str) -> None:
    async with with_league(repository, competition) as (db, league):
        old = league.teams[seed]
        _replace(league, seed, old._replace(name=read_name(name)))
        group = league.row.group_id
        for place in range(2 * league.row.tables):
            blank = players.named(db, group, teams.blank_name(old.name, place))
            new = teams.blank_name(league.names[seed], place)
            if blank and blank.retired and not players.named(db, group, new):
                players.rename(db, blank, new)


async def change_player(
    repository: Repository, competition: int, seed: int, place: int, name: str
) -> None:
    """Tables that have begun keep their players."""
    async with with_league(repository, competition) as (db, league):
        team = league.teams[seed]
        member = teams.member(db, league.row.group_id, read_name(name))
        members = (*team.members[:place], member, *team.members[place + 1 :])
        _replace(league, seed, team.made_of(members))


async def join(repository: Repository, competition: int, team: Team) -> None:
    async with with_league(repository, competition) as (db, league):
        reshaping.require_redrawable(league)
        require_teams(len(league.teams) + 1)
        league.teams.append(team)
        _replace(league, len(league.teams) - 1, with_identities(db, league.row.group_id, team))
        reshaping.draw_the_rest(db, league)


def ways_to_withdraw(league: League) -> list[Withdrawal]:
    if reshaping.can_be_redrawn(league):
        return [Withdrawal.VOID, Withdrawal.STAND]
    return [Withdrawal.LATE]


async def withdraw(
    repository: Repository, competition: int, seed: int, how: Withdrawal | None
) -> None:
    """With None, the team is back in."""
    async with with_league(repository, competition) as (_db, league):
        _withdraw(league, seed, how)


def if_withdrawn(repository: Repository, competition: int, seed: int, how: Withdrawal) -> League:
    with repository.database.trial() as db:
        _withdraw(read_league(db, competition), seed, how)
        league = read_league(db, competition)
        db.expunge(league.row)
    return league


def with_identities(db: Session, group: str, team: Team) -> Team:
    return team.made_of(tuple(teams.member(db, group, name) for name in team.players))


def require_teams(count: int) -> None:
    if count not in draws.TEAMS:
        raise Problem(_("A competition takes from 2 to 64 teams."))


def _withdraw(league: League, seed: int, how: Withdrawal | None) -> None:
    if how and len(league.withdrawn | {seed}) == len(league.teams):
        raise Problem(_("The last team cannot withdraw."))
    if how and how not in ways_to_withdraw(league):
        raise Problem(_("The competition has moved on. Look at the table again."))
    league.teams[seed] = league.teams[seed]._replace(withdrawal=how)
    teams.store(league.row, league.teams)


def _replace(league: League, seed: int, team: Team) -> None:
    others = [other for place, other in enumerate(league.teams) if place != seed]
    if any(team_key(other.name) == team_key(team.name) for other in others):
        words = _("Two teams are called {name}. Give each a name of its own.")
        raise Problem(words.format(name=team.name))
    playing = [member for other in others if not other.withdrawal for member in other.members]
    for member in set(team.members) - set(league.teams[seed].members):
        if member in playing or team.members.count(member) > 1:
            raise Problem(_("{name} plays for a team already.").format(name=member.name))
    league.teams[seed] = team
    teams.store(league.row, league.teams)
