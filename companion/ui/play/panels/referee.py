"""All Fours card by card."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.findings import so_far
from companion.rules.all_fours.play import playable
from companion.rules.all_fours.table import Table, early_finish
from companion.rules.all_fours.tricks import Trick, winning
from companion.rules.cards import PACK, Card
from companion.rules.refusal import Refusal
from companion.ui.play.panels import turn_ups
from companion.ui.play.panels.pad import Panel, PanelContext
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import card_key, pack_rows
from companion.ui.widgets.surface import palette
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import Names, card_face, card_name
from companion.words.refusals import refusal_words


def referee_panel(pad: PanelContext, table: Table) -> Panel:
    deal, prompt = table.deal, turn_ups.prompt(pad, table)
    if turn_ups.turn_up_is_due(pad, deal):

        def turn(card: Card) -> Key:
            return turn_ups.turn_key(pad, ev.Turn(*card), card_face(card))

        top = (
            trick_keys(deal, deal.tricks[-1], pad.names) if deal.tricks else turn_ups.beg_keys(pad)
        )
        rows = [top, *pack_rows(turn, wide=pad.wide)]
        return Panel(f"{prompt}\n" + _("Tap the card that was turned up"), rows)
    if deal.trump is None and not deal.calls:
        return turn_ups.ask_trumps(pad)
    try:
        free = playable(deal, set(PACK))
    except Refusal as refused:
        return Panel(f"{prompt}\n{refusal_words(refused, pad.names)}")

    def key(card: Card) -> Key:
        return card_key(card, pad.recording([ev.Play((card,))]) if card in free else None)

    to_play = _("Trick {number} of {tricks}: {name} to play").format(
        number=len(deal.tricks) + 1, tricks=deal.hand, name=pad.names[deal.to_play]
    )
    if deal.played and deal.trump:
        top = trick_keys(deal, deal.on_table or deal.tricks[-1], pad.names)
        prompt = f"{to_play} · {turn_ups.trumps(deal.trump)}\n{_holdings(deal, pad.names)}"
    else:
        top, prompt = turn_ups.beg_keys(pad), f"{prompt}\n{to_play}"
    if decided := early_finish(table):
        spoken = _("The game is decided: finish now")
        top.append(pad.key(_("Finish"), decided, palette().accent, spoken=spoken, hotkey="F"))
    return Panel(prompt, [top, *pack_rows(key, wide=pad.wide)])


def trick_keys(deal: Deal, trick: Trick, names: Names) -> list[Key]:
    """The trick in the order of play, drawn the way the table runs. Its best card stands out."""
    best, keys, colours = winning(trick, deal.trump), [], palette()
    for place in range(deal.players):
        seat = (trick[0].seat + place) % deal.players
        name, side = names[seat], deal.side(seat)
        if place >= len(trick):
            look = colours.marked(side) if place == len(trick) else None
            keys.append(Key("·", look=look, note=name, spoken=name, size=15))
            continue
        wins, card = trick[place] == best, trick[place].card
        words = _("{name}: {card}, wins") if wins else "{name}: {card}"
        look = colours.side(side) if wins else theme.Look(colours.panel, colours.ink)
        spoken = words.format(name=name, card=card_name(card))
        keys.append(Key(card_face(card) + " ★" * wins, None, look, spoken, name, size=15))
    return keys if deal.rules.direction == "clockwise" else keys[::-1]


def _holdings(deal: Deal, names: Names) -> str:
    said = []
    for point, found in so_far(deal).items():
        if found.card and found.side is not None and found.holder is not None:
            kept = deal.side(found.holder) == found.side
            who = names[found.holder] if kept else names.side(found.side)
            what = point_name(ev.Point.HANG_JACK if found.hung else point)
            card = "" if point is ev.Point.JACK else f" {card_face(found.card)}"
            said.append(f"{what}{card} {who}")
    return " · ".join(said) or _("No trump played yet")
