"""Looking back at Newmarket: the chart, and a deal run by run."""

from collections.abc import Sequence

from companion.rules.newmarket.table import Table
from companion.ui.table.game import Chart
from companion.words.language import _
from companion.words.names import Names, card_face


def chart(tables: Sequence[Table], names: Names) -> Chart:
    """Each player's stack."""
    lines: dict[str, list[tuple[int, int]]] = {}
    for table in tables:
        for seat, net in table.net.items():
            lines.setdefault(names[seat], []).append(
                (table.deal.number, table.deal.rules.chips + net)
            )
    return Chart(_("The stacks, deal by deal"), {name: [line] for name, line in lines.items()})


def round_words(table: Table, step: int, names: Names) -> list[str]:
    """A title for one run, and the boodles won in it."""
    deal = table.deal
    won = [
        _("{name} won {cards}").format(name=names[seat], cards=card_face(card))
        for seat, card in deal.runs[step]
        if card in deal.rules.boodle
    ]
    return [_("Run {number} of {count}").format(number=step + 1, count=len(deal.runs)), *won]
