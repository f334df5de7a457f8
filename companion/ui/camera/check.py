"""A reading as the table corrects it. Nothing here draws, or stores anything."""

from typing import NamedTuple

from companion.rules.cards import Card, as_in_a_hand
from companion.services.camera.reading import Reading, Sighting
from companion.ui.table.steps import Photograph
from companion.words.language import _, ngettext
from companion.words.names import card_face


class Doubt(NamedTuple):
    """A mark that counts for nothing until the table has said which card it is, if any."""

    mark: Sighting
    question: str
    choices: list[Card]


class Check:
    """`named` has the card of each mark that counts."""

    def __init__(self, reading: Reading, pile: Photograph) -> None:
        self.reading = reading
        self.pile = pile
        self.named = {m: m.card for m in reading.marks if m.sure and m.card not in pile.objections}
        self.changing: Sighting | None = None
        self._added = set(pile.entered) - set(self.named.values())
        self._earlier = frozenset(self._added)
        self._is_decided = False
        self._open = [m for m in reading.marks if m not in self.named and self._matters(m)]

    @property
    def cards(self) -> list[Card]:
        return as_in_a_hand({*self.named.values(), *self._added})

    @property
    def doubts(self) -> list[Doubt]:
        return [self._doubt(mark) for mark in self._open]

    @property
    def from_before(self) -> list[Card]:
        """The pile's cards that this photo lacks, until the table has said whether they stay."""
        return [] if self._is_decided else as_in_a_hand(self._added.intersection(self._earlier))

    def keep_earlier(self, *, keep: bool) -> None:
        if not keep:
            self._added.difference_update(self._earlier)
        self._is_decided = True

    @property
    def hidden(self) -> str:
        """Said only of a photo of the whole pile, since tapped piles leave the low cards out."""
        count = len(self.cards)
        whole = not self._added.intersection(self.pile.entered)
        if self._open or not whole or not count % self.pile.trick:
            return ""
        return ngettext(
            "{n} card is not a whole trick. One may be hidden under another.",
            "{n} cards are not a whole number of tricks. One may be hidden under another.",
            count,
        )

    def why_not(self, card: Card) -> str:
        objection = self.pile.objections.get(card)
        return objection.reason if objection and not objection.can_be_overruled else ""

    def would_move(self, card: Card) -> bool:
        """Whether to count it here is to take it out of another pile."""
        objection = self.pile.objections.get(card)
        return objection is not None and objection.can_be_overruled

    def remove(self, card: Card) -> None:
        """The next card that is added takes its place on the photo."""
        self.changing = next((mark for mark in self.named if self.named[mark] == card), None)
        self.named = {mark: named for mark, named in self.named.items() if named != card}
        self._added.discard(card)

    def add(self, card: Card) -> None:
        if mark := next((m for m in self._open if card in m.cards), self.changing):
            self.answer(mark, card)
        else:
            self._added.add(card)

    def answer(self, mark: Sighting, card: Card | None) -> None:
        self._open = [other for other in self._open if other != mark]
        self.changing = None
        if card:
            self.named[mark] = card

    def _matters(self, mark: Sighting) -> bool:
        return (mark.sure and mark.card in self.pile.objections) or any(
            card in self.pile.offered and card not in self.pile.entered for card in mark.cards
        )

    def _doubt(self, mark: Sighting) -> Doubt:
        objection = self.pile.objections.get(mark.card)
        held = self.cards
        asking = _("Is this the {card}?").format(card=card_face(mark.card))
        choices = [card for card in mark.cards if not self.why_not(card) and card not in held]
        return Doubt(mark, objection.reason if objection else asking, choices)
