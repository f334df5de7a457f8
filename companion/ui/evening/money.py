"""An evening's bill, and who pays whom: for the evening alone, or with the old tab."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.bills import State
from companion.services.evenings.recap import Recap
from companion.services.money import paying, payments, tab, wording
from companion.services.money.bills import Bill
from companion.services.money.tab import Debt
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.tab.balances import bill_panels, tab_panels
from companion.ui.tab.debts import Ticks, ticked_off, to_pay
from companion.ui.tab.paying import open_payment
from companion.ui.widgets.buttons import link, main_button, quiet_button, segments, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.text import note, panel, text
from companion.words.language import _, ngettext


class Payments:
    """Either way it is the same ledger, and only the list of payments differs."""

    def __init__(self, window: Window, session: int, recap: Recap) -> None:
        bills = recap.bills
        self._window = window
        self._session = session
        self._recap = recap
        self._all = [bill for bill in bills if bill.is_latest]  # with what only the old tab has
        self._bills = [bill for bill in bills if bill.lines]
        self._group = recap.sessions[-1].row.group_id
        self._with_old_tab = window.draft(lambda: Chosen(value=False))
        self._ticks = window.draft(Ticks)
        self._alone = [debt for bill in self._bills for debt in bill.offered]
        self._together = [debt for bill in self._all for debt in bill.with_the_old_tab]

    @property
    def debts(self) -> list[Debt]:
        return self._together if self._with_old_tab.value else self._alone

    @property
    def has_money(self) -> bool:
        return bool(self._bills)

    @property
    def has_anything_to_show(self) -> bool:
        return self.has_money or self._has_a_choice

    async def sums(self, colours: Colours) -> list[ft.Control | None]:
        shown = self._tab(colours) if self._with_old_tab.value else self._bill(colours)
        return [self._choice(), *await shown]

    def to_pay(self, colours: Colours) -> list[ft.Control]:
        window = self._window
        under = None if self._with_old_tab.value else self._session
        is_settled = self._with_old_tab.value or not self._on_the_tab
        paid = to_pay(window, self.debts, self._title(), colours, self._pay, under)
        remarks = [] if self._with_old_tab.value else map(wording.remarks, self._bills)
        return [
            *(paid if self.debts or self._ticks or (is_settled and self._title()) else []),
            *(note(remark) for theirs in remarks for remark in theirs),
        ]

    def made(self) -> list[ft.Control]:
        """Lists the payments, with the way to record another and to take each back."""
        window = self._window
        sessions = [row.id for bill in self._bills for row in bill.evening]
        made = payments.listed(window.repository, sessions=sessions)
        if self._with_old_tab.value or any(bill.is_latest for bill in self._on_the_tab):
            made = payments.listed(window.repository, self._group, most=10)
        another = partial(open_payment, window, None if self._with_old_tab.value else self._session)
        return [quiet_button(_("Record another payment"), another), *ticked_off(window, made)]

    def keys(self) -> ft.Control | None:
        if not self.debts:
            return None
        leave = quiet_button(_("Pay later"), self._window.going(routes.Home()))
        return side_by_side(leave, main_button(_("All paid"), self._pay_all))

    @property
    def _on_the_tab(self) -> list[Bill]:
        return [bill for bill in self._bills if bill.state is State.ON_THE_TAB]

    @property
    def _has_a_choice(self) -> bool:
        alone, together = ({debt.facts for debt in one} for one in (self._alone, self._together))
        return alone != together or self._with_old_tab.value

    async def _bill(self, colours: Colours) -> list[ft.Control]:
        shown = await bill_panels(self._window, self._recap, colours)
        for bill in self._on_the_tab:
            said = wording.went_on_the_tab([bill]), wording.who_and_how_much(bill)
            if bill.offered:
                shown.append(panel(text(said[0], 17, bold=True), note(said[1]), spacing=2))
            else:
                shown.append(link(*said, self._window.going(routes.Tab())))
        return shown

    async def _tab(self, colours: Colours) -> list[ft.Control]:
        played = {who for bill in self._all for who in bill.played}
        everybody = await tab.standings(self._window.repository, self._group)
        theirs = [standing for standing in everybody if standing.player.id in played]
        shown = await tab_panels(self._window, self._ticks.in_their_places(theirs), colours)
        if any(sum(bill.tab.get(who, 0) for who in bill.played) for bill in self._all):
            shown.append(note(_("What is owed to or by those who are not here stays on the tab.")))
        return shown

    def _choice(self) -> ft.Control | None:
        if not self._has_a_choice:
            return None
        alone = _("Tonight") if self._recap.is_tonight else _("That evening")
        labels = {False: alone, True: _("With the old tab")}
        return segments(labels, self._with_old_tab.value, self._choose)

    def _choose(self, with_old_tab: object) -> None:
        self._with_old_tab.choose(bool(with_old_tab))
        self._ticks.clear()

    def _title(self) -> str:
        count = len(self.debts)
        is_alone = not (self._with_old_tab.value or self._on_the_tab)
        if not count:
            return wording.in_short(self._bills) if is_alone else _("Nothing more to pay here")
        if not is_alone:
            return ngettext("{n} payment settles the tab", "{n} payments settle the tab", count)
        if self._recap.is_tonight:
            return ngettext("{n} payment settles tonight", "{n} payments settle tonight", count)
        return ngettext("{n} payment settles it", "{n} payments settle it", count)

    async def _pay(self, debts: Sequence[Debt]) -> None:
        together = self._with_old_tab.value
        await paying.tick_off(
            self._window.repository, debts, self._session, with_the_old_tab=together
        )

    async def _pay_all(self) -> None:
        await self._pay(self.debts)
        self._ticks.mark(self.debts, self.debts)
