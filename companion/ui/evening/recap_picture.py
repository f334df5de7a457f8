"""A whole evening as one slate, which is as tall as there is to tell."""

import flet as ft

from companion.rules.bills import State
from companion.services.evenings.recap import Recap
from companion.services.money import wording
from companion.ui.play.colours import Colours
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Face, Plate, still_picture
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering, width_of
from companion.ui.widgets.slate_picture import framed
from companion.words.evening import evening_name, figures_table
from companion.words.forms import money
from companion.words.language import _
from companion.words.names import listed

_MARGIN = 18


class _Slate:
    """Faces that are laid from the top down."""

    def __init__(self, width: float) -> None:
        self.faces: list[tuple[Box, Face]] = []
        self.width = width
        self.bottom: float = _MARGIN - 4

    def row(self, height: float) -> Box:
        self.bottom += height
        return Box(_MARGIN, self.bottom - height, self.width - 2 * _MARGIN, height)

    def write(self, box: Box, *lines: Lettering, align: int = -1) -> None:
        self.faces.append((box, Plate(lines, align=align, padding=0)))

    def pair(self, left: Lettering, right: Lettering, height: float = 26) -> Box:
        """Returns the room that is left after the first."""
        box = self.row(height)
        figure = min(width_of(right.text, right.size) + 6, box.width / 2)
        name = min(width_of(left.text, left.size) + 6, box.width - figure)
        self.write(box._replace(width=name), left)
        self.write(box.place(figure, height, across=1), right, align=1)
        return box._replace(x=box.x + name, width=box.width - name - figure)

    def rule(self) -> None:
        line = self.row(11).inset(0, 5)
        self.faces.append((line, Plate((), theme.SLATE_RULE, radius=0)))


def recap_picture(recap: Recap, colours: Colours, width: float) -> ft.Stack:
    slate = _Slate(width)
    _head(slate, recap, colours)
    for game in recap.games:
        who, what, figure, _seat = game.headline
        name = Lettering(who, 15, theme.SIDES[colours[game.player]])
        rest = slate.pair(name, Lettering(figure, 17, theme.CHALK_WHITE))
        is_room = width_of(what, 11) <= rest.width
        slate.write(rest if is_room else slate.row(18), _plain(what, 13, theme.CHALK_DUST))
    _people(slate, recap, colours)
    _payments(slate, recap)
    whole = Box(0, 0, width, round(slate.bottom + _MARGIN - 4))
    return still_picture([(whole, framed()), *slate.faces], whole)


def _head(slate: _Slate, recap: Recap, colours: Colours) -> None:
    when, mark = slate.row(46).columns([5, 2])
    place = [_plain(recap.place, 14, theme.CHALK_DUST)] if recap.place else []
    slate.write(when, Lettering(evening_name(recap.day), 19, theme.CHALK_WHITE), *place)
    slate.write(mark, Lettering("Chalk", 32, theme.CHALK_WHITE, theme.CHALK), align=1)
    if recap.best:
        first = recap.best[0]
        colour = theme.SIDES[colours[first.name]]
        slate.write(slate.row(22), Lettering(recap.honour.upper(), 12, theme.CHALK_DUST))
        who = Lettering(listed([one.name for one in recap.best]), 34, colour, theme.CHALK)
        slate.pair(who, Lettering(first.money, 22, theme.DARK.up), 38)
    slate.rule()


def _people(slate: _Slate, recap: Recap, colours: Colours) -> None:
    head, *rows = figures_table([(one.name, one.night, one.money) for one in recap.people])
    if len(head) < 2:
        return
    has_money = any(one.won for one in recap.people)
    shares = [6, *[3] * (len(head) - 2), 5 if has_money else 3]
    slate.rule()
    for title, box in zip(head[1:], slate.row(18).columns(shares)[1:], strict=True):
        slate.write(box, _plain(title, 12, theme.CHALK_DUST), align=1)
    for one, (name, *figures) in zip(recap.people, rows, strict=True):
        first, *boxes = slate.row(25).columns(shares)
        slate.write(first, Lettering(name, 15, theme.SIDES[colours[name]]))
        for figure, box in zip(figures, boxes, strict=True):
            is_money = has_money and box is boxes[-1] and one.trend
            ink = theme.DARK.trend(one.trend) if is_money else theme.CHALK_WHITE
            slate.write(box, Lettering(figure or " ", 15, ink), align=1)


def _payments(slate: _Slate, recap: Recap) -> None:
    state = wording.in_short(recap.bills)
    if not state:
        return
    slate.rule()
    is_on_the_tab = any(bill.lines and bill.state is State.ON_THE_TAB for bill in recap.bills)
    titles = [state] * (is_on_the_tab or not recap.debts)
    titles += [_("With the old tab") if is_on_the_tab else _("Still to pay")] * bool(recap.debts)
    for title in titles:
        slate.write(slate.row(20), Lettering(title.upper(), 12, theme.CHALK_DUST))
    for payer, payee, amount in recap.debts:
        who = _("{payer} pays {payee}").format(payer=payer.name, payee=payee.name)
        slate.pair(_plain(who, 15), Lettering(money(amount), 15, theme.CHALK_WHITE), 24)


def _plain(words: str, size: float, colour: str = theme.CHALK_WHITE) -> Lettering:
    return Lettering(words, size, colour, theme.BODY)
