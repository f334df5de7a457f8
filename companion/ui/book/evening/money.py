"""Who pays whom: for the evening alone, or with the old tab."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.services.evenings import settling
from companion.services.evenings.settling import Settling
from companion.services.money import balances, payments
from companion.services.money.tab import Debt
from companion.ui.book.balances import bar_panels
from companion.ui.book.debts import Ticks, ticked_off, to_pay
from companion.ui.book.evening.recap import Recap
from companion.ui.book.paying import open_payment
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import main_button, quiet_button, segments, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.text import note
from companion.words.language import _, ngettext


class Payments:
    """Either way it is the same ledger, and only the list of payments differs."""

    def __init__(self, window: Window, session: int, recap: Recap, money: Settling) -> None:
        self._window = window
        self._session = session
        self._recap = recap
        self._money = money
        self._group = recap.sessions[-1].row.group_id
        self._with_old_tab = window.draft(lambda: Chosen(value=False), "with the old tab")
        self._ticks = window.draft(Ticks, "ticks")

    @property
    def debts(self) -> list[Debt]:
        return self._money.on_the_tab if self._with_old_tab.value else self._money.debts

    @property
    def payable_here(self) -> list[Debt]:
        return self._money.between_its_people if self._with_old_tab.value else self._money.debts

    @property
    def has_anything_to_show(self) -> bool:
        return self._money.has_money or self._money.has_an_old_tab or self._with_old_tab.value

    async def drawn(self, colours: Colours) -> list[ft.Control | None]:
        window = self._window
        money = self._money
        standings = money.won
        chip = money.chip
        if self._with_old_tab.value:
            everybody = await balances.standings(window.repository, self._group)
            theirs = [standing for standing in everybody if standing.player.id in money.people]
            standings = self._ticks.in_their_places(theirs)
            chip = None
        some_stay = len(self.payable_here) < len(self.debts)
        return [
            self._choice(),
            *bar_panels(standings, colours),
            *to_pay(window, self.debts, self._title(), colours, self._pay, self._session, chip),
            note(
                _("A payment with somebody who is not here stays on the tab, unless it is ticked.")
            )
            if some_stay
            else None,
        ]

    def made(self) -> list[ft.Control]:
        """With the way to record another, and to take each back."""
        window = self._window
        made = payments.listed(window.repository, sessions=[s.row.id for s in self._recap.sessions])
        if self._with_old_tab.value:
            made = payments.listed(window.repository, self._group, most=10)
        another = partial(open_payment, window, self._session)
        return [quiet_button(_("Record another payment"), another), *ticked_off(window, made)]

    def keys(self) -> ft.Control | None:
        if not self.payable_here:
            return None
        leave = quiet_button(_("Leave it on the tab"), self._window.going(routes.Home()))
        return side_by_side(leave, main_button(_("All paid"), partial(self._pay_all, self.debts)))

    def _choice(self) -> ft.Control | None:
        if not (self._money.has_an_old_tab or self._with_old_tab.value):
            return None
        alone = _("Tonight") if self._recap.is_tonight else _("That evening")
        labels = {False: alone, True: _("With the old tab")}
        return segments(labels, self._with_old_tab.value, self._choose)

    def _choose(self, with_old_tab: object) -> None:
        self._with_old_tab.choose(bool(with_old_tab))
        self._ticks.clear()

    def _title(self) -> str:
        count = len(self.debts)
        if self._recap.is_tonight and not self._with_old_tab.value:
            return ngettext("{n} payment settles tonight", "{n} payments settle tonight", count)
        return ngettext("{n} payment settles it", "{n} payments settle it", count)

    async def _pay(self, debts: Sequence[Debt]) -> None:
        if self._with_old_tab.value:
            await payments.tick_off_all(self._window.repository, debts)
        else:
            await settling.tick_off(self._window.repository, self._session, debts)

    async def _pay_all(self, shown: Sequence[Debt]) -> None:
        await self._pay(self.payable_here)
        self._ticks.mark(shown, self.payable_here)
