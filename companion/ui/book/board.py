"""Lines of a leaderboard, for Home and for Players."""

from collections.abc import Mapping, Sequence

import flet as ft

from companion.services.people.leaderboard import Line
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import row_button
from companion.ui.widgets.people import badge, colours_for, form_dots
from companion.ui.widgets.surface import capped, current, palette
from companion.ui.widgets.text import column, text
from companion.words.language import _
from companion.words.names import chips, score_line
from companion.words.standing import percent

_GAMES, _SHARE, _RATING = 64, 42, 46  # widths


def board_rows(
    window: Window, lines: Sequence[Line], everybody: Sequence[Line]
) -> list[ft.Control]:
    colours = colours_for(player.id for line in everybody for player in line.people)
    return [_row(window, line, colours) for line in lines]


def board_head(title: str = "") -> ft.Control:
    names = (_("Games"), _GAMES), (_("Won"), _SHARE), (_("Rating"), _RATING)
    cells = [
        _cell(name, width, 12, palette().soft) for name, width in names[0 if _roomy() else 2 :]
    ]
    label = text(
        title.upper(), capped(13), palette().soft, bold=True, lines=1, expand=True, spoken=title
    )
    row = ft.Row(
        [label, ft.Semantics(content=ft.Row(cells, spacing=4), exclude_semantics=True)], spacing=4
    )
    return ft.Container(row, padding=ft.Padding(6, 6, 6, 2))


def _row(window: Window, line: Line, colours: Mapping[str, int]) -> ft.Control:
    tally, first = line.tally, line.people[0]
    games, share = score_line([tally.won, tally.lost]), percent(tally.share)
    won = f"{'+' if tally.chips > 0 else '−'}{chips(abs(tally.chips))}" if tally.chips else ""
    small = [] if _roomy() else list(filter(None, [games, share, won]))
    small += [_("Retired")] if first.retired else []
    under = ft.Row(
        [
            form_dots(tally.form, colours[first.id]),
            text(" · ".join(small), capped(12), palette().soft),
        ],
        spacing=6,
        wrap=True,
        run_spacing=0,
    )
    who = column(
        [
            text(line.name, capped(17, 1.4), bold=True, lines=2),
            under if tally.form or small else None,
        ],
        3,
    )
    who.expand = True
    rank = text(str(line.rank or ""), capped(24, 1), palette().soft, font=theme.CHALK, centre=True)
    rank.width = 24
    cells: list[ft.Control] = [rank] if line.rank else []
    if len(line.people) == 1:
        cells.append(ft.Container(badge(first.name, colours[first.id]), margin=ft.Margin(right=4)))
    cells.append(who)
    if _roomy():
        record = [_cell(games, _GAMES, 15, palette().ink)]
        record += [_cell(won, _GAMES, 11, palette().soft)] if won else []
        cells += [ft.Column(record, spacing=1, tight=True), _cell(share, _SHARE, 15, palette().ink)]
    cells.append(
        _cell(str(tally.rating) if line.rank else "–", _RATING, 18, palette().ink, bold=True)
    )
    facts = [
        f"{line.rank}. {line.name}" if line.rank else line.name,
        _("Won {won} and lost {lost}").format(won=tally.won, lost=tally.lost),
        *([_("Rating {rating}").format(rating=tally.rating)] if line.rank else []),
        *([won] if tally.chips else []),
    ]
    return row_button(
        ft.Row(cells, spacing=4), ". ".join(facts), window.going(routes.Player(first.id))
    )


def _cell(words: str, width: float, size: float, colour: str, *, bold: bool = False) -> ft.Control:
    shown = text(words, capped(size, 1), colour, bold=bold, lines=1)
    return ft.Container(shown, width=width, alignment=ft.Alignment.CENTER_RIGHT)


def _roomy() -> bool:
    return current.get().width / current.get().text_scale >= 360
