"""Nothing, chips or money, and how much: the keys that set-up and Details share."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.marking import N_
from companion.notation.header import read_chip
from companion.notation.options import options_of
from companion.problem import Problem
from companion.rules.money import Money
from companion.services.play import stakes
from companion.services.play.stakes import PlayingFor
from companion.services.play.starting import Plan
from companion.ui.games import screens_for
from companion.ui.shell.window import Window
from companion.ui.widgets.amounts import amount_keys
from companion.ui.widgets.buttons import button, counter, option_line, quiet_button
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.folds import Folds
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import caption, column, note, panel
from companion.words.forms import decimal
from companion.words.language import _
from companion.words.stakes import round_money

_CHOICES = {
    PlayingFor.NOTHING: (N_("Nothing"), N_("The score is kept, and nobody owes anything.")),
    PlayingFor.CHIPS: (N_("Chips"), N_("They go on the tab, and can be given a value later.")),
    PlayingFor.MONEY: (N_("Money"), N_("Chalk works out who pays whom.")),
}
_CHIP = "chip"  # stands in for a wager's name, where the amount is what a chip is worth


class StakeChoices:
    """Edits the plan in place. Of its game's wagers, only those that are given can be changed."""

    def __init__(self, window: Window, folds: Folds, plan: Plan, wagers: Sequence[str]) -> None:
        self._plan = plan
        self._wagers = wagers
        self._wager_words = screens_for(plan.game).WAGERS
        self._currency = plan.chip.currency if plan.chip else window.device.currency
        self._usual = stakes.usual_amounts(self._currency, on_a_game=bool(self._wager_words))
        self._typed = folds.draft(Typed)  # holds the fields that are open

    def controls(self) -> list[ft.Control]:
        now = stakes.playing_for(self._plan, self._wagers)
        lines = [
            option_line(_(name), _(line), partial(self._choose, choice), chosen=choice is now)
            for choice, (name, line) in _CHOICES.items()
        ]
        return [column(lines, 6), *self._amounts(now)]

    def read_typed(self) -> None:
        """Takes any amount that is still in its field."""
        for name, words in list(self._typed.items()):
            if not words.strip():
                continue
            amount = read_chip(words, self._currency)
            if amount is None:
                raise Problem(_("Type an amount of money above nothing, or tap one."))
            self._put(name, amount)
        self._typed.clear()

    def _choose(self, choice: PlayingFor) -> None:
        self._typed.clear()
        stakes.choose(self._plan, self._wagers, choice, self._usual[1])

    def _amounts(self, choice: PlayingFor) -> list[ft.Control]:
        if choice is PlayingFor.NOTHING:
            return []
        if choice is PlayingFor.MONEY and not self._wagers:
            title = _("A chip is worth")
            return [caption(title), panel(self._money(_CHIP, title))]
        controls: list[ft.Control] = []
        for name in self._wagers:
            title, line = map(_, self._wager_words[name])
            amount = self._money(name, title) if choice is PlayingFor.MONEY else self._chips(name)
            controls += [caption(title), panel(amount, note(line))]
        return controls

    def _chips(self, wager: str) -> ft.Control:
        label = _(options_of(self._plan.game)[wager].label)
        number = int(self._plan.options[wager])
        least = 0 if self._can_go_without(wager) else 1
        return counter(label, number, partial(self._plan.set, wager), least)

    def _money(self, name: str, title: str) -> ft.Control:
        chip = self._plan.chip or Money(0, self._currency)
        now = chip if name == _CHIP else chip.times(int(self._plan.options[name]))
        labels = {amount: round_money(amount) for amount in self._usual}
        if self._can_go_without(name):
            labels = {Money(0, self._currency): _("None"), **labels}
        keys = amount_keys(title, labels, now, partial(self._put, name))
        return column([keys, self._another_amount(name, title, None if now in labels else now)])

    def _another_amount(self, name: str, title: str, unusual: Money | None) -> ft.Control:
        """A key that opens a field. It shows the amount, where no other key does."""
        if name in self._typed:
            label = _("Amount, such as {figure} or 2 EUR").format(figure=decimal("1.50"))
            entry = field(label, self._typed, name, self.read_typed)
            entry.autofocus = True
            return entry
        open_field = partial(self._typed.update, {name: ""})
        if unusual:
            label = round_money(unusual)
            spoken = _("{label}, chosen").format(label=f"{title}: {label}")
            return button(label, open_field, palette().chosen, spoken)
        label = _("Another amount or currency")
        return quiet_button(label, open_field, f"{title}: {label}")

    def _can_go_without(self, wager: str) -> bool:
        """Something must stay on the game, or nobody would owe what was chosen."""
        return any(other != wager for other in stakes.staked(self._plan.options, self._wagers))

    def _put(self, name: str, amount: Money) -> None:
        if name == _CHIP:
            self._plan.chip = amount
        else:
            stakes.put_money_on(self._plan, self._wagers, name, amount)
        self._typed.pop(name, None)
