"""All Fours, as `ui.games` asks for it."""

from companion.services.play.starting import Plan
from companion.ui.all_fours.ask import may_i_play, more_questions
from companion.ui.all_fours.forms import before_ending, menu_items
from companion.ui.all_fours.review import chart, round_words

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

OPEN_OPTIONS = ("direction",)


def setup_note(plan: Plan) -> str:
    return ""
