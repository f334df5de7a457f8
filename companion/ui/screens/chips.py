"""Newmarket: payments, the dead hand, a forgotten boodle, and counting the real stacks."""

from dataclasses import dataclass
from functools import partial

from companion.notation.text import read_number
from companion.problem import Problem
from companion.rules.cards import Card
from companion.rules.newmarket import table as newmarket
from companion.rules.newmarket.chips import StackCheck, check_stacks
from companion.rules.newmarket.events import Boodle, Pay, Swap
from companion.services.store.live import LiveSession
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.menu import enter
from companion.ui.widgets.buttons import choice, counter, main_button
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.text import heading, note, on_slate
from companion.words.language import _, ngettext
from companion.words.names import Names, card_face, chips

KITTY, EVERYONE = -1, -2


@dataclass
class _Form:
    chips: int
    seat: int | None = None
    to: int = KITTY
    card: Card | None = None
    check: StackCheck | None = None


def newmarket_at(app: App, session: int) -> tuple[LiveSession, newmarket.Table]:
    live = app.repository.live_session(session)
    if not isinstance(live.table, newmarket.Table):
        raise Problem(_("There is no such screen."))
    return live, live.table


def pay(app: App, session: int) -> Screen:
    live, table = newmarket_at(app, session)
    form = app.draft(lambda: _Form(1))
    payees = _payees(live, form) | {EVERYONE: _("Each opponent")}
    body = [
        heading(_("Who pays?")),
        choice(_seated(live), form.seat, partial(setattr, form, "seat")),
        counter(_("Chips"), form.chips, partial(setattr, form, "chips"), 1),
        heading(_("To")),
        choice(payees, form.to, partial(setattr, form, "to")),
    ]
    ready = form.seat is not None and form.to in payees
    do = enter(app, live, *_payments(table, form)) if ready else None
    return Screen(_("Pay"), body, [main_button(_("Pay it"), do)])


def dead_hand(app: App, session: int) -> Screen:
    live, table = newmarket_at(app, session)
    form = app.draft(lambda: _Form(0))
    body = [
        heading(_("Who takes it?")),
        choice(_seated(live), form.seat, partial(setattr, form, "seat")),
        counter(_("Price in chips"), form.chips, partial(setattr, form, "chips")),
        heading(_("To")) if form.chips else None,
        choice(_payees(live, form), form.to, partial(setattr, form, "to")) if form.chips else None,
    ]
    do = None
    if form.seat is not None:
        do = enter(app, live, *live.opening(Swap(form.seat), *_payments(table, form)))
    return Screen(_("Dead hand"), body, [main_button(_("Take the dead hand"), do)])


def late_boodle(app: App, session: int) -> Screen:
    live, table = newmarket_at(app, session)
    form, won = app.draft(lambda: _Form(0)), {card for _seat, card in table.deal.won}
    cards = {card: card_face(card) for card in table.deal.rules.boodle if card not in won}
    body = [
        heading(_("Which card?")),
        choice(cards, form.card, partial(setattr, form, "card")),
        heading(_("Who played it?")),
        choice(_seated(live), form.seat, partial(setattr, form, "seat")),
    ]
    do = (
        enter(app, live, Boodle(form.seat, (form.card,)))
        if form.card and form.seat is not None
        else None
    )
    return Screen(_("A forgotten boodle"), body, [main_button(_("Pay it"), do)])


def stacks(app: App, session: int) -> Screen:
    live, table = newmarket_at(app, session)
    form, typed = app.draft(lambda: _Form(0)), app.draft(Typed, "typed")

    def compare() -> None:
        counted = {s: read_number(typed[str(s)]) for s in table.seated if typed[str(s)].strip()}
        if not counted:
            raise Problem(_("Type at least one count."))
        form.check = check_stacks(table.stacks, counted)

    label = _("{name} (should be {number})")
    body = [
        on_slate(*_verdict(form.check, live.names), size=26) if form.check else None,
        note(
            _("Count each player's chips. On the table there should be {chips}.").format(
                chips=chips(table.on_table)
            )
        ),
        *(
            field(
                label.format(name=live.names[seat], number=max(stack, 0)),
                typed,
                str(seat),
                compare,
                True,
            )
            for seat, stack in table.stacks.items()
        ),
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


def _seated(live: LiveSession) -> dict[int, str]:
    return {seat: live.names[seat] for seat in live.table.seated}


def _payees(live: LiveSession, form: _Form) -> dict[int, str]:
    others = {seat: name for seat, name in _seated(live).items() if seat != form.seat}
    return {KITTY: _("The kitty"), **others}


def _payments(table: newmarket.Table, form: _Form) -> tuple[Pay, ...]:
    if form.seat is None or not form.chips:
        return ()
    if form.to == EVERYONE:
        return newmarket.proposed_penalty(table, form.seat, form.chips)
    return (Pay(form.seat, form.chips, None if form.to == KITTY else form.to),)
