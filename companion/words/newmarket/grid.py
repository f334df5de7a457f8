"""A session of Newmarket with a column for each player's chips."""

from collections.abc import Iterator, Mapping, Sequence

from companion.rules.cards import Played
from companion.rules.events import Join, Leave
from companion.rules.newmarket.statistics import Sheet, before_sharing_out, changes
from companion.rules.newmarket.table import Table
from companion.rules.sheet import SheetDeal
from companion.words.grid import Grid, Mark, Row, initials
from companion.words.language import _
from companion.words.names import Names, card_faces, signed
from companion.words.newmarket.entries import entry_words
from companion.words.newmarket.rulings import ruling_title

MOST_NAMED = 5  # columns that have room for a name on a phone


def grid(game: Sheet, table: Table, names: Names) -> Grid:
    seats = sorted(table.net)
    full = [names[seat] for seat in seats]
    short = full if len(seats) <= MOST_NAMED else initials([[name] for name in full])
    head = [Mark(*names_and_seat) for names_and_seat in zip(short, full, seats, strict=True)]
    rows = [row for page in game for row in _rows(page, seats, names)]
    if len(rows) > 1:
        rows.append(_row("=", _("In all"), _cells(seats, table.net), [], names, seats))
    return Grid(head, rows)


def _rows(page: SheetDeal[Table], seats: list[int], names: Names) -> Iterator[Row]:
    """Sharing out the table is no part of the last deal, and so has a row of its own."""
    played = before_sharing_out(page)
    notes = [ruling_title(ruling, names) for ruling in page.rulings]
    notes += [entry_words(event, names) for event in page.events if isinstance(event, Join | Leave)]
    won = changes(page.start, played)
    if page.is_deal:
        deal = played.deal
        title = _("Deal {number}").format(number=deal.number)
        cells = _cells(seats, won, deal.won, deal.out)
        row = _row(str(deal.number), title, cells, notes, names, seats)
        yield row._replace(first=page.first, deal=deal.number)
    elif page.is_result or notes or any(won.values()):
        title = _("Result") if page.is_result else _("Between deals")
        row = _row("", title, _cells(seats, won), notes, names, seats)
        yield row._replace(note=" · ".join([title, *notes]), first=page.first)
    shares = changes(played, page.table)
    if any(shares.values()):
        title = _("What was left on the table, shared out")
        row = _row("", title, _cells(seats, shares), [], names, seats)
        yield row._replace(note=title)


def _cells(
    seats: list[int], chips: Mapping[int, int], won: Sequence[Played] = (), out: int | None = None
) -> list[list[Mark]]:
    def mark(seat: int) -> Mark:
        boodles = card_faces(card for winner, card in won if winner == seat)
        under = " ".join(filter(None, [boodles, _("out") if seat == out else ""]))
        figure = signed(chips[seat])
        return Mark(figure, f"{figure} {under}".strip(), trend=chips[seat], under=under)

    return [[mark(seat)] if seat in chips else [] for seat in seats]


def _row(
    label: str,
    title: str,
    cells: list[list[Mark]],
    notes: list[str],
    names: Names,
    seats: list[int],
) -> Row:
    each = (
        f"{names[seat]} {mark.plain}"
        for seat, cell in zip(seats, cells, strict=True)
        for mark in cell
    )
    return Row(label, cells, " · ".join(notes), ". ".join([title, ", ".join(each), *notes]))
