"""All Fours by cards won: the trumps and counting cards that each side captured."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.piles import matters
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.table import Table
from companion.rules.cards import PACK, Card
from companion.rules.events import Event
from companion.rules.refusal import Refusal
from companion.ui.play.panels import turn_ups
from companion.ui.play.panels.pad import Banner, Panel, PanelContext
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import card_key, in_rows, pack_rows
from companion.ui.widgets.surface import palette
from companion.words.language import _
from companion.words.names import card_face
from companion.words.refusals import refusal_words


def cards_won_panel(pad: PanelContext, table: Table) -> Panel:
    deal, prompt = table.deal, turn_ups.prompt(pad, table)
    if turn_ups.turn_up_is_due(pad, deal):
        pad.picks.counting = False
        return Panel(
            f"{prompt}\n" + _("Tap the card that was turned up"),
            turn_ups.suit_rows(pad, deal, roomy=True),
        )
    if deal.calls:
        return Panel(f"{prompt}\n" + _("This deal is being counted by calls"))
    if deal.trump is None:
        return turn_ups.ask_trumps(pad)
    refused = pad.refusal((ev.Count(),))
    unknown = _unknown_holder(refused)
    if unknown and pad.picks.counting:
        return _who_held(pad, deal, unknown, prompt)
    by_tricks, captors = pad.picks.by_tricks, deal.captors()

    def key(card: Card) -> Key:
        if card in captors:
            taken = card_key(card, None, palette().marked(captors[card]))
            taken.spoken += f": {pad.names.side(captors[card])}"
            return taken
        event = ev.Also((card,)) if by_tricks else ev.Took(pad.picks.side, (card,))
        return card_key(card, pad.entering([event]))

    counting = [
        card for card in reversed(PACK) if card.suit is not deal.trump and matters(deal, card)
    ]
    way = Key(
        _("As piles") if by_tricks else _("By tricks"), pad.pick(by_tricks=not by_tricks), size=15
    )
    count = pad.pick(counting=True) if unknown else pad.entering([ev.Count()])
    rows = [
        [*turn_ups.beg_keys(pad), way],
        [_side_key(pad, deal, side) for side in range(deal.sides)],
        *pack_rows(key, [deal.trump], wide=pad.wide),
        *in_rows([key(card) for card in counting], 5),
        [Key(_("Count"), count, palette().accent if count else None, hotkey="C", size=18)],
    ]
    hint = (
        _("Tap who won the trick, then its cards")
        if by_tricks
        else _("Tap a side, then the cards it won")
    )
    if refused and refused.code is AllFoursCode.WHO_TOOK:
        hint = refusal_words(refused, pad.names)
    return Panel(f"{prompt}\n{hint}", rows)


def _side_key(pad: PanelContext, deal: Deal, side: int) -> Key:
    name, hotkey, colours = pad.names.side(side), str(side + 1), palette()
    if pad.picks.by_tricks:
        open_trick = deal.piles[-1].seat if deal.piles and deal.piles[-1].trick else -1
        look = colours.side(side) if side == open_trick else colours.marked(side)
        label = _("Trick to {side}").format(side=name)
        return pad.key(label, [ev.Took(side, (), trick=True)], look, hotkey=hotkey, size=15)
    chosen = side == pad.picks.side
    look = colours.side(side) if chosen else colours.marked(side)
    spoken = _("Pile of {side}").format(side=name)
    return Key(name, pad.pick(side=side), look, spoken, hotkey=hotkey, size=15, chosen=chosen)


def _unknown_holder(refused: Refusal | None) -> Card | None:
    card = refused.facts["card"] if refused and refused.code is AllFoursCode.WHO_HELD else None
    return card if isinstance(card, Card) else None


def _who_held(pad: PanelContext, deal: Deal, card: Card, prompt: str) -> Panel:
    keys = []
    for side in range(deal.sides):
        events: tuple[Event, ...] = (ev.Held(side, (card,)), ev.Count())
        name = pad.names.side(side)
        spoken = _("Held by {side}").format(side=name)
        # There may be a second question, and then the count waits for that.
        events = events[:1] if pad.refusal(events) else events
        keys.append(
            pad.key(name, events, palette().side(side), spoken=spoken, hotkey=str(side + 1))
        )
    question = _("Who held the {card}?").format(card=card_face(card))
    back = Key(_("Back to the cards"), pad.pick(counting=False))
    return Panel(prompt, [keys, [back]], Banner(question, _("The score depends on it.")))
