"""The key that fills a pile or a trick from a photo."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.piles import matters
from companion.rules.cards import PACK, Card, as_in_a_hand
from companion.rules.events import Event
from companion.rules.position import Edit
from companion.ui.all_fours.steps.asking import At
from companion.ui.all_fours.steps.taking_out import entered_as_captured, without_cards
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
        if stuck := leaving.intersection(entered) - entered_as_captured(at):
            words = _("The {card} was entered in a trick. Only Undo takes it out.")
            return Explain(words.format(card=card_face(min(stuck))))
        adding = (taking(new),) if new else ()
        if taking_out := without_cards(at, leaving):
            return at.entering(Edit(taking_out.events + adding, taking_out.drop), then)
        asked = [entry for entry in at.position.entries if isinstance(entry, ev.Held | ev.Count)]
        return at.entering(at.position.replacing(asked, *adding), then) if new else Select(then)

    objections = _objections(at, deal, entered)
    photograph = Photograph(title, offered, entered, confirming, objections, deal.players)
    return [Answer(_("Photo"), photograph, spoken=_("Take a photo"))]


def _objections(at: At, deal: Deal, entered: Sequence[Card]) -> dict[Card, Objection]:
    turned = _("The {card} was turned up, so it is in no pile.")
    found = {card: Objection(turned.format(card=card_face(card))) for card in deal.out_of_play}
    movable = entered_as_captured(at)
    for card, side in deal.captors().items():
        if card not in entered:
            words = _("The {card} is already in the pile of {side}.")
            reason = words.format(card=card_face(card), side=at.short.side(side))
            found[card] = Objection(reason, can_be_overruled=card in movable)
    return found
