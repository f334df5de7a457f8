"""Each player's and pair's record, built up a session at a time in the order played."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import combinations
from statistics import fmean

from companion.rules.games import rules_for
from companion.rules.statistics import Contest, Feat, Result
from companion.rules.table import Game

FORM = 5
TRAIL = 40  # evenings that a chart of a rating has room for
_START, _DOUBT = 25.0, 25 / 3  # openskill's mu and sigma for a newcomer
_LUCK = 25 / 3  # its beta, doubled: the cards decide more than in the games that it was made for

Who = tuple[str, ...]  # one player, or the two of a pair


class Board(StrEnum):
    """The leaderboards. A game's has the game's own value."""

    ALL_FOURS = Game.ALL_FOURS.value
    PAIRS = "Pairs"
    NEWMARKET = Game.NEWMARKET.value

    @property
    def by_places(self) -> bool:
        """Returns whether a record is whom each finished ahead of, and not the games won."""
        return self is not Board.PAIRS and rules_for(Game(self)).BY_PLACES


@dataclass
class Tally:
    """One line of a leaderboard."""

    played: int = 0
    won: int = 0
    lost: int = 0
    ahead: int = 0  # of how many others they have finished, which is what the rating follows
    behind: int = 0
    chips: int = 0
    run: int = 0  # of wins, up to now
    form: list[bool] = field(default_factory=list)  # the latest last
    feats: dict[str, int] = field(default_factory=dict)
    mu: float = _START
    sigma: float = _DOUBT
    played_before: int = 0  # the latest evening
    rating_before: int = 0
    trail: list[tuple[int, int]] = field(default_factory=list)  # an evening's ordinal, and rating

    @property
    def rating(self) -> int:
        """A newcomer's is 1000."""
        return round(self.mu * 1000 / _START)

    @property
    def share(self) -> float | None:
        return self.won / self.played if self.played else None

    def count(self, *, won: bool | None) -> None:
        self.played += 1
        self.run = self.run + 1 if won else 0
        self.note(Feat.RUN, self.run)
        if won is not None:
            self.won, self.lost = self.won + won, self.lost + (not won)
            self.form = [*self.form, won][-FORM:]

    def extend_trail(self, evening: int) -> None:
        """When it is full, the evening goes that leaves the smallest gap."""
        trail = [(day, rating) for day, rating in self.trail if day < evening]
        trail.append((evening, self.rating))
        if len(trail) > TRAIL:
            inner = range(1, len(trail) - 1)
            del trail[min(inner, key=lambda place: trail[place + 1][0] - trail[place - 1][0])]
        self.trail = trail

    def note(self, feat: str, size: int) -> None:
        before = self.feats.get(feat, 0)
        self.feats[feat] = before + size if feat == Feat.JACKS_HUNG else max(before, size)


class Tallies:
    """All the boards of one group."""

    def __init__(self, stored: str = f'["{date.min}", []]') -> None:
        self.boards = {board: defaultdict[Who, Tally](Tally) for board in Board}
        self._evening, lines = json.loads(stored)
        for board, who, tally in lines:
            self.boards[Board(board)][tuple(who)] = Tally(*tally)
        self._written: dict[int, str] = {}
        every = (tally for board in self.boards.values() for tally in board.values())
        self._playing = [tally for tally in every if tally.played != tally.played_before]

    def stored(self) -> str:
        """Only the lines that have changed are written anew, since a large club has many pairs."""
        lines = []
        for board, tallies in self.boards.items():
            for who, tally in tallies.items():
                if id(tally) not in self._written:
                    self._written[id(tally)] = json.dumps([board, who, [*vars(tally).values()]])
                lines.append(self._written[id(tally)])
        return f"[{json.dumps(self._evening)}, [{', '.join(lines)}]]"

    def _changing(self, tallies: list[Tally]) -> list[Tally]:
        for tally in tallies:
            self._written.pop(id(tally), None)
        return tallies

    def turn_to(self, evening: str) -> None:
        """Notes how everybody stood before it, to show who has risen or fallen."""
        if evening == self._evening:
            return
        self._evening = evening
        for tally in self._changing(self._playing):
            tally.played_before = tally.played
            tally.rating_before = tally.rating
        self._playing = []

    def add(self, game: Game, result: Result, people: Sequence[str]) -> None:
        rules = rules_for(game)
        players = self.boards[Board(game)]
        pairs = self.boards[Board.PAIRS]

        def alone(seats: Sequence[int]) -> list[Tally]:
            return self._changing([players[people[seat],] for seat in seats])

        def together(seats: Sequence[int]) -> list[Tally]:
            pair = tuple(sorted(people[seat] for seat in seats))
            return self._changing([pairs[pair]] if len(seats) == 2 else [])

        contests = rules.contests(result)
        for contest in contests:
            for line_of in (alone, together):
                sides = [line_of(seats) for seats in contest.sides]
                _count(contest, sides)
                self._playing += (tally for side in sides for tally in side)
        for seat, _net in result.net:
            alone([seat])[0].chips += rules.chips_won(result, seat)
        # A pair's chips cannot be told from its players' own once one of them has stood in.
        for seats in contests[0].sides if contests and not result.lineups else ():
            for tally in together(seats):
                tally.chips += sum(rules.chips_won(result, seat) for seat in seats)
        for tally in alone([seat for seat, _net in result.net] if contests else []):
            tally.extend_trail(date.fromisoformat(self._evening).toordinal())
        for feat, seats, size in result.feats:
            for tally in alone(seats) + together(seats):
                tally.note(feat, size)


def _count(contest: Contest, sides: list[list[Tally]]) -> None:
    """As the mean of a duel with each other side. Rated all at once, a shared place can cost more
    than a worse one.
    """
    from openskill.models import PlackettLuce  # slow to import, and seldom needed at a start

    if len(sides) < 2 or not all(sides):
        return
    model = PlackettLuce(beta=_LUCK)
    outcomes = defaultdict[tuple[int, int], list[tuple[float, float]]](list)
    for duel in combinations(range(len(sides)), 2):
        scores = [contest.scores[side] for side in duel]
        before = [[model.rating(tally.mu, tally.sigma) for tally in sides[side]] for side in duel]
        ranks = [float(score < max(scores)) for score in scores]
        for side, ratings in zip(duel, model.rate(before, ranks), strict=True):
            for place, rating in enumerate(ratings):
                outcomes[side, place].append((rating.mu, rating.sigma))
    for (side, place), duels in outcomes.items():
        tally = sides[side][place]
        score = contest.scores[side]
        tally.mu, tally.sigma = map(fmean, zip(*duels, strict=True))
        tally.ahead += sum(score > other for other in contest.scores)
        tally.behind += sum(score < other for other in contest.scores)
        tally.count(won=contest.won[side])
