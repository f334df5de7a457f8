"""Random deals with real hands. The play is worked out here without the rules under test."""

from dataclasses import dataclass, field
from random import Random

from hypothesis import strategies as st

from tests.helpers import NAMES

RANKS = "23456789TJQKA"
VALUES = {"T": 10, "A": 4, "K": 3, "Q": 2, "J": 1}


class Steered(Random):
    """Its first choices are given, so that Hypothesis can shrink them. A seed makes the rest."""

    def __init__(self, seed, choices):
        super().__init__(seed)
        self._given, self._choices = (seed, choices), list(choices)

    def choice(self, options):
        return (
            options[self._choices.pop(0) % len(options)]
            if self._choices
            else super().choice(options)
        )

    def __repr__(self):
        return f"Steered{self._given}"


shuffles = st.builds(Steered, st.integers(0, 2**32), st.binary(max_size=48))


def height(card):
    return RANKS.index(card[0])


def shuffled(random):
    pack = [rank + suit for suit in "SHCD" for rank in RANKS]
    random.shuffle(pack)
    return pack


@dataclass
class AllFoursDeal:
    """Anna deals unless told otherwise. With `cheat`, one player once plays an illegal card."""

    random: object
    rules: object
    players: int
    cheat: bool = False
    dealer: int = 0
    tricks: list = field(default_factory=list)  # (winner, [(seat, card), ...])
    offence: tuple | None = None  # kind, seat, cards played when it is proved

    def __post_init__(self):
        while not self._deal():
            pass
        self._play()

    def _deal(self):
        pack, self.sides = shuffled(self.random), 2 if self.players == 4 else self.players
        self.hands = [[pack.pop() for _ in range(6)] for _ in range(self.players)]
        if self.rules.pitched:
            self.turned, self.trump = [], None
            return True
        self.turned = [pack.pop()]
        runs = self.random.random() < 0.4
        while runs and self.turned[-1][1] == self.turned[0][1]:
            if len(pack) > 3 * self.players:
                for hand in self.hands:
                    hand += [pack.pop() for _ in range(3)]
            elif len(pack) != 1:
                return False
            self.turned.append(pack.pop())
        self.trump = self.turned[-1][1]
        self.hands = [hand[:6] if self.rules.discard else hand for hand in self.hands]
        return True

    def _fault(self, card, hand, trick):
        if not trick:
            return None
        led = trick[0][1][1]
        if card[1] not in (led, self.rules.trump_in and self.trump) and any(
            other[1] == led for other in hand
        ):
            return "renege", lambda later: later[1] == led
        over = any(c[1] == self.trump and height(c) > height(card) for _, c in trick)
        barred = over and card[1] == self.trump != led and not self.rules.undertrump
        if barred and any(other[1] != self.trump for other in hand):
            return "undertrump", lambda later: later[1] != self.trump
        return None

    def _play(self):
        leader, planted, count = (self.dealer + 1) % self.players, None, 0
        while self.hands[leader]:
            trick = []
            for seat in [(leader + step) % self.players for step in range(self.players)]:
                hand, count = self.hands[seat], count + 1
                illegal = [card for card in hand if self._fault(card, hand, trick)]
                cheats = self.cheat and illegal and not planted and self.random.random() < 0.5
                card = self.random.choice(
                    illegal if cheats else [c for c in hand if c not in illegal]
                )
                if cheats:
                    planted = (*self._fault(card, hand, trick), seat)
                elif planted and not self.offence and planted[2] == seat and planted[1](card):
                    self.offence = planted[0], seat, count
                hand.remove(card)
                trick.append((seat, card))
                self.trump = self.trump or card[1]
            led = trick[0][1][1]
            leader = max(
                trick, key=lambda p: (p[1][1] == self.trump, p[1][1] == led, height(p[1]))
            )[0]
            self.tricks.append((leader, trick))

    @property
    def cards(self):
        return [card for _, trick in self.tricks for _, card in trick]

    @property
    def opening(self):
        return ["deal", *(f"turn {card}" for card in self.turned)]

    def by_play(self):
        return [*self.opening, *("play " + " ".join(c for _, c in t) for _, t in self.tricks)]

    def by_piles(self, *, singly=False):
        lines = []
        for winner, trick in self.tricks:
            cards = [c for _, c in trick if c[1] == self.trump or c[0] in VALUES]
            lines.append(f"{'trick' if singly else 'took'} {NAMES[winner]}: {' '.join(cards)}")
        trumps = self._trumps()
        asked = trumps[:1] + [trump for trump in trumps if trump[0][0] == "J"]
        lines += [f"held {NAMES[holder]}: {card}" for card, holder, _ in asked]
        return [*self.opening, *[f"trumps {self.trump}"] * self.rules.pitched, *lines, "count"]

    def by_calls(self):
        trumps, calls = self._trumps(), ["high none", "low none"]
        if trumps:
            low = trumps[0][1 if self.rules.low == "holder" else 2]
            calls = [f"high {NAMES[trumps[-1][1]]}", f"low {NAMES[low]}"]
        for card, holder, captor in trumps:
            if card[0] == "J":
                calls.append(
                    f"{'hang' if (holder - captor) % self.sides else 'jack'} {NAMES[captor]}"
                )
        return [*self.opening, *calls, f"game {self._game()}"]

    def _trumps(self):
        found = [(c, s, w) for w, trick in self.tricks for s, c in trick if c[1] == self.trump]
        return sorted(found, key=lambda trump: height(trump[0]))

    def _game(self):
        totals = [0] * self.sides
        for winner, trick in self.tricks:
            totals[winner % self.sides] += sum(VALUES.get(card[0], 0) for _, card in trick)
        best = [side for side, total in enumerate(totals) if total == max(totals)]
        if len(best) > 1 and self.sides == 2:
            return "tie"
        if len(best) > 1:
            best = [s for s in best if s != self.dealer] if self.rules.game_tie != "nobody" else []
        return NAMES[best[0]] if len(best) == 1 else "none"


@dataclass
class NewmarketDeal:
    """With `cheat` naming an offence, it is committed once if the chance comes."""

    random: object
    rules: object
    players: int
    cheat: str | None = None
    dealer: int = 0
    plays: list = field(default_factory=list)
    offence: tuple | None = None  # kind and seat, once a card has proved it

    def __post_init__(self):
        self.ranks = RANKS if self.rules.ace == "high" else "A" + RANKS[:-1]
        self.order = [(self.dealer + 1 + step) % self.players for step in range(self.players)]
        pack, hands = shuffled(self.random), self.players + self.rules.dead_hand
        pack = pack if self.rules.dead_hand else pack[: 52 // hands * hands]
        self.hands = {seat: pack[place::hands] for place, seat in enumerate(self.order)}
        self._proof = None
        seat, card = self._first_lead()
        while self._lay(seat, card):
            seat, card = self._next(seat, card)

    def _lowest(self, seat, suits):
        suit = self.random.choice(sorted({card[1] for card in self.hands[seat]} & set(suits)))
        cards = sorted(
            (c for c in self.hands[seat] if c[1] == suit), key=lambda c: self.ranks.index(c[0])
        )
        if cards[1:] and self.plays and self._cheats("not-lowest"):
            self._proof = "not-lowest", seat, lambda s, c: c == cards[0]
            return cards[1]
        return cards[0]

    def _cheats(self, kind):
        return self.cheat == kind and not self._proof and self.random.random() < 0.6

    def _holds(self, seat, suits):
        return any(card[1] in suits for card in self.hands[seat])

    def _first_lead(self):
        if self.rules.first_lead == "eldest":
            return self.order[0], self._lowest(self.order[0], "SHCD")
        diamonds = [
            (self.ranks.index(c[0]), s, c) for s in self.order for c in self.hands[s] if c[1] == "D"
        ]
        return min(diamonds)[1:]

    def _lay(self, seat, card):
        self.hands[seat].remove(card)
        self.plays.append((seat, card))
        if self._proof and self._proof[2](seat, card):
            self.offence = self._proof[:2]
        return self.hands[seat]

    def _next(self, last, card):
        up = (self.ranks + "?")[self.ranks.index(card[0]) + 1] + card[1]
        holder = next((seat for seat in self.order if up in self.hands[seat]), None)
        colour = "HD" if card[1] in "HD" else "SC"
        closed = {"suit": card[1], "colour": colour, "any": ""}[self.rules.after_stop]
        suits = [suit for suit in "SHCD" if suit not in closed]
        able = [
            s
            for s in (self.order * 2)[self.order.index(last) :][: self.players]
            if self._holds(s, suits)
        ]
        if holder is not None:
            if not (closed and able and self._cheats("held-back")):
                return holder, up
            self._proof = "held-back", holder, lambda s, c: c == up
        if able and self._holds(last, closed) and self._cheats("wrong-suit"):
            self._proof = "wrong-suit", last, lambda s, c: c[1] in suits
            return last, self._lowest(last, closed)
        if able[1:] and closed and self._cheats("wrong-leader"):
            self._proof = "wrong-leader", able[1], lambda s, c: s == able[0] and c[1] in suits
            return able[1], self._lowest(able[1], suits)
        return (
            (able[0], self._lowest(able[0], suits)) if able else (last, self._lowest(last, "SHCD"))
        )

    def by_play(self):
        return ["deal", *(f"play {NAMES[seat]}: {card}" for seat, card in self.plays)]

    def by_result(self):
        boodle = list(map(str, self.rules.boodle))
        won = [f"boodle {NAMES[seat]}: {card}" for seat, card in self.plays if card in boodle]
        left = [
            f"left {NAMES[seat]}: {len(self.hands[seat])}"
            for seat in self.order
            if self.hands[seat]
        ]
        return ["deal", *won, f"out {NAMES[self.plays[-1][0]]}", *left]
