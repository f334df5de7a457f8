import pkgutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import models
from companion.cli import main
from companion.services.files import backups
from companion.services.league.state import league
from companion.services.money import payments, tab
from companion.services.people import groups, history
from companion.services.store.groups import FIRST, SAMPLE
from companion.services.store.repository import Repository
from companion.storage import backups as backup_files
from companion.storage import upgrades
from companion.storage.errors import NotSaved, Unusable
from tests.helpers import owed, sit, stored, tap

FORMAT_1 = Path(__file__).with_name("format-1.chalk")


def with_file(folder, data):
    folder.mkdir()
    (folder / "chalk.db").write_bytes(data)
    return folder


def changed(tmp_path, statement):
    path = tmp_path / "scratch.db"
    path.write_bytes(FORMAT_1.read_bytes())
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)
    return path.read_bytes()


def scribbled(whole):
    return whole[: len(whole) // 2] + b"\x07" * 9000 + whole[len(whole) // 2 + 9000 :]


BAD_FILES = {
    "truncated": (lambda tmp: FORMAT_1.read_bytes()[:30_000], "damaged"),
    "cut in its header": (lambda tmp: FORMAT_1.read_bytes()[:50], "damaged"),
    "empty": (lambda tmp: b"", "damaged"),
    "scribbled on": (lambda tmp: scribbled(FORMAT_1.read_bytes()), "damaged"),
    "missing a table": (lambda tmp: changed(tmp, "DROP TABLE entry"), "damaged"),
    "a letter": (lambda tmp: b"Dear Anna,\n" * 500, "not a Chalk file"),
    "another program's": (
        lambda tmp: changed(tmp, "PRAGMA application_id = 7"),
        "not a Chalk file",
    ),
    "newer": (lambda tmp: changed(tmp, "PRAGMA user_version = 99"), "newer Chalk"),
}


async def test_the_first_format_opens_whole(tmp_path):
    repository = Repository(with_file(tmp_path / "old", FORMAT_1.read_bytes()))
    tables = [
        repository.live_session(listed.row.id).table for listed in await history.find(repository)
    ]
    assert sorted(table.deal.number for table in tables) == [0, 1, 8, 13]
    assert [
        (debt.payer.name, debt.amount.minor) for debt in await tab.running_tab(repository, SAMPLE)
    ] == [
        ("Marva", 410),
        ("Errol", 130),
    ]
    assert [len(repository.live_session(1).log.undone), len(payments.listed(repository))] == [1, 1]
    assert (await league(repository, 1)).matches[0].tally.bullseyes == (3, 2)


async def test_the_second_format_opens_whole(repository):
    data = FORMAT_1.with_name("format-2.chalk").read_bytes()
    await backups.restore(repository.database.folder, repository, data, "backup")
    club = groups.called(repository, "Friday club")
    assert await owed(repository) == [("Cia", "Anna", 100, "SEK")]
    assert [listed.row.spare for listed in await history.find(repository, group=FIRST)] == [
        True,
        False,
    ]
    [listed] = await history.find(repository, group=club)
    live = repository.live_session(listed.row.id)
    assert (live.table.net, len(live.log.copy().rewrites)) == ({0: -2, 1: -6}, 2)
    await live.redo(live.version)
    assert live.names[2] == "Eva"


def test_the_models_match_the_upgraded_first_format(tmp_path):
    """Fails when a model changes without an upgrade step."""
    Repository(with_file(tmp_path / "old", FORMAT_1.read_bytes())).close()
    with closing(sqlite3.connect(tmp_path / "old" / "chalk.db")) as connection:
        for name, table in upgrades.schema().tables.items():
            columns = {row[1] for row in connection.execute(f'PRAGMA table_info("{name}")')}
            indexes = {row[1] for row in connection.execute(f'PRAGMA index_list("{name}")')}
            assert columns == set(table.columns.keys()), name
            assert indexes >= {index.name for index in table.indexes}, name


def test_a_new_file_gets_every_models_table(tmp_path):
    """In a process of its own, which has loaded no more models than a start does."""
    folder = tmp_path / "Åsa's 100% #1"
    script = """import sys, pathlib
from companion.services.store.groups import FIRST, SAMPLE
from companion.services.store.repository import Repository
Repository(pathlib.Path(sys.argv[1]))"""
    subprocess.run([sys.executable, "-c", script, folder], check=True)
    for module in pkgutil.iter_modules(models.__path__):
        import_module(f"models.{module.name}")
    assert set(upgrades.schema().tables) == set(upgrades.TABLES)
    upgrades.verify(folder / "chalk.db")


def test_an_upgrade_backs_up_first_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    folder = with_file(tmp_path / "old", FORMAT_1.read_bytes())
    steps = upgrades.STEPS
    monkeypatch.setattr(upgrades, "STEPS", [*steps, lambda db: db.execute("NONSENSE")])
    with pytest.raises(NotSaved):
        Repository(folder)
    assert (folder / "chalk.db").read_bytes() == FORMAT_1.read_bytes()
    monkeypatch.setattr(upgrades, "STEPS", steps)
    assert Repository(folder).live_session(1).log.events
    backup = backups.kept_backups(folder)[0]
    assert (backup.reason, backup.path.read_bytes()[63]) == ("before-upgrade", 1)


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_named_left_untouched_and_the_last_good_backup_offered(
    tmp_path, capsys, kind
):
    make, why = BAD_FILES[kind]
    folder = with_file(tmp_path / "data", FORMAT_1.read_bytes())
    good = backup_files.make(folder / "chalk.db", "auto")
    backup_files.make(folder / "chalk.db", "auto").write_bytes(b"spoilt")
    (folder / "chalk.db").write_bytes(bad := make(tmp_path))
    assert main(["history", "--data", str(folder)]) == 1
    said = capsys.readouterr().err
    assert why in said
    assert str(good) in said
    assert (folder / "chalk.db").read_bytes() == bad
    assert main(["import", "--data", str(folder), "--restore", str(good)]) == 0
    assert main(["history", "--data", str(folder)]) == 0
    assert [kept.read_bytes() for kept in folder.glob("unusable-*.db")] == [bad]


@pytest.mark.parametrize("kind", BAD_FILES)
async def test_a_bad_backup_is_refused_with_nothing_changed(repository, tmp_path, kind):
    make, why = BAD_FILES[kind]
    await stored(repository, "deal; high Bo")
    with pytest.raises(Unusable, match=why):
        await backups.restore(repository.database.folder, repository, make(tmp_path), "mine.chalk")
    assert [listed.result.score for listed in await history.find(repository)] == [[0, 1]]


@pytest.mark.parametrize("made_by", ["format 1", "today"])
async def test_no_cut_of_a_backup_is_restored(repository, made_by):
    await stored(repository, "deal; high Bo")
    whole = FORMAT_1.read_bytes() if made_by == "format 1" else backups.backup_file(repository)[1]
    for cut in [*range(1, 60), *range(60, 4300, 37), 4096, 4096 + 52, 8192]:
        with pytest.raises(Unusable, match="damaged"):
            await backups.restore(repository.database.folder, repository, whole[:-cut], "b.chalk")
    assert backups.kept_backups(repository.database.folder) == []


async def test_no_change_to_a_backup_is_restored(repository):
    await stored(repository, "deal; high Bo")
    whole, random = backups.backup_file(repository)[1], Random(12)
    places = [*range(100), *range(-60, 0), *random.sample(range(len(whole)), 100)]
    for place in [*places, whole.index(b"high 1") + 5]:
        changed = bytearray(whole)
        changed[place] ^= 3
        with pytest.raises(Unusable):
            await backups.restore(repository.database.folder, repository, bytes(changed), "b.chalk")
    assert backups.kept_backups(repository.database.folder) == []


async def test_a_backup_named_by_its_time_gets_a_name_that_windows_allows(repository):
    with pytest.raises(Unusable, match=r"^6 March 2026, 21\.30 is damaged"):
        await backups.restore(repository.database.folder, repository, b"", "6 March 2026, 21:30")


def test_a_commit_waits_for_the_disk_on_apple_systems_too(repository):
    with repository.database.read() as db:
        assert db.connection().exec_driver_sql("PRAGMA fullfsync").scalar() == 1


async def test_a_restore_reaches_open_tables_and_can_itself_be_taken_back(repository):
    live, folder = await sit(repository), repository.database.folder
    await tap(live, "deal + high Bo")
    name, backup = backups.backup_file(repository)
    await tap(live, "low Bo")
    await backups.restore(folder, repository, backup, name)
    assert live.table.standing.score == (0, 1)
    await backups.restore(
        folder, repository, backups.kept_backups(folder)[0].path.read_bytes(), name
    )
    assert live.table.standing.score == (0, 2)


async def test_automatic_backups_rotate_and_wait_until_they_are_due(repository):
    live, folder = await sit(repository), repository.database.folder
    await backups.back_up_if_due(repository)
    await tap(live, "deal + high Bo")
    await backups.back_up_if_due(repository)
    [first] = backups.kept_backups(folder)
    for _ in range(9):
        backup_files.make(repository.database.path, "auto")
    assert len(backups.kept_backups(folder)) == 7
    assert not first.path.exists()


async def test_a_command_run_beside_the_app_after_a_backup_loses_no_tap(repository):
    """Reading the file with a plain handle would drop our lock, and the log would be deleted."""
    live = await sit(repository)
    await backups.back_up_if_due(repository, timedelta(0))
    command = [
        sys.executable,
        "-m",
        "companion",
        "history",
        "--data",
        str(repository.database.folder),
    ]
    subprocess.run(command, check=True, capture_output=True)
    await tap(live, "deal + high Bo")
    assert "0–1" in subprocess.run(command, check=True, capture_output=True).stdout.decode()


async def test_backups_go_on_after_one_was_made_with_the_clock_ahead(repository):
    await backups.back_up_if_due(repository)
    [first] = backups.kept_backups(repository.database.folder)
    first.path.rename(first.path.with_name(f"{first.made.year + 1}{first.path.name[4:]}"))
    await backups.back_up_if_due(repository)
    newest, ahead = backups.kept_backups(repository.database.folder)
    assert newest.made < ahead.made
