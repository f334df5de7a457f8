"""What a sheet says about its players, and its highlights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain, permutations
from typing import NamedTuple

from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.calls import known
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.findings import Finding, jack
from companion.rules.newmarket import table as newmarket
from companion.rules.newmarket.chips import Move, MoveReason
from companion.rules.refusal import Refusal
from companion.rules.session import SheetDeal, Table


class Figure(StrEnum):
    SESSIONS = auto()
    GAMES_WON = auto()
    GAMES_LOST = auto()
    JACKS_HUNG = auto()
    JACKS_LOST = auto()
    KICK_POINTS = auto()
    BEGS_GIVEN = auto()
    BEGS_RUN = auto()
    BEGS_WON = auto()  # the beggar's side outscored the dealer's in that deal
    NEWMARKET_DEALS = auto()
    WENT_OUT = auto()
    BOODLES = auto()
    CHIPS = auto()
    BEAT = auto()
    LOST_TO = auto()
    WON_WITH = auto()
    LOST_WITH = auto()
    OWED = auto()


# Seat, figure, and the other seat that it is about, if any.
Figures = Counter[tuple[int, Figure, int | None]]


class Comeback(NamedTuple):
    side: int
    behind: int
    game: int


def figures(sheet: Sequence[SheetDeal], table: Table) -> Figures:
    found: Figures = Counter((seat, Figure.SESSIONS, None) for seat in table.net)
    for page in sheet:
        if isinstance(page.table, all_fours.Table):
            _all_fours_deal(page.table, found)
        elif page.is_deal:
            _newmarket_deal(page.table, found)
    if can_settle(table):
        net = table.net
        found.update({(seat, Figure.CHIPS, None): chips for seat, chips in net.items()})
        for one, other in permutations(net, 2) if isinstance(table, newmarket.Table) else ():
            if net[one] > net[other]:
                found.update([(one, Figure.BEAT, other), (other, Figure.LOST_TO, one)])
    return found


def can_settle(table: Table) -> bool:
    return table.ended or isinstance(table, all_fours.Table)


def hung_jack(deal: Deal) -> Finding | None:
    """A jack known to be hung, whether or not the count got as far as scoring it."""
    try:
        found = jack(deal) if deal.counted else known(deal).get(Point.JACK)
    except Refusal:
        return None
    return found if found and found.hung and deal.void is not Void.MISDEAL else None


def hung_jacks(sheet: Sequence[SheetDeal]) -> Iterator[tuple[int, int]]:
    """Each deal's number, and the side that hung the jack."""
    for page in sheet:
        deal = page.table.deal
        if page.is_deal and isinstance(deal, Deal):
            found = hung_jack(deal)
            if found and found.side is not None:
                yield deal.number, found.side


def biggest_comeback(sheet: Sequence[SheetDeal]) -> Comeback | None:
    comebacks, scores = [], []
    for table in (page.table for page in sheet if isinstance(page.table, all_fours.Table)):
        scores.append(table.opening.score)
        if (winner := table.standing.winner) is not None:
            behind = max(max(score) - score[winner] for score in scores)
            comebacks.append(Comeback(winner, behind, table.standing.game))
            scores = []
    return max((c for c in comebacks if c.behind), key=lambda c: c.behind, default=None)


def biggest_pot(sheet: Sequence[SheetDeal]) -> tuple[int, Move] | None:
    pots = [
        (page.table.deal.number, move)
        for page in sheet
        for move in chain(*page.moves)
        if move.why in (MoveReason.BOODLE, MoveReason.KITTY) and move.chips
    ]
    return max(pots, key=lambda pot: pot[1].chips, default=None)


def _all_fours_deal(table: all_fours.Table, found: Figures) -> None:
    deal, seats = table.deal, range(table.deal.players)
    if (winner := table.standing.winner) is not None:
        _game(deal, winner, found)
    if table.adjusted or deal.void is Void.MISDEAL:
        return
    kicked = sum(award.points for award in table.awards if award.kind is Point.KICK)
    found[deal.dealer, Figure.KICK_POINTS, None] += kicked
    if hung := hung_jack(deal):
        for seat in seats:
            if deal.side(seat) == hung.side:
                found[seat, Figure.JACKS_HUNG, None] += 1
            elif deal.sides == 2 or seat == hung.holder:
                found[seat, Figure.JACKS_LOST, None] += 1
    if (deal.given or deal.runs) and table.between_deals:
        found[deal.eldest, Figure.BEGS_GIVEN if deal.given else Figure.BEGS_RUN, None] += 1
        gained = [b - a for a, b in zip(table.opening.score, table.standing.score, strict=True)]
        won = gained[deal.side(deal.eldest)] > gained[deal.side(deal.dealer)]
        found[deal.eldest, Figure.BEGS_WON, None] += won


def _game(deal: Deal, winner: int, found: Figures) -> None:
    for seat in range(deal.players):
        found[seat, Figure.GAMES_WON if deal.side(seat) == winner else Figure.GAMES_LOST, None] += 1
    for one, other in permutations(range(deal.players), 2):
        won = deal.side(one) == winner
        if deal.side(one) == deal.side(other):
            found[one, Figure.WON_WITH if won else Figure.LOST_WITH, other] += 1
        elif won:
            found.update([(one, Figure.BEAT, other), (other, Figure.LOST_TO, one)])


def _newmarket_deal(table: newmarket.Table, found: Figures) -> None:
    deal = table.deal
    found.update((seat, Figure.NEWMARKET_DEALS, None) for seat in deal.order)
    found.update((seat, Figure.BOODLES, None) for seat, _card in deal.won)
    if deal.out is not None:
        found[deal.out, Figure.WENT_OUT, None] += 1
