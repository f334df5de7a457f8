"""Newmarket: the boodle cards, the stacks, and a deal by result or card by card."""

from collections.abc import Callable, Collection
from functools import partial

from companion.rules.cards import PACK, Card
from companion.rules.events import NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.chips import KITTY
from companion.rules.newmarket.deal import deal_round
from companion.rules.newmarket.play import playable
from companion.rules.newmarket.table import Table as Table
from companion.rules.refusal import Refusal
from companion.ui.play.panels.pad import Panel, PanelContext
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import card_key, in_rows, pack_rows
from companion.ui.widgets.surface import Action, palette
from companion.words.language import _, ngettext
from companion.words.names import SYMBOLS, card_face, card_name, chips
from companion.words.refusals import refusal_words


def boodle_keys(pad: PanelContext, table: Table, size: float) -> list[Key]:
    keys, won = [], set() if pad.fresh else {card for _seat, card in table.deal.won}
    tappable = pad.picks.mode == "result" and not table.ended
    for place, card in enumerate(table.deal.rules.boodle):
        look = palette().card(card.suit)
        if card == pad.picks.card:
            look = theme.Look("#FBE7A6", look.ink, theme.CHIP_EDGE)
        elif card in won:
            look = theme.Look("#C9C8BF", look.ink)
        free = tappable and not pad.refusal(pad.opening(ev.Boodle(table.seated[0], (card,))))
        action = partial(_pick_card, pad, card) if free else None
        spoken, note = f"{card_name(card)}: {chips(table.chips[card])}", str(table.chips[card])
        keys.append(
            Key(card_face(card), action, look, spoken, note, "QWER"[place], size, face=card)
        )
        keys[-1].chosen = card == pad.picks.card
    return keys


def result_panel(pad: PanelContext, table: Table) -> Panel:
    deal, picks, names = table.deal, pad.picks, pad.names
    counting = deal.uncounted[0] if deal.uncounted else None
    staking = picks.staking = picks.staking and _may_stake(pad, table)

    def tapping(seat: int) -> Action | None:
        if picks.card and staking:
            return pad.entering([ev.Stake(seat, picks.card)])
        if picks.card:
            return pad.entering([ev.Boodle(seat, (picks.card,))])
        return None if staking else pad.entering(pad.opening(ev.Out(seat)))

    if staking:
        ask = _("Tap a card, then who stakes a chip on it")
    elif picks.card:
        ask = _("Who played the {card}?").format(card=card_face(picks.card))
    elif counting is not None:
        ask = _("How many cards has {name} left?").format(name=names[counting])
    else:
        ask = _("Tap a card that was won, or who went out")
    numbers = []
    if deal.rules.per_card:
        most = max(deal_round(deal.rules, 0, table.seated).hands.values())
        numbers = [_number_key(pad, counting, number) for number in range(1, most + 1)]
    players = _player_keys(pad, table, tapping, [*filter(tapping, table.seated), counting])
    across = len(players) if len(players) <= 3 else (len(players) + 1) // 2
    rows = [
        *in_rows(players, across),
        *in_rows(numbers, 13 if pad.wide else 7),
        _extras(pad, table),
    ]
    return Panel(f"{_dealing(pad, table)}\n{ask}", rows)


def referee_panel(pad: PanelContext, table: Table) -> Panel:
    """The pack stays on screen through a run, so tapping the next lead also calls the stop."""
    deal, names = table.deal, pad.names
    try:
        free = set() if pad.fresh else playable(deal, set(PACK))
    except Refusal as refused:
        return Panel(f"{_dealing(pad, table)}\n{refusal_words(refused, names)}")
    wanted = None if pad.fresh else deal.wanted
    leader = None if pad.fresh else deal.leader if pad.picks.leader is None else pad.picks.leader

    def key(card: Card) -> Key:
        if leader is None or card not in free or card == wanted:
            return card_key(card, None, palette().accent if card == wanted else None)
        # A lead in a closed suit may have happened, so it can be tapped. It just looks less likely.
        look = None if card.suit in deal.open_suits else palette().plain
        return card_key(card, pad.recording([ev.Lay(leader, (card,))]), look)

    def tapping(seat: int) -> Action | None:
        if wanted:
            return pad.recording([ev.Lay(seat, (wanted,))])
        return None if pad.fresh else pad.pick(leader=seat)

    if wanted:
        ask = _("Who has the {card}?").format(card=card_face(wanted))
    elif leader is not None:
        suits = " ".join(SYMBOLS[suit] for suit in deal.open_suits)
        ask = _("{name} leads: {suits}. Tap another to pass").format(
            name=names[leader], suits=suits
        )
    else:
        ask = (
            _("Ante up to begin")
            if pad.fresh
            else _("Tap who has the lowest diamond, then the card")
        )
    stop = pad.entering([ev.Stop()]) if wanted else None
    last = (
        _ante_key(pad) if pad.fresh else Key(_("Stop"), stop, stop and palette().accent, hotkey="S")
    )
    keys = [*_player_keys(pad, table, tapping, table.seated if wanted else [leader]), last]
    players = in_rows(keys, len(keys) if len(keys) <= 5 or pad.wide else (len(keys) + 1) // 2)
    return Panel(f"{_dealing(pad, table)}\n{ask}", [*pack_rows(key, wide=pad.wide), *players])


async def _pick_card(pad: PanelContext, card: Card) -> None:
    picked = None if pad.picks.card == card else card
    if pad.fresh:  # the antes go on before anything can be won
        await pad.scorer.record((NewDeal(),), pad.scorer.version, pad.window)
    pad.picks.card = picked


def _may_stake(pad: PanelContext, table: Table) -> bool:
    stake = ev.Stake(table.seated[0], table.deal.rules.boodle[0])
    return not pad.refusal(pad.opening(stake))


def _player_keys(
    pad: PanelContext,
    table: Table,
    tapping: Callable[[int], Action | None],
    lit: Collection[int | None],
) -> list[Key]:
    keys, following = [], pad.picks.mode == "referee" and not pad.fresh
    for place, (seat, stack) in enumerate(table.stacks.items()):
        name = pad.names[seat]
        note = chips(stack) if stack >= 0 else _("owes {number}").format(number=-stack)
        spoken = f"{name}: {note}"
        if following:
            hand = table.deal.hands[seat]
            note = f"●{stack}  🂠{hand}".replace("-", "−")
            spoken += ", " + ngettext("{n} card", "{n} cards", hand)
        look = palette().side(seat) if seat in lit else palette().marked(seat)
        keys.append(Key(name, tapping(seat), look, spoken, note, "ABCDFGHJ"[place]))
    return keys


def _number_key(pad: PanelContext, seat: int | None, number: int) -> Key:
    spoken = ngettext("{n} card left", "{n} cards left", number)
    action = None if seat is None else pad.entering([ev.Left(seat, number)])
    return Key(str(number), action, None, spoken, hotkey=str(number) * (number < 10), size=20)


def _ante_key(pad: PanelContext) -> Key:
    return pad.key(_("Ante up"), [NewDeal()], palette().accent, hotkey="N", size=15)


def _extras(pad: PanelContext, table: Table) -> list[Key]:
    staking = pad.picks.staking
    action = pad.pick(staking=not staking, card=None) if _may_stake(pad, table) else None
    keys = [
        _ante_key(pad),
        Key(
            _("Done") if staking else _("Stake"),
            action,
            palette().chosen if staking else None,
            size=15,
        ),
    ]
    if table.deal.rules.dead_hand:
        free = not pad.refusal(pad.opening(ev.Swap(table.seated[0])))
        keys.append(Key(_("Dead hand"), pad.going("dead-hand") if free else None, size=15))
    return [*keys, Key(_("Pay"), pad.going("pay"), size=15)]


def _dealing(pad: PanelContext, table: Table) -> str:
    deal = table.deal
    if pad.fresh:
        words = _("Next is deal {number}: {name} deals")
        parts = [words.format(number=deal.number + 1, name=pad.names[table.next_dealer])]
    else:
        words = _("Deal {number} · {name} deals")
        parts = [words.format(number=deal.number, name=pad.names[deal.dealer])]
    if table.chips[KITTY] or deal.rules.kitty:
        parts.append(_("kitty {number}").format(number=table.chips[KITTY]))
    if pad.fresh and not table.deals_to_even:
        parts.append(_("all have dealt"))
    return " · ".join(parts)
