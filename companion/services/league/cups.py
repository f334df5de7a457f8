"""A cup for the people who are here: drawn pairs, and one table a match."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from companion.problem import Problem
from companion.services.league import founding
from companion.services.store.repository import Repository
from companion.services.store.teams import called
from companion.words.language import _

FEWEST = 4  # people


class Draw(NamedTuple):
    """The pairs in the order of their seeds."""

    pairs: list[tuple[str, str]]
    left_over: str | None


@dataclass
class Cup:
    """One that is being set up."""

    name: str
    preset: str
    knockout: bool = False
    games: int = 1  # a match is the best of so many
    luck: Random = field(default_factory=Random)
    _hat: list[str] = field(default_factory=list)

    def draw(self, people: Sequence[str]) -> Draw:
        """The same until somebody comes or goes."""
        if sorted(people) != sorted(self._hat):
            self._hat = self.luck.sample(list(people), len(people))
        pairs = zip(self._hat[0::2], self._hat[1::2], strict=False)
        left_over = self._hat[-1] if len(self._hat) % 2 else None
        return Draw([(min(pair), max(pair)) for pair in pairs], left_over)

    def draw_again(self) -> None:
        before = set(self.draw(self._hat).pairs)
        while len(self._hat) > 2 and set(self.draw(self._hat).pairs) == before:
            self.luck.shuffle(self._hat)


def matches(pairs: int, *, knockout: bool) -> int:
    return max(0, pairs - 1) if knockout else pairs * (pairs - 1) // 2


async def found(repository: Repository, group: str, cup: Cup, draw: Draw) -> int:
    if 2 * len(draw.pairs) < FEWEST:
        raise Problem(_("A cup takes at least four people. Tap everybody who is in."))
    teams = [called(" & ".join(pair), list(pair)) for pair in draw.pairs]
    form = founding.Format(
        cup.knockout, race=False, games=cup.games, preset=cup.preset, counts_points=True
    )
    return await founding.found(repository, cup.name, teams, form, group)
