"""`chalk evening`."""

from argparse import Namespace
from typing import Any

from companion.commands import terminal
from companion.commands.opening import chosen_groups, with_repository
from companion.commands.tab import as_json, warn_of_doubles
from companion.problem import Problem
from companion.rules.bills import State
from companion.services.evenings import recap
from companion.services.evenings.recap import Recap
from companion.services.money import bills, wording
from companion.services.money.bills import Bill
from companion.services.store.repository import Repository
from companion.words.forms import day, signed_money
from companion.words.payments import balance_words


def show(args: Namespace) -> int:
    return with_repository(args, _show, only_reading=True)


async def _show(repository: Repository, args: Namespace) -> int:
    groups = chosen_groups(repository, args)
    found = [row for group in groups if (row := bills.session_on(repository, group, args.day))]
    if not found:
        raise Problem(
            f"Nothing was played on {args.day}." if args.day else "Nothing has been played."
        )
    latest = max(row.evening for row in found)
    row, *others = (row for row in found if row.evening == latest)
    if others:
        names = ", ".join(groups[one.group_id] for one in (row, *others))
        raise Problem(f"Several groups played on {latest}: {names}. Name one with --group.")
    evening = await recap.of_evening(repository, row.id)
    night = [bill for bill in evening.bills if bill.lines]
    if args.json:
        terminal.print_json(_as_json(latest, night))
    else:
        print("\n".join(_as_text(evening, night)))
    await warn_of_doubles(repository)
    return 0


def _as_json(evening: str, night: list[Bill]) -> dict[str, Any]:
    states = {bill.state for bill in night}
    people = [
        {
            "name": player.name,
            "currency": bill.currency,
            "won": bill.won.get(player.id, 0),
            "left": bill.own.get(player.id, 0),
        }
        for bill in night
        for player in bill.people
    ]
    return {
        "evening": evening,
        "state": next((state for state in State if state in states), State.PAID),
        "people": people,
        "payments": [as_json(debt) for bill in night for debt in bill.offered],
    }


def _as_text(evening: Recap, night: list[Bill]) -> list[str]:
    lines = [day(evening.day)]
    for bill in night:
        for player, won in bill.balances(bill.won):
            lines += ["", f"{player.name} {signed_money(won)}"]
            for line in evening.statements.get((player.id, bill.currency), []):
                what = " ".join(wording.line_words(player.name, line, dated=False))
                lines.append(f"  {what:<44}{signed_money(line.amount):>14}")
            words, figure = balance_words(
                player.name, won._replace(minor=bill.own.get(player.id, 0))
            )
            lines.append(f"  {words:<44}{figure:>14}".rstrip())
    return [*lines, "", *(wording.owing_lines(night) or ["Nothing was played for."])]
