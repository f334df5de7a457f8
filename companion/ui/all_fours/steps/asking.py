"""What the steps of All Fours have in common."""

from enum import Enum, auto

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.table import Table
from companion.ui.table.steps import Answer, Effect, Select, Selection, Situation, Step, Tone
from companion.words.language import _, pgettext

At = Situation[Table]

TURN_UP, BEG, PLAY, COUNT = range(4)
SCORE = "score"  # the slate, among the answers on the table


class Ask(Enum):
    """The side questions, which nothing that is entered calls for."""

    HOW_TO_COUNT = auto()
    COUNTING = auto()  # in the table's way, of which nothing is entered yet
    START_AGAIN = auto()
    HOLDER = auto()
    MORE = auto()
    CORRECTION = auto()
    TURN_UP = auto()  # for a correction, in a file that left the beg unsaid
    CARD = auto()  # likewise
    ALL_IN = auto()  # before cards are counted that seem to be too few
    REASONS = auto()  # the count of the deal that is over, where it does not come by itself
    WIN = auto()  # the count has been seen


def stages(table: Table) -> list[str]:
    before = [_("Turn-up"), pgettext("stage", "Beg")]
    if table.deal.rules.pitched:
        before = [_("Deal"), _("Pitch")]
    return [*before, _("Play"), _("Count")]


def side_answer(at: At, side: int, effect: Effect, spoken: str, detail: str = "") -> Answer:
    """A key with a side's name. `spoken` has a blank for it."""
    said = spoken.format(side=at.names.side(side))
    return Answer(at.short.side(side), effect, detail, said, Tone.SIDE, side, hotkey=str(side + 1))


def other_way(at: At) -> Answer:
    """Leads back to how to count. Cards take long to tap in, so they go only after a question."""
    has_cards = at.position.in_play.deal.by_piles
    effect = Select(Selection(Ask.START_AGAIN)) if has_cards else _starting_again(at)
    return Answer(_("Other way"), effect, spoken=_("Count another way"), tone=Tone.QUIET)


def start_again_step(at: At) -> Step:
    keep = Select(Selection(Ask.COUNTING))
    keys = [
        Answer(_("Start again"), _starting_again(at), hotkey="Y"),
        Answer(_("Back to the cards"), keep, tone=Tone.MAIN, hotkey="N"),
    ]
    hint = _("The cards that you have tapped for this deal are taken out.")
    return Step(_("Count another way?"), hint, [keys], COUNT)


def _starting_again(at: At) -> Effect:
    counting = ev.Call | ev.JackOpen | ev.Took | ev.Also | ev.Held | ev.Count
    entered = [entry for entry in at.position.entries if isinstance(entry, counting)]
    again = Selection(Ask.HOW_TO_COUNT)
    if entered and not at.position.begins_deal:
        return at.entering(at.position.replacing(entered), again)
    return Select(again)
