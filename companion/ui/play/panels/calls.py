"""All Fours by calls: a column of keys for each side."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.calls import first_missing, known
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.table import Table
from companion.rules.events import Event
from companion.ui.play.panels import turn_ups
from companion.ui.play.panels.pad import Panel, PanelContext
from companion.ui.widgets.keys import Key
from companion.ui.widgets.surface import palette
from companion.words.all_fours.names import point_name
from companion.words.language import _

# A block of the keyboard for each side: High, Low, both, Jack, Hang, Game.
_HOTKEYS = ("QWASDZ", "IOJKLM", "TYFGHB")


def calls_panel(pad: PanelContext, table: Table) -> Panel:
    deal, opening = table.deal, pad.opening
    beg = turn_ups.beg_keys(pad)
    if pad.window.settings.get("suits") == "off":
        rows = turn_ups.kick_rows(pad, deal)
        beg[1] = pad.key(_("Pack ran out"), opening(ev.Redeal()), size=15)
    else:
        rows = turn_ups.suit_rows(pad, deal)
    no_trumps = opening(Call(Point.HIGH, None), Call(Point.LOW, None))
    rows.append([*beg, pad.key(_("No trumps"), no_trumps, size=15)])
    columns = [_column(pad, table, side) for side in range(deal.sides)]
    rows += [[key for column in columns for key in column[row]] for row in range(4)]
    tie = Call(Point.GAME, None, tie=deal.sides == 2)
    label = _("Tie") if tie.tie else _("Nobody")
    spoken = _("Game is tied") if tie.tie else _("Game to nobody")
    tied = (tie,) if _open(table) else opening(tie)
    rows[-1].insert(1 if tie.tie else 3, pad.key(label, tied, spoken=spoken, hotkey="X", size=15))
    return Panel(_prompt(pad, table), rows)


def _column(pad: PanelContext, table: Table, side: int) -> list[list[Key]]:
    hotkeys, found = iter(_HOTKEYS[side]), known(table.deal) if _open(table) else {}

    def key(label: str, *calls: Call, begins: bool = False, share: int = 1) -> Key:
        # High and Low begin the next deal. Jack and Game belong to the one that is open.
        begins = begins or not _open(table)
        events: tuple[Event, ...] = pad.opening(*calls) if begins else calls
        spoken = _("{point} to {side}").format(point=label, side=pad.names.side(side))
        size = 18 if table.deal.sides == 2 else 15
        made = pad.key(label, events, palette().side(side), spoken=spoken, size=size, share=share)
        made.hotkey = next(hotkeys)
        said = [(found.get(call.point), call) for call in calls]
        if not made.action and all(f and (f.side, f.hung) == (side, c.hung) for f, c in said):
            made.look, made.label = palette().marked(side), f"✓ {label}"
        return made

    high, low = Call(Point.HIGH, side), Call(Point.LOW, side)
    return [
        [key(point_name(call.point), call, begins=True) for call in (high, low)],
        [key(_("High + Low"), high, low, begins=True)],
        [
            key(point_name(Point.JACK), Call(Point.JACK, side)),
            key(_("Hang"), Call(Point.JACK, side, hung=True)),
        ],
        [
            key(
                point_name(Point.GAME),
                Call(Point.GAME, side),
                share=2 if table.deal.sides == 2 else 1,
            )
        ],
    ]


def _open(table: Table) -> bool:
    """The latest deal went by calls, and can still take one."""
    over = table.adjusted or table.deal.void or table.standing.winner is not None
    return bool(table.deal.calls) and not over


def _prompt(pad: PanelContext, table: Table) -> str:
    deal, words = table.deal, turn_ups.prompt(pad, table)
    if pad.fresh and _open(table) and not pad.refusal((Call(Point.JACK, 0),)):
        return f"{words}\n" + _("A late Jack still goes to deal {number}").format(
            number=deal.number
        )
    standing = table.standing.going_on()
    waiting = Point.HIGH if pad.fresh else first_missing(deal)
    if waiting in (Point.HIGH, Point.LOW) and min(standing.score) == deal.rules.target - 1:
        return f"{words}\n" + _("Only {point} matters: it wins the game").format(
            point=point_name(waiting)
        )
    if not pad.fresh and (deal.by_piles and not deal.counted):
        return f"{words}\n" + _("This deal is being counted by cards won")
    return words
