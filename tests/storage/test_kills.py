"""Kills a writing process at random moments. CHALK_KILLS sets how many times."""

import os
import subprocess
import sys
import time
from random import Random

from companion.services.club import Club
from companion.storage import upgrades

WRITER = """
import asyncio, sys
from pathlib import Path
from companion.services import history
from companion.services.club import Club
from companion.storage import backups
from tests.helpers import sit, tap

async def main():
    club = Club(Path(sys.argv[1]))
    sitting = await sit(club)
    print(sitting.id, flush=True)
    while True:
        for entry in ("deal + turn 6H", "high Bo + low Anna", "game Bo"):
            await tap(sitting, entry)
            print(sitting.number, flush=True)
        if sitting.number % 30 == 0:
            await history.find(club)
        if sitting.number % 90 == 0:
            backups.make(club.database.path, "auto")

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
        club = Club(folder)
        assert club.sitting(session).number in (last, last + 1)
        club.close()
        for file in (folder / "chalk.db", *folder.glob("backups/*.chalk")):
            upgrades.verify(file)
        acknowledged += last
    print(f"{kills} kills, {acknowledged} acknowledged taps, none lost")
    assert acknowledged
