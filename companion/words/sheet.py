"""A session's sheet in words, for the terminal, the screen and the printed page alike."""

from companion.rules.events import Event, NewDeal
from companion.rules.money import ONE_CHIP, Money
from companion.rules.session import transfers
from companion.rules.sheet import SheetDeal
from companion.rules.table import Table
from companion.words.games import words_for
from companion.words.language import _
from companion.words.lines import Line
from companion.words.names import Names, card_face
from companion.words.payments import debt_line
from companion.words.rulings import ruling_line


def heading(page: SheetDeal[Table], names: Names) -> str:
    if page.is_result:
        return _("Result")
    if not page.is_deal:
        return _("Between deals")
    return entry_in_place(page.events[0], page.table, names)


def lines(page: SheetDeal[Table], names: Names) -> list[Line]:
    """What happened in a deal, and then its rulings."""
    names = names.at(page.table.sitting)
    told = words_for(names.game).lines(page, names)
    return told + [Line(ruling_line(ruling, names)) for ruling in page.rulings]


def standing(table: Table, names: Names) -> str:
    """The score, or everyone's chips, in one line."""
    return words_for(names.game).standing(table, names)


def outcome(table: Table, names: Names) -> list[str]:
    """How the session stands, or how it ended."""
    return words_for(names.game).outcome(table, names)


def entry_words(event: Event, names: Names) -> str:
    return words_for(names.game).entry_words(event, names)


def entry_in_place(event: Event, table: Table, names: Names) -> str:
    """With what only the table after it can tell: who dealt, or whose card it was."""
    names = names.at(table.sitting)
    if isinstance(event, NewDeal):
        deal = table.deal
        return _("Deal {number} · {name} deals").format(number=deal.number, name=names[deal.dealer])
    rounds = table.deal.rounds
    if rounds and not event.seats and getattr(event, "cards", ()) == (rounds[-1][-1].card,):
        seat, card = rounds[-1][-1]
        return _("{name} played {cards}").format(name=names[seat], cards=card_face(card))
    return entry_words(event, names)


def plain(line: Line, names: Names) -> str:
    """A line for where there is no colour to show the side."""
    return (
        line.text if line.side is None else f"{line.points} {names.side(line.side)} · {line.text}"
    )


def payment_lines(table: Table, names: Names, chip: Money | None) -> list[str]:
    """For a file that is scored by itself. A stored session's come from the ledger."""
    return [
        debt_line(names.player(payer), names.player(payee), (chip or ONE_CHIP).times(amount))
        for payer, payee, amount in transfers(table)
    ]
