"""All Fours before play: the turn-up and the beg."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal, Stage
from companion.rules.all_fours.table import Table
from companion.rules.cards import Suit
from companion.ui.play.panels.pad import Panel, PanelContext
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import in_rows
from companion.ui.widgets.surface import palette
from companion.words.all_fours.names import turn_face
from companion.words.language import _
from companion.words.names import SYMBOLS, rank_letter, suit_name


def turn_key(pad: PanelContext, up: ev.Turn, label: str, size: float = 17) -> Key:
    if up.rank and up.suit:
        spoken = _("Turn up the {rank} of {suit}")
    else:
        spoken = _("Turn up other {suit}") if up.suit else _("Kick: {rank}")
    rank = turn_face(ev.Turn(up.rank, None))
    spoken = spoken.format(rank=rank, suit=suit_name(up.suit) if up.suit else "")
    look = palette().card(up.suit)
    return pad.key(label, pad.opening(up), look, spoken=spoken, size=size)


def suit_rows(pad: PanelContext, deal: Deal, *, roomy: bool = False) -> list[list[Key]]:
    """Four suits by the ranks that kick, and any other card of each suit."""
    rows = []
    for suit in Suit:
        ups = [ev.Turn(rank, suit) for rank, _points in deal.rules.kicks]
        kicks = [turn_key(pad, up, turn_face(up)) for up in ups]
        rows.append([*kicks, turn_key(pad, ev.Turn(None, suit), SYMBOLS[suit], 24)])
    if len(rows[0]) > 8:
        return [part for row in rows for part in in_rows(row)]
    return rows if roomy or len(rows[0]) > 4 else [rows[0] + rows[1], rows[2] + rows[3]]


def kick_rows(pad: PanelContext, deal: Deal) -> list[list[Key]]:
    few = len(deal.rules.kicks) <= 4
    keys = [
        turn_key(pad, ev.Turn(rank, None), rank_letter(rank) + (f"  +{points}" if few else ""), 20)
        for rank, points in deal.rules.kicks
    ]
    return in_rows(keys, min(len(keys), 7)) if keys else []


def beg_keys(pad: PanelContext) -> list[Key]:
    return [
        pad.key(_("Give one"), pad.opening(ev.Give()), hotkey="V", size=15),
        pad.key(_("Run cards"), pad.opening(ev.Run()), hotkey="R", size=15),
    ]


def turn_up_is_due(pad: PanelContext, deal: Deal) -> bool:
    """For the ways of counting that need to know trumps."""
    if pad.fresh or not (deal.turned or deal.trump or deal.given or deal.runs or deal.under_way):
        return True
    return not deal.blind and deal.stage in (Stage.BEGGED, Stage.RUNNING, Stage.TURNED_AGAIN)


def ask_trumps(pad: PanelContext) -> Panel:
    keys = [
        pad.key(SYMBOLS[s], [ev.Trumps(s)], palette().card(s), spoken=suit_name(s), size=28)
        for s in Suit
    ]
    return Panel(_("Which suit is trumps?"), [keys])


def prompt(pad: PanelContext, table: Table) -> str:
    """Who deals, who may beg, and which deal the next tap will go to."""
    deal, names = table.deal, pad.names
    if pad.fresh:
        dealer = table.next_dealer
        words = _("Next is deal {number}: {dealer} deals, {eldest} may beg")
        eldest = names[(dealer + 1) % deal.players]
        return words.format(number=deal.number + 1, dealer=names[dealer], eldest=eldest)
    parts = [_("Deal {number} · {name} deals").format(number=deal.number, name=names[deal.dealer])]
    if turn_up_is_due(pad, deal) and deal.runs:
        parts.append(_("run and turn up until the suit changes"))
    elif deal.stage is Stage.PROPOSED and not deal.under_way:
        parts.append(_("{name} may beg").format(name=names[deal.eldest]))
    if deal.trump and not turn_up_is_due(pad, deal):
        parts.append(trumps(deal.trump))
    return " · ".join(parts)


def trumps(suit: Suit) -> str:
    return _("{symbol} trumps").format(symbol=SYMBOLS[suit])
