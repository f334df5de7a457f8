"""A deal entered by what came of it: the boodles, who went out, and the cards left."""

from collections.abc import Hashable

from companion.rules.cards import Card
from companion.rules.newmarket import events as ev
from companion.rules.newmarket import flow
from companion.rules.newmarket.table import Phase
from companion.ui.newmarket.steps.around_play import before_play_answers, dealing_words
from companion.ui.newmarket.steps.asking import ANTE, PAY_UP, PLAY, At, boodle_answers, seat_answers
from companion.ui.shell import routes
from companion.ui.table.steps import (
    Answer,
    Effect,
    Explain,
    Open,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
    going_back,
    in_rows,
)
from companion.words.language import _, ngettext
from companion.words.names import card_face, chips


def playing_step(at: At) -> Step:
    position = at.position
    on_table = _boodles(at)
    if position.table.deal.out is None:
        on_table |= seat_answers(at, lambda seat: at.entering(position.then(ev.Out(seat))))
    if position.table.phase is Phase.DEALT:
        question, hint = dealing_words(at)
        hint += " " + _(
            "Tap a boodle card when its twin is played, and the seat of whoever goes out."
        )
        return Step(question, hint, [before_play_answers(at)], ANTE, on_table=on_table)
    if position.correcting:
        hint = _("Tap a boodle card that was won, or who went out.")
        return Step(_("What happened?"), hint, [before_play_answers(at)], PLAY, on_table=on_table)
    hint = _(
        "Tap their seat when somebody has no cards left. Until then, tap each boodle card "
        "whose twin is played."
    )
    pay = Answer(_("A penalty or other payment"), Open(routes.Pay), tone=Tone.QUIET)
    return Step(_("Who goes out?"), hint, [[pay]], PLAY, on_table=on_table)


def boodle_step(at: At, card: Card) -> Step:
    position = at.position
    on_table = _boodles(at)
    on_table |= seat_answers(at, lambda seat: at.entering(position.then(ev.Boodle(seat, (card,)))))
    hint = _("Tap their seat. They take the {chips} on it.").format(
        chips=chips(position.table.chips[card])
    )
    question = _("Who played the {card}?").format(card=card_face(card))
    return Step(question, hint, [[going_back()]], PLAY, on_table=on_table)


def cards_left_step(at: At) -> Step:
    deal = at.position.table.deal
    seat = next((one for one in deal.uncounted if one == at.selection.seat), deal.uncounted[0])
    numbers = [
        Answer(
            str(number),
            at.entering(at.position.then(ev.Left(seat, number))),
            spoken=ngettext("{n} card left", "{n} cards left", number),
            hotkey=str(number) if number < 10 else "",
            large=True,
        )
        for number in range(1, deal.hands[seat] + 1)
    ]
    question = _("How many cards has {name} left?").format(name=at.short[seat])
    hint = _("Each costs {chips}.").format(chips=chips(deal.rules.per_card))
    rows = in_rows(numbers, 14 if at.wide and len(numbers) > 14 else 7)
    shape = Shape.PICKER if len(rows) > 2 else Shape.ROOMY
    return Step(question, hint, rows, PAY_UP, shape, _boodles(at))


def _boodles(at: At) -> dict[Hashable, Answer]:
    """A tap picks a card, and a second puts it down again. Neither enters anything."""
    deal = at.position.table.deal
    winners = {card: seat for seat, card in deal.won}

    def picking(card: Card) -> Effect:
        if card in winners:
            words = _("{seat} has won the {card} already in this deal.")
            return Explain(words.format(seat=at.short[winners[card]], card=card_face(card)))
        picked = Select(Selection(card=None if card == at.selection.card else card))
        return at.unless(flow.why_not_win_boodle(at.position.table), picked)

    return boodle_answers(at, picking)
