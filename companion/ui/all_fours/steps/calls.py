"""The table says who had each point, one question at a time."""

from collections.abc import Callable

from companion.rules.all_fours import flow
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.table import Table
from companion.rules.position import Edit
from companion.rules.refusal import Refusal
from companion.ui.all_fours.steps.asking import COUNT, Ask, At, other_way, side_answer
from companion.ui.table.steps import (
    Answer,
    Effect,
    Enter,
    Select,
    Selection,
    Step,
    Tone,
    going_back,
)
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import listed, signed


def calling(at: At, edit: Edit, then: Selection | None = None) -> Effect:
    """A tap that completes the calls waits for a word on the jack, where that could decide."""
    then = then or Selection()
    try:
        table = at.position.after(edit)
    except Refusal as refused:
        return at.explaining(refused)
    return (
        Select(then._replace(waiting=edit)) if flow.jack_could_decide(table) else Enter(edit, then)
    )


def no_trumps() -> tuple[Call, Call]:
    return Call(Point.HIGH, None), Call(Point.LOW, None)


def level_count(deal: Deal) -> Call:
    """With three sides a tie must be said as who scores, so this is for nobody."""
    return Call(Point.GAME, None, tie=deal.sides == 2)


def level_count_answer(deal: Deal, effect: Effect) -> Answer:
    if deal.sides == 2:
        return Answer(_("Tie"), effect, spoken=_("Game is tied"), tone=Tone.QUIET, hotkey="X")
    return Answer(_("Game to nobody"), effect, tone=Tone.QUIET, hotkey="X")


def call_step(at: At) -> Step:
    table = at.position.in_play
    deal, point = table.deal, flow.next_call(table.deal) or Point.GAME

    def saying(*calls: Call) -> Effect:
        return calling(at, at.position.playing(*calls))

    if point is Point.JACK:
        question = _("Who captured the jack of trumps?")
        return _jack_step(at, table, question, saying, other_way(at))
    spoken = _("{point} to {side}").format(point=point_name(point), side="{side}")
    sides = [side_answer(at, side, saying(Call(point, side)), spoken) for side in range(deal.sides)]
    others = [other_way(at)]
    if point is Point.HIGH:
        others.append(Answer(_("No trumps were out"), saying(*no_trumps()), tone=Tone.QUIET))
    elif point is Point.GAME:
        others.append(level_count_answer(deal, saying(level_count(deal))))
    hint = _meaning(point, deal)
    if flow.deciding_point(table) is point:
        hint += " " + _("It wins the game.")
    question = _("Who had {point}?").format(point=point_name(point))
    return Step(question, hint, [_usable(others), _usable(sides)], COUNT)


def jack_check_step(at: At, waiting: Edit) -> Step:
    then = at.selection._replace(waiting=None)

    def saying(*calls: Call) -> Effect:
        return at.entering(Edit(waiting.events + calls, waiting.drop), then)

    question = _("Was the jack of trumps out?")
    step = _jack_step(at, at.position.after(waiting), question, saying, going_back(to=then))
    return step._replace(hint=_("It counts before Game, so it could decide who wins."))


def side_stake_step(at: At, rest: tuple[Call, ...]) -> Step:
    """The game was won before these calls, and the stake is due all the same."""
    question = _("Did {side} take all four?").format(side=at.short.side(rest[0].seat or 0))
    hint = _("The game is won, but the side stake also needs {points}.")
    yes = Answer(_("Yes, all four"), at.entering(Edit(rest)), hotkey="Y")
    no = Answer(_("No"), Select(Selection(Ask.NO_SIDE_STAKE)), hotkey="X")
    points = listed([point_name(call.point) for call in rest])
    return Step(question, hint.format(points=points), [[no, yes]], COUNT)


def _jack_step(
    at: At, table: Table, question: str, saying: Callable[[Call], Effect], way_out: Answer
) -> Step:
    rules, possible = table.deal.rules, flow.jack_calls(table)
    kept = [
        side_answer(at, side, saying(call), _("Jack to {side}"), _("their own, +1"))
        for side in range(table.deal.sides)
        if (call := Call(Point.JACK, side)) in possible
    ]
    hangs = _("hung it, {points}").format(points=signed(rules.hang_jack))
    hung = [
        side_answer(at, side, saying(call), _("Hang to {side}"), hangs)._replace(
            hotkey=str(side + 4)
        )
        for side in range(table.deal.sides)
        if (call := Call(Point.JACK, side, hung=True)) in possible
    ]
    not_out = Answer(_("It was not out"), saying(Call(Point.JACK, None)), hotkey="X")
    hint = _("A jack is hung when an opponent's higher trump captures it.")
    return Step(
        question, hint, [row for row in (_usable([way_out, not_out]), hung, kept) if row], COUNT
    )


def _meaning(point: Point, deal: Deal) -> str:
    if point is Point.HIGH:
        return _("High is the highest trump that was in play.")
    if point is Point.GAME:
        return _("Game goes to the best cards count: ten 10, ace 4, king 3, queen 2, jack 1.")
    if deal.rules.low == "holder":
        return _("Low is the lowest trump in play. It scores for the side that held it.")
    return _("Low is the lowest trump in play. It scores for the side that captured it.")


def _usable(answers: list[Answer]) -> list[Answer]:
    return [answer for answer in answers if not answer.refused]
