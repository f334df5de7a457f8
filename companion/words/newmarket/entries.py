"""A Newmarket entry in words, so that nobody has to ask "did I count that already?"."""

from companion.rules.events import Event, Events, Join, NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.table import Table
from companion.rules.table import after
from companion.words.language import _, ngettext
from companion.words.names import Names, card_face, card_faces, chips, listed, signed
from companion.words.newmarket.moves import move_lines
from companion.words.session_entries import session_entry_words


def entry_words(event: Event, names: Names) -> str:
    match event:
        case ev.Stake(seat, card, number):
            words = _("{source} stakes {chips} on {target}")
            return words.format(source=names[seat], chips=chips(number), target=card_face(card))
        case ev.Swap(seat):
            return _("{name} took the dead hand").format(name=names[seat])
        case ev.Pay(seat, number, to):
            words = _("{source} pays {chips} to {target}")
            target = _("the kitty") if to is None else names[to]
            return words.format(source=names[seat], chips=chips(number), target=target)
        case ev.Boodle(seat, cards):
            return _("{name} won {cards}").format(name=names[seat], cards=card_faces(cards))
        case ev.Out(seat):
            return _("{name} went out").format(name=names[seat])
        case ev.Left(seat, number):
            words = ngettext("{name} had {n} card left", "{name} had {n} cards left", number)
            return words.format(name=names[seat])
        case ev.Lay(seat, cards):
            return _("{name} played {cards}").format(name=names[seat], cards=card_faces(cards))
        case ev.Stop():
            return _("The run stopped")
        case ev.Accept(seat):
            return _("The ruling against {name} was upheld").format(name=names[seat])
        case ev.FinalChips(net):
            shares = ", ".join(f"{names[seat]} {signed(won)}" for seat, won in net)
            return _("Result: {result}").format(result=shares)
    return session_entry_words(event, names)


def tap_words(before: Table, events: Events, names: Names) -> str:
    """One tap. For an ante or a boodle, the chips that it moved say it best."""
    told = [event for event in events if not event.comes_along] or events
    table = after(before, events)
    payments = [event for event in told if isinstance(event, ev.Pay)]
    match told:
        case [NewDeal() | ev.Boodle()] if table.moves:
            return ". ".join(move_lines(table.moves, names))
        case [Join(seat)]:
            return _joining_words(table, seat, names)
    if len(payments) > 1:  # a penalty, which is the same to each
        words = _("{source} pays {chips} each to {targets}")
        targets = listed([names[pay.to] for pay in payments if pay.to is not None])
        source = names[payments[0].seat]
        each = chips(payments[0].chips)
        return words.format(source=source, chips=each, targets=targets)
    return ". ".join(entry_words(event, names) for event in told[-2:])


def _joining_words(table: Table, seat: int, names: Names) -> str:
    stack = table.stacks[seat]
    if stack <= 0:
        return entry_words(Join(seat), names)
    return _("{name} joined, and takes {chips}").format(name=names[seat], chips=chips(stack))
