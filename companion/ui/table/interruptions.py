"""The steps that break into a deal of either game: a ruling, and the end of the session."""

from enum import Enum, auto

from companion.rules.events import Waive
from companion.rules.rulings import Ruling
from companion.rules.table import T
from companion.ui.shell import routes
from companion.ui.table.steps import (
    Answer,
    Command,
    Open,
    Rows,
    Select,
    Selection,
    Situation,
    Step,
    Tone,
)
from companion.words.games import words_for
from companion.words.language import _


class Penalty(Enum):
    """The side question of a ruling."""

    CHANGING = auto()


def ended_step(situation: Situation[T]) -> Step:
    settle = Answer(_("Settle up"), Open(routes.Evening), tone=Tone.MAIN)
    if situation.in_a_match:
        settle = Answer(_("Back to the match"), Open(routes.MatchOfTable), tone=Tone.MAIN)
    hint = _("The session has ended. Undo opens it again.")
    return Step(_("That's the evening"), hint, [[settle]] if situation.owner else [])


def ruling_due(situation: Situation[T]) -> Ruling | None:
    """One that was put off comes back when there is more or worse, and when the deal is over."""
    table = situation.position.table
    put_off = situation.put_off == table.deal.rulings and not table.between_deals
    return None if put_off else table.undecided


def ruling_step(situation: Situation[T], ruling: Ruling, accepting: Rows) -> Step:
    """`accepting` has the game's own keys for taking the penalty."""
    position = situation.position
    words = words_for(situation.names.game)
    others = [Answer(_("Waive"), situation.entering(position.then(Waive(ruling.seat))), hotkey="W")]
    if situation.selection.asking is not Penalty.CHANGING:
        others.insert(0, Answer(_("Change"), Select(Selection(Penalty.CHANGING)), hotkey="C"))
    if not position.table.between_deals:
        others.append(Answer(_("Later"), Command.PUT_OFF_RULING, hotkey="L"))
    title = words.ruling_title(ruling, situation.short)
    return Step(title, words.evidence(ruling, situation.short), [others, *accepting])


def finish_answer(situation: Situation[T], tone: Tone = Tone.QUIET) -> Answer:
    refused = situation.position.why_not_end
    return Answer(_("Finish"), situation.unless(refused, Command.END), tone=tone)
