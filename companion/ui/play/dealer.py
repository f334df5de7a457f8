"""Who deals."""

from companion.rules.events import NewDeal
from companion.rules.games import rules_for
from companion.rules.position import Edit
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import entering, scorer_at
from companion.ui.table.seating import places
from companion.ui.widgets import theme
from companion.ui.widgets.seating import Chair, felt_words, seating
from companion.ui.widgets.surface import palette
from companion.words.language import _
from companion.words.short_names import shortened


def dealer(window: Window, session: int) -> Screen:
    scorer = scorer_at(window, session)
    position = scorer.position
    names = scorer.names
    table = position.table
    due = position.before_empty_deal.next_dealer
    sides = rules_for(names.game).sides_for(len(names.seats))
    round_the_table = places(len(table.seated), clockwise=table.deal.rules.clockwise)
    seats = []
    for seat, place in zip(table.seated, round_the_table, strict=True):
        look = palette().side(seat % sides)
        spoken = ". ".join([names[seat], _("Is due to deal")])
        if seat != due:
            look = theme.Look(theme.SEAT, look.ground, look.ground)
            spoken = names[seat]
        seats.append(Chair(shortened(names)[seat], spoken, look, place))

    def deal_from(place: int) -> object:
        edit = Edit((NewDeal(table.seated[place]),), drop=int(position.is_empty_deal))
        return entering(window, scorer, edit, version)()

    version = scorer.version
    words = _("{name} is due to deal. Tap whoever does.").format(name=shortened(names)[due])
    return Screen(_("Who deals?"), [seating(seats, deal_from, [felt_words(words)], 340)])
