"""`chalk tab`."""

import shlex
import sys
from argparse import Namespace

from companion.commands import terminal
from companion.commands.opening import with_repository
from companion.services.money import balances, doubles, payments, tab
from companion.services.store.repository import Repository
from companion.words.payments import debt_line, ticked_twice


def show(args: Namespace) -> int:
    return with_repository(args, _show, only_reading=not args.untick)


async def warn_of_doubles(repository: Repository) -> None:
    for _first, paid in await doubles.suspected(repository):
        offer = f"To drop one: chalk tab --untick={shlex.quote(paid.id)}"
        print(ticked_twice(paid.payer, paid.payee, paid.amount), offer, file=sys.stderr)


async def _show(repository: Repository, args: Namespace) -> int:
    if args.untick:
        await payments.untick(repository, args.untick)
    debts = await tab.running_tab(repository)
    if args.json:
        terminal.print_json(
            [
                {"from": payer.name, "to": payee.name, "minor": minor, "currency": currency}
                for payer, payee, (minor, currency) in debts
            ]
        )
    else:
        lines = [debt_line(payer.name, payee.name, amount) for payer, payee, amount in debts]
        print("\n".join(lines) or "Nobody owes anything.")
    await warn_of_doubles(repository)
    for row in balances.left_out(repository):
        print(f"Left out until it is mended: {row.evening} {row.game}", file=sys.stderr)
    return 0
