"""What may happen next at an All Fours table, for whoever has to ask the players."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.calls import first_missing, jack_may_be_out, known
from companion.rules.all_fours.count import took_all_four
from companion.rules.all_fours.deal import Deal, Stage
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.findings import Finding, certain
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.table import Table, require_adjustable, require_open_to_penalty
from companion.rules.all_fours.turn_up import require_ready
from companion.rules.cards import Card
from companion.rules.refusal import Refusal, refusal_by
from companion.rules.table import after, refusal


def why_not_adjust(table: Table) -> Refusal | None:
    return refusal_by(require_adjustable, table)


def why_not_penalise(table: Table) -> Refusal | None:
    return refusal_by(require_open_to_penalty, table)


def takes_late_calls(table: Table) -> bool:
    """The latest deal was not counted from its cards, and nothing has closed it since."""
    deal = table.deal
    return not (deal.counted or deal.by_piles or deal.void or table.adjusted or table.ended)


def must_turn_up(deal: Deal) -> bool:
    """The cards were run at a table that notes suits, so nothing counts until they change."""
    return deal.stage is not Stage.BEGGED and bool(refusal_by(require_ready, deal))


def answered(deal: Deal) -> dict[Point, Finding]:
    """The points that the table has told, or need not tell."""
    no_jack = {} if jack_may_be_out(deal) else {Point.JACK: Finding(Point.JACK, None)}
    return no_jack | known(deal)


def open_points(deal: Deal) -> list[Point]:
    """Those that the table has yet to tell, in counting order."""
    found = answered(deal)
    return [point for point in THE_FOUR if point not in found]


def assumes_no_jack(deal: Deal) -> bool:
    """Only the call of Game says that the jack was not out."""
    unsaid = not (deal.jack_open or deal.call(Point.JACK) or Point.JACK in certain(deal))
    return bool(deal.call(Point.GAME)) and unsaid and jack_may_be_out(deal)


def deciding_point(table: Table) -> Point | None:
    """The next call, where every side is one short, so that it must win the game."""
    waiting = first_missing(table.deal)
    all_one_short = min(table.standing.score) == table.deal.rules.target - 1
    return waiting if all_one_short and waiting is not Point.GAME else None


def stake_is_open(table: Table) -> bool:
    """The game is won, but the points that are still to be told decide the side stake."""
    deal = table.deal
    if table.standing.winner is None or table.won_before_play or not deal.rules.all_four_wager:
        return False
    sides = {found.side for found in answered(deal).values()}
    if len(sides) != 1 or None in sides or not takes_late_calls(table):
        return False
    side = sides.pop()
    rest = [ev.Call(point, side) for point in open_points(deal)]
    return (
        bool(rest) and not refusal(table, rest) and took_all_four(after(table, rest).deal) == side
    )


def unknown_holder(table: Table) -> Card | None:
    """A captured trump whose holder the count needs, and the piles do not show."""
    refused = refusal(table, [ev.Count()])
    card = refused.facts["card"] if refused and refused.code is AllFoursCode.WHO_HELD else None
    return card if isinstance(card, Card) else None
