"""The entries that every game has, in words."""

from companion.rules.events import End, Event, Join, Leave, NewDeal, StandIn, Unreadable, Waive
from companion.words.language import _
from companion.words.names import Names


def session_entry_words(event: Event, names: Names) -> str:
    match event:
        case NewDeal(dealer):
            named = dealer is not None and _("A new deal, by {name}").format(name=names[dealer])
            return named or _("A new deal")
        case End():
            return _("The session ended")
        case Waive(seat):
            return _("The ruling against {name} was waived").format(name=names[seat])
        case StandIn(player, instead_of):
            words = _("{name} stands in for {other}")
            return words.format(name=names.player(player), other=names.player(instead_of))
        case Join(seat):
            return _("{name} joined").format(name=names[seat])
        case Leave(seat):
            return _("{name} left the table").format(name=names[seat])
        case Unreadable(line):
            return _("A line that cannot be read: {line}").format(line=line[:40])
    raise TypeError(f"{event} has no words")
