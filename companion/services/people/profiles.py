"""A player's record, and renaming and retiring."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.rules.table import Game
from companion.services.people.checkpoints import Period
from companion.services.store import players, summaries
from companion.services.store.changing import changing
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession, Seat
from models.summaries import Posting, Summary, Total

EVENINGS = 8  # that a player's page lists
_SESSIONS = 80  # among which they are looked for


class Versus(NamedTuple):
    """A record with one partner, or against one opponent."""

    other: Player
    won: int
    lost: int

    @property
    def promise(self) -> float:
        """One win and one loss are added, so that 1–0 does not beat 9–1."""
        return (self.won + 1) / (self.won + self.lost + 2)


class Evening(NamedTuple):
    """One of a player's."""

    day: date
    session: int  # the last that they sat at
    won: int
    played: int  # games of All Fours, and sessions of Newmarket
    money: list[Money]


class Profile(NamedTuple):
    """What a player's page shows, but for the ratings."""

    player: Player
    figures: Counter[str]
    of_the_group: Counter[str]  # the same figures, for all its players together
    rivals: list[Versus]  # the toughest first
    partners: list[Versus]  # the best first
    evenings: list[Evening]  # the latest first
    namesakes: list[Player]


class NameTaken(Problem):
    """Another player has that name, and may be the same person."""

    def __init__(self, other: Player) -> None:
        words = _("There is a player called {name} already. Merge the two, or pick another name.")
        super().__init__(words.format(name=other.name))
        self.other = other


def everyone(repository: Repository, group: str = FIRST) -> list[Player]:
    with repository.database.read() as db:
        return players.everyone(db, group)


def required(repository: Repository, player_id: str) -> Player:
    with repository.database.read() as db:
        return players.required(db, player_id)


async def profile(
    repository: Repository,
    player_id: str,
    game: Game = Game.ALL_FOURS,
    period: Period | None = None,
) -> Profile:
    """All of it is of one game. With no period it is of all time."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        player = players.required(db, player_id)
        people = players.everyone(db, player.group_id)
        about: defaultdict[str, Counter[str]] = defaultdict(Counter)
        of_the_group = Counter[str]()
        for who, figure, other, value in _figures(db, player, period):
            if figure not in rules_for(game).FIGURES:
                continue
            if who == player.id:
                about[other][figure] += value
            if not other:
                of_the_group[figure] += value
        evenings = _evenings(db, player.id, game, period or Period())

    def versus(won: Figure, lost: Figure) -> list[Versus]:
        found = (Versus(other, about[other.id][won], about[other.id][lost]) for other in people)
        return [record for record in found if record.won or record.lost]

    partners = versus(Figure.WON_WITH, Figure.LOST_WITH)
    rivals = versus(Figure.BEAT, Figure.LOST_TO) + versus(Figure.AHEAD_OF, Figure.BEHIND)
    partners.sort(key=lambda one: -one.promise)
    rivals.sort(key=lambda one: one.promise)
    namesakes = players.namesakes(player, people)
    return Profile(player, about[""], of_the_group, rivals, partners, evenings, namesakes)


async def rename(repository: Repository, player_id: str, name: str) -> None:
    name = read_name(name)
    async with changing(repository) as db:
        player = players.required(db, player_id)
        other = players.named(db, player.group_id, name)
        if other and other.id != player.id:
            raise NameTaken(other)
        players.rename(db, player, name)


async def retire(repository: Repository, player_id: str, *, retired: bool) -> None:
    """A retired player is not offered at setup. Their history and debts stay."""
    async with changing(repository) as db:
        players.required(db, player_id).retired = retired


def _figures(db: Session, player: Player, period: Period | None) -> Iterable[summaries.Counted]:
    """Returns all of the player's, and at least the plain ones of the rest of their group."""
    if period:
        theirs = select(Summary.counted).join(GameSession).where(_within(period))
        found = db.exec(theirs.where(Summary.group_id == player.group_id))
        return [figure for counted in found for figure in json.loads(counted)]
    totals = select(Total.player_id, Total.figure, Total.about, Total.value)
    of_the_group = totals.join(Player, col(Player.id) == Total.player_id)
    wanted = (col(Total.player_id) == player.id) | (col(Total.about) == "")
    return db.exec(of_the_group.where(Player.group_id == player.group_id, wanted)).all()


def _within(period: Period) -> ColumnElement[bool]:
    return col(GameSession.evening).between(period.first.isoformat(), period.last.isoformat())


def _evenings(db: Session, player_id: str, game: Game, period: Period) -> list[Evening]:
    latest = (
        select(Seat.seat, GameSession, Summary)
        .join(GameSession, col(GameSession.id) == Seat.session_id)
        .join(Summary, col(Summary.session_id) == Seat.session_id)
        .where(Seat.player_id == player_id, Summary.counted != "[]")
        .where(GameSession.game == game, _within(period))
        .order_by(col(Seat.started_at).desc())
    )
    sat = db.exec(latest.limit(_SESSIONS)).all()
    ids = defaultdict[str, list[int]](list)
    outcomes = defaultdict[str, list[bool | None]](list)
    for seat, row, summary in sat:
        ids[row.evening].append(row.id)
        for sides, _scores, won in rules_for(Game(row.game)).contests(summaries.result_of(summary)):
            outcomes[row.evening] += [w for side, w in zip(sides, won, strict=True) if seat in side]
    days = sorted(ids, reverse=True)
    if len(sat) == _SESSIONS and len(days) > 1:
        days.pop()  # it may have had more
    return [
        Evening(
            date.fromisoformat(day),
            ids[day][0],
            outcomes[day].count(True),
            len(outcomes[day]),
            _money_won(db, player_id, ids[day]),
        )
        for day in days[:EVENINGS]
    ]


def _money_won(db: Session, player_id: str, session_ids: list[int]) -> list[Money]:
    sums = Counter[str]()
    for posting in db.exec(select(Posting).where(col(Posting.session_id).in_(session_ids))):
        sums[posting.currency] += posting.minor if posting.player_id == player_id else 0
    return [Money(minor, currency) for currency, minor in sums.items() if minor]
