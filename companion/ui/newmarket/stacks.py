"""Counting the real chips against the app's."""

import flet as ft

from companion.notation.text import read_number
from companion.problem import Problem
from companion.rules.newmarket.chips import StackCheck, check_stacks
from companion.rules.newmarket.table import Table
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import session_at
from companion.ui.widgets.buttons import main_button
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.text import note, on_slate
from companion.words.language import _, ngettext
from companion.words.names import Names, chips


def stacks(window: Window, session: int) -> Screen:
    live, position = session_at(window, session, Table)
    table = position.table
    typed = window.draft(Typed)
    check = window.draft(lambda: Chosen[StackCheck | None](None))

    def compare() -> None:
        counted = {s: read_number(typed[str(s)]) for s in table.seated if typed[str(s)].strip()}
        if not counted:
            raise Problem(_("Type at least one count."))
        check.choose(check_stacks(table.stacks, counted))

    def count_of(seat: int, stack: int) -> ft.Control:
        label = _("{name} (should be {number})").format(name=live.names[seat], number=max(stack, 0))
        return field(label, typed, str(seat), compare, numeric=True)

    how = _("Count each player's chips. On the table there should be {chips}.")
    body = [
        on_slate(*_verdict(check.value, live.names), size=26) if check.value else None,
        note(how.format(chips=chips(table.on_table))),
        *(count_of(seat, stack) for seat, stack in table.stacks.items()),
    ]
    return Screen(_("Check the stacks"), body, [main_button(_("Compare"), compare)])


def _verdict(check: StackCheck, names: Names) -> list[str]:
    short = check.expected - check.counted
    if short > 0:
        title = ngettext("{n} chip is missing", "{n} chips are missing", short)
    elif short < 0:
        title = ngettext("{n} chip too many", "{n} chips too many", -short)
    else:
        title = _("The total is right") if check.differences else _("Every stack is right")
    lines = [
        _("Counted {counted} of {expected}").format(counted=check.counted, expected=check.expected)
    ]
    for seat, more in check.differences.items():
        words = _("{name} has {chips} too many") if more > 0 else _("{name} has {chips} too few")
        lines.append(words.format(name=names[seat], chips=chips(abs(more))))
    return [title, *lines]
