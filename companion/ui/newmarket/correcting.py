"""Which of the table's keys an entry is corrected with."""

from companion.rules.events import Event, Events, Join, Leave
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.table import Table
from companion.services.play.habits import Habits, Way
from companion.ui.newmarket.steps.asking import Ask
from companion.ui.shell import routes
from companion.ui.table.game import Opening
from companion.ui.table.steps import Selection


def opening_for(entry: Event | None, table: Table) -> Opening:
    habits = Habits(Way.CARD_BY_CARD if table.deal.runs else Way.GUIDED)
    match entry:
        case ev.Pay():
            return Opening(habits, form=routes.Pay)
        case ev.Swap():
            return Opening(habits, form=routes.DeadHand)
        case Join() | Leave():
            return Opening(habits, form=routes.Seats)
        case ev.Stake(_seat, card):
            return Opening(habits, Selection(Ask.STAKE, card=card))
        case ev.Boodle(_seat, cards):
            return Opening(Habits(), Selection(card=cards[0]))
        case ev.Left(seat) | ev.Lay(seat):
            following = Habits(Way.CARD_BY_CARD) if isinstance(entry, ev.Lay) else habits
            return Opening(following, Selection(seat=seat))
        case ev.Out():
            return Opening()
    return Opening(habits)


def selection_before(undone: Events) -> Selection:
    """Nothing, since the entries show every step that matters."""
    return Selection()
