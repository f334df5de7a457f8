"""From the first turn-up until trumps are settled."""

from dataclasses import replace

from companion.rules.all_fours.deal import RUNS_IN_THE_PACK, Deal, Stage, Void
from companion.rules.all_fours.events import Turn
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.cards import Suit
from companion.rules.refusal import Refusal, RefusalCode


def turn(deal: Deal, up: Turn) -> Deal:
    """The deal with one more turn-up. Any but the first means a run."""
    _require_unsettled(deal)
    if up.card in deal.out_of_play:
        raise Refusal(RefusalCode.CARD_TWICE, card=up.card)
    first = not deal.turned and deal.stage is Stage.PROPOSED
    if not first and deal.stage is not Stage.RUNNING:
        deal = run(deal)
    blind = deal.blind or up.suit is None
    deal = replace(deal, turned=(*deal.turned, up), blind=blind, trump=up.suit)
    if first:
        return deal
    if not blind and up.suit is not deal.turned[0].suit:
        return replace(deal, stage=Stage.SETTLED)
    ran_out = not blind and deal.runs == _last_run(deal)
    return replace(deal, stage=Stage.TURNED_AGAIN, void=Void.PACK_RAN_OUT if ran_out else None)


def stand(deal: Deal) -> Deal:
    _require_first_turn_up(deal)
    if deal.stage is Stage.BEGGED:
        raise Refusal(AllFoursCode.ALREADY_BEGGED, seat=deal.eldest)
    return replace(deal, stage=Stage.SETTLED)


def beg(deal: Deal) -> Deal:
    return replace(stand(deal), stage=Stage.BEGGED)


def give(deal: Deal, score: tuple[int, ...]) -> Deal:
    _require_first_turn_up(deal)
    for side in deal.opponents(deal.dealer):
        if not deal.rules.gift_can_win and score[side] + 1 >= deal.rules.target:
            raise Refusal(AllFoursCode.GIFT_WOULD_WIN, side=side)
    return replace(deal, stage=Stage.SETTLED, given=True)


def run(deal: Deal) -> Deal:
    """The deal with the cards run, and a new turn-up due."""
    _require_unsettled(deal)
    blind = deal.blind or not deal.turned
    if deal.stage is Stage.RUNNING and not blind:
        raise Refusal(AllFoursCode.MUST_TURN)
    if deal.runs == _last_run(deal):
        raise Refusal(AllFoursCode.PACK_EMPTY)
    return replace(deal, stage=Stage.RUNNING, runs=deal.runs + 1, blind=blind, trump=None)


def redeal(deal: Deal) -> Deal:
    _require_unsettled(deal)
    return replace(deal, void=Void.PACK_RAN_OUT)


def name_trumps(deal: Deal, suit: Suit) -> Deal:
    if deal.calls:
        raise Refusal(AllFoursCode.WAYS_MIXED)
    require_ready(deal)
    if deal.rules.pitched and deal.trump is suit:
        return deal  # it says what the pitch has shown
    if deal.trump and (not deal.blind or deal.under_way):
        raise Refusal(AllFoursCode.TRUMPS_SETTLED)
    return replace(deal, trump=suit, stage=Stage.SETTLED, blind=True)


def kicks(deal: Deal) -> list[tuple[Turn, int]]:
    """The turn-ups that score, with their points."""
    refused = deal.turned[0].suit if deal.turned and not deal.rules.kick_same_suit else None
    return [
        (up, points)
        for index, up in enumerate(deal.turned)
        if (points := deal.rules.kick(up.rank)) and not (index and refused and up.suit is refused)
    ]


def kick_for(deal: Deal, up: Turn) -> int:
    """What this card would score if it were turned next."""
    so_far = len(kicks(deal))
    return sum(points for _up, points in kicks(replace(deal, turned=(*deal.turned, up)))[so_far:])


def turns_last_card(deal: Deal) -> bool:
    """The turn-up that is due is the one left over, for which nothing is dealt."""
    runs_with_it = deal.runs if deal.stage is Stage.RUNNING else deal.runs + 1
    return runs_with_it > RUNS_IN_THE_PACK[deal.players]


def require_ready(deal: Deal) -> None:
    """Play cannot begin in the middle of a beg, unless turn-ups are going unnoted."""
    if deal.blind or not deal.turned:
        return
    if deal.stage is Stage.BEGGED:
        raise Refusal(AllFoursCode.MUST_ANSWER, seat=deal.dealer)
    if deal.stage is Stage.RUNNING:
        raise Refusal(AllFoursCode.MUST_TURN)
    if deal.stage is Stage.TURNED_AGAIN:
        raise Refusal(AllFoursCode.MUST_RUN_AGAIN, seat=deal.dealer)


def require_trumps(deal: Deal) -> Suit:
    require_ready(deal)
    if deal.trump is None:
        raise Refusal(AllFoursCode.TRUMPS_UNKNOWN)
    return deal.trump


def _last_run(deal: Deal) -> int:
    # Four players leave one card over, which is turned without dealing.
    return RUNS_IN_THE_PACK[deal.players] + (deal.players == 4)


def _require_unsettled(deal: Deal) -> None:
    if deal.rules.pitched:
        raise Refusal(AllFoursCode.NO_TURN_UP)
    if deal.under_way:
        raise Refusal(AllFoursCode.PLAY_BEGUN)
    if deal.stage is Stage.SETTLED:
        raise Refusal(AllFoursCode.TRUMPS_SETTLED)


def _require_first_turn_up(deal: Deal) -> None:
    _require_unsettled(deal)
    if deal.runs:
        raise Refusal(AllFoursCode.CARDS_WERE_RUN)
