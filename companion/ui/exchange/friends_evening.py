"""A link that holds one evening opens on that evening, before anything is stored."""

from collections.abc import Callable

import flet as ft

from companion.services.evenings.recap import Recap
from companion.services.exchange.plan import ImportPlan, Outcome, Question
from companion.services.money import wording
from companion.services.people import groups, profiles
from companion.ui.evening.slates import recap_slate
from companion.ui.exchange.brings import in_a_line, what_it_changes
from companion.ui.play.colours import Colours
from companion.ui.shell.window import Window
from companion.ui.tab.balances import bill_panels
from companion.ui.tab.debts import debt_row
from companion.ui.widgets.buttons import value_rows
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import caption, note, panel
from companion.words.language import _

_PLAIN = Outcome.ADDED, Outcome.PAYMENTS


def evening_in(plan: ImportPlan) -> Recap | None:
    """A game to carry on, and a change to a session that is here, are said first instead."""
    is_plain = all(outcome in _PLAIN for _listed, outcome in plan.news)
    has_more_to_say = plan.in_play or plan.left_out or plan.ticked_twice
    return plan.evening if is_plain and not has_more_to_say else None


async def told(
    window: Window, plan: ImportPlan, recap: Recap, ask: Callable[[Question], object], more: Action
) -> list[ft.Control | None]:
    repository = window.repository
    colours = Colours(window, recap.last.group_id, recap.players)
    has_a_book = any(profiles.everyone(repository, group) for group in groups.names(repository))
    state = wording.in_short(recap.bills)
    brings = value_rows((in_a_line(plan), _("Details"), more)) if plan.has_news else None
    return [
        recap_slate(recap, colours, with_games=True),
        *await bill_panels(window, recap, colours, is_stored=False),
        caption(state) if state else None,
        *(panel(debt_row(debt, colours), padding=8) for debt in recap.debts),
        *(what_it_changes(plan, ask) if has_a_book else map(note, plan.notes)),
        brings or note(_("All of it is here already.")),
    ]
