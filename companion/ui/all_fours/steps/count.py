"""The count of a deal that is over, and the ways on from it."""

from functools import partial

from companion.rules.all_fours.table import Table
from companion.rules.events import NewDeal
from companion.rules.position import Edit
from companion.services.play.habits import Way
from companion.ui.all_fours.steps.asking import Ask, At
from companion.ui.shell import routes
from companion.ui.table.steps import (
    Answer,
    Effect,
    Open,
    Rows,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
)
from companion.words.all_fours.count import count_heading, count_lines
from companion.words.language import _


def shows_count(at: At) -> bool:
    table = at.position.table
    asking = at.selection.asking
    if not table.between_deals or not table.deal.number or table.adjusted or asking is Ask.WIN:
        return False
    return asking is Ask.REASONS or _comes_by_itself(at)


def count_step(at: At) -> Step:
    change = Answer(_("Change"), changing(at.position.table), tone=Tone.QUIET, hotkey="C")
    return count_over(at, [[change, _onward(at)._replace(tone=Tone.MAIN, hotkey="N", share=2)]])


def count_over(at: At, keys: Rows) -> Step:
    table = at.position.table
    beats = len(count_lines(table, at.short))
    return Step(count_heading(table, at.short), rows=keys, shape=Shape.COUNT, beats=beats)


def changing(table: Table) -> Effect:
    return Open(partial(routes.ChangeDeal, deal=table.deal.number))


def _comes_by_itself(at: At) -> bool:
    """The pad shows its own count, and a deal that was not played has none."""
    table = at.position.table
    if table.deal.void or table.won_before_play:
        return False
    return at.habits.way is not Way.QUICK or table.deal.counted


def _onward(at: At) -> Answer:
    table = at.position.table
    if table.standing.winner is not None:
        return Answer(_("The result"), Select(Selection(Ask.WIN)))
    effect = at.entering(Edit((NewDeal(),))) if _comes_by_itself(at) else Select()
    dealer = _("{name} deals").format(name=at.roomy[table.next_dealer])
    return Answer(_("Next deal"), effect, dealer, spoken=_("Next deal"))
