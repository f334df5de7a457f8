"""Who has High, Low, Jack and Game, read from the cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.tricks import game_value
from companion.rules.cards import JACK, PACK, RANKS, Card
from companion.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Finding:
    """Who has one of the four points, and what shows it."""

    point: Point
    side: int | None  # None: nobody scores it
    card: Card | None = None
    holder: int | None = None
    hung: bool = False
    tie: bool = False
    totals: tuple[int, ...] | None = None


def from_cards(deal: Deal) -> Iterator[Finding]:
    """In counting order, and lazily: a holder is asked for only if the count gets that far."""
    captors = deal.captors()
    trumps = sorted(card for card in captors if card.suit is deal.trump)
    if not trumps:
        yield from (Finding(point, None) for point in (Point.HIGH, Point.LOW, Point.JACK))
    else:
        yield high(deal, trumps[-1])
        yield low(deal, trumps[0])
        yield jack(deal)
    yield game(deal)


def high(deal: Deal, card: Card) -> Finding:
    """The highest trump in play cannot be beaten, so its holder is its captor."""
    return Finding(Point.HIGH, holding_side(deal, card), card, deal.holders().get(card))


def low(deal: Deal, card: Card) -> Finding:
    """The lowest trump in play scores for the side that held it, or that captured it."""
    side = holding_side(deal, card) if deal.rules.low == "holder" else deal.captors().get(card)
    return Finding(Point.LOW, side, card, deal.holders().get(card))


def jack(deal: Deal) -> Finding:
    """The jack of trumps scores for its captors, and is hung if an opponent held it."""
    captors = deal.captors()
    card = next((c for c in captors if c == (JACK, deal.trump)), None)
    if card is None:
        return Finding(Point.JACK, None)
    holder = deal.holders().get(card)
    if holder is None and deal.rules.hang_jack == 1:
        return Finding(Point.JACK, captors[card], card)
    hung = holding_side(deal, card) != captors[card]
    return Finding(Point.JACK, captors[card], card, holder, hung)


def game(deal: Deal) -> Finding:
    """Game scores for the best count of captured cards."""
    totals = deal.game_totals()
    best = [side for side, total in enumerate(totals) if total == max(totals)]
    if len(best) == 1:
        return Finding(Point.GAME, best[0], totals=totals)
    return Finding(Point.GAME, tie_winner(deal, best), tie=True, totals=totals)


def tie_winner(deal: Deal, tied: list[int]) -> int | None:
    """The side that a level count goes to, if any."""
    others = [side for side in tied if side != deal.side(deal.dealer)]
    return others[0] if deal.rules.game_tie == "non-dealer" and len(others) == 1 else None


def holding_side(deal: Deal, trump: Card) -> int:
    """The side that played a trump. Refused where the piles leave that open."""
    holder = deal.holders().get(trump)
    if holder is not None:
        return deal.side(holder)
    if could_be_overtrumped(deal, trump):
        raise Refusal(AllFoursCode.WHO_HELD, card=trump)
    return deal.captors()[trump]


def could_be_overtrumped(deal: Deal, trump: Card) -> bool:
    """Only a higher trump in the same trick takes a trump from its holder."""
    captors = deal.captors()
    beside = next((p.cards for p in deal.piles if p.trick and trump in p.cards), None)
    others = beside or [card for card in captors if captors[card] == captors[trump]]
    return any(card.suit is trump.suit and card.rank > trump.rank for card in others)


def so_far(deal: Deal) -> dict[Point, Finding]:
    """High, Low and Jack as they stand among the cards played."""
    trumps = sorted(card for _, card in deal.played if card.suit is deal.trump)
    if not trumps:
        return {}
    found = high(deal, trumps[-1]), low(deal, trumps[0]), jack(deal)
    return {f.point: f for f in found if f.side is not None}


def in_piles_so_far(deal: Deal) -> list[Finding]:
    """The four as they stand among the captured cards. Low has no side if its holder decides."""
    trumps = sorted(card for card in deal.captors() if card.suit is deal.trump)
    found = [high(deal, trumps[-1])] if trumps else []
    if trumps:
        try:
            found.append(low(deal, trumps[0]))
        except Refusal:
            found.append(Finding(Point.LOW, None, trumps[0]))
    for card in (card for card in trumps if card.rank == JACK):
        try:
            found.append(jack(deal))
        except Refusal:  # it is its captors' either way, but may have been hung
            found.append(Finding(Point.JACK, deal.captors()[card], card))
    return [*found, game(deal)] if any(deal.game_totals()) else found


def certain(deal: Deal) -> dict[Point, Finding]:
    """The points that no card still to come can change."""
    if deal.trump is None or not (deal.tricks or deal.on_table):
        return {}
    gone = deal.out_of_play
    trumps = [card for rank in RANKS if (card := Card(rank, deal.trump)) not in gone]
    unbeatable = {Point.HIGH: trumps[-1], Point.LOW: trumps[0], Point.JACK: (JACK, deal.trump)}
    sure = {p: f for p, f in so_far(deal).items() if f.card == unbeatable[p]}
    if Card(JACK, deal.trump) in gone:
        sure[Point.JACK] = Finding(Point.JACK, None)
    *_, second, best = sorted(deal.game_totals())
    if best - second > game_value(set(PACK) - gone - set(deal.captors())):
        sure[Point.GAME] = game(deal)
    return sure
