"""Entries within a deal, by result or card by card, and the chips that they move."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.rules.cards import Card, Played
from companion.rules.events import Event, Waive
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.chips import KITTY, Move, MoveReason, Place
from companion.rules.newmarket.deal import Deal
from companion.rules.newmarket.offences import rulings_after
from companion.rules.newmarket.refusals import NewmarketCode
from companion.rules.refusal import Refusal, RefusalCode
from companion.rules.rulings import Verdict, decide

Chips = Mapping[Place, int]
Outcome = tuple[Deal, list[Move]]


def enter(deal: Deal, event: Event, chips: Chips) -> Outcome:
    """The deal after one entry, and the chips that it moves."""
    match event:
        case ev.Stake():
            return _stake(deal, event)
        case ev.Swap(seat):
            return _swap(deal, seat), []
        case ev.Boodle(seat, cards):
            require_open_to_boodles(deal)
            return _for_each_card(_win, replace(deal, by_result=True), seat, cards, chips)
        case ev.Out(seat):
            return _go_out(replace(deal, by_result=True), seat, chips)
        case ev.Left(seat, number):
            return _count_left(deal, seat, number)
        case ev.Lay(seat, cards):
            return _for_each_card(_lay, deal, seat, cards, chips)
        case ev.Stop():
            _require_following(deal)
            if not deal.runs or deal.stop_called:
                raise Refusal(NewmarketCode.NO_RUN)
            return replace(deal, stop_called=True), []
        case ev.Accept(seat):
            return replace(deal, rulings=decide(deal.rulings, seat, Verdict.ACCEPTED)), []
        case Waive(seat):
            return replace(deal, rulings=decide(deal.rulings, seat, Verdict.WAIVED)), []
    raise Refusal(RefusalCode.OTHER_GAME)


def playable(deal: Deal, cards: set[Card]) -> set[Card]:
    """Which of these cards could be the next one played. Raises where none could."""
    _require_following(deal)
    return cards - deal.seen


def require_before_play(deal: Deal) -> None:
    if deal.runs or deal.by_result:
        raise Refusal(NewmarketCode.BEFORE_PLAY)


def require_dead_hand(deal: Deal) -> None:
    if not deal.rules.dead_hand:
        raise Refusal(NewmarketCode.NO_DEAD_HAND)
    require_before_play(deal)
    if deal.swapped:
        raise Refusal(NewmarketCode.DEAD_HAND_TAKEN)


def require_open_to_boodles(deal: Deal) -> None:
    """A deal that was followed to its last card has shown them all."""
    if deal.out is not None and not deal.by_result:
        raise Refusal(RefusalCode.DEAL_OVER)


def _stake(deal: Deal, stake: ev.Stake) -> Outcome:
    _require_boodle(deal, stake.card)
    require_before_play(deal)
    if stake.chips < 1:
        raise Refusal(NewmarketCode.NO_CHIPS)
    return deal, [Move(MoveReason.STAKE, stake.seat, stake.card, stake.chips)]


def _swap(deal: Deal, seat: int) -> Deal:
    require_dead_hand(deal)
    return replace(deal, hands={**deal.hands, seat: deal.dead}, swapped=True)


def _for_each_card(
    step: Callable[[Deal, Played, Chips], Outcome],
    deal: Deal,
    seat: int,
    cards: tuple[Card, ...],
    chips: Chips,
) -> Outcome:
    moves = []
    for card in cards:
        deal, more = step(deal, Played(seat, card), chips)
        moves += more
    return deal, moves


def _win(deal: Deal, played: Played, chips: Chips) -> Outcome:
    _require_boodle(deal, played.card)
    for seat, card in deal.won:
        if card == played.card:
            raise Refusal(NewmarketCode.BOODLE_TWICE, card=card, seat=seat)
    win = Move(MoveReason.BOODLE, played.card, played.seat, chips[played.card])
    return replace(deal, won=(*deal.won, played)), [win]


def _go_out(deal: Deal, seat: int, chips: Chips) -> Outcome:
    if deal.out is not None:
        raise Refusal(NewmarketCode.ALREADY_OUT, seat=deal.out)
    return replace(deal, out=seat), [Move(MoveReason.KITTY, KITTY, seat, chips[KITTY])]


def _count_left(deal: Deal, seat: int, cards: int) -> Outcome:
    if deal.out is None:
        raise Refusal(NewmarketCode.NOBODY_OUT)
    if seat == deal.out:
        raise Refusal(NewmarketCode.ALREADY_OUT, seat=seat)
    if seat in deal.left:
        raise Refusal(NewmarketCode.LEFT_TWICE, seat=seat)
    if not 1 <= cards <= deal.hands[seat]:
        raise Refusal(NewmarketCode.LEFT_RANGE, seat=seat, number=deal.hands[seat])
    move = Move(MoveReason.CARDS_LEFT, seat, deal.out, cards * deal.rules.per_card)
    return replace(deal, left={**deal.left, seat: cards}), [move]


def _lay(deal: Deal, played: Played, chips: Chips) -> Outcome:
    seat, card = played
    if not playable(deal, {card}):
        raise Refusal(RefusalCode.CARD_TWICE, card=card)
    if deal.runs and deal.rules.next_up(deal.runs[-1][-1].card) == card:
        runs = (*deal.runs[:-1], (*deal.runs[-1], played))
    else:
        runs = (*deal.runs, (played,))
    hands = {**deal.hands, seat: deal.hands[seat] - 1}
    deal = replace(deal, runs=runs, hands=hands, stop_called=False)
    deal = replace(deal, rulings=rulings_after(deal))
    deal, moves = _win(deal, played, chips) if card in deal.rules.boodle else (deal, [])
    if not hands[seat]:
        deal, kitty = _go_out(deal, seat, chips)
        moves += kitty
        for opponent in deal.order:
            if opponent != seat:
                deal, paid = _count_left(deal, opponent, hands[opponent])
                moves += paid
    return deal, moves


def _require_boodle(deal: Deal, card: Card) -> None:
    if card not in deal.rules.boodle:
        raise Refusal(NewmarketCode.NOT_A_BOODLE, card=card, cards=deal.rules.boodle)


def _require_following(deal: Deal) -> None:
    if deal.out is not None:
        raise Refusal(NewmarketCode.ALREADY_OUT, seat=deal.out)
    if deal.by_result:
        raise Refusal(NewmarketCode.RESULT_BEGUN)
