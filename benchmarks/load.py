"""League night on loopback: 12 tables at a tap a second with 40 watchers, against one and one."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.ratios import p95, peak_memory, report
from companion.notation import options
from companion.rules.table import Game
from companion.services.league import founding, links, running
from companion.services.league.links import Role
from companion.services.play import habits, presets
from companion.services.play.habits import Habits, Way
from companion.services.store.repository import Repository
from tests.browser.driver import Server
from tests.web.wire import Window, dial

SECONDS = 60


async def play(window: Any, sides: list[str], watchers: list[Any], start: float) -> list[float]:
    """Each tap's time to each watcher. A tap that never shows is a timeout, and ends the run."""

    async def shown(watcher: Any, since: float) -> float:
        await asyncio.wait_for(watcher.recv(), 5)
        return (time.perf_counter() - since) * 1000

    random, delays = Random(sides[0]), list[float]()
    await asyncio.gather(window.hears("Give a point"), *(watcher.recv() for watcher in watchers))
    calls = cycle(["High", "Low", "Jack", "Game"])
    for second in range(SECONDS):
        await asyncio.sleep(start + second + random.uniform(0, 0.3) - time.perf_counter())
        await window.settled()
        began = time.perf_counter()
        await window.tap(f"{next(calls)} to {random.choice(sides)}")
        delays += await asyncio.gather(*(shown(watcher, began) for watcher in watchers))
    return delays


async def night(tables: int, watchers: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        repository = Repository(Path(scratch, "data"))
        # No game is won, so that every tap is on the Quick pad.
        rules = {**options.presets(Game.ALL_FOURS)["trinidad"], "target": "999"}
        preset = await presets.save(repository, Game.ALL_FOURS, "Endless", rules)
        form = founding.Format(tables=tables, target=1000, preset=preset)
        await founding.found(repository, "Load", founding.read_teams("Kites\nHawks"), form)
        sessions = [await running.open_table(repository, 1, 1, n + 1) for n in range(tables)]
        for session in sessions:
            await habits.remember(repository, repository.live_session(session), Habits(Way.QUICK))
        server = Server(repository.database.folder, "--lan")

        async def join(role: Role, target: int) -> Any:
            token = (await links.grant(repository, role, target)).token
            return await stack.enter_async_context(
                dial(server.port, f"/link/{token}/ws", max_queue=None)
            )

        try:
            async with AsyncExitStack() as stack:
                if tables > 1:
                    await join(Role.BOARD, 1)
                games, start = [], time.perf_counter() + 4
                for place, session in enumerate(sessions):
                    window = await Window(await join(Role.SCORER, session)).open()
                    own = [
                        await join(Role.WATCHER, session) for _ in range(place, watchers, tables)
                    ]
                    phase = Random(place).random()
                    games.append(
                        play(
                            window, repository.live_session(session).names.sides, own, start + phase
                        )
                    )
                delays = [delay for table in await asyncio.gather(*games) for delay in table]
            stored = sum(repository.live_session(session).version for session in sessions)
            print(f"  {tables * SECONDS} taps made, {stored} stored, {len(delays)} updates seen")
            assert (stored, len(delays)) == (tables * SECONDS, watchers * SECONDS)
            return p95(delays), peak_memory(server.process.pid)
        finally:
            server.kill()
            repository.close()


def main() -> None:
    print("Load: 12 tables, 40 watchers and a board, against one table and one watcher")
    alone, _memory = asyncio.run(night(1, 1))
    busy, memory = asyncio.run(night(12, 40))
    report("tap to watcher, 95th percentile", busy, alone, "ms", 3)
    report("server memory, against its limit", memory, 500, "MB", 1)
