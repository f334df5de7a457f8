"""The `chalk` command. Each command imports what it needs, so `score` loads no Flet or SQLModel."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path

from companion.problem import Problem

Arguments = argparse.Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a Windows pipe is not
    args = _parser().parse_args(arguments)
    module, function = args.run.split(":")
    try:
        command: Callable[[Arguments], int | None] = getattr(import_module(module), function)
        status = command(args) or 0
        sys.stdout.flush()
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write a day like 2026-03-06") from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chalk",
        description="Keeps score at All Fours and Newmarket. With no command, opens the app.",
    )
    data_help = "where the scores are kept (default: CHALK_DATA, or the folder for app data)"
    parser.add_argument("--data", metavar="FOLDER", help=data_help)
    parser.set_defaults(run="companion.commands.app:open_app")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, does: str, *, data: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does.capitalize() + ".")
        sub.set_defaults(run=f"companion.commands.{run}")
        if data:
            sub.add_argument("--data", metavar="FOLDER", default=argparse.SUPPRESS, help=data_help)
        return sub

    serve = command("serve", "app:serve", "serve the app and print its address")
    serve.add_argument("--port", type=_port, metavar="N", help="default: 8014, or any free one")
    serve.add_argument("--lan", action="store_true", help="let devices with a link in")

    score = command(
        "score", "score:score", "score a file, with the reason for every point", data=False
    )
    review = command("review", "score:review", "tell the story of each game in a file", data=False)
    for sub in (score, review):
        sub.add_argument("file", metavar="FILE", help="a session, or - for standard input")
        sub.add_argument("--json", action="store_true", help="print JSON")

    store = command("import", "importing:import_files", "store sessions, or restore a backup")
    store.add_argument(
        "files", nargs="+", metavar="FILE", help="sessions, a zip of them, or a code"
    )
    how = store.add_mutually_exclusive_group()
    for flag, choice, does in (
        ("--replace", "theirs", "where two copies differ, use the file's"),
        ("--keep-mine", "mine", "keep the one that is here"),
        ("--keep-both", "both", "keep that, and the file's as a copy that does not count"),
    ):
        how.add_argument(flag, dest="copies", action="store_const", const=choice, help=does)
    how.add_argument("--restore", action="store_true", help="replace everything with a backup")
    store.add_argument(
        "--another-game", action="store_true", help="add a session that is like one that is here"
    )
    store.add_argument(
        "--merge-players",
        action="store_true",
        help="merge players whom the other device has merged",
    )

    export = command("export", "data:export", "write every session as one text file")
    export.add_argument("folder", metavar="FOLDER", type=Path)
    what = export.add_mutually_exclusive_group()
    what.add_argument("--csv", action="store_true", help="results and payments instead")
    what.add_argument("--backup", action="store_true", help="a whole backup instead")

    share = command("share", "data:share", "print sessions as one code, which import reads")
    share.add_argument("ids", nargs="+", metavar="ID", help="as `history --json` gives it")

    history = command("history", "data:list_history", "list sessions, newest first")
    history.add_argument("words", nargs="*", metavar="WORD", help="player, place, game or date")
    history.add_argument("--json", action="store_true", help="print JSON")

    tab = command("tab", "tab:show", "the fewest payments that clear the tab")
    tab.add_argument("--json", action="store_true", help="print JSON")
    tab.add_argument(
        "--untick", metavar="ID", help="first take back the payment with this identity"
    )

    evening = command("evening", "evening:show", "an evening's bill, and who pays whom")
    evening.add_argument(
        "day", nargs="?", type=_day, metavar="DAY", help="such as 2026-03-06 (default: the latest)"
    )
    evening.add_argument("--json", action="store_true", help="print JSON")

    players = command("players", "players:show", "the leaderboard")
    players.add_argument("--json", action="store_true", help="print JSON")
    for sub in (store, history, tab, evening, players):
        sub.add_argument("--group", metavar="NAME", help="one group, for somebody who has several")

    table = command(
        "standings", "standings:show", "a league table from a CSV of results", data=False
    )
    table.add_argument("file", metavar="FILE", help="the results, or - for standard input")
    table.add_argument("--json", action="store_true", help="print JSON")
    table.add_argument("--order", default="", metavar="LIST", help="tie-breaks to put first")
    table.add_argument("--race-to", metavar="N", help="the bullseyes that won a match, or none")

    read = command("read", "read:read", "name the cards in photos", data=False)
    read.add_argument("photos", nargs="+", metavar="PHOTO", help="or - for standard input")
    read.add_argument("--json", action="store_true", help="print JSON")

    site = command("site", "site:site", "build the phone-only web app as static files", data=False)
    site.add_argument("folder", metavar="FOLDER", type=Path)
    return parser
