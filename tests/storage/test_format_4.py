"""From format 3: old payments get their purpose, and a kill leaves all whole."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.services.exchange import reading, receipts, receiving, sending
from companion.services.exchange.plan import Answers
from companion.services.people import groups, history
from companion.services.store.repository import Repository
from companion.storage import upgrades
from tests.helpers import owed, session
from tests.storage.test_format_3 import HERE, opened

RELEASE_3 = Path(__file__).parent.parent / "releases" / "3"

DIES = """
import os, sys
from companion.cli import main
from companion.services.money import old_payments
from companion.storage import format_4

{} = lambda *arguments: os._exit(9)
main(["evening", "--data", sys.argv[1]])
"""


@pytest.mark.parametrize(
    ("step", "version"),
    [("format_4._name_the_chips_sessions", 3), ("old_payments._chain_repeats", 4)],
)
def test_a_kill_half_way_changes_no_balance(tmp_path, chalk, step, version):
    (tmp_path / "chalk.db").write_bytes((RELEASE_3 / "chips.chalk").read_bytes())
    assert subprocess.run([sys.executable, "-c", DIES.format(step), tmp_path]).returncode == 9
    with closing(sqlite3.connect(tmp_path / "chalk.db")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (version,)
    then = json.loads((RELEASE_3 / "chips.json").read_text(encoding="utf-8"))
    chalk("evening", "--data", tmp_path)
    assert chalk("tab", "--data", tmp_path, "--json") == then["tab"]
    upgrades.verify(tmp_path / "chalk.db")


def test_the_upgrade_counts_again_only_what_may_have_a_false_hang(tmp_path):
    (tmp_path / "chalk.db").write_bytes((RELEASE_3 / "book.chalk").read_bytes())
    with closing(Repository(tmp_path)) as repository:
        assert repository.uncounted() == 3  # of 36


def test_a_jack_that_was_counted_as_hung_after_a_winning_kick_is_not(tmp_path, chalk):
    """Bo and Dan have two hangs in this book, of which one was called after the game was won."""
    book = Path(__file__).with_name("format-3-hangs.chalk")
    (tmp_path / "chalk.db").write_bytes(book.read_bytes())
    chalk("players", "--data", tmp_path)
    with closing(sqlite3.connect(tmp_path / "chalk.db")) as db:
        hung = db.execute("SELECT value FROM total WHERE figure = 'jacks_hung'").fetchall()
    assert hung == [(1,), (1,)]


@pytest.mark.parametrize(
    ("pounds", "states", "left"),
    [(5, ["on the tab", "paid"], 0), (6, ["on the tab", "on the tab"], 500)],
)
def test_an_old_payment_is_for_its_evening_unless_it_is_more_than_that(
    tmp_path, chalk, pounds, states, left
):
    paid = f"Paid: Bo, Anna, {pounds} GBP, 2026-03-13 23:00, p1"
    for day, more in (("06", ""), ("13", paid)):
        header = f"Date: 2026-03-{day} 20:00; Chip: 1 GBP; {more}"
        (tmp_path / f"{day}.txt").write_text(
            session("result Anna: +5, Bo: -5", "swedish", 2, header)
        )
    chalk("import", tmp_path)
    bills = [chalk("evening", f"2026-03-{day}", "--json") for day in ("06", "13")]
    assert ([bill["state"] for bill in bills], bills[1]["people"][0]["left"]) == (states, left)
    assert [debt["minor"] for debt in chalk("tab", "--json")] == [100 * (10 - pounds)]


async def test_what_format_3_had_received_is_no_news_and_can_be_taken_back(tmp_path):
    repository = opened(tmp_path, HERE / "format-3-received.chalk")
    assert await sending.news(repository, "") is None
    await receipts.take_back(repository, receipts.listed(repository)[0])
    [left] = await history.find(repository)
    assert (left.row.ended, await owed(repository)) == (False, [])


async def test_the_fourth_format_and_its_code_open_whole(tmp_path, other):
    repository = opened(tmp_path / "restored", HERE / "format-4.chalk")
    deliveries = reading.read_message((HERE / "format-4.txt").read_text())
    assert not (await receiving.apply(repository, deliveries, Answers())).has_news
    await receiving.apply(other, deliveries, Answers())
    for device in (repository, other):
        assert groups.names(device) == {"": "The Crown"}
        assert await owed(device) == [("Cia", "Anna", 100, "SEK")]
        latest, _last_week = await history.find(device)
        assert latest.names.sides == ["Anna & Cia", "Bo & Eva"]
