"""Quick: the whole deal on one pad, with a row for each point."""

from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow, turn_up
from companion.rules.all_fours.calls import known
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.table import Table
from companion.rules.events import Event
from companion.services.play.habits import Counting
from companion.ui.all_fours.steps.asking import Ask, At, other_way
from companion.ui.all_fours.steps.calls import calling, level_count, level_count_answer, no_trumps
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
from companion.words.language import _, ngettext
from companion.words.names import rank_letter, rank_name, signed

# A block of the keyboard for each side: High, Low, both, Jack, Hang, Game, Jack and Game.
_HOTKEYS = ("QWASDZE", "IOJKLMP", "TYFGHBU")
_OUTER, _INNER, _CAPTION = 3, 4, 5  # shares of the width


def pad_step(at: At) -> Step:
    table = at.position.in_play
    deal = table.deal
    columns = [_column(at, deal, side) for side in range(deal.sides)]
    level = level_count_answer(deal, _marking(at, level_count(deal)))
    if deal.sides == 2:
        captions = [*_captions(), level._replace(share=_CAPTION)]
        rows = [
            [*left, caption, *reversed(right)]
            for left, caption, right in zip(columns[0], captions, columns[1], strict=True)
        ]
    else:
        rows = [
            [answer for column in row for answer in reversed(column)]
            for row in zip(*columns, strict=True)
        ]
        rows.append([level])
    if at.selection.asking is Ask.LAST_DEAL:
        done = Answer(_("Done"), Select(), tone=Tone.MAIN, hotkey="N")
        question = _("Correcting deal {number}").format(number=deal.number)
        hint = _("Tap across a row to move its point.")
        return Step(question, hint, [*_before_play(at, deal), *rows, [done]], shape=Shape.PAD)
    question = _("Deal {number} · {name} deals").format(
        number=deal.number, name=at.short[deal.dealer]
    )
    return Step(question, _hint(at, table), [*_before_play(at, deal), *rows], shape=Shape.PAD)


def more_step(at: At) -> Step:
    """What happens too seldom to have a key on the pad."""
    redeal = at.entering(at.position.playing(ev.Redeal()))
    suits = Select(habits=at.habits._replace(suits=not at.habits.suits))
    rows = [
        [
            Answer(
                _("No trumps were out"),
                _marking(at, *no_trumps()),
                _("Nobody has High, Low or Jack"),
            ),
            Answer(
                _("The pack ran out"), redeal, _("Kicks stand, and the same dealer deals again")
            ),
        ],
        [
            going_back(),
            Answer(_("Mark only kicks") if at.habits.suits else _("Note every turn-up"), suits),
        ],
    ]
    return Step(_("What happened?"), rows=rows)


def _hint(at: At, table: Table) -> str:
    if at.position.begins_deal and at.position.table.deal.void is Void.PACK_RAN_OUT:
        return _("The pack ran out, so the same dealer deals again.")
    if point := flow.deciding_point(table):
        return _("Only {point} matters: it wins the game").format(point=point_name(point))
    if table.deal.calls:
        return _("Tap across a row to move its point.")
    if table.deal.rules.pitched:
        return _("{name} pitches. Then mark who had each point.").format(
            name=at.short[table.deal.eldest]
        )
    return _("Mark any kick, then who had each point.")


def _captions() -> list[Answer]:
    meanings = {
        Point.HIGH: _("top trump"),
        Point.LOW: _("lowest trump"),
        Point.JACK: _("if it was out"),
    }
    return [Answer(point_name(point), detail=meanings[point], share=_CAPTION) for point in meanings]


def _column(at: At, deal: Deal, side: int) -> list[list[Answer]]:
    """One side's keys by row, the outer before the inner."""
    hotkeys, found = iter(_HOTKEYS[side]), known(deal)

    def key(label: str, *calls: Call, name: str = "") -> Answer:
        spoken = _("{point} to {side}").format(point=name or label, side=at.names.side(side))
        theirs = [(f := found.get(c.point)) and (f.side, f.hung) == (side, c.hung) for c in calls]
        again = Explain(_("That is marked already. Tap across the row to move it, or Undo."))
        effect = again if all(theirs) else _marking(at, *calls)
        marked = all(theirs) and len(calls) == 1
        return Answer(
            label,
            effect,
            "",
            spoken,
            Tone.SIDE,
            side,
            chosen=marked,
            hotkey=next(hotkeys),
            share=_INNER,
        )

    high, low, jack, game = (Call(point, side) for point in ev.THE_FOUR)
    high_key, low_key = key(point_name(Point.HIGH), high), key(point_name(Point.LOW), low)
    both = key(_("Both"), high, low, name=_("High + Low"))._replace(share=_OUTER, tall=True)
    jack_key = key(point_name(Point.JACK), jack)
    hang = key(_("Hang"), replace(jack, hung=True))._replace(share=_OUTER)
    game_key = key(point_name(Point.GAME), game)
    with_jack = key(_("Jack + Game"), jack, game)._replace(share=_OUTER)
    return [
        [both, high_key],
        [Answer(share=_OUTER), low_key],
        [hang, jack_key],
        [with_jack, game_key],
    ]


def _marking(at: At, *calls: Call) -> Effect:
    """These calls, in place of any that say otherwise."""
    position, points = at.position, {call.point for call in calls}
    trumps_out = any(call.seat is not None and call.point is not Point.GAME for call in calls)
    if calls == no_trumps():
        points.add(Point.JACK)
    made = position.in_play.deal.calls
    old = [call for call in made if call.point in points or (trumps_out and call in no_trumps())]
    edit = position.replacing(old, *calls) if old else position.playing(*calls)
    return calling(at, edit, _staying(at))


def _before_play(at: At, deal: Deal) -> list[list[Answer]]:
    keys = [] if deal.rules.pitched else _kicks_and_beg(at, deal)
    if not at.position.correcting:
        keys.append(_cards_key(at, deal))
    if not (at.position.correcting or deal.rules.pitched):
        keys.append(Answer(_("More"), Select(Selection(Ask.MORE)), tone=Tone.QUIET))
    return in_rows(keys, min(len(keys), 6 if len(keys) <= 12 else 8)) if keys else []


def _cards_key(at: At, deal: Deal) -> Answer:
    spoken = _("Count from the cards")
    label = spoken if deal.rules.pitched else _("Cards")  # it then has the row to itself
    if deal.calls:
        return other_way(at)._replace(label=label)
    cards = Select(Selection(Ask.COUNTING), at.habits._replace(counting=_from_cards(at)))
    return Answer(label, cards, spoken=spoken, tone=Tone.QUIET, hotkey="C")


def _kicks_and_beg(at: At, deal: Deal) -> list[Answer]:
    """They find their place also when they are tapped late."""
    position = at.position

    def entering(event: Event) -> Effect:
        edit = position.playing(event) if position.begins_deal else position.inserted(event)
        return at.entering(edit, _staying(at))

    keys = []
    if at.habits.suits and not position.correcting:
        keys.append(
            Answer(
                _("Run"),
                at.entering(position.playing(ev.Run())),
                spoken=_("Run the cards"),
                hotkey="R",
            )
        )
    else:
        for place, (rank, points) in enumerate(deal.rules.kicks, 1):
            kicked = sum(up.rank == rank for up, _points in turn_up.kicks(deal))
            detail = ngettext("kicked", "kicked ×{n}", kicked) if kicked else signed(points)
            spoken = _("Kick: {rank}").format(rank=rank_name(rank))
            effect = entering(ev.Turn(rank, None))
            hotkey = str(place) if place < 10 else ""
            keys.append(
                Answer(
                    rank_letter(rank),
                    effect,
                    detail,
                    spoken,
                    side=deal.side(deal.dealer),
                    chosen=bool(kicked),
                    hotkey=hotkey,
                )
            )
    keys.append(
        Answer(
            _("Give"), entering(ev.Give()), spoken=_("Give a point"), chosen=deal.given, hotkey="V"
        )
    )
    return keys


def _from_cards(at: At) -> Counting:
    return Counting.TRICKS if at.habits.counting is Counting.TRICKS else Counting.PILES


def _staying(at: At) -> Selection:
    """A deal that was opened again stays open until the table is done with it."""
    return Selection(Ask.LAST_DEAL if at.selection.asking is Ask.LAST_DEAL else None)
