"""A player's record, and renaming and retiring."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from sqlmodel import Session, col, func, select

from companion.notation.text import read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.rules.table import Game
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


async def profile(repository: Repository, player_id: str) -> Profile:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        player = players.required(db, player_id)
        people = players.everyone(db, player.group_id)
        about: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for total in db.exec(select(Total).where(Total.player_id == player.id)):
            about[total.about][total.figure] = total.value
        of_the_group = _group_figures(db, player.group_id)
        evenings = _evenings(db, player.id)

    def versus(won: Figure, lost: Figure) -> list[Versus]:
        found = (Versus(other, about[other.id][won], about[other.id][lost]) for other in people)
        return [record for record in found if record.won or record.lost]

    partners = sorted(versus(Figure.WON_WITH, Figure.LOST_WITH), key=lambda one: -one.promise)
    rivals = sorted(versus(Figure.BEAT, Figure.LOST_TO), key=lambda one: one.promise)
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


def _group_figures(db: Session, group: str) -> Counter[str]:
    sums = select(Total.figure, func.sum(Total.value)).where(Total.about == "")
    theirs = sums.join(Player, col(Player.id) == Total.player_id).where(Player.group_id == group)
    return Counter(dict(db.exec(theirs.group_by(Total.figure)).all()))


def _evenings(db: Session, player_id: str) -> list[Evening]:
    latest = (
        select(Seat.seat, GameSession, Summary)
        .join(GameSession, col(GameSession.id) == Seat.session_id)
        .join(Summary, col(Summary.session_id) == Seat.session_id)
        .where(Seat.player_id == player_id, Summary.counted != "[]")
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
