"""A session's sheet in words, for the terminal, the screen and the printed page alike."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.calls import first_missing, known
from companion.rules.money import ONE_CHIP, Money
from companion.rules.newmarket import table as newmarket
from companion.rules.newmarket.chips import MoveReason
from companion.rules.newmarket.events import Join, Lay, Leave, Out, Swap
from companion.rules.session import SheetDeal, Table, transfers
from companion.words.entries import entry_words
from companion.words.forms import money
from companion.words.language import _
from companion.words.names import Names, chips, listed, point_name, score_line, signed
from companion.words.reasons import award_reason, move_lines, unscored
from companion.words.rulings import ruling_line


class Line(NamedTuple):
    text: str
    side: int | None = None  # who scored
    points: str = ""


def heading(page: SheetDeal, names: Names) -> str:
    if not page.is_deal:
        return _("Between deals")
    deal = page.table.deal
    return _("Deal {number} · {name} deals").format(number=deal.number, name=names[deal.dealer])


def lines(page: SheetDeal, names: Names) -> list[Line]:
    table = page.table
    if isinstance(table, all_fours.Table):
        found = [
            Line(award_reason(award, table.deal, names), award.side, signed(award.points))
            for award in table.awards
        ]
        found += [Line(text) for text in (*unscored(table, names), pending(table)) if text]
    else:
        found = [Line(text) for text in _as_it_happened(page, names)]
    return found + [Line(ruling_line(ruling, names)) for ruling in page.rulings]


def plain(line: Line, names: Names) -> str:
    return (
        line.text if line.side is None else f"{line.points} {names.side(line.side)} · {line.text}"
    )


def pending(table: all_fours.Table) -> str:
    """Calls that wait for an earlier point."""
    missing = first_missing(table.deal)
    if table.between_deals or missing is None:
        return ""
    counted = {award.finding.point for award in table.awards if award.finding}
    calls = known(table.deal).values()
    waiting = [point_name(c.point) for c in calls if c.side is not None and c.point not in counted]
    if not waiting:
        return ""
    words = _("{points}: pending until {missing} is known")
    return words.format(points=listed(waiting), missing=point_name(missing))


def standing(table: Table, names: Names) -> str:
    if isinstance(table, all_fours.Table):
        return score_line(table.standing.score)
    return ", ".join(f"{names[seat]} {signed(net)}" for seat, net in table.net.items())


def at_a_glance(table: Table, names: Names) -> list[tuple[str, int]]:
    """Each side's score, or each player's stack."""
    if isinstance(table, all_fours.Table):
        return list(zip(names.sides, table.standing.score, strict=True))
    return [(names[seat], stack) for seat, stack in table.stacks.items()]


def outcome(table: Table, names: Names) -> list[str]:
    if not isinstance(table, all_fours.Table):
        on_table = _("Still on the table: {chips}").format(chips=chips(table.on_table))
        return [standing(table, names), *([on_table] if table.on_table else [])]
    found = [
        _("Games: {sides}").format(sides=_by_side(table.standing.games_won, names)),
        _("Score: {sides}").format(sides=_by_side(table.standing.score, names)),
    ]
    if table.match_winner is not None:
        found.append(_("Match won by {side}").format(side=names.side(table.match_winner)))
    return found


def payment_lines(table: Table, names: Names, chip: Money | None) -> list[str]:
    return [
        payment_line(
            names[payer], names[payee], money_and_chips((chip or ONE_CHIP).times(amount), chip)
        )
        for payer, payee, amount in transfers(table)
    ]


def payment_line(payer: str, payee: str, amount: str) -> str:
    return _("{payer} pays {payee} {amount}").format(payer=payer, payee=payee, amount=amount)


def money_and_chips(amount: Money, chip: Money | None) -> str:
    if chip is None or amount.minor % chip.minor:
        return money(amount)
    return f"{money(amount)} ({chips(amount.minor // chip.minor)})"


def _as_it_happened(page: SheetDeal, names: Names) -> Iterator[str]:
    assert isinstance(page.table, newmarket.Table)
    deal = page.table.deal
    lays = [place for place, event in enumerate(page.events) if isinstance(event, Lay)]
    for place, (event, moves) in enumerate(zip(page.events, page.moves, strict=True)):
        yield from move_lines((move for move in moves if move.why is MoveReason.BOODLE), names)
        if isinstance(event, Swap | Out | Join | Leave):
            yield entry_words(event, names)
        elif [place] == lays[-1:] and deal.out is not None and not deal.by_result:
            yield entry_words(Out(deal.out), names)
        yield from move_lines((move for move in moves if move.why is not MoveReason.BOODLE), names)


def _by_side(figures: tuple[int, ...], names: Names) -> str:
    return ", ".join(f"{side} {figure}" for side, figure in zip(names.sides, figures, strict=True))
