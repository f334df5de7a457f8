"""`chalk import`."""

import asyncio
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from companion.commands import terminal
from companion.commands.opening import chosen_groups, with_repository
from companion.commands.tab import warn_of_doubles
from companion.paths import data_folder
from companion.problem import Problem
from companion.services.exchange import archives, reading, receiving
from companion.services.exchange.plan import Answers, Outcome, Question, Reply, Subject
from companion.services.exchange.reading import Delivery
from companion.services.files import backups
from companion.services.money.changes import tab_changes
from companion.services.store.repository import Repository
from companion.words.comparing import in_a_line

_HINTS = {Subject.MERGE: " To merge them, import it with --merge-players."}
_ONE_OR_TWO = (
    "It was left out. To add it, import it with --another-game. "
    "If it is the same game, --replace or --keep-mine counts that once."
)


def import_files(args: Namespace) -> int:
    if not args.restore:
        return with_repository(args, _import, only_reading=False)
    if len(args.files) > 1:
        raise Problem("Restore one backup at a time.")
    folder = data_folder(args.data)
    name = args.files[0]
    asyncio.run(backups.restore(folder, None, terminal.read(name), name))
    print(f"Restored {name}. What was there before is kept in {folder}.")
    return 0


async def _import(repository: Repository, args: Namespace) -> int:
    """Each question gets the answer that it assumes, and copies that clash are left out."""
    answers = Answers(
        group=next(iter(chosen_groups(repository, args))),
        group_is_chosen=args.group is not None,
        copies=Reply(args.copies) if args.copies else None,
        merges=args.merge_players,
        adds=args.another_game,
    )
    outcomes = Counter[Outcome]()
    said: list[str] = []
    refusals: list[str] = []
    balances = []
    for batch in reading.in_batches(_deliveries(args.files)):
        try:
            plan = await receiving.apply(repository, batch, answers)
        except backups.NotSaved as failure:
            first = next((source for one in batch for source in one.files), "")
            refusals.append(f"{failure}\nNothing was imported from {first} on.")
            break
        answers = replace(answers, brought=plan.brought)
        outcomes.update(plan.outcomes)
        balances += [plan.before, plan.after]
        refusals += plan.left_out
        for question in plan.questions:
            if question.topic is Subject.COPY:
                refusals.append(await _side_by_side(repository, batch, answers, question))
            elif question.topic is Subject.LOOKALIKE:
                refusals.append(f"{question.source}: {question.words}\n{_ONE_OR_TWO}")
            elif question.is_assumed and question.assumption:
                said.append(f"Assumed: {question.assumption}{_HINTS.get(question.topic, '')}")
        said += plan.notes
    for outcome, number in outcomes.items():
        print(f"{number} {outcome.value}")
    if balances:
        said += [f"The tab: {line}" for line in tab_changes(balances[0], balances[-1])]
    for line in dict.fromkeys(said):
        print(line)
    for refusal in refusals:
        print(refusal, file=sys.stderr)
    if outcomes:
        await warn_of_doubles(repository)
        try:
            await backups.back_up_if_due(repository)
        except backups.NotBackedUp as failure:
            print(failure, file=sys.stderr)
    return int(bool(refusals))


async def _side_by_side(
    repository: Repository, batch: list[Delivery], answers: Answers, question: Question
) -> str:
    columns = []
    titles = {Reply.MINE: "Here", Reply.THEIRS: "In the file"}
    for (reply, title), option in zip(titles.items(), question.options, strict=True):
        tab = await receiving.tab_if(repository, batch, answers, question, reply)
        columns.append([title, in_a_line(option.result), *option.lines, *tab])
    width = max(map(len, columns[0]))
    rows = (f"  {here:<{width}} | {there}" for here, there in zip_longest(*columns, fillvalue=""))
    refusal = (
        f"{question.source}: this session is here already but differs. Nothing was changed. "
        "Use --replace, --keep-mine or --keep-both."
    )
    return "\n".join([refusal, f"  {question.words}", *(row.rstrip() for row in rows)])


def _deliveries(names: list[str]) -> Iterator[Delivery]:
    files = [found for name in names for found in _files_at(name)]
    for done, name in enumerate(files, 1):
        try:
            if Path(name).is_dir():
                raise archives.holds_none(name)
            with terminal.opened(name) as file:
                yield from reading.read_files(file, name)
        except Problem as problem:
            yield reading.refused(problem)
        terminal.progress(done, len(files))


def _files_at(name: str) -> list[str]:
    """A folder stands for its text files, since a Windows shell expands no `*`."""
    inside = archives.sessions_under(Path(name)) if Path(name).is_dir() else []
    return list(map(str, inside)) or [name]
