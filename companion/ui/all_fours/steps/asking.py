"""What the steps of All Fours have in common."""

from enum import Enum, auto

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.table import Table
from companion.ui.table.steps import Answer, Effect, Select, Selection, Situation, Tone
from companion.words.language import _

At = Situation[Table]

TURN_UP, BEG, PLAY, COUNT = range(4)
SCORE = "score"  # the slate, among the answers on the table


class Ask(Enum):
    """The side questions, which nothing that is entered calls for."""

    HOW_TO_COUNT = auto()
    COUNTING = auto()  # in the table's way, of which nothing is entered yet
    HOLDER = auto()
    MORE = auto()
    CORRECTION = auto()
    TURN_UP = auto()  # for a correction, in a file that left the beg unsaid
    CARD = auto()  # likewise
    ALL_IN = auto()  # before cards are counted that seem to be too few
    REASONS = auto()  # the count of the deal that is over, where it does not come by itself
    WIN = auto()  # the count has been seen


def stages(table: Table) -> list[str]:
    before = [_("Deal"), _("Pitch")] if table.deal.rules.pitched else [_("Turn-up"), _("Beg")]
    return [*before, _("Play"), _("Count")]


def side_answer(at: At, side: int, effect: Effect, spoken: str, detail: str = "") -> Answer:
    """A key with a side's name. `spoken` has a blank for it."""
    said = spoken.format(side=at.names.side(side))
    return Answer(at.short.side(side), effect, detail, said, Tone.SIDE, side, hotkey=str(side + 1))


def other_way(at: At) -> Answer:
    """Takes back what was entered of the count, and asks again how to count."""
    counting = ev.Call | ev.JackOpen | ev.Took | ev.Also | ev.Held | ev.Count
    entered = [entry for entry in at.position.entries if isinstance(entry, counting)]
    again = Selection(Ask.HOW_TO_COUNT)
    effect: Effect = Select(again)
    if entered and not at.position.begins_deal:
        effect = at.entering(at.position.replacing(entered), again)
    return Answer(_("Other way"), effect, spoken=_("Count another way"), tone=Tone.QUIET)
