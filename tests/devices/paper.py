"""One phone's money as somebody would keep it on paper. It shares no code with Chalk."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple


class Said(NamedTuple):
    """A value, with the numbers of all the acts that led to it."""

    value: object
    acts: frozenset


@dataclass
class Game:
    currency: str
    said: dict  # of its "dues", "day", "group" and "deleted"
    ticks: frozenset = frozenset()  # the payments for its evening, or that took that in
    saw: frozenset = frozenset()  # whatever else was known to somebody who deleted it
    takers: frozenset = frozenset()  # the payments that keep it on its group's tab
    left_for: Said | None = None  # a group that this phone is not in

    def __getitem__(self, what):
        return self.said[what].value

    def set(self, what, value, act):
        self.said[what] = Said(value, self.said[what].acts | {act})

    @property
    def group(self):
        gone = self.left_for
        has_left = gone and gone.acts > self.said["group"].acts and gone.acts >= self.takers
        return gone.value if has_left else self["group"]

    @property
    def seen(self):
        return self.ticks.union(self.saw, *(said.acts for said in self.said.values()))

    def as_told_to(self, ours):
        """A deleted game that nobody paid for is told without its result."""
        if not self["deleted"] or self.ticks:
            return self
        said = self.said | {"dues": Said(ours["dues"], frozenset())}
        return Game(self.currency, said, saw=self.seen)

    def kept_from_moving(self, theirs, *, take_theirs):
        """Returns the group in which a payment on the tab, unseen by a mover, keeps the game.

        With such a payment in both groups, somebody chooses, and overrules the other.
        """
        both = [(self, theirs), (theirs, self)]
        pinned = [one for one, other in both if one.takers - other.ticks]
        if not pinned or self["group"] == theirs["group"]:
            return None
        if len(pinned) == len(both) or "group" in self.clashes_with(theirs):
            chosen, other = both[take_theirs]
            return Said(chosen["group"], other.ticks)
        is_the_mover = all(pinned[0].said["group"].acts >= g.said["group"].acts for g in both[0])
        return None if is_the_mover else Said(pinned[0]["group"], frozenset())

    def clashes_with(self, other):
        return [
            what
            for what in ("dues", "day", "group")
            if self[what] != other[what]
            and not self.said[what].acts > other.said[what].acts
            and not self.said[what].acts < other.said[what].acts
        ]


@dataclass
class Tick:
    """A payment as it was entered. Two may be of one `handed`, which is what really happened."""

    handed: int
    payer: str
    payee: str
    minor: int
    currency: str
    group: str  # whose tab it is on, unless it names a game
    game: str | None
    unticked: bool = False
    has_left: bool = False  # with a game of a group that this phone is not in


@dataclass
class Paper:
    games: dict = field(default_factory=dict)
    ticks: dict = field(default_factory=dict)

    def evening_of(self, game):
        return self.games[game].group, self.games[game]["day"]

    def games_of(self, evening, currency=None):
        return [
            name
            for name, game in self.games.items()
            if self.evening_of(name) == evening and not game["deleted"]
            if currency in (None, game.currency)
        ]

    def evenings(self, group):
        theirs = (game for game in self.games.values() if game.group == group)
        return sorted({(group, game["day"]) for game in theirs if not game["deleted"]})

    def own(self, evening, currency):
        """An evening's dues, less the payments that were made for it."""
        ticks = [t for t in self.ticks.values() if t.game and self.evening_of(t.game) == evening]
        return self._sum(self.games_of(evening), ticks, currency)

    def tab(self, group, currency):
        """All dues, less all payments."""
        games = [name for evening in self.evenings(group) for name in self.games_of(evening)]
        ticks = [tick for tick in self.ticks.values() if self.group_of(tick) == group]
        return self._sum(games, ticks, currency)

    def group_of(self, tick):
        return self.games[tick.game].group if tick.game else tick.group

    def _sum(self, games, ticks, currency):
        sums = Counter()
        for game in (self.games[name] for name in games):
            sums.update(game["dues"] if game.currency == currency else {})
        for tick in ticks:
            if tick.currency == currency and not (tick.unticked or tick.has_left):
                sums.update({tick.payer: tick.minor, tick.payee: -tick.minor})
        return {name: minor for name, minor in sums.items() if minor}

    def delete(self, name, act):
        evening = self.evening_of(name)
        game = self.games[name]
        game.set("deleted", value=True, act=act)
        for other in (one for one in self.games if self.evening_of(one) == evening):
            game.saw |= self.games[other].ticks

    def hear_of_game(self, name, theirs, act, *, take_theirs):
        """What had seen the other stands. A deletion stands only if it had seen everything."""
        if name not in self.games:
            self.games[name] = deepcopy(theirs)
            return
        ours = self.games[name]
        theirs = theirs.as_told_to(ours)
        clashes = ours.clashes_with(theirs)
        stays = ours.kept_from_moving(theirs, take_theirs=take_theirs)
        is_deleted = all(
            one["deleted"] or (other["deleted"] and other.seen >= one.seen)
            for one, other in ((ours, theirs), (theirs, ours))
        )
        is_overruled = not is_deleted and any(
            one["deleted"] and not other.said["deleted"].acts > one.said["deleted"].acts
            for one, other in ((ours, theirs), (theirs, ours))
        )
        for what, said in theirs.said.items():
            is_theirs = take_theirs if what in clashes else said.acts > ours.said[what].acts
            value = said.value if is_theirs else ours[what]
            ours.said[what] = Said(value, said.acts | ours.said[what].acts)
        for what in clashes:
            ours.set(what, ours[what], act)
        if stays:
            ours.said["group"] = Said(stays.value, ours.said["group"].acts | stays.acts | {act})
        ours.said["deleted"] = ours.said["deleted"]._replace(value=is_deleted)
        if is_overruled:
            ours.set("deleted", is_deleted, act)
        ours.ticks |= theirs.ticks
        ours.saw |= theirs.saw

    def hear_of_tick(self, name, theirs):
        ours = self.ticks.setdefault(name, deepcopy(theirs))
        ours.unticked |= theirs.unticked
