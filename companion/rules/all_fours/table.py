"""An All Fours session: each entry turns one table into the next, or is refused."""

from dataclasses import dataclass, replace
from functools import reduce

from companion.rules.all_fours import calls, piles, play, turn_up
from companion.rules.all_fours import events as ev
from companion.rules.all_fours.count import Award, Standing, count, scored
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.findings import certain
from companion.rules.all_fours.options import Rules, sides_for
from companion.rules.events import End, Event, NewDeal, Waive
from companion.rules.refusal import Refusal, RefusalCode
from companion.rules.rulings import Verdict, decide, first_open


@dataclass(frozen=True, slots=True)
class Table:
    deal: Deal
    opening: Standing  # before `awards`
    standing: Standing
    awards: tuple[Award, ...] = ()
    adjusted: bool = False  # `awards` is a correction made after the deal
    ended: bool = False

    @property
    def net(self) -> dict[int, int]:
        return dict(enumerate(self.standing.net))

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(range(self.deal.players))

    @property
    def on_table(self) -> int:
        return 0

    @property
    def match_winner(self) -> int | None:
        games = self.standing.games_won
        return games.index(max(games)) if 0 < self.deal.rules.match <= max(games) else None

    @property
    def between_deals(self) -> bool:
        deal = self.deal
        if deal.void or deal.counted or self.adjusted or self.standing.winner is not None:
            return True
        return calls.first_missing(deal) is None

    @property
    def won_before_play(self) -> bool:
        return self.standing.winner is not None and self.awards[-1].kind in (Point.KICK, Point.GIFT)

    @property
    def next_dealer(self) -> int:
        deal = self.deal
        passes = deal.void is None or (deal.void is Void.MISDEAL and deal.rules.misdeal > 0)
        return deal.eldest if passes else deal.dealer

    def apply(self, event: Event) -> "Table":
        if self.ended:
            raise Refusal(RefusalCode.SESSION_OVER)
        match event:
            case End():
                return replace(self, ended=True)
            case NewDeal(dealer):
                return _new_deal(self, dealer)
            case ev.Adjust():
                return _adjust(self, event)
        deal = _enter(self, event)
        return Table(deal, self.opening, *count(deal, self.opening))


def sit_down(rules: Rules, players: int, dealer: int = 0, score: tuple[int, ...] = ()) -> Table:
    nothing = (0,) * sides_for(players)
    standing = Standing(score or nothing, nothing, (0,) * players)
    return Table(Deal(rules, players, 0, dealer, Void.NOT_DEALT), standing, standing)


def early_finish(table: Table) -> tuple[ev.Call, ...]:
    """The calls that end the game, where the cards played have decided it. Else nothing."""
    if table.between_deals or table.deal.calls or table.deal.by_piles:
        return ()
    sure, made = certain(table.deal), []
    for point in THE_FOUR:
        if point not in sure:
            break
        made.append(ev.Call(point, sure[point].side, sure[point].hung))
    won = reduce(Table.apply, made, table).standing.winner is not None
    return tuple(made) if won else ()


def _new_deal(table: Table, dealer: int | None) -> Table:
    _require_match_open(table)
    deal = table.deal
    if not table.between_deals:
        if deal.by_piles:
            raise Refusal(RefusalCode.COUNT_MISSING)
        if deal.played and not deal.calls:
            raise Refusal(RefusalCode.PLAY_UNFINISHED, seat=deal.to_play)
        raise Refusal(RefusalCode.POINT_MISSING, point=calls.first_missing(deal))
    dealer = table.next_dealer if dealer is None else dealer
    standing = table.standing.going_on()
    return Table(Deal(deal.rules, deal.players, deal.number + 1, dealer), standing, standing)


def _adjust(table: Table, adjust: ev.Adjust) -> Table:
    _require_match_open(table)
    if not table.between_deals:
        raise Refusal(RefusalCode.BETWEEN_DEALS)
    opening, side = table.standing.going_on(), table.deal.side(adjust.seat)
    if opening.score[side] + adjust.points < 0:
        raise Refusal(RefusalCode.BELOW_ZERO, side=side, number=opening.score[side])
    award = Award(side, Point.ADJUST, adjust.points, reason=adjust.reason)
    return Table(table.deal, opening, scored(table.deal, opening, award), (award,), adjusted=True)


def _enter(table: Table, event: Event) -> Deal:
    deal = table.deal
    if deal.void is Void.NOT_DEALT:
        raise Refusal(RefusalCode.NO_DEAL)
    if table.adjusted or (deal.void and (deal.void, event) != (Void.PACK_RAN_OUT, ev.Redeal())):
        raise Refusal(RefusalCode.DEAL_OVER)
    if table.won_before_play and not isinstance(event, ev.Call):
        raise Refusal(RefusalCode.GAME_OVER)
    match event:
        case ev.Call():
            return calls.call(deal, event)
        case ev.Play(cards):
            return reduce(play.play, cards, deal)
        case ev.Turn():
            return turn_up.turn(deal, event)
        case ev.Trumps(suit):
            return turn_up.name_trumps(deal, suit)
        case ev.Stand():
            return turn_up.stand(deal)
        case ev.Beg():
            return turn_up.beg(deal)
        case ev.Give():
            return turn_up.give(deal, table.standing.score)
        case ev.Run():
            return turn_up.run(deal)
        case ev.Redeal():
            return turn_up.redeal(deal)
        case ev.Took():
            return piles.took(deal, event)
        case ev.Also(cards):
            return piles.also(deal, cards)
        case ev.Held():
            return piles.held(deal, event)
        case ev.Count():
            return piles.count(deal)
        case ev.Renege():
            return _renege(deal, event)
        case Waive(seat):
            return replace(deal, rulings=decide(deal.rulings, seat, Verdict.WAIVED))
        case ev.Misdeal():
            if table.between_deals:
                raise Refusal(RefusalCode.DEAL_OVER)
            return replace(deal, void=Void.MISDEAL)
    raise Refusal(RefusalCode.OTHER_GAME)


def _renege(deal: Deal, renege: ev.Renege) -> Deal:
    turn_up.require_ready(deal)
    if len(deal.penalties) >= deal.hand * deal.players:
        raise Refusal(RefusalCode.TOO_MANY_PENALTIES)
    rulings = deal.rulings
    # A name stands for the side, so the penalty also answers a ruling against the partner.
    for seat in (renege.seat, (renege.seat + deal.sides) % deal.players):
        if first_open(rulings, seat):
            rulings = decide(rulings, seat, Verdict.ACCEPTED)
            break
    return replace(deal, penalties=(*deal.penalties, renege), rulings=rulings)


def _require_match_open(table: Table) -> None:
    if table.match_winner is not None:
        raise Refusal(RefusalCode.MATCH_OVER, side=table.match_winner)
