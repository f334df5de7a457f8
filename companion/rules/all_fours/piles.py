"""A deal counted from the cards that each side captured."""

from dataclasses import replace
from math import ceil

from companion.rules.all_fours.deal import RUNS_IN_THE_PACK, Deal
from companion.rules.all_fours.events import Held, Took
from companion.rules.all_fours.findings import could_be_overtrumped
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.tricks import GAME_VALUES
from companion.rules.all_fours.turn_up import require_trumps
from companion.rules.cards import PACK, Card, Played
from companion.rules.refusal import Refusal, RefusalCode


def took(deal: Deal, pile: Took) -> Deal:
    """The deal with one more pile or trick."""
    _require_piles(deal, pile.cards)
    captors = deal.captors()
    listed = {card for earlier in deal.piles for card in earlier.cards}
    for card in pile.cards:
        if card in listed:
            raise Refusal(RefusalCode.CARD_TWICE, card=card)
        if captors.get(card, deal.side(pile.seat)) != deal.side(pile.seat):
            raise Refusal(AllFoursCode.OTHER_CAPTOR, card=card, side=captors[card])
        listed.add(card)
    if pile.trick and len(pile.cards) > deal.players:
        raise Refusal(AllFoursCode.TRICK_TOO_BIG, number=deal.players)
    if not pile.cards and not pile.trick:
        return deal
    deal = replace(deal, piles=(*deal.piles, pile))
    _require_room(deal)
    return deal


def also(deal: Deal, cards: tuple[Card, ...]) -> Deal:
    """The deal with more cards in its last trick."""
    if not deal.piles or not deal.piles[-1].trick:
        raise Refusal(AllFoursCode.NO_TRICK)
    *earlier, last = deal.piles
    return took(replace(deal, piles=tuple(earlier)), replace(last, cards=last.cards + cards))


def held(deal: Deal, claim: Held) -> Deal:
    """The deal with a claim of who played some cards."""
    _require_piles(deal, claim.cards)
    holders = deal.holders()
    for card in claim.cards:
        if deal.side(holders.get(card, claim.seat)) != deal.side(claim.seat):
            raise Refusal(AllFoursCode.OTHER_HOLDER, card=card, side=deal.side(holders[card]))
    new = [Played(claim.seat, card) for card in dict.fromkeys(claim.cards) if card not in holders]
    return replace(deal, held=(*deal.held, *new))


def count(deal: Deal) -> Deal:
    """The deal counted from its piles, which must hold every card that matters."""
    if deal.counted and not deal.by_piles:
        return deal  # the last card counted it already
    _require_piles(deal, ())
    captors = deal.captors()
    if deal.rules.pitched and not any(card.suit is deal.trump for card in captors):
        raise Refusal(AllFoursCode.PITCH_IS_A_TRUMP)
    for card, seat in deal.holders().items():
        if card not in captors:
            if matters(deal, card):
                raise Refusal(AllFoursCode.WHO_TOOK, card=card)
        elif _must_have_kept(deal, card) and captors[card] != deal.side(seat):
            raise Refusal(AllFoursCode.OTHER_HOLDER, card=card, side=captors[card])
    return replace(deal, counted=True)


def matters(deal: Deal, card: Card) -> bool:
    """Only trumps and counting cards need listing."""
    return card.suit is deal.trump or card.rank in GAME_VALUES


def unseen(deal: Deal) -> set[Card]:
    """The cards that no entry has named. A pile takes any one of them, or none."""
    return set(PACK).difference(deal.captors(), deal.holders(), deal.out_of_play)


def _must_have_kept(deal: Deal, card: Card) -> bool:
    followed = any(card == played.card for trick in deal.tricks for played in trick)
    return card.suit is deal.trump and not followed and not could_be_overtrumped(deal, card)


def _require_piles(deal: Deal, cards: tuple[Card, ...]) -> None:
    if deal.counted:
        raise Refusal(RefusalCode.DEAL_OVER)
    if deal.calls:
        raise Refusal(AllFoursCode.WAYS_MIXED)
    require_trumps(deal)
    for card in deal.out_of_play.intersection(cards):
        raise Refusal(AllFoursCode.CARD_TURNED, card=card)


def _require_room(deal: Deal) -> None:
    hand = deal.hand_after(RUNS_IN_THE_PACK[deal.players]) if deal.blind else deal.hand
    captors = list(deal.captors().values())
    tricks = 0
    for side in range(deal.sides):
        entered = sum(pile.trick for pile in deal.piles if deal.side(pile.seat) == side)
        tricks += max(entered, ceil(captors.count(side) / deal.players))
    if tricks > hand:
        raise Refusal(AllFoursCode.TOO_MANY_CARDS, number=hand)
