"""A table's scorer, who knows what happened in a deal and answers whatever is asked."""

from companion.notation.values import read_cards
from companion.rules.all_fours.table import Phase
from companion.rules.cards import Suit
from companion.services.play.habits import Counting, Way
from companion.ui.table.steps import Shape
from companion.words.names import card_name, rank_name, suit_name
from tests.helpers import NAMES
from tests.players import VALUES


def spoken(card):
    return card_name(*read_cards(card))


class Scorer:
    """Stops as soon as the game is won, as a table would."""

    def __init__(self, finger, deal, *, gives=False):
        self.finger, self.deal, self.gives = finger, deal, gives
        self.lines = deal.by_calls()[len(deal.opening) :]

    def press(self, *names):
        for name in names:
            if not self.is_won:
                self.finger.press(name)
                assert not self.finger.told, name

    @property
    def is_won(self):
        return self.finger.table.phase is Phase.GAME_WON

    def count_by(self, name):
        """Once the table has a way, any other is one key further."""
        if name.startswith("We'll") and self.asked("Who had High?"):
            return
        if not self.is_won and not any(one.startswith(name[:-1]) for one in self.finger.offered()):
            self.press("Count another way")
        self.press(name)

    def side(self, seat):
        return self.finger.names.side(seat)

    def asked(self, question):
        return not self.is_won and self.finger.step.question.startswith(question)

    def turn_up(self, card):
        [(rank, suit)] = read_cards(card)
        exact = self.deal.rules.kick(rank) or self.finger.habits.way is Way.CARD_BY_CARD
        self.press(f"Turn up the {spoken(card)}" if exact else f"Turn up other {suit_name(suit)}")

    def guided_to_the_lead(self):
        if self.finger.step.shape is Shape.COUNT:
            self.press("Next deal")
        if not self.deal.turned:
            return
        first, *later = self.deal.turned
        self.turn_up(first)
        self.press(
            *(
                ["Beg…", "Run the cards…"]
                if later
                else ["Beg…", "Give a point…"]
                if self.gives
                else ["Stand…"]
            )
        )
        for card in later:
            self.turn_up(card)

    def call(self, line):
        point, who = line.split()
        if who in NAMES:
            return f"{point.capitalize()} to {self.side(NAMES.index(who))}"
        return {
            "high": "No trumps were out…",
            "game": "Game is tied…" if who == "tie" else "Game to nobody",
        }.get(point)

    def guided_by_calls(self):
        self.guided_to_the_lead()
        self.count_by("We'll say…")
        self.say_the_calls()

    def say_the_calls(self):
        for line in self.lines:
            if line.startswith("game") and self.asked("Who captured the jack"):
                self.press("It was not out")
            if self.deal.rules.hang_jack == 1:
                line = line.replace("hang", "jack")
            if name := self.call(line):
                self.press(name)

    def guided_from_the_cards(self, counting):
        self.guided_to_the_lead()
        self.count_by("From the cards…" if counting is Counting.PILES else "Trick by trick")
        if not self.deal.turned:
            self.press(f"Trumps: {suit_name(Suit(self.deal.trump))}")
        holders = {}
        for winner, trick in self.deal.tricks:
            self.press(
                f"{'Pile of' if counting is Counting.PILES else 'Trick to'} {self.side(winner)}"
            )
            for seat, card in trick:
                holders[card] = seat
                if card[1] == self.deal.trump or card[0] in VALUES:
                    self.press(spoken(card))
        if self.finger.table.phase is not Phase.GAME_WON and not self.finger.table.deal.captors():
            self.press("Count another way")
            self.press(*["Start again"] * self.asked("Count another way?"), "We'll say…")
            return self.say_the_calls()
        self.press("Count")
        if self.asked(("Did ", "Only ")):
            self.press("Count as it is")
        while self.asked("Who held"):
            rank = self.finger.step.question.split()[-1][:-2].replace("10", "T")
            self.press(f"Held by {self.side(holders[rank + self.deal.trump])}")
        return None

    def card_by_card(self):
        self.guided_to_the_lead()
        self.press(*map(spoken, self.deal.cards))

    def quick(self):
        for place, card in enumerate(self.deal.turned):
            [(rank, suit)] = read_cards(card)
            scores = self.deal.rules.kick_same_suit or not place or suit != self.deal.turned[0][1]
            if self.finger.habits.suits:
                self.press(*["Run the cards"] * (place == 1))
                self.turn_up(card)
            elif self.deal.rules.kick(rank) and scores:
                kick = f"Kick: {rank_name(rank)}"
                again = not self.is_won and self.finger.offered()[kick].chosen
                self.press(*(["More", f"Kicked again: {rank_name(rank)}"] if again else [kick]))
        self.press(*["Give a point"] * self.gives)
        for line in self.lines:
            self.press(*["More"] * (line == "high none"), *filter(None, [self.call(line)]))
        if not self.finger.table.between_deals:
            self.press("The jack was not out")
