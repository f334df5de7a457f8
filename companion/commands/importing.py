"""`chalk import`."""

import asyncio
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from companion.commands import terminal
from companion.commands.opening import chosen_groups, with_repository
from companion.commands.tab import warn_of_doubles
from companion.paths import data_folder
from companion.problem import Problem
from companion.services.exchange import archives, backups
from companion.services.exchange.importing import import_file
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.store.repository import Repository


def import_files(args: Namespace) -> int:
    if not args.restore:
        return with_repository(args, _import, only_reading=False)
    if len(args.files) > 1:
        raise Problem("Restore one backup at a time.")
    folder, name = data_folder(args.data), args.files[0]
    asyncio.run(backups.restore(folder, None, terminal.read(name), name))
    print(f"Restored {name}. What was there before is kept in {folder}.")
    return 0


async def _import(repository: Repository, args: Namespace) -> int:
    changed, group = IfChanged[args.if_changed], next(iter(chosen_groups(repository, args)))
    outcomes, refusals = Counter[Outcome](), list[str]()  # an exception would hold on to its file
    files = [found for name in args.files for found in _files_at(name)]
    for done, name in enumerate(files, 1):
        try:
            for source, data in _texts_in(name):
                try:
                    outcomes[await import_file(repository, data, source, changed, group)] += 1
                except Changed as problem:
                    refusals.append(_question(problem))
                except Problem as problem:
                    refusals.append(str(problem))
        except Problem as problem:
            refusals.append(str(problem))
        terminal.progress(done, len(files))
    for outcome, number in outcomes.items():
        print(f"{number} {outcome.value}")
    for refusal in refusals:
        print(refusal, file=sys.stderr)
    if outcomes:
        await warn_of_doubles(repository)
        await backups.back_up_if_due(repository)
    return int(bool(refusals))


def _question(changed: Changed) -> str:
    """The two copies side by side."""
    here, there = changed.here, changed.there
    rows = [
        ("Here", "In the file"),
        *zip_longest(here.facts, there.facts, fillvalue=""),
        *zip_longest(here.entries, there.entries, fillvalue=""),
    ]
    width = max(len(left) for left, _right in rows)
    columns = (f"  {left:<{width}} | {right}".rstrip() for left, right in rows)
    return "\n".join([f"{changed} Use --replace, --keep-mine or --keep-both.", *columns])


def _files_at(name: str) -> list[str]:
    """A folder stands for its text files, since a Windows shell expands no `*`."""
    inside = archives.sessions_under(Path(name)) if Path(name).is_dir() else []
    return list(map(str, inside)) or [name]


def _texts_in(name: str) -> Iterator[tuple[str, bytes]]:
    if Path(name).is_dir():
        raise archives.holds_none(name)
    with terminal.opened(name) as file:
        yield from archives.unpacked(file, name)
