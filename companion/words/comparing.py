"""Two results of one session: each as a slate shows it, and what differs between them."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.table import Table
from companion.words.games import words_for
from companion.words.language import _
from companion.words.lines import Placing
from companion.words.names import Names


class Scoreline(NamedTuple):
    """One result, to be set beside another."""

    figure: str | Sequence[Placing]  # "14–12", or a row for each player
    caption: str
    notes: Sequence[str] = ()  # such as the games won


def standing_of(table: Table, names: Names) -> Scoreline:
    words, names = words_for(names.game), names.at(table.sitting)
    return Scoreline(
        words.slate_figure(table, names),
        words.slate_caption(table, names),
        words.slate_notes(table, names),
    )


def in_a_line(standing: Scoreline) -> str:
    """For the terminal, and for reading aloud."""
    figure = standing.figure
    if not isinstance(figure, str):
        figure = ", ".join(f"{placing.name} {placing.figure}" for placing in figure)
    return " · ".join([figure, standing.caption, *standing.notes])


def in_short(standing: Scoreline) -> str:
    return in_a_line(standing._replace(caption="", notes=())).removesuffix(" · ")


def main_change(before: Sequence[Table], after: Sequence[Table], names: Names) -> str:
    """What matters most. Each is a table that both share, then the table after each later deal."""
    if before[-1].ended and not after[-1].ended:
        otherwise = _("The session would be open again")
    elif after[-1].ended and not before[-1].ended:
        otherwise = _("The session would be over")
    else:
        otherwise = _("The result stays the same")
    return words_for(names.game).main_change(before, after, names) or otherwise


def other_changes(before: Sequence[Table], after: Sequence[Table], names: Names) -> list[str]:
    """What the two slates do not show, such as an earlier game that ends differently."""
    return words_for(names.game).other_changes(before, after, names)
