"""Which of the table's keys an entry is corrected with."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.table import Table
from companion.rules.events import Event, Events
from companion.services.play.habits import Counting, Habits, Way
from companion.ui.all_fours.steps.asking import Ask
from companion.ui.shell import routes
from companion.ui.table.game import Opening
from companion.ui.table.steps import Selection


def opening_for(entry: Event | None, table: Table) -> Opening:
    match entry:
        case ev.Renege():
            return Opening(Habits(Way.QUICK), form=routes.Renege)
        case ev.Adjust():
            return Opening(Habits(Way.QUICK), form=routes.Adjust)
        case ev.Redeal():
            return Opening(Habits(Way.QUICK), Selection(Ask.MORE))
        case ev.Took() | ev.Also() | ev.Held() | ev.Count():
            return _from_the_cards(entry)
        case ev.Play() | ev.Trumps() | ev.ThrowIn():
            return Opening(Habits(Way.CARD_BY_CARD), Selection(Ask.CARD))
        case ev.Turn(rank, suit) if suit:
            return Opening(Habits(Way.CARD_BY_CARD if rank else Way.GUIDED), Selection(Ask.TURN_UP))
        case ev.Stand() | ev.Beg() | ev.Run():
            return Opening(Habits(Way.GUIDED))
    following = table.deal.rounds and not table.deal.calls and not isinstance(entry, ev.Call)
    return Opening(Habits(Way.CARD_BY_CARD if following else Way.QUICK))


def selection_before(undone: Events) -> Selection:
    """A card that is undone leaves its pile open for the right one."""
    piles = [entry for entry in undone if isinstance(entry, ev.Took) and not entry.trick]
    return Selection(Ask.COUNTING, piles[-1].seat) if piles else Selection()


def _from_the_cards(entry: Event) -> Opening:
    tricks = isinstance(entry, ev.Also) or (isinstance(entry, ev.Took) and entry.trick)
    asking = Ask.HOLDER if isinstance(entry, ev.Held) else Ask.COUNTING
    pile = entry.seat if isinstance(entry, ev.Took) and not tricks else None
    counting = Counting.TRICKS if tricks else Counting.PILES
    return Opening(Habits(counting=counting), Selection(asking, pile))
