"""What an All Fours sheet says about its players, and its highlights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from companion.rules.all_fours.count import took_all_four
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.options import sides_for
from companion.rules.all_fours.table import Table
from companion.rules.refusal import Refusal
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import POINT_SHARES, Contest, Feat, Figure, Figures, Result

Sheet = Sequence[SheetDeal[Table]]


class Comeback(NamedTuple):
    """A game won from this many points behind."""

    players: Sequence[int]
    behind: int


def figures(sheet: Sheet, table: Table) -> Figures:
    found: Figures = Counter()
    for page in sheet:
        by_chair: Figures = Counter()
        _count_deal(page.table, by_chair)
        sitting = page.table.sitting
        for (chair, figure, other), value in by_chair.items():
            found[sitting[chair], figure, None if other is None else sitting[other]] += value
    return found


def result(sheet: Sheet, table: Table) -> Result:
    hung = [side for _table, side in hung_jacks(sheet)]
    hangers = Counter(_sides(at.sitting)[side] for at, side in hung_jacks(sheet))
    ends = [page.table.standing for page in sheet if page.table.standing.winner is not None]
    feats: list[tuple[str, Sequence[int], int]]
    feats = [(Feat.JACKS_HUNG, players, hangers[players]) for players in sorted(hangers)]
    feats += [(Feat.COMEBACK, *comeback) for comeback in _comebacks(sheet)]
    has_stand_ins = len(table.net) > table.deal.players
    return Result(
        table.deal.number,
        table.ended,
        list(table.net.items()),
        score=list(table.standing.score),
        games_won=list(table.standing.games_won),
        hang_jacks=[hung.count(side) for side in range(table.deal.sides)],
        games=[(end.winner, end.score) for end in ends if end.winner is not None],
        feats=feats,
        given=any(page.is_result for page in sheet),
        lineups=[*(end.sitting for end in ends), table.sitting] if has_stand_ins else (),
    )


def contests(result: Result) -> list[Contest]:
    """Only who won a game matters, and not by how much."""
    found = []
    for game, (winner, score) in enumerate(result.games):
        won = [side == winner for side in range(len(score))]
        found.append(Contest(_sides(result.lineup(game)), list(map(int, won)), won))
    return found


def chips_won(result: Result, seat: int) -> int:
    """A wager is owed as soon as its game is lost."""
    return dict(result.net).get(seat, 0)


def match_marks(page: SheetDeal[Table]) -> Iterator[tuple[bool, int]]:
    """A hung jack, and then a bullseye, each with its side."""
    for _table, side in hung_jacks([page]):
        yield False, side
    if page.table.standing.winner is not None:
        yield True, page.table.standing.winner


def hung_jacks(sheet: Sheet) -> Iterator[tuple[Table, int]]:
    """Yields the table after each such deal, and the side that hung the jack."""
    for page in sheet:
        found = page.table.hung_jack if page.is_deal else None
        if found and found.side is not None:
            yield page.table, found.side


def _sides(sitting: Sequence[int]) -> list[tuple[int, ...]]:
    sides = sides_for(len(sitting))
    return [tuple(sitting[side::sides]) for side in range(sides)]


def _comebacks(sheet: Sheet) -> list[Comeback]:
    """From less than a third of the target behind is not worth a record."""
    comebacks = []
    scores = []
    for table in (page.table for page in sheet):
        scores.append(table.opening.score)
        if (winner := table.standing.winner) is not None:
            behind = max(max(score) - score[winner] for score in scores)
            if behind >= table.deal.rules.target / 3:
                comebacks.append(Comeback(_sides(table.sitting)[winner], behind))
        if table.next_game != table.standing.game:
            scores = []
    return comebacks


def _count_deal(table: Table, found: Figures) -> None:
    deal = table.deal
    seats = range(table.deal.players)
    if (winner := table.standing.winner) is not None:
        _count_game(deal, winner, found)
    if table.adjusted or deal.void is Void.MISDEAL:
        return
    kicked = sum(award.points for award in table.awards if award.kind is Point.KICK)
    found[deal.dealer, Figure.KICK_POINTS, None] += kicked
    _count_the_four(table, found)
    if hung := table.hung_jack:
        for seat in seats:
            if deal.side(seat) == hung.side:
                found[seat, Figure.JACKS_HUNG, None] += 1
            elif deal.sides == 2 or seat == hung.holder:
                found[seat, Figure.JACKS_LOST, None] += 1
    gained = [b - a for a, b in zip(table.opening.score, table.standing.score, strict=True)]
    if deal.rules.pitched and deal.number and table.between_deals:
        best_other = max(gained[side] for side in deal.opponents(deal.eldest))
        found[deal.eldest, Figure.PITCHES, None] += 1
        found[deal.eldest, Figure.PITCHES_WON, None] += gained[deal.side(deal.eldest)] > best_other
        with suppress(Refusal):  # the game was won without asking who held Low
            side = took_all_four(deal)
            found.update((s, Figure.PITCHED_ALL_FOUR, None) for s in seats if deal.side(s) == side)
    if (deal.given or deal.runs) and table.between_deals:
        found[deal.eldest, Figure.BEGS_GIVEN if deal.given else Figure.BEGS_RUN, None] += 1
        won = gained[deal.side(deal.eldest)] > gained[deal.side(deal.dealer)]
        found[deal.eldest, Figure.BEGS_WON, None] += won


def _count_the_four(table: Table, found: Figures) -> None:
    deal = table.deal
    scorers = {award.finding.point: award.side for award in table.awards if award.finding}
    for point, (taken, scored) in zip(THE_FOUR, POINT_SHARES, strict=True):
        for seat in range(deal.players) if point in scorers else ():
            found[seat, scored, None] += 1
            found[seat, taken, None] += deal.side(seat) == scorers[point]


def _count_game(deal: Deal, winner: int, found: Figures) -> None:
    for seat in range(deal.players):
        found[seat, Figure.GAMES_WON if deal.side(seat) == winner else Figure.GAMES_LOST, None] += 1
    for one, other in permutations(range(deal.players), 2):
        won = deal.side(one) == winner
        if deal.side(one) == deal.side(other):
            found[one, Figure.WON_WITH if won else Figure.LOST_WITH, other] += 1
        elif won:
            found.update([(one, Figure.BEAT, other), (other, Figure.LOST_TO, one)])
