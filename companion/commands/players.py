"""`chalk players`."""

from argparse import Namespace
from typing import Any

from companion.commands import terminal
from companion.commands.opening import chosen_groups, with_repository
from companion.services.people import leaderboard
from companion.services.people.leaderboard import BoardLine
from companion.services.people.tallies import Board
from companion.services.store.repository import Repository


def show(args: Namespace) -> int:
    return with_repository(args, _show, only_reading=True)


async def _show(repository: Repository, args: Namespace) -> int:
    rows = list[dict[str, Any]]()
    groups = chosen_groups(repository, args)
    for group, name in groups.items():
        boards = await leaderboard.boards(repository, group)
        newmarket = {line.name: line for line in boards[Board.NEWMARKET]}
        rows += [
            {
                "name": line.name,
                "group": name,
                **_figures(line),
                "newmarket": _figures(newmarket[line.name]),
            }
            for line in boards[Board.ALL_FOURS]
        ]
        if not args.json:
            for board, lines in boards.items():
                _print(f"{name} · {board}" if len(groups) > 1 else board, lines)
    if args.json:
        terminal.print_json(rows)
    elif not rows:
        print("No players.")
    return 0


def _figures(line: BoardLine) -> dict[str, Any]:
    tally = line.tally
    return {
        "rank": line.rank,
        "rating": tally.rating if line.rank else None,
        "played": tally.played,
        "won": tally.won,
        "lost": tally.lost,
        "ahead": tally.ahead,
        "behind": tally.behind,
        "chips": tally.chips,
    }


def _print(title: str, lines: list[BoardLine]) -> None:
    lines = [line for line in lines if line.tally.played]
    if lines:
        width = max(len(title), *(len(line.name) + 4 for line in lines))
        record = " Ahead Behind" if lines[0].board.by_places else "   Won   Lost"
        print(f"{title:<{width}}  Rating{record}  Chips")
        for line in lines:
            tally = line.tally
            name = f"{line.rank or '':>2}  {line.name}"
            rating = tally.rating if line.rank else ""
            better, worse = line.record
            print(f"{name:<{width}}  {rating:>6} {better:>5} {worse:>6} {tally.chips:>6}")
        print()
