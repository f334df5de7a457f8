"""The table says who had each point, one question at a time."""

from companion.rules.all_fours import flow
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.findings import tie_winner
from companion.ui.all_fours.steps.asking import COUNT, At, other_way, side_answer
from companion.ui.table.steps import Answer, Effect, Step, Tone
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import signed

NO_TRUMPS = Call(Point.HIGH, None), Call(Point.LOW, None)
NOT_OUT = Call(Point.JACK, None)


def level_count(deal: Deal) -> Call:
    """With three sides a tie must be said as who scores, so this is for nobody."""
    return Call(Point.GAME, None, tie=deal.sides == 2)


def level_count_answer(at: At, deal: Deal, effect: Effect) -> Answer:
    if deal.sides > 2:
        return Answer(_("Nobody"), effect, spoken=_("Game to nobody"), tone=Tone.QUIET, hotkey="X")
    tie = Answer(_("Tie"), effect, spoken=_("Game is tied"), tone=Tone.QUIET, hotkey="X")
    scorer = tie_winner(deal, [0, 1])
    if scorer is None:
        return tie
    shown, said = (_("to {side}").format(side=names.side(scorer)) for names in (at.short, at.names))
    return tie._replace(detail=shown, spoken=f"{tie.spoken}: {said}", side=scorer)


def stake_words(at: At) -> str:
    """For a game that is won while its side stake is open."""
    side = at.position.table.standing.winner or 0
    return _("The game is won. Did {side} take all four?").format(side=at.short.side(side))


def call_step(at: At) -> Step:
    table = at.position.in_play
    deal = table.deal
    point = next(iter(flow.open_points(deal)), Point.GAME)
    hint = _meaning(point, deal)
    if flow.stake_is_open(table):
        hint = stake_words(at)
    elif flow.deciding_point(table) is point:
        hint += " " + _("It wins the game.")
    if point is Point.JACK:
        return Step(_("Who captured the jack of trumps?"), hint, _jack_rows(at), COUNT)
    spoken = _("{point} to {side}").format(point=point_name(point), side="{side}")
    sides = [
        side_answer(at, side, _saying(at, Call(point, side)), spoken) for side in range(deal.sides)
    ]
    others = [other_way(at)]
    if point is Point.HIGH:
        others.append(Answer(_("No trumps were out"), _saying(at, *NO_TRUMPS), tone=Tone.QUIET))
    elif point is Point.GAME:
        others.append(level_count_answer(at, deal, _saying(at, level_count(deal))))
    question = _("Who had {point}?").format(point=point_name(point))
    return Step(question, hint, [_usable(others), _usable(sides)], COUNT)


def _saying(at: At, *calls: Call) -> Effect:
    return at.entering(at.position.playing(*calls))


def _jack_rows(at: At) -> list[list[Answer]]:
    deal = at.position.in_play.deal
    hangs = _("hung it, {points}").format(points=signed(deal.rules.hang_jack))
    kept = []
    hung = []
    for side in range(deal.sides):
        keeping = _saying(at, Call(Point.JACK, side))
        kept.append(side_answer(at, side, keeping, _("Jack to {side}"), _("their own, +1")))
        hanging = _saying(at, Call(Point.JACK, side, hung=True))
        answer = side_answer(at, side, hanging, _("Hang to {side}"), hangs)
        hung.append(answer._replace(hotkey=str(side + 4)))
    others = [other_way(at), Answer(_("It was not out"), _saying(at, NOT_OUT), hotkey="X")]
    if deal.rules.hang_jack == 1:  # so it makes no difference whose it was
        hung, kept = [], [answer._replace(detail="") for answer in kept]
    return [row for row in map(_usable, (others, hung, kept)) if row]


def _meaning(point: Point, deal: Deal) -> str:
    if point is Point.HIGH:
        return _("High is the highest trump that was in play.")
    if point is Point.JACK:
        if deal.rules.hang_jack == 1:
            return _("The jack of trumps scores for the side that has it in its tricks.")
        return _("A jack is hung when an opponent's higher trump captures it.")
    if point is Point.GAME:
        return _("Game goes to the best cards count: ten 10, ace 4, king 3, queen 2, jack 1.")
    if deal.rules.low == "holder":
        return _("Low is the lowest trump in play. It scores for the side that held it.")
    return _("Low is the lowest trump in play. It scores for the side that captured it.")


def _usable(answers: list[Answer]) -> list[Answer]:
    return [answer for answer in answers if not answer.refused]
