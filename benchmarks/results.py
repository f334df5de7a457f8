"""Loading a competition's results from a file, for 64 teams and for 20."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.ratios import report
from companion.rules.league.draws import round_robin
from companion.services.league import founding
from companion.services.store.repository import Repository

HEADING = "round,team_a,bullseyes_a,hang_jacks_a,team_b,bullseyes_b,hang_jacks_b"


async def milliseconds_a_result(teams: int) -> float:
    rows = [
        f"{number},Team {first},17,2,Team {second},{number % 17},1"
        for number, pairings in enumerate(round_robin(teams), 1)
        for first, second in pairings
    ]
    with tempfile.TemporaryDirectory() as folder:
        repository = Repository(Path(folder))
        began = time.perf_counter()
        await founding.found_from_file(repository, "\n".join([HEADING, *rows]).encode(), "Cup")
        seconds = time.perf_counter() - began
        repository.close()
    return seconds * 1000 / len(rows)


def main() -> None:
    print("A results file: 2,016 results against 190")
    rounds = [[asyncio.run(milliseconds_a_result(teams)) for teams in (64, 20)] for _ in range(5)]
    large, small = map(median, zip(*rounds, strict=True))
    report("loading, for each result", large, small, "ms", 1.25)
