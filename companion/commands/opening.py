"""Opens the scores for a command."""

import asyncio
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Coroutine

from companion.paths import data_folder
from companion.problem import Problem
from companion.services.files import backups
from companion.services.people import groups
from companion.services.store import summaries
from companion.services.store.repository import Repository

Work = Callable[[Repository, Namespace], Coroutine[None, None, int]]


def with_repository(args: Namespace, work: Work, *, only_reading: bool) -> int:
    folder = data_folder(args.data)
    try:
        with backups.checked(folder, only_reading=only_reading) as repository:
            return asyncio.run(_after_counting(work, repository, args))
    except backups.Unusable as problem:
        if backup := backups.last_good(folder):
            offer = f'To go back to the last good backup: chalk import --restore "{backup.path}"'
            raise Problem(f"{problem}\n{offer}") from None
        raise


async def _after_counting(work: Work, repository: Repository, args: Namespace) -> int:
    """An upgrade may have left every session to be counted again."""
    total, told = repository.uncounted(), time.monotonic()
    async for left in summaries.counting(repository):
        if time.monotonic() - told > 2:
            print(f"Counting the history: {total - left} of {total}", file=sys.stderr)
            told = time.monotonic()
    return await work(repository, args)


def chosen_groups(repository: Repository, args: Namespace) -> dict[str, str]:
    """The names, by identity, of the group that `--group` names or else of all."""
    names = groups.names(repository)
    if args.group is None:
        return names
    chosen = groups.called(repository, args.group)
    return {chosen: names[chosen]}
