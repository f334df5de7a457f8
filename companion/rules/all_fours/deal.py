"""Everything that has been entered about one deal. Points are worked out from it afresh."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.all_fours.events import Call, Point, Renege, Took, Turn
from companion.rules.all_fours.options import Rules, sides_for
from companion.rules.all_fours.tricks import Trick, game_value, winning
from companion.rules.cards import Card, Played, Suit
from companion.rules.rulings import Ruling

RUNS_IN_THE_PACK = {2: 5, 3: 3, 4: 2}


class Stage(Enum):
    """How far the turn-up and the beg have got."""

    PROPOSED = auto()  # eldest may stand or beg
    BEGGED = auto()
    RUNNING = auto()  # a new turn-up is due
    TURNED_AGAIN = auto()  # and the suit is not known to have changed
    SETTLED = auto()


class Void(Enum):
    """Why a deal is not played out."""

    NOT_DEALT = auto()
    PACK_RAN_OUT = auto()
    MISDEAL = auto()


@dataclass(frozen=True, slots=True)
class Deal:
    """What has been entered about one deal."""

    rules: Rules
    players: int
    number: int
    dealer: int
    void: Void | None = None
    turned: tuple[Turn, ...] = ()
    stage: Stage = Stage.PROPOSED
    runs: int = 0
    blind: bool = False  # some turn-up's suit went unnoted
    trump: Suit | None = None
    given: bool = False
    calls: tuple[Call, ...] = ()
    jack_open: bool = False  # the count waits for a word on the jack
    piles: tuple[Took, ...] = ()
    held: tuple[Played, ...] = ()
    counted: bool = False
    tricks: tuple[Trick, ...] = ()  # finished, from cards entered as they were played
    on_table: Trick = ()
    thrown_in: tuple[int, ...] = ()  # seats
    rulings: tuple[Ruling, ...] = ()
    penalties: tuple[Renege, ...] = ()

    @property
    def sides(self) -> int:
        return sides_for(self.players)

    def side(self, seat: int) -> int:
        return seat % self.sides

    @property
    def eldest(self) -> int:
        return (self.dealer + 1) % self.players

    def opponents(self, seat: int) -> list[int]:
        """The other sides, eldest's first."""
        in_order = (self.side(self.eldest + step) for step in range(self.sides))
        return [side for side in in_order if side != self.side(seat)]

    @property
    def offenders(self) -> set[int]:
        """The sides that have been penalised for a renege."""
        return {self.side(renege.seat) for renege in self.penalties}

    @property
    def hand(self) -> int:
        return self.hand_after(self.runs)

    def hand_after(self, runs: int) -> int:
        if self.rules.discard or self.rules.pitched:
            return 6
        return 6 + 3 * min(runs, RUNS_IN_THE_PACK[self.players])

    @property
    def by_piles(self) -> bool:
        return bool(self.piles or self.held)

    @property
    def under_way(self) -> bool:
        """Play has begun, so the turn-ups are over."""
        entered = self.calls, self.tricks, self.on_table, self.penalties
        return self.counted or self.by_piles or any(entered)

    @property
    def out_of_play(self) -> set[Card]:
        return {card for turn in self.turned if (card := turn.card)}

    @property
    def played(self) -> list[Played]:
        return [played for trick in (*self.tricks, self.on_table) for played in trick]

    @property
    def to_play(self) -> int:
        if self.on_table:
            last = self.on_table[-1].seat
            after = ((last + step) % self.players for step in range(1, self.players + 1))
            return next(seat for seat in after if seat not in self.thrown_in)
        return winning(self.tricks[-1], self.trump).seat if self.tricks else self.eldest

    @property
    def rounds(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.on_table) if self.on_table else self.tricks

    def call(self, point: Point) -> Call | None:
        return next((call for call in self.calls if call.point is point), None)

    def captors(self) -> dict[Card, int]:
        """The side that took each card, as far as is known."""
        captors = {card: self.side(pile.seat) for pile in self.piles for card in pile.cards}
        for trick in self.tricks:
            side = self.side(winning(trick, self.trump).seat)
            captors.update((played.card, side) for played in trick)
        return captors

    def holders(self) -> dict[Card, int]:
        """The seat that played each card, as far as is known."""
        return {card: seat for seat, card in (*self.held, *self.played)}

    def game_totals(self) -> tuple[int, ...]:
        captors = self.captors()
        return tuple(
            game_value(card for card in captors if captors[card] == side)
            for side in range(self.sides)
        )

    def tricks_won(self) -> tuple[int, ...] | None:
        """By side, or None where the tricks were not entered singly."""
        played = [{card for _, card in trick} for trick in self.tricks]
        winners = [winning(trick, self.trump).seat for trick in self.tricks]
        for pile in self.piles:
            if not pile.trick:
                return None
            if all(cards.isdisjoint(pile.cards) for cards in played):
                winners.append(pile.seat)
        sides = [self.side(seat) for seat in winners]
        return tuple(sides.count(side) for side in range(self.sides)) if sides else None
