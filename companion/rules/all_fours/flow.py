"""What may happen next at an All Fours table, for whoever has to ask the players."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.calls import first_missing, jack_may_be_out, known
from companion.rules.all_fours.deal import Deal, Stage
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.table import Table, require_adjustable, require_open_to_penalty
from companion.rules.all_fours.turn_up import require_ready
from companion.rules.cards import Card
from companion.rules.refusal import Refusal, refusal_by
from companion.rules.table import refusal


def why_not_adjust(table: Table) -> Refusal | None:
    return refusal_by(require_adjustable, table)


def why_not_penalise(table: Table) -> Refusal | None:
    return refusal_by(require_open_to_penalty, table)


def takes_late_calls(table: Table) -> bool:
    """The latest deal went by calls, and nothing has closed it since."""
    return bool(table.deal.calls) and not (table.adjusted or table.deal.void or table.ended)


def must_turn_up(deal: Deal) -> bool:
    """The cards were run at a table that notes suits, so nothing counts until they change."""
    return deal.stage is not Stage.BEGGED and bool(refusal_by(require_ready, deal))


def next_call(deal: Deal) -> Point | None:
    """The first point, in counting order, that the table has yet to tell."""
    found = known(deal)
    unknown = (point for point in THE_FOUR if point not in found)
    return next((p for p in unknown if p is not Point.JACK or jack_may_be_out(deal)), None)


def deciding_point(table: Table) -> Point | None:
    """The next call, where every side is one short, so that it must win the game."""
    waiting = first_missing(table.deal)
    all_one_short = min(table.standing.score) == table.deal.rules.target - 1
    return waiting if all_one_short and waiting is not Point.GAME else None


def jack_calls(table: Table) -> list[ev.Call]:
    """Every way in which a side can still have had the jack in this deal."""
    sides = range(table.deal.sides)
    calls = [ev.Call(Point.JACK, side, hung) for side in sides for hung in (False, True)]
    return [call for call in calls if not refusal(table, [call])]


def jack_could_decide(table: Table) -> bool:
    """The calls are complete but for the jack, and a jack that was out would change who wins."""
    if not table.deal.call(Point.GAME) or first_missing(table.deal):
        return False
    winners = {table.apply(call).standing.winner for call in jack_calls(table)}
    return bool(winners - {table.standing.winner})


def calls_for_all_four(table: Table) -> tuple[ev.Call, ...]:
    """Those that would make the side stake due, in a deal that was won before they were made."""
    deal, found = table.deal, known(table.deal)
    sides = {one.side for one in found.values()}
    if not deal.rules.all_four_wager or table.standing.winner is None or len(sides) != 1:
        return ()
    side = sides.pop()
    calls = tuple(ev.Call(point, side) for point in THE_FOUR if point not in found)
    return () if side is None or refusal(table, calls) else calls


def unknown_holder(table: Table) -> Card | None:
    """A captured trump whose holder the count needs, and the piles do not show."""
    refused = refusal(table, [ev.Count()])
    card = refused.facts["card"] if refused and refused.code is AllFoursCode.WHO_HELD else None
    return card if isinstance(card, Card) else None
