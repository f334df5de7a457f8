"""The first leaderboard of a large club: 3,000 sessions of 60 people against 300."""

import asyncio
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from sqlmodel import delete

from benchmarks.ratios import report
from companion.notation.reader import read_session
from companion.services.people import leaderboard
from companion.services.store import players, sessions, summaries
from companion.services.store.repository import Repository
from models.summaries import Checkpoint

SIZES = 3000, 300
PEOPLE = [f"Player{number}" for number in range(60)]


def main() -> None:
    print("The first leaderboard: 3,000 sessions against 300")
    large, small = asyncio.run(_measure())
    report("the first leaderboard", large, small, "ms", 12)


async def _measure() -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        clubs = [await _club(Path(folder) / str(size), size) for size in SIZES]
        rounds = [[await _from_nothing(club) for club in clubs] for _round in range(5)]
        for club in clubs:
            club.close()
    return [median(times) for times in zip(*rounds, strict=True)]


async def _club(folder: Path, size: int) -> Repository:
    repository = Repository(folder)
    async with repository.database.write() as db:
        for number in range(size):
            who = Random(number).sample(PEOPLE, 4)
            started = datetime(2016, 1, 1, 20) + timedelta(hours=8 * number)
            text = f"Game: All Fours\nPlayers: {', '.join(who)}\nDate: {started}\nresult 14-9"
            record = read_session(text.encode(), "benchmark").record
            people = [players.find_or_add(db, "", name) for name in who]
            sessions.add_session(db, record, people, "", record.copy())
    await summaries.refresh(repository)
    return repository


async def _from_nothing(repository: Repository) -> float:
    async with repository.database.write() as db:
        db.exec(delete(Checkpoint))
    began = time.perf_counter()
    await leaderboard.boards(repository)
    return 1000 * (time.perf_counter() - began)
