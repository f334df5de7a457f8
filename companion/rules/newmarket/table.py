"""A Newmarket session: each entry turns one table into the next, or is refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import ClassVar

from companion.rules.events import End, Event, Join, Leave, NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.chips import KITTY, POOL, Move, MoveReason, Place, moved
from companion.rules.newmarket.deal import Deal, deal_round
from companion.rules.newmarket.options import PLAYERS, Rules
from companion.rules.newmarket.play import enter
from companion.rules.newmarket.refusals import NewmarketCode
from companion.rules.refusal import Refusal, RefusalCode
from companion.rules.rulings import Ruling, first_open
from companion.rules.table import Game


class Phase(Enum):
    """What the table is waiting for."""

    NOT_BEGUN = auto()
    DEALT = auto()  # and nothing played
    BY_RESULT = auto()
    LEAD = auto()
    RUN = auto()
    CARDS_LEFT = auto()
    PAID = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Table:
    """Who is seated, where the chips are, and the latest deal."""

    game: ClassVar[Game] = Game.NEWMARKET
    sitting: ClassVar[tuple[int, ...]] = ()
    match_state: ClassVar[None] = None
    next_game: ClassVar[int] = 1

    deal: Deal
    seated: tuple[int, ...]
    deals_next: int  # a place in `seated`; one past the end falls to whoever joins there
    chips: Mapping[Place, int]
    anted: frozenset[int] = frozenset()
    dealt: Mapping[int, int] = field(default_factory=dict)  # how often, by seat
    recounted: bool = False  # `dealt` began again, when the order of dealing changed
    moves: tuple[Move, ...] = ()  # made by the last entry
    ended: bool = False
    by_result: bool = False  # the session has no deals
    end_may_follow: bool = False  # a result has ended it, and nobody has said so again

    @property
    def net(self) -> dict[int, int]:
        return {place: chips for place, chips in self.chips.items() if isinstance(place, int)}

    @property
    def stacks(self) -> dict[int, int]:
        return {seat: self.deal.rules.chips + self.chips[seat] for seat in self.seated}

    @property
    def on_table(self) -> int:
        return -sum(self.net.values())

    @property
    def on_boodles(self) -> int:
        """Chips that can still be won in this deal."""
        return sum(self.chips[card] for card in self.deal.unwon)

    @property
    def between_deals(self) -> bool:
        return self.deal.finished

    @property
    def can_settle(self) -> bool:
        return self.ended

    @property
    def undecided(self) -> Ruling | None:
        return None if self.ended or self.deal.closed else first_open(self.deal.rulings)

    @property
    def phase(self) -> Phase:
        deal = self.deal
        if self.ended:
            return Phase.ENDED
        if not deal.number:
            return Phase.NOT_BEGUN
        if deal.out is not None:
            return Phase.CARDS_LEFT if deal.uncounted else Phase.PAID
        if deal.by_result:
            return Phase.BY_RESULT
        if deal.runs:
            return Phase.RUN if deal.wanted else Phase.LEAD
        return Phase.DEALT

    @property
    def next_dealer(self) -> int:
        return self.seated[self.deals_next % len(self.seated)]

    @property
    def deals_to_even(self) -> int:
        """How many more deals until all who are seated have dealt equally often."""
        return _deals_to_even(self) or 0

    def apply(self, event: Event) -> "Table":
        if self.end_may_follow and isinstance(event, End):
            return replace(self, end_may_follow=False)
        require_not_ended(self)
        match event:
            case NewDeal(dealer):
                return _new_deal(self, dealer)
            case End():
                return _share_out(self)
            case Join(seat):
                return _join(self, seat)
            case Leave(seat):
                return _leave(self, seat)
            case ev.Pay():
                return _pay(self, event)
            case ev.FinalChips():
                return _whole_session(self, event)
        require_deal_open(self)
        _require_seated(self, getattr(event, "seat", None))
        deal, moves = enter(self.deal, event, self.chips)
        return _with(replace(self, deal=deal), moves)


def sit_down(rules: Rules, players: int, dealer: int = 0, score: tuple[int, ...] = ()) -> Table:
    """The table before the first deal. Newmarket has no score to start from."""
    places: list[Place] = [*range(players), *rules.boodle, KITTY]
    return Table(Deal(rules), tuple(range(players)), dealer, dict.fromkeys(places, 0))


def proposed_penalty(table: Table, payer: int, chips: int = 1) -> tuple[ev.Pay, ...]:
    """The same payment to each opponent."""
    return tuple(ev.Pay(payer, chips, seat) for seat in table.seated if seat != payer)


def require_not_ended(table: Table) -> None:
    if table.ended:
        raise Refusal(RefusalCode.SESSION_OVER)


def require_between_deals(table: Table) -> None:
    require_not_ended(table)
    if not table.between_deals:
        raise Refusal(RefusalCode.BETWEEN_DEALS)


def require_deal_open(table: Table) -> None:
    require_not_ended(table)
    if not table.deal.number:
        raise Refusal(RefusalCode.NO_DEAL)
    if table.deal.closed:
        raise Refusal(RefusalCode.DEAL_OVER)


def _new_deal(table: Table, dealer: int | None) -> Table:
    _require_finished(table)
    _require_seated(table, dealer)
    if len(table.seated) < PLAYERS.start:
        raise Refusal(NewmarketCode.TOO_FEW)
    dealer = table.next_dealer if dealer is None else dealer
    rules = table.deal.rules
    after = table.seated.index(dealer) + 1
    order = table.seated[after:] + table.seated[:after]
    antes = []
    for seat in order:
        if rules.ante == "every-deal" or seat not in table.anted:
            chips = rules.dealers_stake if seat == dealer else rules.stake
            antes += [Move(MoveReason.ANTE, seat, card, chips) for card in rules.boodle]
            antes.append(Move(MoveReason.ANTE, seat, KITTY, rules.kitty))
    dealt = {**table.dealt, dealer: table.dealt.get(dealer, 0) + 1}
    deal = deal_round(rules, table.deal.number + 1, order)
    anted = table.anted.union(order)
    table = replace(table, deal=deal, deals_next=after, anted=anted, dealt=dealt)
    return _with(_able_to_come_even(table, {dealer: 1}), antes)


def _deals_to_even(table: Table) -> int | None:
    """None where no number will do, since the deal goes round in its order."""
    counts = {seat: table.dealt.get(seat, 0) for seat in table.seated}
    for deals in range(len(table.seated) + 1):
        if 0 < min(counts.values()) == max(counts.values()):
            return deals
        counts[table.seated[(table.deals_next + deals) % len(table.seated)]] += 1
    return None


def _able_to_come_even(table: Table, afresh: Mapping[int, int]) -> Table:
    """Where it never could, the deals are counted afresh from here."""
    if _deals_to_even(table) is not None:
        return table
    return replace(table, dealt=afresh, recounted=True)


def _share_out(table: Table) -> Table:
    _require_finished(table)
    middle: list[Place] = [*table.deal.rules.boodle, KITTY]
    moves = [Move(MoveReason.POOLED, place, POOL, table.chips[place]) for place in middle]
    each, odd = divmod(table.on_table, len(table.seated))
    in_turn = (table.seated * 2)[table.seated.index(table.next_dealer) :]
    moves += [Move(MoveReason.SHARE, POOL, seat, each) for seat in table.seated]
    moves += [Move(MoveReason.ODD_CHIP, POOL, seat, 1) for seat in in_turn[:odd]]
    return _with(replace(table, ended=True), moves)


def _whole_session(table: Table, result: ev.FinalChips) -> Table:
    if table.deal.number or any(table.chips.values()):
        raise Refusal(NewmarketCode.SESSION_UNDER_WAY)
    if len(table.net) < PLAYERS.start:
        raise Refusal(NewmarketCode.TOO_FEW)
    _require_each_named_once(table, [seat for seat, _chips in result.net])
    surplus = sum(chips for _seat, chips in result.net)
    if surplus > 0:
        raise Refusal(NewmarketCode.TOO_MUCH_WON, number=surplus)
    if surplus < 0:
        raise Refusal(NewmarketCode.TOO_MUCH_LOST, number=-surplus)
    chips = dict(table.chips)
    chips.update(result.net)
    return replace(table, chips=chips, moves=(), ended=True, by_result=True, end_may_follow=True)


def _require_each_named_once(table: Table, named: list[int]) -> None:
    """Somebody who has left still has a balance, and so is named too."""
    for seat in named:
        if seat not in table.net:
            raise Refusal(RefusalCode.NOT_SEATED, seat=seat)
        if named.count(seat) > 1:
            raise Refusal(NewmarketCode.NAMED_TWICE, seat=seat)
    for seat in table.net:
        if seat not in named:
            raise Refusal(NewmarketCode.NOT_NAMED, seat=seat)


def _join(table: Table, seat: int) -> Table:
    table = _close_deal(table)
    if seat in table.seated:
        raise Refusal(NewmarketCode.ALREADY_SEATED, seat=seat)
    if len(table.seated) == PLAYERS[-1]:
        raise Refusal(NewmarketCode.TABLE_FULL)
    chips = {**table.chips, seat: table.chips.get(seat, 0)}
    return _able_to_come_even(replace(table, seated=(*table.seated, seat), chips=chips), {})


def _leave(table: Table, seat: int) -> Table:
    table = _close_deal(table)
    _require_seated(table, seat)
    if len(table.seated) == 1:
        raise Refusal(NewmarketCode.TOO_FEW)
    deals_next = table.deals_next - (table.seated.index(seat) < table.deals_next)
    seated = tuple(other for other in table.seated if other != seat)
    return _able_to_come_even(replace(table, seated=seated, deals_next=deals_next), {})


def _pay(table: Table, pay: ev.Pay) -> Table:
    _require_seated(table, pay.seat)
    _require_seated(table, pay.to)
    if pay.to == pay.seat:
        raise Refusal(NewmarketCode.PAYS_SELF, seat=pay.seat)
    if pay.chips < 1:
        raise Refusal(NewmarketCode.NO_CHIPS)
    return _with(
        table, [Move(MoveReason.PAY, pay.seat, KITTY if pay.to is None else pay.to, pay.chips)]
    )


def _with(table: Table, moves: list[Move]) -> Table:
    # A boodle that was empty is still worth a line on the sheet.
    made = tuple(move for move in moves if move.chips or move.why is MoveReason.BOODLE)
    return replace(table, chips=moved(table.chips, made), moves=made)


def _close_deal(table: Table) -> Table:
    require_between_deals(table)
    return replace(table, deal=replace(table.deal, closed=True), moves=())


def _require_finished(table: Table) -> None:
    if table.deal.uncounted:
        raise Refusal(NewmarketCode.LEFT_MISSING, seat=table.deal.uncounted[0])
    if not table.between_deals:
        raise Refusal(NewmarketCode.NOBODY_OUT)


def _require_seated(table: Table, seat: int | None) -> None:
    if seat is not None and seat not in table.seated:
        raise Refusal(RefusalCode.NOT_SEATED, seat=seat)
