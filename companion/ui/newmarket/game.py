"""Newmarket, as `ui.games` asks for it."""

from companion.services.play.starting import Plan
from companion.ui.newmarket.ask import may_i_play, more_questions
from companion.ui.newmarket.forms import before_ending, menu_items
from companion.ui.newmarket.review import chart, round_words
from companion.words.language import _

__all__ = [
    "OPEN_OPTIONS",
    "before_ending",
    "chart",
    "may_i_play",
    "menu_items",
    "more_questions",
    "round_words",
    "setup_note",
]

OPEN_OPTIONS = ("ante", "dead-hand")


def setup_note(plan: Plan) -> str:
    if plan.options["dead-hand"] == "no" and len(plan.names) in (0, 2, 4):
        return _("With two or four players and no dead hand, no card is out of play.")
    return ""
