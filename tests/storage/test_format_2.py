"""Logs as format 1 wrote them, with lines of several cards, undos and corrections."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.services.people import history, profiles
from companion.services.play.last_entry import last_entry
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository

FORMAT_1 = Path(__file__).with_name("format-1.chalk")


def with_log(folder, game, rows):
    """The sample file, with these rows a minute apart in place of one session's."""
    (folder / "chalk.db").write_bytes(FORMAT_1.read_bytes())
    with closing(sqlite3.connect(folder / "chalk.db")) as db, db:
        [session] = db.execute("SELECT min(id) FROM session WHERE game = ?", [game]).fetchone()
        db.execute("DELETE FROM entry WHERE session_id = ?", [session])
        for number, (kind, lines, first) in enumerate(rows, 1):
            made = f"1970-01-01T00:{number:02}:00+00:00"
            db.execute(
                "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, NULL)",
                [session, number, kind, made, lines, first],
            )
        if game == "Newmarket":
            db.execute("INSERT INTO player VALUES ('evva', 'Evva', 'evva', 0, NULL, 0)")
            db.execute("INSERT INTO seat VALUES (?, 4, 'evva', 0)", [session])
    return Repository(folder), session


async def test_undo_and_a_correction_reach_the_same_places_and_keep_their_times(tmp_path):
    rows = [
        ("import", "deal\nturn 8H\ntook 1:\ntrick 0: AH 2H\ntook 1: TS KS", None),
        ("undo", "", None),
        ("tap", "took 1: 3H 9H", None),
        ("tap", "held 0: AH", None),
        ("correction", "took 1: 3H 9H\nheld 0: 2H", 4),
    ]
    repository, session = with_log(tmp_path, "All Fours", rows)
    live = repository.live_session(session)
    assert [pile.cards for pile in live.table.deal.piles] == [
        ((14, "H"), (2, "H")),
        ((3, "H"),),
        ((9, "H"),),
    ]
    assert [entry.at and entry.at // 60_000 for entry in live.log.entries] == [None] * 5 + [3, 3, 4]
    lengths = []
    while live.log.done:
        await live.undo(live.version)
        lengths.append(len(live.log.entries))
        assert last_entry(live).startswith("Undone")
    assert lengths == [8, 7, 5, 2, 2, 0]


async def test_a_joiner_whom_format_1_kept_after_an_undo_is_let_go(tmp_path):
    repository, session = with_log(
        tmp_path, "Newmarket", [("tap", "join 4", None), ("undo", "", None)]
    )
    assert await history.find(repository, "evva") == []
    assert "Evva" not in [player.name for player in profiles.everyone(repository)]
    live = repository.live_session(session)
    await live.redo(live.version)
    assert len(await history.find(repository, "evva")) == 1


@pytest.mark.parametrize("played_on", [False, True])
async def test_the_sample_and_unnamed_players_are_set_apart_unless_they_became_real(
    tmp_path, played_on
):
    (tmp_path / "chalk.db").write_bytes(FORMAT_1.read_bytes())
    with closing(sqlite3.connect(tmp_path / "chalk.db")) as db, db:
        db.execute("UPDATE player SET key = 'north' WHERE name = 'Kites 3'")
        for name, key in (("Kites 4", "south"), ("Hawks 3", "east"), ("Hawks 4", "west"))[
            played_on:
        ]:
            db.execute("UPDATE player SET key = ? WHERE name = ?", [key, name])
        if played_on:
            db.execute("UPDATE session SET identity = 'ours' WHERE identity LIKE '%newmarket'")
    repository = Repository(tmp_path)
    names = {player.name for player in profiles.everyone(repository)}
    assert ("Marva" in names, "Kites 3" in names) == (played_on, played_on)
    assert len(await history.find(repository, group=FIRST)) == (4 if played_on else 2)
