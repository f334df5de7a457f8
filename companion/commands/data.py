"""`chalk import`, `export` and `history`."""

import asyncio
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from companion.commands import terminal
from companion.notation.text import MAX_BYTES
from companion.problem import Problem
from companion.services.exchange import archives, backups, exporting, spreadsheets
from companion.services.exchange.importing import Changed, IfChanged, Outcome, import_file
from companion.services.people import history
from companion.services.store.repository import Repository
from companion.words.results import result_line


def import_files(args: Namespace) -> int:
    if not args.restore:
        return _with_repository(args, _import)
    if len(args.files) > 1:
        raise Problem("Restore one backup at a time.")
    folder, name = backups.data_folder(args.data), args.files[0]
    asyncio.run(backups.restore(folder, None, terminal.read(name), name))
    print(f"Restored {name}. What was there before is kept in {folder}.")
    return 0


def export(args: Namespace) -> int:
    return _with_repository(args, _export)


def list_history(args: Namespace) -> int:
    return _with_repository(args, _history)


def _with_repository(
    args: Namespace, work: Callable[[Repository, Namespace], Awaitable[int]]
) -> int:
    async def run() -> int:
        repository = backups.checked(folder)
        try:
            return await work(repository, args)
        finally:
            repository.close()

    folder = backups.data_folder(args.data)
    try:
        return asyncio.run(run())
    except backups.Unusable as problem:
        if backup := backups.last_good(folder):
            offer = f'To go back to the last good backup: chalk import --restore "{backup.path}"'
            raise Problem(f"{problem}\n{offer}") from None
        raise


async def _import(repository: Repository, args: Namespace) -> int:
    changed = IfChanged.KEEP_BOTH if args.keep_both else IfChanged.REFUSE
    changed = IfChanged.REPLACE if args.replace else changed
    outcomes, problems = Counter[Outcome](), list[Problem]()
    files = [found for name in args.files for found in _files_at(name)]
    for done, name in enumerate(files, 1):
        try:
            whole = terminal.read(name, -1 if name.lower().endswith(".zip") else MAX_BYTES + 1)
            for source, data in archives.unpacked(whole, name):
                try:
                    outcomes[await import_file(repository, data, source, changed)] += 1
                except Problem as problem:
                    problems.append(problem)
        except Problem as problem:
            problems.append(problem)
        terminal.progress(done, len(files))
    for outcome, number in outcomes.items():
        print(f"{number} {outcome.value}")
    for found in problems:
        hint = " Use --replace or --keep-both." if isinstance(found, Changed) else ""
        print(f"{found}{hint}", file=sys.stderr)
    if outcomes:
        await backups.back_up_if_due(repository)
    return int(bool(problems))


def _files_at(name: str) -> list[str]:
    """A folder stands for its text files, since a Windows shell expands no `*`."""
    inside = sorted(map(str, Path(name).glob("*.txt"))) if Path(name).is_dir() else []
    return inside or [name]


async def _export(repository: Repository, args: Namespace) -> int:
    try:
        args.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(f"{args.folder}: cannot be made a folder: {error.strerror}") from None
    if args.backup:
        name, data = backups.backup_file(repository)
        terminal.write(args.folder / name, data)
        print(f"Wrote {args.folder / name}")
    elif args.csv:
        terminal.write(args.folder / "results.csv", await spreadsheets.results(repository))
        terminal.write(args.folder / "payments.csv", spreadsheets.payments(repository))
        print(f"Wrote results.csv and payments.csv in {args.folder}")
    else:
        total = exporting.session_count(repository)
        for done, (name, text) in enumerate(exporting.all_files(repository), 1):
            terminal.write(args.folder / name, text.encode())
            if done <= total:
                terminal.progress(done, total)
        print(f"Sessions written to {args.folder}: {total}")
    return 0


async def _history(repository: Repository, args: Namespace) -> int:
    found = await history.find(repository, " ".join(args.words), most=None)
    if args.json:
        terminal.print_json([history.as_json(listed) for listed in found])
    elif not found:
        print("No sessions.")
    else:
        for row, names, result in found:
            outcome = result_line(result, names)
            print(" · ".join(filter(None, [row.evening, row.game, row.place, outcome])))
    return 0
