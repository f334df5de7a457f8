"""A deal's count, line by line in counting order."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from companion.rules.all_fours.calls import known
from companion.rules.all_fours.count import Award, findings, is_barred
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.findings import Finding
from companion.rules.all_fours.table import Table
from companion.rules.all_fours.tricks import game_value
from companion.words.all_fours.names import point_name, turn_face
from companion.words.all_fours.reasons import why_nobody, why_scored
from companion.words.all_fours.sheet import side_stake
from companion.words.language import _
from companion.words.names import Names, listed, score_line, signed


class CountLine(NamedTuple):
    """One of the four points, or something that is counted before or after them."""

    title: str
    reason: str = ""
    side: int | None = None  # who scores
    points: int = 0
    point: Point | None = None  # for one of the four
    finding: Finding | None = None  # once the count has got to it
    wins: bool = False  # so the count stops here
    working: str = ""  # the sum behind Game, for where there is room


def count_lines(table: Table, names: Names) -> list[CountLine]:
    before = [
        award for award in table.awards if not award.finding and award.kind is not Point.ALL_FOUR
    ]
    lines = [*_before_the_four(before, table.deal, names), *_the_four(table, names)]
    for bonus in (award for award in table.awards if award.kind is Point.ALL_FOUR):
        lines.append(CountLine(point_name(bonus.kind), _("A bonus"), bonus.side, bonus.points))
    if table.standing.winner is not None:
        last = max(place for place, line in enumerate(lines) if line.side is not None)
        lines[last] = lines[last]._replace(wins=True)
    if stake := side_stake(table, names):
        lines.append(CountLine(_("Side stake"), stake))
    return lines


def count_heading(table: Table, names: Names) -> str:
    deal = table.deal
    winner = table.standing.winner
    if winner is not None:
        last = table.awards[-1]
        point = point_name(Point.HANG_JACK if last.hung else last.kind)
        return _("Won by {side}, on {point}").format(side=names.side(winner), point=point)
    if deal.void:
        return _("Misdeal") if deal.void is Void.MISDEAL else _("The pack ran out")
    if not table.between_deals:
        return _("Deal {number} so far").format(number=deal.number)
    if (side := scored_all_four(table)) is not None:
        return _("All four to {side}!").format(side=names.side(side))
    points = gains(table)
    best_first = score_line(sorted(points, reverse=True))
    if points.count(max(points)) > 1:
        return _("The deal is shared, {points}").format(points=best_first)
    side = points.index(max(points))
    return _("{points} to {side}").format(points=best_first, side=names.side(side))


def spoken(line: CountLine, names: Names) -> str:
    scores = "" if line.side is None else f" {signed(line.points)} {names.side(line.side)}."
    stops = " " + _("The count stops here.") if line.wins else ""
    return f"{line.title}: {in_full(line)}.{scores}{stops}"


def in_full(line: CountLine) -> str:
    return f"{line.reason}: {line.working}" if "+" in line.working else line.reason


def game_sum(deal: Deal, side: int) -> str:
    """Such as "10 + 4 + 1 = 15"."""
    captured = (card for card, captor in deal.captors().items() if captor == side)
    values = sorted(filter(None, (game_value([card]) for card in captured)), reverse=True)
    total = str(sum(values))
    return f"{' + '.join(map(str, values))} = {total}" if len(values) > 1 else total


def gains(table: Table) -> list[int]:
    """By side, the points of the latest deal."""
    return [now - then for then, now in zip(table.opening.score, table.standing.score, strict=True)]


def scored_all_four(table: Table) -> int | None:
    """Whether or not these rules have a bonus for it."""
    sides = [award.side for award in table.awards if award.finding]
    return sides[0] if len(sides) == len(THE_FOUR) and len(set(sides)) == 1 else None


def _before_the_four(awards: list[Award], deal: Deal, names: Names) -> Iterator[CountLine]:
    """One side's awards of a kind share a line."""
    for (kind, side), found in groupby(awards, lambda award: (award.kind, award.side)):
        alike = list(found)
        turned = [turn_face(award.turn) for award in alike if award.turn]
        reason = why_scored(alike[0], deal, names)
        if turned:
            words = _("{card} turned up by {name}")
            reason = words.format(card=listed(turned), name=names[deal.dealer])
        points = sum(award.points for award in alike)
        yield CountLine(point_name(kind), _capital(reason), side, points)


def _the_four(table: Table, names: Names) -> Iterator[CountLine]:
    deal = table.deal
    reached = _reached(table)
    awards = {award.finding.point: award for award in table.awards if award.finding}
    for point in THE_FOUR:
        line = CountLine(point_name(point), point=point, finding=reached.get(point))
        if point in awards:
            yield _scored(line, awards[point], deal, names)
        elif line.finding:
            yield line._replace(reason=_why_unscored(line.finding, deal))
        else:
            yield line._replace(reason=_why_not_reached(table, point, names))


def _reached(table: Table) -> dict[Point, Finding]:
    """No further than the count went, since the cards may not show who held the rest."""
    last = table.awards[-1] if table.standing.winner is not None else None
    if table.deal.void or (last and not last.finding and last.kind is not Point.ALL_FOUR):
        return {}
    reached = {}
    for found in findings(table.deal):
        reached[found.point] = found
        if last and found == last.finding:
            break
    return reached


def _scored(line: CountLine, award: Award, deal: Deal, names: Names) -> CountLine:
    title = _("Jack, hung!") if award.hung else line.title
    reason = _capital(why_scored(award, deal, names))
    if award.finding and award.finding.totals:
        reason = _cards_count(award.finding)
        line = line._replace(working=game_sum(deal, award.side))
    return line._replace(title=title, reason=reason, side=award.side, points=award.points)


def _why_unscored(found: Finding, deal: Deal) -> str:
    if is_barred(deal, found):
        return _("Not for the side that offended")
    return _cards_count(found) if found.totals else _capital(why_nobody(found, deal))


def _cards_count(game: Finding) -> str:
    words = _("A tie, {total}") if game.tie else _("Cards count {total}")
    return words.format(total=score_line(sorted(game.totals or (), reverse=True)))


def _why_not_reached(table: Table, point: Point, names: Names) -> str:
    if table.between_deals:
        return _("Not counted")
    called = known(table.deal).get(point)
    if called and called.side is not None:
        return _("To {side}, when its turn comes").format(side=names.side(called.side))
    return _("Not known yet")


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
