"""Kills a writing process at random moments. CHALK_KILLS sets how many times."""

import os
import subprocess
import sys
import time
from random import Random

from companion.services.store.repository import Repository
from companion.storage import upgrades

WRITER = """
import asyncio, sys
from pathlib import Path
from companion.services.people import history
from companion.services.store.repository import Repository
from companion.storage import backups
from tests.helpers import sit, tap

async def main():
    repository = Repository(Path(sys.argv[1]))
    live = await sit(repository)
    print(live.id, flush=True)
    while True:
        for entry in ("deal + turn 6H", "high Bo + low Anna", "game Bo"):
            await tap(live, entry)
            print(live.version, flush=True)
        if live.version % 30 == 0:
            await history.find(repository)
        if live.version % 90 == 0:
            backups.make(repository.database.path, "auto")

asyncio.run(main())
"""


def test_every_acknowledged_tap_survives_and_the_file_is_sound(tmp_path):
    random, acknowledged = Random(500), 0
    for kill in range(kills := int(os.environ.get("CHALK_KILLS", "6"))):
        folder = tmp_path / str(kill // 20)
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, folder], stdout=subprocess.PIPE
        ) as writer:
            session = int(writer.stdout.readline())
            time.sleep(random.uniform(0, 0.25))
            writer.kill()
            last = int((writer.stdout.read().split() or [0])[-1])
        repository = Repository(folder)
        assert repository.live_session(session).version in (last, last + 1)
        repository.close()
        for file in (folder / "chalk.db", *folder.glob("backups/*.chalk")):
            upgrades.verify(file)
        acknowledged += last
    print(f"{kills} kills, {acknowledged} acknowledged taps, none lost")
    assert acknowledged
