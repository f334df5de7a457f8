"""Sending and receiving one evening, in a book of 500 sessions and in one of 5,000."""

import asyncio
import io
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from benchmarks.ratios import report
from benchmarks.scale import SIZES, session_text
from companion.services.exchange import reading, receipts, receiving, sending
from companion.services.exchange.plan import Answers
from companion.services.money import paying, tab
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository

ROUNDS = 15


async def book(folder: Path, numbers: Iterable[int]) -> Repository:
    """With its tab ticked off after every fifty sessions, and all of it sent."""
    repository = Repository(folder)
    files = (io.BytesIO(session_text(number).encode()) for number in numbers)
    deliveries = (delivery for file in files for delivery in reading.read_files(file, "session"))
    for batch in reading.in_batches(deliveries):
        await receiving.apply(repository, batch, Answers())
        while debts := await tab.running_tab(repository):
            await paying.tick_off(repository, debts[:1])
        if outgoing := await sending.news(repository, FIRST):
            await sending.mark_sent(repository, outgoing)
    return repository


async def one_round(repository: Repository, code: str) -> dict[str, float]:
    times = [time.perf_counter()]
    await receiving.plan(repository, reading.read_message(code), Answers())
    times.append(time.perf_counter())
    plan = await receiving.apply(
        repository, reading.read_message(code), Answers(), with_receipt=True
    )
    times.append(time.perf_counter())
    await sending.evening(repository, plan.sessions[0][0].row.id)
    times.append(time.perf_counter())
    await sending.news(repository, FIRST)
    times.append(time.perf_counter())
    await receipts.take_back(repository, receipts.listed(repository)[0])
    times.append(time.perf_counter())
    steps = "the preview", "receiving", "sending an evening", "finding what is new", "taking back"
    return {step: (times[place + 1] - times[place]) * 1000 for place, step in enumerate(steps)}


async def measure(scratch: Path) -> None:
    sender = await book(scratch / "sender", [SIZES[1] + 10])
    code = (await sending.evening(sender, 1)).code
    books = [await book(scratch / str(size), range(size)) for size in SIZES]
    samples = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    for _round in range(ROUNDS):
        for place, repository in enumerate(books):
            for step, taken in (await one_round(repository, code)).items():
                samples[step][place].append(taken)
    for step, (few, many) in samples.items():
        report(step, median(many), median(few), "ms", 1.5)


def main() -> None:
    print(f"Between phones: {SIZES[1]} sessions against {SIZES[0]}")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
