"""What a Newmarket sheet says about its players, and its highlights."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from companion.rules.events import End
from companion.rules.newmarket.chips import Move, MoveReason
from companion.rules.newmarket.table import Table
from companion.rules.sheet import SheetDeal, replay
from companion.rules.statistics import Contest, Feat, Figure, Figures, Result
from companion.rules.table import after

Sheet = Sequence[SheetDeal[Table]]


def figures(sheet: Sheet, table: Table) -> Figures:
    found: Figures = Counter()
    for deal in (page.table.deal for page in sheet if page.is_deal):
        found.update((seat, Figure.NEWMARKET_DEALS, None) for seat in deal.order)
        found.update((seat, Figure.BOODLES, None) for seat, _card in deal.won)
        if deal.out is not None:
            found[deal.out, Figure.WENT_OUT, None] += 1
    net = table.net if table.ended else {}
    for one, other in permutations(net, 2):
        if net[one] > net[other]:
            found.update([(one, Figure.AHEAD_OF, other), (other, Figure.BEHIND, one)])
    return found


def result(sheet: Sheet, table: Table) -> Result:
    feats = [
        (Feat.EVENING, [seat], won) for seat, won in table.net.items() if table.ended and won > 0
    ]
    _deal, pot = biggest_pot(sheet) or (0, None)
    if pot and isinstance(pot.target, int):
        feats.append((Feat.POT, [pot.target], pot.chips))
    net = list(table.net.items())
    return Result(table.deal.number, table.ended, net, feats=feats, given=table.by_result)


def games(sheet: Sheet) -> list[Sheet]:
    """A session is one game."""
    return [sheet]


def contests(result: Result) -> list[Contest]:
    """A session that ends up is a win, and one that ends down a loss."""
    was_played = result.deals or result.given
    if not (result.ended and was_played):
        return []
    nets = [net for _seat, net in result.net]
    return [
        Contest(
            [[seat] for seat, _net in result.net], nets, [net > 0 if net else None for net in nets]
        )
    ]


def chips_won(result: Result, seat: int) -> int:
    """Nothing is owed until the table has been shared out."""
    return dict(result.net).get(seat, 0) if result.ended else 0


def match_marks(page: SheetDeal[Table]) -> list[tuple[bool, int]]:
    """None, since no league plays Newmarket."""
    return []


def biggest_pot(sheet: Sheet) -> tuple[int, Move] | None:
    """The deal's number, and the boodle or kitty that was won."""
    pots = [
        (table.deal.number, move)
        for page in sheet
        for _event, table in replay(page.start, page.events)
        for move in table.moves
        if move.why in (MoveReason.BOODLE, MoveReason.KITTY) and move.chips
    ]
    return max(pots, key=lambda pot: pot[1].chips, default=None)


def before_sharing_out(page: SheetDeal[Table]) -> Table:
    """The table as its last deal left it, where the page also ends the session."""
    if page.is_result or not page.table.ended:
        return page.table
    return after(page.start, [event for event in page.events if not isinstance(event, End)])


def changes(before: Table, table: Table) -> dict[int, int]:
    """In chips, of all who sat at the table or whose chips changed."""
    won = {seat: net - before.net.get(seat, 0) for seat, net in table.net.items()}
    return {seat: chips for seat, chips in won.items() if chips or seat in before.seated}
