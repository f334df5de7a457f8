"""The key that fills a pile or a trick from a photo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.piles import matters
from companion.rules.cards import PACK, Card, as_in_a_hand
from companion.rules.events import Event
from companion.ui.all_fours.steps.asking import At
from companion.ui.table.steps import (
    Answer,
    Effect,
    Explain,
    Objection,
    Photograph,
    Select,
    Selection,
)
from companion.words.language import _
from companion.words.names import card_face


def photo_of_a_pile(at: At, deal: Deal, side: int, then: Selection) -> list[Answer]:
    entered = [card for card, captor in deal.captors().items() if captor == side]
    title = _("Pile of {side}").format(side=at.short.side(side))
    return _key(at, deal, title, entered, partial(ev.Took, side), then)


def photo_of_a_trick(at: At, deal: Deal, number: int, then: Selection) -> list[Answer]:
    title = _("Trick {number}").format(number=number)
    return _key(at, deal, title, deal.piles[-1].cards, ev.Also, then)


def _key(
    at: At,
    deal: Deal,
    title: str,
    entered: Sequence[Card],
    taking: Callable[[tuple[Card, ...]], Event],
    then: Selection,
) -> list[Answer]:
    if not at.camera:
        return []
    offered = as_in_a_hand(card for card in PACK if matters(deal, card))

    def confirming(cards: Sequence[Card]) -> Effect:
        new = tuple(card for card in offered if card in cards and card not in entered)
        leaving = {*new, *(card for card in entered if card not in cards)}
        old, rest = _without(at, leaving)
        if stuck := leaving.intersection(entered).difference(*(pile.cards for pile in old)):
            words = _("The {card} was entered in a trick. Only Undo takes it out.")
            return Explain(words.format(card=card_face(min(stuck))))
        if not (old or new):
            return Select(then)
        asked = [entry for entry in at.position.entries if isinstance(entry, ev.Held | ev.Count)]
        edit = at.position.replacing([*old, *asked], *rest, *([taking(new)] if new else []))
        return at.entering(edit, then)

    objections = _objections(at, deal, entered)
    photograph = Photograph(title, offered, entered, confirming, objections, deal.players)
    return [Answer(_("Photo"), photograph, spoken=_("Take a photo"))]


def _piles(at: At) -> list[ev.Took]:
    """Those from which a card can be taken out again."""
    return [one for one in at.position.entries if isinstance(one, ev.Took) and not one.trick]


def _without(at: At, cards: set[Card]) -> tuple[list[ev.Took], list[ev.Took]]:
    """The entries that hold any of these cards, and what is left of them."""
    old = [pile for pile in _piles(at) if cards.intersection(pile.cards)]
    left = (replace(pile, cards=tuple(c for c in pile.cards if c not in cards)) for pile in old)
    return old, [pile for pile in left if pile.cards]


def _objections(at: At, deal: Deal, entered: Sequence[Card]) -> dict[Card, Objection]:
    turned = _("The {card} was turned up, so it is in no pile.")
    found = {card: Objection(turned.format(card=card_face(card))) for card in deal.out_of_play}
    movable = {card for pile in _piles(at) for card in pile.cards}
    for card, side in deal.captors().items():
        if card not in entered:
            words = _("The {card} is already in the pile of {side}.")
            reason = words.format(card=card_face(card), side=at.short.side(side))
            found[card] = Objection(reason, can_be_overruled=card in movable)
    return found
