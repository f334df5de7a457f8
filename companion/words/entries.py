"""An entry in words, so that nobody has to ask "did I count that already?"."""

from collections.abc import Sequence

from companion.rules.all_fours import events as af
from companion.rules.all_fours import table as all_fours
from companion.rules.events import End, Event, NewDeal, Waive
from companion.rules.newmarket import events as nm
from companion.rules.session import Step
from companion.words.language import N_, _, ngettext
from companion.words.names import (
    Names,
    card_face,
    card_faces,
    chips,
    point_name,
    signed,
    suit_name,
    turn_face,
)
from companion.words.reasons import move_lines

_WORDS: dict[type[Event], str] = {
    NewDeal: N_("A new deal"),
    End: N_("The session ended"),
    Waive: N_("The ruling against {name} was waived"),
    af.Stand: N_("Eldest stood"),
    af.Beg: N_("Eldest begged"),
    af.Give: N_("The dealer gave one"),
    af.Run: N_("The dealer ran the cards"),
    af.Redeal: N_("The pack ran out"),
    af.Also: N_("In the same trick: {cards}"),
    af.Held: N_("{side} held {cards}"),
    af.Count: N_("The cards were counted"),
    af.Play: N_("Played: {cards}"),
    af.Renege: N_("Penalty against {name}"),
    af.Misdeal: N_("Misdeal"),
    nm.Swap: N_("{name} took the dead hand"),
    nm.Boodle: N_("{name} won {cards}"),
    nm.Out: N_("{name} went out"),
    nm.Lay: N_("{name} played {cards}"),
    nm.Stop: N_("The run stopped"),
    nm.Accept: N_("The ruling against {name} was upheld"),
    nm.Join: N_("{name} joined"),
    nm.Leave: N_("{name} left the table"),
}


def entry_words(event: Event, names: Names) -> str:
    seat, cards = getattr(event, "seat", None), card_faces(getattr(event, "cards", ()))
    name = "" if seat is None else names[seat]
    side = "" if seat is None else names.side(seat)
    match event:
        case af.Turn():
            return _("Turned up: {card}").format(card=turn_face(event))
        case af.Trumps(suit):
            return _("Trumps: {suit}").format(suit=suit_name(suit))
        case af.Call(point):
            nobody = _("a tie") if event.tie else _("nobody")
            return f"{point_name(af.Point.HANG_JACK if event.hung else point)}: {side or nobody}"
        case af.Took():
            words = _("Trick to {side} {cards}") if event.trick else _("{side} took {cards}")
            return words.format(side=side, cards=cards).strip()
        case af.Adjust(points=points):
            return f"{point_name(af.Point.ADJUST)}: {side} {signed(points)} {event.reason}".strip()
        case nm.Stake(card=card):
            words = _("{source} stakes {chips} on {target}")
            return words.format(source=name, chips=chips(event.chips), target=card_face(card))
        case nm.Pay(to=to):
            words = _("{source} pays {chips} to {target}")
            target = _("the kitty") if to is None else names[to]
            return words.format(source=name, chips=chips(event.chips), target=target)
        case nm.Left(number=number):
            words = ngettext("{name} had {n} card left", "{name} had {n} cards left", number)
            return words.format(name=name)
    return _(_WORDS[type(event)]).format(name=name, side=side, cards=cards)


def tap_words(steps: Sequence[Step], gained: Sequence[int], names: Names) -> str:
    """One tap, which may have made several entries, and what it changed."""
    steps = [step for step in steps if not isinstance(step[0], NewDeal)] or steps
    event, table = steps[-1]
    if not isinstance(table, all_fours.Table):
        if len(steps) == 1 and isinstance(event, NewDeal | nm.Boodle) and table.moves:
            return ". ".join(move_lines(table.moves, names))
        return ". ".join(entry_words(made, names) for made, _after in steps[-2:])
    if isinstance(event, af.Play):
        seat, card = table.deal.played[-1]
        text = _(_WORDS[nm.Lay]).format(name=names[seat], cards=card_face(card))
    elif isinstance(event, af.Turn) and any(gained):
        side = names.side(table.deal.dealer)
        text = _("Kick: {side} turned up {card}").format(side=side, card=turn_face(event))
    else:
        text = ", ".join(entry_words(made, names) for made, _after in steps[-2:])
    if isinstance(event, af.Adjust) or not any(gained):
        return text
    changes = [
        (side, signed(points)) for side, points in zip(names.sides, gained, strict=True) if points
    ]
    if len(changes) == 1 and changes[0][0] in text:
        return f"{text} ({changes[0][1]})"
    return f"{text} ({', '.join(map(' '.join, changes))})"
