"""Quick: the whole deal on one pad. It is counted when each of its four rows has an answer."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.findings import Finding
from companion.services.play.habits import Counting
from companion.ui.all_fours.steps import marks
from companion.ui.all_fours.steps.asking import Ask, At, other_way
from companion.ui.all_fours.steps.calls import (
    NO_TRUMPS,
    NOT_OUT,
    level_count,
    level_count_answer,
    stake_words,
)
from companion.ui.table.steps import (
    Answer,
    Effect,
    Explain,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
    going_back,
    in_rows,
)
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import listed, rank_letter, rank_name, signed

# A letter for each side, so that each has a block of the keyboard.
_HOTKEYS = {
    Point.HIGH: "QIT",
    Point.LOW: "WOY",
    Point.JACK: "SKG",
    Point.HANG_JACK: "DLH",
    Point.GAME: "ZMB",
}
_REST_HOTKEYS = "AJF"
_LOW_ROW = 0.72  # the height of a row of kicks, beside that of a point's


def pad_step(at: At) -> Step:
    deal = at.position.in_play.deal
    question = _("Deal {number} · {name} deals")
    last_row = [_rest(at, deal, side) for side in range(deal.sides)]
    first_rows = _before_play(at, deal)
    rows = [*first_rows, *_point_rows(at, deal), last_row]
    return Step(
        question.format(number=deal.number, name=at.roomy[deal.dealer]),
        _hint(at, deal),
        rows,
        shape=Shape.PAD,
        heights=[_LOW_ROW] * len(first_rows) + [1] * 5,
    )


def more_step(at: At) -> Step:
    """What happens too seldom to have a key on the pad."""
    deal = at.position.in_play.deal
    position = at.position
    no_trumps = at.entering(marks.marking(position, *NO_TRUMPS))
    redeal = at.entering(position.playing(ev.Redeal()))
    rare = [
        Answer(_("No trumps were out"), no_trumps, _("Nobody has High, Low or Jack")),
        Answer(_("The pack ran out"), redeal, _("Kicks stand, and the same dealer deals again")),
    ]
    again = [
        Answer(_("Kicked again: {rank}").format(rank=rank_name(rank)), _kicking(at, rank))
        for rank, _points in deal.rules.kicks
        if marks.kicks_with(position, rank)
    ]
    suits = Select(habits=at.habits._replace(suits=not at.habits.suits))
    noting = _("Mark only kicks") if at.habits.suits else _("Note every turn-up")
    ways = [] if position.correcting else [_cards_key(at, deal), Answer(noting, suits)]
    rows = [rare, again, ways, [going_back()]]
    return Step(_("What happened?"), rows=[row for row in rows if row])


def _hint(at: At, deal: Deal) -> str:
    """Only what the lit keys do not show. With none, the last entry stands in its place."""
    table = at.position.in_play
    if flow.stake_is_open(table):
        return stake_words(at)
    if at.position.begins_deal and at.position.table.deal.void is Void.PACK_RAN_OUT:
        return _("The pack ran out, so the same dealer deals again.")
    if point := flow.deciding_point(table):
        return _("Only {point} matters: it wins the game").format(point=point_name(point))
    if NO_TRUMPS[0] in deal.calls:
        return _("No trumps were out")
    return ""


def _point_rows(at: At, deal: Deal) -> list[list[Answer]]:
    found = flow.answered(deal)

    def keys(point: Point, *, hung: bool = False) -> list[Answer]:
        calls = (Call(point, side, hung) for side in range(deal.sides))
        return [_side_key(at, call, found.get(point)) for call in calls]

    jacks = keys(Point.JACK)
    hangs = keys(Point.JACK, hung=True)
    games = keys(Point.GAME)
    not_out = _not_out(at, found.get(Point.JACK))
    level = _level(at, deal, found.get(Point.GAME))
    if deal.sides == 2:
        wide = [jack._replace(share=4) for jack in jacks]
        narrow = [hang._replace(share=3) for hang in hangs]
        jack_row = [wide[0], narrow[0], not_out._replace(share=4), narrow[1], wide[1]]
        game_row = [games[0]._replace(share=7), level._replace(share=4), games[1]._replace(share=7)]
    else:
        jack_row = [*(key for pair in zip(jacks, hangs, strict=True) for key in pair), not_out]
        game_row = [*(game._replace(share=5) for game in games), level._replace(share=4)]
    return [keys(Point.HIGH), keys(Point.LOW), jack_row, game_row]


def _side_key(at: At, call: Call, found: Finding | None) -> Answer:
    side = call.seat or 0
    label = _("Hang") if call.hung else point_name(call.point)
    lit = found is not None and not found.tie and (found.side, found.hung) == (side, call.hung)
    has_room_for_name = len(at.names.sides) > 2 and call.point is not Point.JACK
    return Answer(
        label,
        _toggling(at, call, lit=lit),
        at.short.side(side) if has_room_for_name else "",
        _("{point} to {side}").format(point=label, side=at.names.side(side)),
        Tone.SIDE,
        side,
        chosen=lit,
        hotkey=_HOTKEYS[Point.HANG_JACK if call.hung else call.point][side],
    )


def _not_out(at: At, found: Finding | None) -> Answer:
    lit = found is not None and found.side is None
    effect = _toggling(at, NOT_OUT, lit=lit)
    spoken = _("The jack was not out")
    return Answer(_("Not out"), effect, spoken=spoken, tone=Tone.QUIET, chosen=lit, hotkey="U")


def _level(at: At, deal: Deal, found: Finding | None) -> Answer:
    lit = found is not None and (found.tie or found.side is None)
    effect = _toggling(at, level_count(deal), lit=lit)
    return level_count_answer(at, deal, effect)._replace(chosen=lit)


def _toggling(at: At, call: Call, *, lit: bool) -> Effect:
    edit = marks.unmarking(at.position, call.point) if lit else marks.marking(at.position, call)
    if edit is None:
        return Explain(_("The cards that were entered show this."))
    return at.entering(edit)


def _rest(at: At, deal: Deal, side: int) -> Answer:
    points = flow.open_points(deal)
    effect: Effect = Explain(_("Every row has its answer."))
    if points:
        effect = at.entering(marks.marking(at.position, *(Call(point, side) for point in points)))
    words = _("The rest to {side}")
    which = listed([point_name(point) for point in points])
    return Answer(
        words.format(side=at.short.side(side)),
        effect,
        which,
        f"{words.format(side=at.names.side(side))}: {which}",
        side=side,
        hotkey=_REST_HOTKEYS[side],
    )


def _before_play(at: At, deal: Deal) -> list[list[Answer]]:
    if deal.rules.pitched:
        return [] if at.position.correcting else [[_cards_key(at, deal)]]
    if at.habits.suits and not at.position.correcting:
        running = at.entering(at.position.playing(ev.Run()))
        keys = [Answer(_("Run"), running, spoken=_("Run the cards"), hotkey="R")]
    else:
        keys = [_kick(at, deal, place) for place in range(len(deal.rules.kicks))]
    more = Select(Selection(Ask.MORE))
    keys += [_gift(at, deal), Answer(_("More"), more, tone=Tone.QUIET)]
    return in_rows(keys, min(len(keys), 6 if len(keys) <= 12 else 8))


def _kick(at: At, deal: Deal, place: int) -> Answer:
    rank, points = deal.rules.kicks[place]
    times = len(marks.kicks_with(at.position, rank))
    return Answer(
        rank_letter(rank),
        at.entering(marks.unkicking(at.position, rank)) if times else _kicking(at, rank),
        f"{signed(points)} ×{times}" if times > 1 else signed(points),
        _("Kick: {rank}").format(rank=rank_name(rank)),
        side=deal.side(deal.dealer) if times else None,
        chosen=bool(times),
        hotkey=str(place + 1) if place < 9 else "",
    )


def _kicking(at: At, rank: int) -> Effect:
    return at.entering(marks.adding_late(at.position, ev.Turn(rank, None)))


def _gift(at: At, deal: Deal) -> Answer:
    position = at.position
    edit = marks.ungiving(position) if deal.given else marks.adding_late(position, ev.Give())
    return Answer(
        point_name(Point.GIFT),
        at.entering(edit),
        signed(1),
        _("Give a point"),
        side=deal.side(deal.eldest) if deal.given and deal.sides == 2 else None,
        chosen=deal.given,
        hotkey="V",
    )


def _cards_key(at: At, deal: Deal) -> Answer:
    if deal.calls:
        return other_way(at)._replace(label=_("Count another way"))
    counting = Counting.TRICKS if at.habits.counting is Counting.TRICKS else Counting.PILES
    cards = Select(Selection(Ask.COUNTING), at.habits._replace(counting=counting))
    return Answer(_("Count from the cards"), cards, tone=Tone.QUIET, hotkey="C")
