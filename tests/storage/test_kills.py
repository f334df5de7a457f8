"""Kills a writing process at random moments. CHALK_KILLS sets how many times."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from companion.services.money import tab
from companion.services.store.groups import SAMPLE
from companion.services.store.repository import Repository
from companion.storage import upgrades

WRITER = """
import asyncio, sys
from pathlib import Path
from companion.services.people import history
from companion.services.money import tab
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


UPGRADER = """
import asyncio, sys
from pathlib import Path
from companion.services.money import tab
from companion.services.store.repository import Repository
from companion.storage import upgrades

upgrades.STEPS.insert(0, lambda db, step=upgrades.STEPS.pop(0): (print(flush=True), step(db)))
upgrades.schema()
asyncio.run(tab.running_tab(Repository(Path(sys.argv[1]))))
"""


def long_format_1(path):
    """The sample file, with enough redone taps that its upgrade takes a while."""
    path.write_bytes(Path(__file__).with_name("format-1.chalk").read_bytes())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        [last] = db.execute("SELECT max(number) FROM entry WHERE session_id = 1").fetchone()
        rows = [(last + n, "redo" if n % 2 else "undo", "2026-03-06") for n in range(1, 20_001)]
        db.executemany("INSERT INTO entry VALUES (1, ?, ?, ?, '', NULL, NULL)", rows)
    return path.read_bytes()


def test_a_kill_during_the_upgrade_leaves_either_format_whole(tmp_path):
    random, old, formats = Random(2), long_format_1(tmp_path / "old.db"), []
    for kill in range(max(3, int(os.environ.get("CHALK_KILLS", "0")) // 5)):
        (folder := tmp_path / str(kill)).mkdir()
        (folder / "chalk.db").write_bytes(old)
        with subprocess.Popen(
            [sys.executable, "-c", UPGRADER, folder], stdout=subprocess.PIPE
        ) as upgrader:
            upgrader.stdout.readline()
            time.sleep(random.uniform(0, 0.12) * bool(kill))
            upgrader.kill()
        with closing(sqlite3.connect(folder / "chalk.db")) as db:
            formats += db.execute("PRAGMA user_version").fetchone()
        with closing(Repository(folder)) as repository:
            debts = asyncio.run(tab.running_tab(repository, SAMPLE))
            assert sorted(debt.amount.minor for debt in debts) == [130, 410]
            assert repository.live_session(1).version > 20_000
        for file in (folder / "chalk.db", *folder.glob("backups/*.chalk")):
            upgrades.verify(file)
    print(f"{len(formats)} kills, {formats.count(1)} of them before the upgrade was committed")
    assert 1 in formats
