"""`chalk tab`."""

import shlex
import sys
from argparse import Namespace
from datetime import date

from companion.commands import terminal
from companion.commands.opening import chosen_groups, with_repository
from companion.services.money import doubles, paying, tab
from companion.services.store.repository import Repository
from companion.words.payments import awaiting_line, debt_line, paid_line, ticked_twice


def show(args: Namespace) -> int:
    return with_repository(args, _show, only_reading=not args.untick)


def as_json(debt: tab.Debt) -> dict[str, object]:
    payer, payee, (minor, currency) = debt
    return {"from": payer.name, "to": payee.name, "minor": minor, "currency": currency}


async def warn_of_doubles(repository: Repository) -> None:
    for double in await doubles.suspected(repository):
        if not double.are_alike:
            print("These two may be one payment, entered on two devices.", file=sys.stderr)
        for paid in double[1:] if double.are_alike else double:
            words = (ticked_twice if double.are_alike else paid_line)(
                paid.payer, paid.payee, paid.amount
            )
            print(words, f"To drop one: chalk tab --untick={shlex.quote(paid.id)}", file=sys.stderr)


def _say_what_is_left_out(left_out: tab.LeftOut) -> None:
    for row in left_out.unsound:
        print(f"Left out until it is mended: {row.evening} {row.game}", file=sys.stderr)
    for row in left_out.in_progress:
        print(f"A game in progress is not counted yet: {row.evening} {row.game}", file=sys.stderr)
    for row in left_out.awaiting:
        print(awaiting_line(date.fromisoformat(row.evening)), file=sys.stderr)


async def _show(repository: Repository, args: Namespace) -> int:
    if args.untick:
        await paying.untick(repository, args.untick)
    groups = chosen_groups(repository, args)
    rows = []
    lines = list[str]()
    for group, name in groups.items():
        debts = await tab.running_tab(repository, group)
        several = {"group": name} if len(groups) > 1 else {}
        rows += [as_json(debt) | several for debt in debts]
        lines += [
            " · ".join([*several.values(), debt_line(payer.name, payee.name, amount)])
            for payer, payee, amount in debts
        ]
        _say_what_is_left_out(tab.left_out(repository, group))
    if args.json:
        terminal.print_json(rows)
    else:
        print("\n".join(lines) or "Nobody owes anything.")
    await warn_of_doubles(repository)
    return 0
