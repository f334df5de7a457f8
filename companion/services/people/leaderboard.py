"""Who is best, at each game and in pairs, over any period."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.record import NamedSeason
from companion.rules.statistics import Feat
from companion.services.people import seasons
from companion.services.people.checkpoints import Period, tallies_of, tallies_within
from companion.services.people.tallies import Board, Tallies, Tally
from companion.services.store import players, summaries, teams
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from models.people import Player

__all__ = ["Period"]

FEWEST = {Board.ALL_FOURS: 5, Board.PAIRS: 5, Board.NEWMARKET: 3}  # games that earn a rank


class Column(Enum):
    """What a leaderboard can be sorted by."""

    NAME = auto()
    RECORD = auto()
    SHARE = auto()
    CHIPS = auto()
    RATING = auto()


class BoardLine(NamedTuple):
    """A player or a pair. One with too few games has no rank."""

    board: Board
    people: tuple[Player, ...]
    tally: Tally
    rank: int | None = None
    risen: int = 0  # places, on the latest evening

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.people)

    @property
    def record(self) -> tuple[int, int]:
        """What the rating follows. At Newmarket that is whom they finished ahead of, and behind."""
        if self.board.by_places:
            return self.tally.ahead, self.tally.behind
        return self.tally.won, self.tally.lost

    @property
    def share(self) -> float | None:
        better, worse = self.record
        return better / (better + worse) if better or worse else None


class BestFeat(NamedTuple):
    """The largest of a feat, and all who share it."""

    feat: Feat
    size: int
    holders: list[BoardLine]


async def boards(
    repository: Repository, group: str = FIRST, period: Period | None = None
) -> dict[Board, list[BoardLine]]:
    """The ranked first. Every player has a line at each game, and a pair once it has played."""
    await summaries.refresh(repository)
    tallies = await tallies_of(repository, group, period or Period())
    with repository.database.read() as db:
        return _boards(db, group, period, tallies)


def closed_seasons(db: Session, group: str) -> list[NamedSeason]:
    return [season for season in seasons.of_group(db, group) if season.last and not season.removed]


def champions_within(db: Session, group: str, season: NamedSeason) -> dict[Board, list[str]]:
    period = Period(season.first, season.last or date.max)
    found = _boards(db, group, period, tallies_within(db, group, period))
    return {board: [one.name for one in lines if one.rank == 1] for board, lines in found.items()}


def _boards(
    db: Session, group: str, period: Period | None, tallies: Tallies
) -> dict[Board, list[BoardLine]]:
    """In a closed season the retired keep their ranks, so that its champions stay."""
    everyone = players.everyone(db, group)
    nobody = teams.blanks(db, group, everyone)
    people = {player.id: player for player in everyone if player.id not in nobody}
    is_closed = period is not None and period in map(period_of, closed_seasons(db, group))
    unranked = set() if is_closed else {player.id for player in everyone if player.retired}
    return {board: _ranked(board, tallies, people, unranked) for board in Board}


async def ratings(repository: Repository, group: str) -> dict[str, int]:
    """By identity, at the one game that has sides to make even."""
    lines = (await boards(repository, group))[Board.ALL_FOURS]
    return {line.people[0].id: line.tally.rating for line in lines}


def period_of(season: NamedSeason | None) -> Period | None:
    return Period(season.first, season.last or date.max) if season else None


def champions(found: dict[Board, list[BoardLine]]) -> list[BoardLine]:
    """Whoever is first at each board, where anybody has a rank."""
    return [line for lines in found.values() for line in lines if line.rank == 1]


def sorted_by(lines: Sequence[BoardLine], column: Column) -> list[BoardLine]:
    """The best first. Those who are level stay in the order of their ratings."""
    if column is Column.NAME:
        return sorted(lines, key=lambda line: line.name.casefold())

    def figure(line: BoardLine) -> float:
        figures = {
            Column.RECORD: line.record[0],
            Column.SHARE: -1 if line.share is None else line.share,
            Column.CHIPS: line.tally.chips,
        }
        return figures.get(column, 0)

    return sorted(lines, key=figure, reverse=True)


def busiest(found: dict[Board, list[BoardLine]]) -> Board:
    return max(found, key=lambda board: sum(line.tally.played for line in found[board]))


def records(lines: Iterable[BoardLine]) -> list[BestFeat]:
    lines = list(lines)
    found = []
    for feat in Feat:
        best = max((line.tally.feats.get(feat, 0) for line in lines), default=0)
        least = 2 if feat is Feat.RUN else 1  # one win is no run
        if best >= least:
            found.append(
                BestFeat(feat, best, [line for line in lines if line.tally.feats.get(feat) == best])
            )
    return found


def _ranked(
    board: Board, tallies: Tallies, people: dict[str, Player], unranked: set[str]
) -> list[BoardLine]:
    found = tallies.boards[board]

    def has_a_rank(line: BoardLine, played: int) -> bool:
        return played >= FEWEST[board] and unranked.isdisjoint(one.id for one in line.people)

    everybody = list(found) if board is Board.PAIRS else [(identity,) for identity in people]
    lines = [
        BoardLine(board, tuple(sorted((people[who] for who in side), key=_by_name)), found[side])
        for side in everybody
        if people.keys() >= set(side)
    ]
    lines.sort(key=lambda line: (-line.tally.mu, line.name))
    ranked = [line for line in lines if has_a_rank(line, line.tally.played)]
    others = [line for line in lines if not has_a_rank(line, line.tally.played)]
    ratings = [line.tally.rating for line in ranked]
    before = [
        line.tally.rating_before for line in ranked if has_a_rank(line, line.tally.played_before)
    ]

    def with_rank(line: BoardLine) -> BoardLine:
        rank = _place(line.tally.rating, ratings)
        was_ranked = has_a_rank(line, line.tally.played_before)
        risen = _place(line.tally.rating_before, before) - rank if was_ranked else 0
        return line._replace(rank=rank, risen=risen)

    return [*map(with_rank, ranked), *sorted(others, key=_by_result)]


def _place(rating: int, ratings: Sequence[int]) -> int:
    return 1 + sum(other > rating for other in ratings)


def _by_name(player: Player) -> str:
    return player.key or ""


def _by_result(line: BoardLine) -> tuple[bool, float, int, int]:
    better, worse = line.record
    return not line.tally.played, -(line.share or 0), worse - better, -line.tally.chips
