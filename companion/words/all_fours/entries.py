"""An All Fours entry in words, so that nobody has to ask "did I count that already?"."""

from collections.abc import Sequence

from companion.marking import N_
from companion.rules.all_fours import events as ev
from companion.rules.all_fours.calls import first_missing, known
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.table import Table
from companion.rules.events import Abandon, Event, Events, StandIn
from companion.rules.table import after
from companion.words.all_fours.names import point_name, turn_face
from companion.words.language import _
from companion.words.names import (
    Names,
    card_face,
    card_faces,
    listed,
    score_line,
    signed,
    suit_name,
)
from companion.words.session_entries import session_entry_words

_PLAIN: dict[Event, str] = {
    ev.Stand(): N_("Eldest stood"),
    ev.Beg(): N_("Eldest begged"),
    ev.Give(): N_("The dealer gave one"),
    ev.Run(): N_("The dealer ran the cards"),
    ev.Redeal(): N_("The pack ran out"),
    ev.JackOpen(): N_("The jack was left open"),
    ev.Count(): N_("The cards were counted"),
    ev.Misdeal(): N_("Misdeal"),
    Abandon(): N_("The game is left unfinished"),
}
_OF_THE_BEG: dict[Event, str] = {
    ev.Stand(): N_("{eldest} stood"),
    ev.Beg(): N_("{eldest} begged"),
    ev.Give(): N_("{dealer} gave a point"),
    ev.Run(): N_("{dealer} ran the cards"),
}


def entry_words(event: Event, names: Names) -> str:
    match event:
        case ev.Turn():
            return _("Turned up: {card}").format(card=turn_face(event))
        case ev.Trumps(suit):
            return _("Trumps: {suit}").format(suit=suit_name(suit))
        case ev.Call(point, seat, hung, tie):
            nobody = _("a tie") if tie else _("nobody")
            side = nobody if seat is None else names.side(seat)
            return f"{point_name(Point.HANG_JACK if hung else point)}: {side}"
        case ev.Took(seat, cards, trick):
            words = _("Trick to {side} {cards}") if trick else _("{side} took {cards}")
            return words.format(side=names.side(seat), cards=card_faces(cards)).strip()
        case ev.Also(cards):
            return _("In the same trick: {cards}").format(cards=card_faces(cards))
        case ev.Held(seat, cards):
            return _("{side} held {cards}").format(side=names.side(seat), cards=card_faces(cards))
        case ev.Play(cards):
            return _("Played: {cards}").format(cards=card_faces(cards))
        case ev.ThrowIn(seat):
            return _("{name} threw in").format(name=names[seat])
        case ev.Renege(seat):
            return _("Penalty against {name}").format(name=names[seat])
        case ev.Adjust(seat, points, reason):
            change = f"{names.side(seat)} {signed(points)} {reason}".strip()
            return f"{point_name(Point.ADJUST)}: {change}"
        case ev.FinalScore(score):
            return _("Result: {result}").format(result=score_line(score))
    return _(_PLAIN[event]) if event in _PLAIN else session_entry_words(event, names)


def tap_words(before: Table, events: Events, names: Names) -> str:
    """One tap, which may have made several entries, and what it changed."""
    table = after(before, events)
    last = events[-1]
    start = table.opening if events[0].starts_page else before.standing
    gained = [now - then for then, now in zip(start.score, table.standing.score, strict=True)]
    if isinstance(last, ev.Play):
        seat, card = table.deal.played[-1]
        text = _("{name} played {cards}").format(name=names[seat], cards=card_face(card))
    elif isinstance(last, ev.Turn) and any(gained):
        side = names.side(table.deal.dealer)
        text = _("Kick: {side} turned up {card}").format(side=side, card=turn_face(last))
    elif last in _OF_THE_BEG:
        deal = table.deal
        text = _(_OF_THE_BEG[last]).format(eldest=names[deal.eldest], dealer=names[deal.dealer])
    else:
        told = [event for event in events if not event.comes_along] or events
        text = _calls_words(told, names) or ", ".join(
            entry_words(event, names) for event in told[-2:]
        )
    if isinstance(last, ev.Adjust | ev.FinalScore | StandIn) or not any(gained):
        return text
    changes = [
        (side, signed(points)) for side, points in zip(names.sides, gained, strict=True) if points
    ]
    if len(changes) == 1 and changes[0][0] in text:
        return f"{text} ({changes[0][1]})"
    return f"{text} ({', '.join(map(' '.join, changes))})"


def _calls_words(events: Sequence[Event], names: Names) -> str:
    """Several points for one side, said as one."""
    calls = [event for event in events if isinstance(event, ev.Call)]
    seats = {call.seat for call in calls}
    if len(calls) < 2 or len(seats) > 1 or calls[0].seat is None:
        return ""
    return f"{listed([point_name(call.point) for call in calls])}: {names.side(calls[0].seat)}"


def news(before: Table, events: Events, names: Names) -> str:
    """The latest tap. A jack that it hung is the whole news, and calls that wait are added."""
    table = after(before, events)
    if (side := just_hung(before, table)) is not None:
        return _("Jack hung by {side}!").format(side=names.side(side))
    return ". ".join(filter(None, [tap_words(before, events, names), pending(table)]))


def just_hung(before: Table, table: Table) -> int | None:
    """The side that hung the jack between these two tables."""
    hung = table.hung_jack
    was_known = before.deal.number == table.deal.number and before.hung_jack
    return hung.side if hung and not was_known else None


def pending(table: Table) -> str:
    """Calls that wait for an earlier point."""
    missing = first_missing(table.deal)
    if table.between_deals or missing is None:
        return ""
    counted = {award.finding.point for award in table.awards if award.finding}
    calls = known(table.deal).values()
    waiting = [point_name(c.point) for c in calls if c.side is not None and c.point not in counted]
    if not waiting:
        return ""
    words = _("Waiting for {missing}: {points}")
    return words.format(points=listed(waiting), missing=point_name(missing))
