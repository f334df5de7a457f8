"""What a tap on the pad does to a deal's entries. Its keys can come in any order."""

from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow, turn_up
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.table import Table
from companion.rules.events import Event
from companion.rules.position import Edit, Position
from companion.rules.table import refusal
from companion.ui.all_fours.steps.calls import NO_TRUMPS


def marking(position: Position[Table], *calls: Call) -> Edit:
    """These calls, in place of any that say otherwise."""
    points = {call.point for call in calls}
    if calls == NO_TRUMPS:
        points.add(Point.JACK)
    trump_was_out = any(call.seat is not None and call.point is not Point.GAME for call in calls)
    made = position.in_play.deal.calls
    old = [call for call in made if call.point in points or (trump_was_out and call in NO_TRUMPS)]
    return _exchanging(position, old, calls)


def unmarking(position: Position[Table], point: Point) -> Edit | None:
    """None where it is the cards that show the point, and no call."""
    deal = position.in_play.deal
    if point is Point.JACK and flow.assumes_no_jack(deal):
        return Edit((ev.JackOpen(),))
    old = [call for call in deal.calls if call.point is point]
    if point is Point.JACK:
        old += [call for call in deal.calls if call in NO_TRUMPS]
    return _exchanging(position, old, ()) if old else None


def adding_late(position: Position[Table], event: Event) -> Edit:
    """A kick or a gift finds its place before the calls. If it wins, what cannot follow goes."""
    if position.begins_deal:
        return position.playing(event)
    edit = position.inserted(event)
    if not position.refusal(edit):
        return edit
    for place, table in enumerate(position.tables[1:], 1):
        if not refusal(table, [event]) and (won := table.apply(event)).won_before_play:
            rest = position.entries[place:]
            return Edit((event, *(e for e in rest if not refusal(won, [e]))), len(rest))
    return edit


def kicks_with(position: Position[Table], rank: int) -> list[ev.Turn]:
    return [up for up, _points in turn_up.kicks(position.in_play.deal) if up.rank == rank]


def unkicking(position: Position[Table], rank: int) -> Edit:
    """The latest kick of this rank comes off."""
    kick = kicks_with(position, rank)[-1]
    places = [place for place, entry in enumerate(position.entries) if entry == kick]
    return position.without(places[-1])


def ungiving(position: Position[Table]) -> Edit:
    return position.replacing([ev.Beg(), ev.Give()])


def _exchanging(position: Position[Table], old: list[Call], new: tuple[Call, ...]) -> Edit:
    """Game alone would say that the jack was not out, so the jack is left open beside it."""
    deal = position.in_play.deal
    after = replace(deal, calls=(*(call for call in deal.calls if call not in old), *new))
    going: list[Event] = [*old]
    coming: list[Event] = [*new]
    if flow.assumes_no_jack(after) and not flow.assumes_no_jack(deal):
        coming.insert(0, ev.JackOpen())
    elif deal.jack_open and not after.call(Point.GAME):
        going.append(ev.JackOpen())
    return position.replacing(going, *coming) if going else position.playing(*coming)
