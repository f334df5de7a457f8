"""The top of the table screen: the slate of All Fours, and Newmarket's boodle cards."""

import flet as ft

from companion.rules.all_fours import table as all_fours
from companion.rules.newmarket import table as newmarket
from companion.rules.table import Table
from companion.ui.play.panels.newmarket import boodle_keys
from companion.ui.play.panels.pad import PanelContext
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Keypad
from companion.ui.widgets.surface import capped
from companion.ui.widgets.text import chalked, slate, text
from companion.words.language import _, ngettext

MARKS = 14


class Slate:
    """The score."""

    def __init__(self, sides: int, height: float) -> None:
        colours, self._low = theme.SIDES[:sides], height < 96
        size = capped(16 if sides == 2 and not self._low else 14, 1.1)
        numerals = min(40, 80 / sides) if self._low else min(height - 54, 200 / sides + 30)
        small = capped(15 if sides == 2 and not self._low else 11, 1)
        self._names = [text("", size, c, bold=True, lines=1, centre=True) for c in colours]
        self._scores = [chalked("", numerals) for _colour in colours]
        lines = 2 if self._low and sides > 2 else 1
        self._under = [text("", small, colour, lines=lines, centre=True) for colour in colours]
        self._between = "\n" if lines > 1 else " · "
        row = ft.Row(list(map(self._side, self._names, self._scores, self._under)), spacing=8)
        if self._low and sides == 2:  # the scores meet in the middle, each beside its own name
            assert isinstance(row.controls[0], ft.Row)
            row.controls[0].controls.reverse()
            row.spacing = 18
        board = slate(ft.Semantics(content=row, live_region=True, container=True), 4)
        board.height, board.margin = height, ft.Margin(2, 0, 2, 0)
        self.control: ft.Control = board

    def _side(self, name: ft.Text, score: ft.Text, under: ft.Text) -> ft.Control:
        stacked = ft.Column(
            [name, under] if self._low else [name, score, under],
            spacing=0,
            expand=True,
            alignment=ft.MainAxisAlignment.SPACE_AROUND,
            horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        )
        return ft.Row([score, stacked], spacing=2, expand=True) if self._low else stacked

    def show(self, pad: PanelContext, table: Table) -> None:
        assert isinstance(table, all_fours.Table)
        deal, standing = table.deal, table.standing
        next_game = pad.picks.win_seen == pad.scorer.version
        score = standing.going_on().score if next_game else standing.score
        by_cards = (deal.by_piles or deal.tricks) and not next_game and not table.adjusted
        totals, tricks = (deal.game_totals(), deal.tricks_won()) if by_cards else ((), None)
        for side, name in enumerate(pad.names.sides):
            spoken = f"{name}: {score[side]}."
            _write(self._scores[side], str(score[side]), spoken)
            _write(self._names[side], name, "")
            if totals:
                under = _("Game {total}").format(total=totals[side])
                if tricks:
                    under += self._between + ngettext("{n} trick", "{n} tricks", tricks[side])
                _write(self._under[side], under, under)
            else:
                marks = min(deal.rules.target, MARKS)
                made = min(marks, score[side] * marks // deal.rules.target)
                tally = "▮" * made + "▯" * (marks - made)
                _write(self._under[side], tally, "")


class Boodles:
    """The boodle cards."""

    def __init__(self, width: float, height: float) -> None:
        self.keypad, self._height = Keypad(width), height
        self.control: ft.Control = self.keypad.control

    def show(self, pad: PanelContext, table: Table) -> None:
        assert isinstance(table, newmarket.Table)
        keys = boodle_keys(pad, table, min(46, self._height * 0.38))
        self.keypad.show([keys], self._height)


def _write(label: ft.Text, shown: str, spoken: str) -> None:
    label.value, label.semantics_label = shown, spoken
