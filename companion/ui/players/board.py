"""Lines of a leaderboard, for Home and for Players."""

from collections.abc import Callable, Container, Sequence
from functools import partial

import flet as ft

from companion.services.people.leaderboard import BoardLine, Column
from companion.services.people.tallies import Board
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import row_button
from companion.ui.widgets.people import form_dots
from companion.ui.widgets.surface import capped, current, palette
from companion.ui.widgets.text import column, small_capitals, text
from companion.words.language import _, ngettext
from companion.words.names import chips, score_line, signed
from companion.words.standing import percent

_WIDTHS = {Column.RECORD: 60, Column.SHARE: 52, Column.CHIPS: 48, Column.RATING: 50}


def board_rows(window: Window, lines: Sequence[BoardLine], colours: Colours) -> list[ft.Control]:
    return [_row(window, line, colours, _shown(line.board, lines)) for line in lines]


def board_name(board: Board) -> str:
    return _("Pairs") if board is Board.PAIRS else board.value


def column_names(board: Board) -> dict[Column, str]:
    """Of the figures, from left to right."""
    if board.by_places:
        return {Column.RECORD: _("Ahead"), Column.CHIPS: _("Chips"), Column.RATING: _("Rating")}
    return {Column.RECORD: _("Games"), Column.SHARE: _("Won"), Column.RATING: _("Rating")}


def _shown(board: Board, lines: Sequence[BoardLine]) -> dict[Column, str]:
    """A rating says nothing until somebody is ranked."""
    is_rated = any(line.rank for line in lines)
    names = column_names(board).items()
    return {which: name for which, name in names if is_rated or which is not Column.RATING}


def board_head(board: Board, title: str, lines: Sequence[BoardLine]) -> ft.Control:
    cells = [
        _cell(name, _WIDTHS[which], 12, palette().soft)
        for which, name in _shown(board, lines).items()
        if _roomy() or which is Column.RATING
    ]
    label = small_capitals(title, palette().soft)
    label.expand = True
    names = ft.Semantics(content=ft.Row(cells, spacing=4), exclude_semantics=True)
    return ft.Container(ft.Row([label, names], spacing=4), padding=ft.Padding(6, 6, 6, 2))


def sorting_head(
    board: Board, lines: Sequence[BoardLine], chosen: Column, sort: Callable[[Column], object]
) -> ft.Control:
    """Each column's name is a key that sorts by it."""
    keys: list[ft.Control] = []
    for which, name in {Column.NAME: _("Name"), **_shown(board, lines)}.items():
        spoken = _("Sort by {column}").format(column=name)
        label = text(name, capped(12, 1.2), palette().soft, lines=1)
        if which is chosen:
            spoken = _("{label}, chosen").format(label=spoken)
            label = text(f"{name}▾", capped(12, 1.2), bold=True, lines=1)
        side = ft.Alignment.CENTER_LEFT if which is Column.NAME else ft.Alignment.CENTER_RIGHT
        key = row_button(ft.Container(label, alignment=side), spoken, partial(sort, which), 0)
        key.height = theme.KEY
        if which is Column.NAME or not _roomy():
            key.expand = True
        else:
            key.width = _WIDTHS[which] + 4
        keys.append(key)
    return ft.Container(ft.Row(keys, spacing=0), padding=ft.Padding(6, 0, 6, 0))


def _row(window: Window, line: BoardLine, colours: Colours, shown: Container[Column]) -> ft.Control:
    first = line.people[0]
    figures = _figures(line)
    cells: list[ft.Control] = []
    if line.rank:
        rank = text(str(line.rank), capped(19, 1), palette().soft, bold=True, centre=True)
        rank.width = 24
        cells.append(rank)
    if len(line.people) == 1:
        cells.append(ft.Container(colours.badge(first.name), margin=ft.Margin(right=4)))
    rating = figures.pop(Column.RATING)
    cells.append(_who(line, colours, [] if _roomy() else list(figures.values())))
    if _roomy():
        cells += [_cell(said, _WIDTHS[which], 15, palette().ink) for which, said in figures.items()]
    if Column.RATING in shown:
        cells.append(_cell(rating, _WIDTHS[Column.RATING], 18, palette().ink, bold=True))
    return row_button(
        ft.Row(cells, spacing=4), _spoken(line), window.going(routes.Player(first.id))
    )


def _figures(line: BoardLine) -> dict[Column, str]:
    figures = {
        Column.RECORD: score_line(line.record),
        Column.SHARE: percent(line.share),
        Column.CHIPS: signed(line.tally.chips),
        Column.RATING: str(line.tally.rating) if line.rank else "–",
    }
    return {which: figures[which] for which in column_names(line.board)}


def _who(line: BoardLine, colours: Colours, small: list[str]) -> ft.Control:
    first = line.people[0]
    small += [_("Retired")] if first.retired else []
    under = [form_dots(line.tally.form, colours[first.name])]
    if line.risen:
        move = f"{'▲' if line.risen > 0 else '▼'}{abs(line.risen)}"
        under.append(text(move, capped(12), palette().trend(line.risen), bold=True))
    under.append(text(" · ".join(small), capped(12), palette().soft))
    below = ft.Row(under, spacing=6, wrap=True, run_spacing=0)
    name = text(line.name, capped(17, 1.4), bold=True)
    who = column([name, below if line.tally.form or small else None], 3)
    who.expand = True
    return who


def _spoken(line: BoardLine) -> str:
    tally = line.tally
    record = _("Won {won} and lost {lost}")
    if line.board.by_places:
        record = _("Ahead of {won} and behind {lost}")
    facts = [
        f"{line.rank}. {line.name}" if line.rank else line.name,
        record.format(won=line.record[0], lost=line.record[1]),
    ]
    if line.rank:
        facts.append(_("Rating {rating}").format(rating=tally.rating))
    if tally.chips and Column.CHIPS in column_names(line.board):
        facts.append(f"{'+' if tally.chips > 0 else '−'}{chips(abs(tally.chips))}")
    if line.risen > 0:
        facts.append(ngettext("Up {n} place", "Up {n} places", line.risen))
    if line.risen < 0:
        facts.append(ngettext("Down {n} place", "Down {n} places", -line.risen))
    return ". ".join(facts)


def _cell(words: str, width: float, size: float, colour: str, *, bold: bool = False) -> ft.Control:
    shown = text(words, capped(size, 1), colour, bold=bold, lines=1)
    return ft.Container(shown, width=width, alignment=ft.Alignment.CENTER_RIGHT)


def _roomy() -> bool:
    return current.get().width / current.get().text_scale >= 360
