"""A competition's teams, as they are stored. Their players are known by identity."""

import json
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import Session, select

from companion.notation.text import MAX_NAME
from companion.services.store import players
from models.leagues import Competition
from models.people import Player


class Withdrawal(StrEnum):
    """What becomes of the matches of a team that has left. The values are stored."""

    VOID = "void"  # none of those in the league counts
    STAND = "stand"  # those that were played count, and the rest are walkovers
    LATE = "late"  # likewise, and it keeps the place that it had in a knockout


class Member(NamedTuple):
    """One of a team's players. The name serves where the identity is not known here."""

    id: str
    name: str


class Team(NamedTuple):
    """A name, and the players if they were given."""

    name: str
    members: tuple[Member, ...] = ()
    withdrawal: Withdrawal | None = None

    @property
    def players(self) -> list[str]:
        return [member.name for member in self.members]

    def made_of(self, members: tuple[Member, ...]) -> "Team":
        """A pair that goes by its players' names follows them."""
        goes_by_them = self.name == " & ".join(self.players)
        team = self._replace(members=members)
        return team._replace(name=" & ".join(team.players)) if goes_by_them else team


def called(name: str, names: list[str]) -> Team:
    return Team(name, tuple(Member("", player) for player in names))


def of_competition(db: Session, row: Competition) -> list[Team]:
    """Returns them with their players as those are today, after any rename or merge."""

    def today(member: Member) -> Member:
        player = players.with_identity(db, member.id) if member.id else None
        return Member(player.id, player.name) if player else member._replace(id="")

    return [team.made_of(tuple(map(today, team.members))) for team in _stored(row)]


def store(row: Competition, teams: list[Team]) -> None:
    row.teams = json.dumps(teams)


def member(db: Session, group: str, name: str) -> Member:
    player = players.find_or_add(db, group, name)
    return Member(player.id, player.name)


def blank_name(team: str, place: int) -> str:
    """Returns the name for a place at a table that no named player fills."""
    return f"{team[: MAX_NAME - 3]} {place + 1}"


def blanks(db: Session, group: str, people: list[Player]) -> set[str]:
    """Returns the identities that only fill such places. Format 3's are known by name alone."""
    retired = {player.name: player.id for player in people if player.retired}
    theirs = select(Competition).where(Competition.group_id == group)
    names = (
        blank_name(team.name, place)
        for row in (db.exec(theirs).all() if retired else ())
        for team in _stored(row)
        for place in range(2 * row.tables)
    )
    marked = {player.id for player in people if player.retired and players.is_blank(player)}
    return marked | {retired[name] for name in names if name in retired}


def _stored(row: Competition) -> list[Team]:
    return [
        Team(name, tuple(Member(*one) for one in members), left and Withdrawal(left))
        for name, members, left in json.loads(row.teams)
    ]
