"""Counting from the cards that each side captured, as piles or trick by trick."""

from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.piles import matters, unseen
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.cards import PACK, Card, Suit
from companion.rules.events import Event
from companion.rules.position import Edit
from companion.rules.refusal import Refusal
from companion.services.play.habits import Counting
from companion.ui.all_fours.steps.asking import COUNT, Ask, At, other_way, side_answer
from companion.ui.all_fours.steps.before_play import name_trumps_step
from companion.ui.all_fours.steps.photo import photo_of_a_pile, photo_of_a_trick
from companion.ui.all_fours.steps.taking_out import without_cards
from companion.ui.table.steps import (
    Answer,
    Effect,
    Enter,
    Explain,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
    card_answer,
    going_back,
    in_rows,
    suit_rows,
)
from companion.words.language import _
from companion.words.names import card_face


def from_cards_step(at: At) -> Step:
    deal = at.position.in_play.deal
    if deal.trump is None:
        return name_trumps_step(at, Selection(Ask.COUNTING))
    if at.selection.asking is Ask.HOLDER and (card := flow.unknown_holder(at.position.table)):
        return _holder_step(at, deal, card)
    if at.selection.asking is Ask.ALL_IN and (doubt := _what_seems_missing(at, deal)):
        return _all_in_step(at, doubt)
    by_tricks = deal.piles[-1].trick if deal.piles else at.habits.counting is Counting.TRICKS
    return _trick_step(at, deal, deal.trump) if by_tricks else _pile_step(at, deal, deal.trump)


def _pile_step(at: At, deal: Deal, trump: Suit) -> Step:
    seat = at.selection.seat
    if seat is None:
        seat = deal.piles[-1].seat if deal.piles else 0
    side = deal.side(seat)

    def filling(pile: int) -> Selection:
        return Selection(Ask.COUNTING, pile)

    here = [card for card, captor in deal.captors().items() if captor == side]
    answer = _adding_cards(at, deal, here, lambda card: ev.Took(side, (card,)), filling(side))

    piles: dict[Hashable, Answer] = {
        pile: side_answer(at, pile, Select(filling(pile)), _("Pile of {side}"))._replace(
            chosen=pile == side
        )
        for pile in range(deal.sides)
    }
    filled = set(deal.captors().values())
    waiting = [pile for pile in range(side + 1, deal.sides) if pile not in filled]
    photo = photo_of_a_pile(at, deal, side, filling(waiting[0] if waiting else side))
    footer = [*photo, _count(at, deal, main=not waiting)]
    if waiting:
        label = _("Next: {side}").format(side=at.short.side(waiting[0]))
        footer.append(
            Answer(label, Select(filling(waiting[0])), tone=Tone.MAIN, hotkey="N", share=2)
        )
    question = _("What did {side} capture?").format(side=at.short.side(side))
    hint = _("Only these cards matter. Tap one again to take it out.")
    if photo and side not in filled:
        hint = _("Tap those that are here, or spread the pile and take a photo.")
    rows = [*_picker(at, deal, trump, answer), footer]
    return Step(question, hint, rows, COUNT, Shape.PICKER, piles)


def _trick_step(at: At, deal: Deal, trump: Suit) -> Step:
    counting = Selection(Ask.COUNTING)
    entered = sum(pile.trick for pile in deal.piles)
    winners = []
    for side in range(deal.sides):
        effect = at.entering(_adding(at, ev.Took(side, (), trick=True)), counting)
        detail = _("won trick {number}").format(number=entered + 1)
        winners.append(side_answer(at, side, effect, _("Trick to {side}"), detail))
    winners = [winner for winner in winners if not winner.refused]
    if not entered:
        hint = _("The highest trump wins, or else the highest card of the suit led.")
        return Step(_("Who won the first trick?"), hint, [[other_way(at)], winners], COUNT)

    answer = _adding_cards(at, deal, deal.piles[-1].cards, lambda card: ev.Also((card,)), counting)
    photo = photo_of_a_trick(at, deal, entered, counting)
    last = entered >= deal.hand or not winners
    hint = (
        _("Tap any of these cards, then Count.")
        if last
        else _("Tap any of these cards, then who won the next.")
    )
    rows = [*_picker(at, deal, trump, answer), [*photo, *winners, _count(at, deal, main=last)]]
    return Step(
        _("What was in trick {number}?").format(number=entered), hint, rows, COUNT, Shape.PICKER
    )


def _holder_step(at: At, deal: Deal, card: Card) -> Step:
    sides = []
    for side in range(deal.sides):
        held = ev.Held(side, (card,))
        effect = at.entering(Edit((held, ev.Count())))
        if isinstance(effect, Explain):  # there is a second holder to ask about
            effect = at.entering(Edit((held,)), at.selection)
        sides.append(side_answer(at, side, effect, _("Held by {side}")))
    question = _("Who held the {card}?").format(card=card_face(card))
    hint = _("A higher trump may have taken it, and the score depends on who played it.")
    return Step(question, hint, [[going_back(_("Back to the cards"))], sides], COUNT)


def _picker(
    at: At, deal: Deal, trump: Suit, answer: Callable[[Card], Answer]
) -> list[list[Answer]]:
    """Every trump, then the other cards that count for Game."""
    counting = [
        answer(card)
        for suit in Suit
        for card in reversed(PACK)
        if card.suit is suit and suit is not trump and matters(deal, card)
    ]
    return [*suit_rows([trump], answer, [other_way(at)], wide=at.wide), *in_rows(counting, 5)]


def _adding_cards(
    at: At, deal: Deal, here: Collection[Card], taking: Callable[[Card], Event], then: Selection
) -> Callable[[Card], Answer]:
    """The rules are asked once for all the unseen cards, since that is most of a tap's time."""
    alike = unseen(deal)
    captured = deal.captors()
    for_all = at.position.refusal(_adding(at, taking(next(iter(alike))))) if alike else None

    def answer(card: Card) -> Answer:
        if card in captured and (taking_out := without_cards(at, {card})):
            moving = Edit((*taking_out.events, taking(card)), taking_out.drop)
            tap = Enter(taking_out, then) if card in here else at.entering(moving, then)
            return _captured(at, deal, card, tap)
        edit = _adding(at, taking(card))
        refused = for_all if card in alike else at.position.refusal(edit)
        effect = _with_a_way_out(at, refused) if refused else Enter(edit, then)
        return _captured(at, deal, card, effect) if card in captured else card_answer(card, effect)

    return answer


def _with_a_way_out(at: At, refused: Refusal) -> Explain:
    explained = at.explaining(refused)
    if refused.code is not AllFoursCode.TOO_MANY_CARDS:
        return explained
    way_out = _(
        "If the cards were run, undo back to the beg, or tap Other way and say who had each point."
    )
    return Explain(f"{explained.reason} {way_out}")


def _captured(at: At, deal: Deal, card: Card, effect: Effect) -> Answer:
    side = deal.captors()[card]
    return card_answer(card, effect)._replace(side=side, chosen=True)


def _adding(at: At, event: Event) -> Edit:
    """A deal that is being corrected is counted again afterwards."""
    counted = at.position.table.deal.counted
    return at.position.replacing([ev.Count()], event) if counted else Edit((event,))


def _count(at: At, deal: Deal, *, main: bool) -> Answer:
    effect: Effect
    if not deal.captors():
        effect = Explain(
            _("Tap the captured cards first. If none of these was out, tap Other way.")
        )
    elif _what_seems_missing(at, deal):
        effect = Select(at.selection._replace(asking=Ask.ALL_IN))
    else:
        effect = _counting(at)
    return Answer(_("Count"), effect, tone=Tone.MAIN if main else Tone.PLAIN, hotkey="C")


def _counting(at: At) -> Effect:
    if flow.unknown_holder(at.position.table):
        return Select(Selection(Ask.HOLDER))
    return at.entering(Edit((ev.Count(),)))


class _Doubt(NamedTuple):
    question: str
    pile: int | None = None  # that is empty


def _what_seems_missing(at: At, deal: Deal) -> _Doubt | None:
    if tricks := deal.tricks_won():
        words = _("Only {entered} of {all} tricks entered. Is that all?")
        short = sum(tricks) < deal.hand
        return _Doubt(words.format(entered=sum(tricks), all=deal.hand)) if short else None
    filled = set(deal.captors().values())
    for side in (side for side in range(deal.sides) if side not in filled):
        words = _("Did {side} capture nothing that counts?")
        return _Doubt(words.format(side=at.short.side(side)), side)
    return None


def _all_in_step(at: At, doubt: _Doubt) -> Step:
    back = Select(Selection(Ask.COUNTING, doubt.pile))
    keys = [
        Answer(_("Count as it is"), _counting(at), hotkey="Y"),
        Answer(_("Back to the cards"), back, tone=Tone.MAIN, hotkey="N"),
    ]
    return Step(doubt.question, _("Chalk counts only the cards that it was told."), [keys], COUNT)
