"""The keys of Change for the turn-up, and for the four points of a deal that was called."""

from collections import Counter
from functools import partial

import flet as ft

from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import THE_FOUR, Call, Point
from companion.rules.all_fours.mending import Account
from companion.ui.all_fours.steps.calls import level_count
from companion.ui.widgets import theme
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.pickers import Key, in_rows, key_rows
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import column, panel, small_capitals, text
from companion.ui.widgets.theme import Look
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import Names, rank_letter, rank_name, signed

_LABEL = 52  # the width of a point's name


def turn_up(deal: Deal, names: Names, account: Chosen[Account]) -> ft.Control | None:
    if deal.rules.pitched:
        return None
    now = account.value
    dealers = palette().side(deal.side(deal.dealer))
    keys = []
    for rank, points in deal.rules.kicks:
        times = now.kicks.count(rank)
        keys.append(
            Key(
                rank_letter(rank),
                account.choosing(now.kicked(rank, times - 1 if times else 1)),
                dealers if times else None,
                _("Kick: {rank}").format(rank=rank_name(rank)),
                f"{signed(points)} ×{times}" if times > 1 else signed(points),
                chosen=bool(times),
            )
        )
    gift = Key(
        point_name(Point.GIFT),
        account.choosing(now.with_gift(given=not now.given)),
        palette().side(deal.side(deal.eldest)) if now.given else None,
        _("Give a point"),
        signed(1),
        chosen=now.given,
    )
    keys.append(gift)
    title = _("Turned up by {name}").format(name=names[deal.dealer])
    rows = in_rows(keys, min(len(keys), 6))
    return panel(small_capitals(title, palette().soft), key_rows(rows), spacing=4, padding=8)


def kicked_again(account: Chosen[Account]) -> ft.Control | None:
    """A run can turn up the same rank twice. This comes last, so that no key moves for it."""
    now = account.value
    keys = [
        Key(
            _("Kicked again: {rank}").format(rank=rank_name(rank)),
            account.choosing(now.kicked(rank, times + 1)),
            size=14,
        )
        for rank, times in Counter(now.kicks).items()
    ]
    return key_rows(in_rows(keys, min(len(keys), 2))) if keys and not now.given else None


def rows(deal: Deal, names: Names, in_full: Names, account: Chosen[Account]) -> list[ft.Control]:
    now = account.value

    def said(call: Call) -> bool:
        made = now.calls.get(call.point)
        if made is None or call.seat is None:
            return made is not None and made.seat is None
        return made.seat == call.seat and (made.hung == call.hung or deal.rules.hang_jack == 1)

    def saying(call: Call) -> Action:
        return account.choosing(now if said(call) else now.calling(call))

    def sides(point: Point, *, hung: bool = False) -> list[Key]:
        label = _("Hang") if hung else point_name(point)
        spoken = partial(_("{point} to {side}").format, point=label)
        calls = (Call(point, side, hung) for side in range(deal.sides))
        return [
            side_key(names, side, saying(call), spoken(side=in_full.side(side)), chosen=said(call))
            for side, call in enumerate(calls)
        ]

    def nobody(call: Call, label: str, spoken: str) -> Key:
        quiet = Look(theme.CLEAR, palette().ink, palette().faint)
        look = palette().chosen if said(call) else quiet
        return Key(label, saying(call), look, spoken, size=13, chosen=said(call), share=3)

    level = (_("Tie"), _("Game is tied")) if deal.sides == 2 else (_("Nobody"), _("Game to nobody"))
    between = {
        Point.JACK: nobody(Call(Point.JACK, None), _("Not out"), _("The jack was not out")),
        Point.GAME: nobody(level_count(deal), *level),
    }
    if not deal.rules.pitched:
        between[Point.HIGH] = nobody(Call(Point.HIGH, None), _("Nobody"), _("No trumps were out"))
    lines = []
    for point in THE_FOUR:
        keys = sides(point)
        if point in between:
            keys.insert(1 if deal.sides == 2 else len(keys), between[point])
        line = [labelled(point_name(point), keys)]
        if point is Point.JACK and deal.rules.hang_jack != 1:
            line.append(labelled(_("Hang"), sides(point, hung=True)))
        lines.append(column(line, 3))
    return [panel(*lines, spacing=6, padding=8)]


def side_key(names: Names, side: int, action: Action, spoken: str, *, chosen: bool) -> Key:
    ink = palette().side_ink(side)
    look = palette().side(side) if chosen else Look(theme.CLEAR, ink, ink)
    return Key(names.side(side), action, look, spoken, size=14, chosen=chosen, share=5, rows=2)


def labelled(label: str, keys: list[Key]) -> ft.Control:
    name = text(label, capped(16, 1), bold=True, lines=1, spoken="")
    name.width = _LABEL
    return ft.Row([name, ft.Container(key_rows([keys]), expand=True)], spacing=4)
