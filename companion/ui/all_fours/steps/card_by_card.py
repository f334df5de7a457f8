"""Following the play, at one tap a card."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.play import playable
from companion.rules.all_fours.table import early_finish
from companion.rules.cards import PACK, Card, Suit
from companion.rules.position import Edit
from companion.rules.refusal import refusal_by
from companion.ui.all_fours.steps.asking import PLAY, At, other_way
from companion.ui.all_fours.steps.before_play import name_trumps_step
from companion.ui.table.steps import (
    Answer,
    Enter,
    Selection,
    Shape,
    Step,
    Tone,
    card_answer,
    suit_rows,
)
from companion.words.language import _
from companion.words.names import suit_name


def card_step(at: At) -> Step:
    table, position = at.position.in_play, at.position
    deal = table.deal
    if deal.trump is None:
        return name_trumps_step(at, Selection())
    free = set() if refusal_by(playable, deal, set()) else playable(deal, set(PACK))

    def answer(card: Card) -> Answer:
        edit = Edit((ev.Play((card,)),))
        return card_answer(card, Enter(edit) if card in free else at.entering(edit))

    spare = [other_way(at)]
    if decided := early_finish(table):
        spoken = _("The game is decided: finish now")
        finish = at.entering(position.then(*decided))
        spare.insert(0, Answer(_("Finish"), finish, spoken=spoken, tone=Tone.MAIN, hotkey="F"))
    rows = suit_rows(list(Suit), answer, spare, wide=at.wide)
    words = _("{name} to play") if deal.on_table else _("{name} leads")
    hint = _("The game is decided, so you may finish now.") if decided else _hint(deal)
    return Step(words.format(name=at.short[deal.to_play]), hint, rows, PLAY, Shape.PICKER)


def _hint(deal: Deal) -> str:
    if not deal.on_table:
        return _("Tap each card as it is played.")
    led = deal.on_table[0].card.suit
    if led is deal.trump:
        return _("Trumps were led. Follow with one if you can.")
    return _("{suit} were led. Follow suit or trump.").format(suit=suit_name(led).capitalize())
