"""Which question an All Fours table is asked now."""

from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow
from companion.rules.all_fours.options import FORFEIT, Penalty
from companion.rules.all_fours.play import proposed_penalty
from companion.rules.all_fours.table import Phase, phase_within
from companion.rules.events import NewDeal
from companion.rules.position import Edit
from companion.rules.rulings import Ruling
from companion.services.play.habits import Counting, Way
from companion.ui.all_fours.steps import before_play, calls, count, pad
from companion.ui.all_fours.steps.asking import SCORE, Ask, At, start_again_step
from companion.ui.all_fours.steps.card_by_card import card_step
from companion.ui.all_fours.steps.piles import from_cards_step
from companion.ui.shell import routes
from companion.ui.table import interruptions
from companion.ui.table.steps import (
    Answer,
    Command,
    Effect,
    Open,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
    going_back,
)
from companion.words.all_fours.names import penalty_words
from companion.words.all_fours.reasons import why_won
from companion.words.language import _


def step(at: At) -> Step:
    found = _step(as_shown(at))
    if as_shown(at).position.correcting or at.position.table.ended:
        return found
    correct = Answer(_("Correct the score"), Select(Selection(Ask.CORRECTION)))
    return found._replace(on_table={**found.on_table, SCORE: correct})


def as_shown(at: At) -> At:
    """A deal that is over but still has the keys is shown as one that is being corrected."""
    if flow.stake_is_open(at.position.table):
        return replace(at, position=replace(at.position, correcting=True))
    return at


def _step(at: At) -> Step:
    table = at.position.table
    if table.phase is Phase.ENDED:
        return interruptions.ended_step(at)
    if at.selection.asking is Ask.CORRECTION:
        return _correction_step(at)
    if ruling := interruptions.ruling_due(at):
        return _ruling_step(at, ruling)
    if at.position.correcting:
        return _deal_step(at)
    if before_play.offers_quick(at):
        return before_play.quick_offer_step(at)
    if count.shows_count(at):
        return count.count_step(at)
    if table.standing.winner is not None:
        return _win_step(at, table.standing.winner)
    return _deal_step(at)


def _deal_step(at: At) -> Step:
    deal = at.position.in_play.deal
    table = at.position.table
    asking = at.selection.asking
    phase = phase_within(deal)
    is_over = at.position.correcting and table.between_deals and not flow.stake_is_open(table)
    way = Way.QUICK if is_over else at.habits.way  # only the pad can change a deal that is over
    if asking is Ask.TURN_UP:
        return before_play.turn_up_step(at)
    if asking is Ask.CARD:
        return card_step(at)
    if asking is Ask.START_AGAIN:
        return start_again_step(at)
    if phase is Phase.PILES or at.selection.seat is not None:
        return from_cards_step(at)
    if asking is Ask.MORE:
        return pad.more_step(at)
    if phase is Phase.GIVE_OR_RUN:
        return before_play.give_or_run_step(at)
    notes_turn_ups = way is not Way.QUICK or at.habits.suits or flow.must_turn_up(deal)
    if phase in (Phase.TURN_UP, Phase.RUN) and notes_turn_ups and not asking:
        return before_play.turn_up_step(at)
    if asking is Ask.HOW_TO_COUNT:
        return before_play.play_step(at)
    if asking is Ask.COUNTING and at.habits.counting is not Counting.CALLS:
        return from_cards_step(at)
    if way is Way.QUICK:
        return pad.pad_step(at)
    if phase is Phase.CALLS or asking is Ask.COUNTING:
        return calls.call_step(at)
    if phase is Phase.STAND_OR_BEG:
        return before_play.stand_or_beg_step(at)
    return card_step(at) if way is Way.CARD_BY_CARD else before_play.play_step(at)


def _win_step(at: At, winner: int) -> Step:
    table = at.position.table
    match_over = table.match_winner is not None
    words = _("Match won by {side}") if match_over else _("Won by {side}")
    finish = interruptions.finish_answer(at, Tone.PLAIN)
    again = Answer(_("Next game"), at.entering(Edit((NewDeal(),))), tone=Tone.MAIN, hotkey="N")
    others, main = [finish], again
    if at.owner and not at.in_a_match:
        finish = finish._replace(label=_("Call it a night"))
        seating = Open(lambda _session: routes.NewSession(table.game))
        others = [Answer(_("Another table"), seating, hotkey="C"), finish]
    if at.next_table is not None and (match_over or not table.deal.rules.match):
        main = again._replace(effect=Command.NEXT_TABLE, detail=at.next_table)
        if not match_over:
            others[0] = Answer(_("Same table"), again.effect, hotkey="C")
    elif at.next_match:
        label, detail = at.next_match
        main = again._replace(label=label, effect=Command.NEXT_MATCH, detail=detail)
    elif match_over:
        others, main = others[:-1], finish._replace(tone=Tone.MAIN)
    if at.owner:
        others.insert(0, Answer(_("Review"), Open(routes.Review), hotkey="R"))
    rows = [row for row in (others, [main]) if row]
    why = why_won(table, at.short)
    return Step(words.format(side=at.names.side(winner)), why, rows, shape=Shape.CELEBRATION)


def _ruling_step(at: At, ruling: Ruling) -> Step:
    def taking(penalty: Penalty) -> Effect:
        return at.entering(at.position.then(ev.Renege(ruling.seat, penalty)))

    proposed = proposed_penalty(at.position.table.deal, ruling)
    label = _("Accept: {penalty}").format(penalty=penalty_words(proposed))
    rows = [[Answer(label, taking(proposed), tone=Tone.MAIN, hotkey="A")]]
    if at.selection.asking is interruptions.Penalty.CHANGING:
        others: list[Penalty] = [1, 2, 3, FORFEIT]
        rows.insert(0, [Answer(penalty_words(penalty), taking(penalty)) for penalty in others])
    return interruptions.ruling_step(at, ruling, rows)


def _correction_step(at: At) -> Step:
    position = at.position
    ways = []
    table = position.table
    change = _("Change deal {number}").format(number=table.deal.number)
    if table.by_result and at.owner:
        ways.append(Answer(_("Correct the result"), Command.EDIT_LATEST_DEAL))
    elif table.deal.number and not table.adjusted and position.entries[1:]:
        detail = _("Move a point, or add a forgotten jack or kick")
        ways.append(Answer(change, count.changing(table), detail))
    elif table.adjusted and at.owner:
        ways.append(Answer(_("Change the last entry"), Command.EDIT_LATEST_DEAL))
    if not (flow.why_not_adjust(position.before_empty_deal) or position.open_ruling):
        ways.append(
            Answer(_("Add or take off points"), Open(routes.Adjust), _("By hand, with a reason"))
        )
    others = [going_back()]
    if position.tables[0].deal.number:
        others.append(Answer(_("An earlier deal"), Open(routes.EarlierDeals)))
    hint = _("For the last tap, Undo is quickest.")
    return Step(_("Correct the score?"), hint, [row for row in (ways, others) if row])
