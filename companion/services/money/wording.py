"""A bill and a statement in words, for the screens and the command alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.money.bills import Bill
from companion.services.money.statements import Line, OfAGame, OfAnEvening, OfAPayment
from companion.services.money.tab import Debt
from companion.words.forms import money, short_day, signed_money
from companion.words.language import _
from companion.words.names import chips, listed, score_line
from companion.words.payments import awaiting_line, debt_line


def debt_lines(debts: Iterable[Debt]) -> list[str]:
    return [debt_line(payer.name, payee.name, amount) for payer, payee, amount in debts]


def in_short(bills: Sequence[Bill]) -> str:
    """Says how an evening stands, or nothing where there was no money."""
    theirs = {state: [b for b in bills if b.lines and b.state is state] for state in State}
    said = [_("{amount} to pay").format(amount=_in_all(theirs[State.OPEN]))] * bool(
        theirs[State.OPEN]
    )
    said += [went_on_the_tab(theirs[State.ON_THE_TAB])] * bool(theirs[State.ON_THE_TAB])
    if said or not theirs[State.PAID]:
        return " · ".join(said)
    return _("All paid") if any(bill.has_payments for bill in bills) else _("All square")


def went_on_the_tab(bills: Sequence[Bill]) -> str:
    amount = _in_all(bills)
    return _("{amount} went on the tab").format(amount=amount) if amount else _("On the tab")


def who_and_how_much(bill: Bill) -> str:
    left = (one for one in bill.balances(bill.own) if one.balance.minor)
    return ", ".join(f"{player.name} {signed_money(balance)}" for player, balance in left)


def owing_lines(bills: Sequence[Bill]) -> list[str]:
    """Says what is left after an evening, for a sheet and for every copy of that."""
    lines = []
    for bill in (bill for bill in bills if bill.lines):
        if bill.state is State.ON_THE_TAB:
            lines.append(": ".join(filter(None, [went_on_the_tab([bill]), who_and_how_much(bill)])))
        if bill.state is State.ON_THE_TAB and bill.offered:
            lines.append(_("With the old tab") + ":")
        lines += [*debt_lines(bill.offered), *remarks(bill)]
    return lines or list(filter(None, [in_short(bills)]))


def remarks(bill: Bill) -> list[str]:
    if bill.awaits_its_payment:
        return [awaiting_line(date.fromisoformat(bill.evening[0].evening))]
    asked = {debt.payer.id: debt.payer for debt in bill.offered if bill.state is State.OPEN}
    credits = ((player, bill.credit_from_before(player)) for player in asked.values())
    words = _("{name} is owed {amount} from before, which is on the tab.")
    return [
        words.format(name=who.name, amount=money(credit)) for who, credit in credits if credit.minor
    ]


def line_words(name: str, line: Line, *, dated: bool) -> tuple[str, str]:
    """Returns what a line of this player's statement is of, and a little more about it."""
    match line:
        case OfAGame():
            return _which_games(line), _how_it_went(line)
        case OfAnEvening(_amount, row, is_open):
            how = _("still to pay") if is_open else _("went on the tab")
            return short_day(date.fromisoformat(row.evening)), _("deleted") if row.deleted else how
        case OfAPayment():
            what = _payment_words(name, line)
            if dated:
                return short_day(line.made.paid.at.date()), what
            return what[0].upper() + what[1:], ""


def chips_words(won: int) -> str:
    return (_("{chips} up") if won > 0 else _("{chips} down")).format(chips=chips(abs(won)))


def _in_all(bills: Iterable[Bill]) -> str:
    sums = Counter[str]()
    for minor, currency in (bill.unpaid for bill in bills):
        sums[currency] += minor
    amounts = [money(Money(minor, currency)) for currency, minor in sums.items() if minor]
    return listed(amounts) if amounts else ""


def _which_games(line: OfAGame) -> str:
    result = line.listed.result
    theirs = [game for game in range(len(result.games)) if line.seat in result.lineup(game)]
    if not theirs:
        return line.listed.row.game
    first, last = (line.games_before + game + 1 for game in (theirs[0], theirs[-1]))
    if first == last:
        return _("Game {number}").format(number=first)
    return _("Games {games}").format(games=score_line([first, last]))


def _how_it_went(line: OfAGame) -> str:
    result = line.listed.result
    if not result.score:
        return chips_words(dict(result.net)[line.seat])
    games = result.games_of(line.seat)
    won = sum(side == winner for side, winner, _score in games)
    if len(games) != 1:
        record = _("won {won} and lost {lost}").format(won=won, lost=len(games) - won)
        return record if games else _("side stakes")
    [(side, _winner, score)] = games
    ours_first = score_line([*score[side:], *score[:side]])
    return (_("won {score}") if won else _("lost {score}")).format(score=ours_first)


def _payment_words(name: str, line: OfAPayment) -> str:
    paid = line.made.paid
    other = paid.payee if paid.payer == name else paid.payer
    if line.is_share:
        words = _("the game in progress, settled with {name}")
    elif paid.balancing:
        words = _("carried over, with {name}")
    elif name not in (paid.payer, paid.payee):  # chips that passed through, and now have a value
        words = _("paid in chips by {name}")
    else:
        words = _("paid {name}") if paid.payer == name else _("paid by {name}")
    return words.format(name=other)
