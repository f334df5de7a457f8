"""Recording any payment between any two people."""

from functools import partial

import flet as ft

from companion.notation.amounts import MAX_PAYMENT, read_money
from companion.problem import Problem
from companion.rules.money import CHIPS
from companion.services.money import paying, tab
from companion.services.money.tab import Debt, PlayerBalance
from companion.services.people import profiles
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import main_button, segments
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.people import one_person
from companion.ui.widgets.text import titled
from companion.words.forms import decimal
from companion.words.language import _

AT_FIRST = 12  # people, besides those with a balance or a seat


async def open_payment(window: Window, session: int | None, debt: Debt | None = None) -> None:
    """Filled in for a debt, if there is one."""
    route = routes.PayAfter(session) if session else routes.PayOnTab()
    if debt:
        payer, payee, amount = debt
        form = window.draft(Typed, route=route)
        form.update(
            payer=payer.id,
            payee=payee.id,
            amount=decimal(amount.figure),
            currency=amount.currency,
            group=payer.group_id,
        )
    await window.go(route)


async def any_payment(window: Window, session: int | None = None) -> Screen:
    repository = window.repository
    typed = window.draft(Typed)
    live = repository.live_session(session) if session else None
    group = typed.get("group", live.row.players_group if live else window.group)
    standings = await tab.standings(repository, group)
    at_table = [live.people[seat] for seat in live.table.net] if live else []
    everyone = profiles.everyone(repository, group)
    likely = [*at_table, *(standing.player for standing in standings), *everyone[:AT_FIRST]]
    found = [
        player for player in everyone if typed["name"].strip().casefold() in player.name.casefold()
    ]
    people = {
        player.id: player.name for player in likely + (found[:AT_FIRST] if typed["name"] else [])
    }
    units = _units(window, [live.row.currency] if live else [], standings)
    currency = typed.get("currency", next(iter(units)))

    async def record() -> None:
        if not (typed["payer"] and typed["payee"]):
            raise Problem(_("Choose who paid, and whom, first."))
        amount = read_money(typed["amount"], currency, MAX_PAYMENT, signs_of=next(iter(units)))
        await paying.record(repository, typed["payer"], typed["payee"], amount, session)
        await window.back()

    colours = Colours(window, group)

    def who(role: str) -> ft.Control:
        choose = partial(typed.__setitem__, role)
        return one_person(people, typed[role], choose, lambda person: colours[people[person]])

    unit = _("chips") if currency == CHIPS else currency
    body = [
        field(_("Amount paid ({unit})").format(unit=unit), typed, "amount", record),
        segments(units, currency, lambda chosen: typed.update(currency=chosen))
        if len(units) > 1
        else None,
        titled(_("Who paid?"), who("payer")),
        titled(_("To"), who("payee")),
        field(_("Find somebody else"), typed, "name", window.draw)
        if len(everyone) > AT_FIRST
        else None,
    ]
    return Screen(_("A payment"), body, [main_button(_("Record it"), record)])


def _units(window: Window, of_session: list[str], standings: list[PlayerBalance]) -> dict[str, str]:
    """Money comes before chips, which cannot be paid in parts."""
    in_use = [*of_session, *(standing.balance.currency for standing in standings)]
    units = {currency: currency for currency in [*in_use, window.device.currency] if currency}
    return units | ({CHIPS: _("Chips")} if CHIPS in in_use else {})
