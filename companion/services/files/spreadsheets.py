"""CSV that Excel opens correctly, and in which no name is ever a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from companion.rules.money import Money
from companion.services.money.payments import listed
from companion.services.people import history
from companion.services.store import sessions
from companion.services.store.groups import SAMPLE
from companion.services.store.repository import Repository
from companion.words.forms import decimal
from companion.words.language import language

Cell = str | int | Money | None


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte-order mark, and with semicolons where decimals take a comma."""
    text = io.StringIO()
    separator = ";" if language() == "sv" else ","
    for row in rows:
        # Another country's Excel splits at its own separator, and a formula could start there.
        splits = any(isinstance(cell, str) and re.search("[,;]", cell) for cell in row)
        writer = csv.writer(
            text, delimiter=separator, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL
        )
        writer.writerow(map(_cell, row))
    return text.getvalue().encode("utf-8-sig")


async def results(repository: Repository) -> bytes:
    columns = "evening game rules place player deals games_won chips amount currency session"
    rows: list[Sequence[Cell]] = [[*columns.split(), "for_fun", "note"]]
    for row, names, result in await history.find(repository, most=None):
        if row.spare or row.unsound or row.group_id == SAMPLE:
            continue
        chip = None if row.for_fun else sessions.chip_of(row)
        session = row.evening, row.game, row.preset, row.place
        about = f"id-{row.identity}", "yes" if row.for_fun else "no", row.note
        for seat, net in result.net:
            games = result.games_won_by(seat)
            worth = net, chip and chip.times(net), chip.currency if chip else None
            rows.append([*session, names.player(seat), result.deals, games, *worth, *about])
    return as_csv(rows)


def payments(repository: Repository) -> bytes:
    rows: list[Sequence[Cell]] = [["date", "from", "to", "amount", "currency", "status"]]
    of_the_sample = {made.paid.id for made in listed(repository, SAMPLE, most=None)}
    for paid, _session in listed(repository, most=None):
        if paid.id in of_the_sample:
            continue
        amount = paid.amount, paid.amount.currency or "chips"
        status = "unticked" if paid.undone else "carried over" if paid.balancing else "paid"
        rows.append([f"{paid.at:%Y-%m-%d %H:%M}", paid.payer, paid.payee, *amount, status])
    return as_csv(rows)


def _cell(cell: Cell) -> str | int | None:
    if isinstance(cell, Money):
        return decimal(cell.figure)
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell
