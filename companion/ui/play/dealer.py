"""Who deals."""

from companion.rules.events import NewDeal
from companion.rules.position import Edit
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import entering, scorer_at
from companion.ui.widgets.buttons import link
from companion.words.language import _


def dealer(window: Window, session: int) -> Screen:
    scorer = scorer_at(window, session)
    position = scorer.position
    due = position.before_empty_deal.next_dealer
    body = [
        link(
            scorer.names[seat],
            _("Is due to deal") if seat == due else "",
            entering(window, scorer, Edit((NewDeal(seat),), drop=int(position.is_empty_deal))),
        )
        for seat in scorer.position.table.seated
    ]
    return Screen(_("Who deals?"), body)
