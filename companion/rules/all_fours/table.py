"""An All Fours session: each entry turns one table into the next, or is refused."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce
from typing import ClassVar

from companion.rules.all_fours import calls, piles, play, turn_up
from companion.rules.all_fours import events as ev
from companion.rules.all_fours.count import Award, Standing, count, game_won, scored
from companion.rules.all_fours.deal import Deal, Stage, Void
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.findings import Finding, certain
from companion.rules.all_fours.options import Rules, sides_for
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.events import Abandon, End, Event, NewDeal, StandIn, Waive
from companion.rules.refusal import Refusal, RefusalCode
from companion.rules.rulings import Ruling, Verdict, decide, first_open
from companion.rules.table import Game


class Phase(Enum):
    """What the table is waiting for."""

    BETWEEN_DEALS = auto()
    TURN_UP = auto()
    STAND_OR_BEG = auto()
    GIVE_OR_RUN = auto()
    RUN = auto()  # another turn-up is due
    PLAY = auto()  # trumps are settled, and nothing says yet how the deal will be counted
    CARD_BY_CARD = auto()
    PILES = auto()
    CALLS = auto()
    GAME_WON = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Table:
    """The latest deal, and the standing before and after its points."""

    game: ClassVar[Game] = Game.ALL_FOURS

    deal: Deal
    opening: Standing  # before `awards`
    standing: Standing
    awards: tuple[Award, ...] = ()
    adjusted: bool = (
        False  # `standing` was set after the deal, by a correction, a result or a stand-in
    )
    ended: bool = False
    by_result: bool = False  # the latest game has no deals, so `deal` is not one of its own

    @property
    def net(self) -> dict[int, int]:
        return dict(self.standing.net)

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(range(self.deal.players))

    @property
    def sitting(self) -> tuple[int, ...]:
        return self.standing.sitting

    @property
    def on_table(self) -> int:
        return 0

    @property
    def can_settle(self) -> bool:
        return True

    @property
    def undecided(self) -> Ruling | None:
        closed = self.ended or self.adjusted or self.deal.void
        return None if closed else first_open(self.deal.rulings)

    @property
    def match_state(self) -> object:
        return self.standing.games_won, self.hung_jack and self.deal.number

    @property
    def hung_jack(self) -> Finding | None:
        """A deal that ended on its turn-up was never played, whatever was called."""
        return None if self.won_before_play else calls.hung_jack(self.deal)

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.ENDED
        if self.standing.winner is not None:
            return Phase.GAME_WON
        return Phase.BETWEEN_DEALS if self.between_deals else phase_within(self.deal)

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
        if self.standing.winner is None or self.by_result:
            return False
        return self.awards[-1].kind in (Point.KICK, Point.GIFT)

    @property
    def game_under_way(self) -> bool:
        begun = self.deal.number > 0 or any(self.standing.score)
        return begun and self.next_game == self.standing.game

    @property
    def next_game(self) -> int:
        return self.standing.going_on().game

    @property
    def next_dealer(self) -> int:
        deal = self.deal
        passes = deal.void is None or (
            deal.void is Void.MISDEAL and deal.rules.misdeal_loses_the_deal
        )
        return deal.eldest if passes else deal.dealer

    def apply(self, event: Event) -> "Table":
        _require_not_ended(self)
        match event:
            case End():
                return replace(self, ended=True)
            case NewDeal(dealer):
                return _new_deal(self, dealer)
            case Abandon():
                return _abandon(self)
            case ev.Adjust():
                return _adjust(self, event)
            case ev.FinalScore(score):
                return _whole_game(self, score)
            case StandIn(player, instead_of):
                return _stand_in(self, player, instead_of)
        deal = _enter(self, event)
        return Table(deal, self.opening, *count(deal, self.opening))


def sit_down(rules: Rules, players: int, dealer: int = 0, score: tuple[int, ...] = ()) -> Table:
    """The table before the first deal."""
    nothing, chairs = (0,) * sides_for(players), tuple(range(players))
    standing = Standing(score or nothing, nothing, dict.fromkeys(chairs, 0), chairs)
    return Table(Deal(rules, players, 0, dealer, Void.NOT_DEALT), standing, standing)


def phase_within(deal: Deal) -> Phase:
    """How far a deal has got, whether or not it is over."""
    if deal.calls:
        return Phase.CALLS
    if deal.by_piles:
        return Phase.PILES
    if deal.rounds:
        return Phase.CARD_BY_CARD
    if deal.under_way or deal.stage is Stage.SETTLED or deal.rules.pitched:
        return Phase.PLAY
    if deal.stage is Stage.PROPOSED:
        return Phase.STAND_OR_BEG if deal.turned else Phase.TURN_UP
    if deal.stage is Stage.BEGGED:
        return Phase.GIVE_OR_RUN
    # With a suit unnoted, nothing shows that the suit has not changed.
    return Phase.PLAY if deal.stage is Stage.TURNED_AGAIN and deal.blind else Phase.RUN


def require_adjustable(table: Table) -> None:
    """The score can be corrected by hand only between the deals of an open match."""
    _require_not_ended(table)
    _require_match_open(table)
    if not table.between_deals:
        raise Refusal(RefusalCode.BETWEEN_DEALS)


def require_open_to_penalty(table: Table) -> None:
    """A penalty goes to the latest deal, any time after its turn-ups."""
    _require_not_ended(table)
    _require_deal_open(table)
    _require_not_won_before_play(table)
    turn_up.require_ready(table.deal)
    if len(table.deal.penalties) >= table.deal.hand * table.deal.players:
        raise Refusal(AllFoursCode.TOO_MANY_PENALTIES)


def at_the_target(table: Table, score: tuple[int, ...]) -> list[int]:
    """The sides that have enough to win a game."""
    return [side for side, points in enumerate(score) if points >= table.deal.rules.target]


def early_finish(table: Table) -> tuple[ev.Call, ...]:
    """The calls that end the game, where the cards played have decided it. Else nothing."""
    if table.between_deals or table.deal.calls or table.deal.by_piles:
        return ()
    sure = certain(table.deal)
    made = []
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
            raise Refusal(AllFoursCode.COUNT_MISSING)
        if deal.played and not deal.calls:
            raise Refusal(AllFoursCode.PLAY_UNFINISHED, seat=deal.to_play)
        raise Refusal(AllFoursCode.POINT_MISSING, point=calls.first_missing(deal))
    dealer = table.next_dealer if dealer is None else dealer
    standing = table.standing.going_on()
    return Table(Deal(deal.rules, deal.players, deal.number + 1, dealer), standing, standing)


def _adjust(table: Table, adjust: ev.Adjust) -> Table:
    require_adjustable(table)
    opening = table.standing.going_on()
    side = table.deal.side(adjust.seat)
    if opening.score[side] + adjust.points < 0:
        raise Refusal(AllFoursCode.BELOW_ZERO, side=side, number=opening.score[side])
    award = Award(side, Point.ADJUST, adjust.points, reason=adjust.reason)
    return Table(table.deal, opening, scored(table.deal, opening, award), (award,), adjusted=True)


def _abandon(table: Table) -> Table:
    require_adjustable(table)
    if not table.game_under_way:
        raise Refusal(AllFoursCode.NO_GAME_TO_LEAVE)
    return replace(table, standing=replace(table.standing, abandoned=True))


def _stand_in(table: Table, player: int, instead_of: int) -> Table:
    """The game is the stand-in's from here on, with its stake. What was won before stays."""
    require_adjustable(table)
    if player in table.sitting:
        raise Refusal(AllFoursCode.SITS_ALREADY, player=player)
    if instead_of not in table.sitting:
        raise Refusal(AllFoursCode.HAS_NO_CHAIR, player=instead_of)
    opening = table.standing.going_on()
    sitting = tuple(player if one == instead_of else one for one in table.sitting)
    net = {**opening.net, player: opening.net.get(player, 0)}
    standing = replace(opening, net=net, sitting=sitting)
    return Table(table.deal, opening, standing, adjusted=True)


def _whole_game(table: Table, score: tuple[int, ...]) -> Table:
    _require_match_open(table)
    deal = table.deal
    if table.game_under_way:
        raise Refusal(AllFoursCode.GAME_UNDER_WAY)
    if len(score) != deal.sides:
        raise Refusal(AllFoursCode.SCORE_FOR_EACH, number=deal.sides)
    winners = at_the_target(table, score)
    if not winners:
        raise Refusal(AllFoursCode.NO_WINNER, number=deal.rules.target)
    if len(winners) > 1:
        raise Refusal(AllFoursCode.TWO_WINNERS, number=deal.rules.target)
    opening = table.standing.going_on()
    standing = game_won(deal, opening, winners[0], score)
    return Table(deal, opening, standing, adjusted=True, by_result=True)


def _enter(table: Table, event: Event) -> Deal:
    deal = table.deal
    says_it_again = deal.void is Void.PACK_RAN_OUT and isinstance(event, ev.Redeal)
    if table.adjusted or not says_it_again:
        _require_deal_open(table)
    if not isinstance(event, ev.Call | ev.JackOpen):
        _require_not_won_before_play(table)
    match event:
        case ev.Call():
            return calls.call(deal, event)
        case ev.JackOpen():
            return calls.open_jack(deal)
        case ev.Play(cards):
            return reduce(play.play, cards, deal)
        case ev.ThrowIn(seat):
            return play.throw_in(deal, seat)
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
            require_open_to_penalty(table)
            return _renege(deal, event)
        case Waive(seat):
            return replace(deal, rulings=decide(deal.rulings, seat, Verdict.WAIVED))
        case ev.Misdeal():
            if table.between_deals:
                raise Refusal(RefusalCode.DEAL_OVER)
            return replace(deal, void=Void.MISDEAL)
    raise Refusal(RefusalCode.OTHER_GAME)


def _renege(deal: Deal, renege: ev.Renege) -> Deal:
    rulings = deal.rulings
    # A name stands for the side, so the penalty also answers a ruling against the partner.
    for seat in (renege.seat, (renege.seat + deal.sides) % deal.players):
        if first_open(rulings, seat):
            rulings = decide(rulings, seat, Verdict.ACCEPTED)
            break
    return replace(deal, penalties=(*deal.penalties, renege), rulings=rulings)


def _require_match_open(table: Table) -> None:
    if table.match_winner is not None:
        raise Refusal(AllFoursCode.MATCH_OVER, side=table.match_winner)


def _require_not_ended(table: Table) -> None:
    if table.ended:
        raise Refusal(RefusalCode.SESSION_OVER)


def _require_deal_open(table: Table) -> None:
    if table.deal.void is Void.NOT_DEALT:
        raise Refusal(RefusalCode.NO_DEAL)
    if table.adjusted or table.deal.void or table.standing.abandoned:
        raise Refusal(RefusalCode.DEAL_OVER)


def _require_not_won_before_play(table: Table) -> None:
    if table.won_before_play:
        raise Refusal(AllFoursCode.GAME_OVER)
