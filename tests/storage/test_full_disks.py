"""What is said, and what is left, when a write is cut off."""

import subprocess
import sys
from contextlib import closing

import pytest

from companion.cli import main
from companion.services.files import backups
from companion.services.store.repository import Repository
from companion.storage import scratch, seal
from tests.helpers import session

KILLED = """
import os, sys
from companion.cli import main
from companion.storage import {0}

{0}.{1} = lambda *arguments: os._exit(9)
main(["import", "--restore", "--data", *sys.argv[1:]])
"""
LIMITED = """
import resource, sys
from companion.cli import main
from companion.services.exchange import reading

reading.AT_ONCE = 1
resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))
sys.exit(main(["import", "--data", *sys.argv[1:]]))
"""


@pytest.mark.parametrize("step", [("upgrades", "upgrade"), ("seal", "add")])
def test_the_copy_that_a_killed_restore_leaves_is_cleared_at_the_next_start(
    repository, tmp_path, step
):
    folder = repository.database.folder
    (backup := tmp_path / "backup.chalk").write_bytes(backups.backup_file(repository)[1])
    assert subprocess.call([sys.executable, "-c", KILLED.format(*step), folder, backup]) == 9
    assert list(folder.rglob("*.chalk"))
    with scratch.folder_in(folder) as in_use, closing(Repository(folder)):
        assert list(folder.rglob("unfinished-*")) == [in_use]


def test_an_import_whose_backup_does_not_fit_says_that_it_was_stored(
    tmp_path, monkeypatch, capsys, chalk
):
    def full(_draft):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(seal, "add", full)
    (file := tmp_path / "game.txt").write_text(session("deal; high Bo"))
    assert main(["import", str(file)]) == 0
    assert capsys.readouterr() == (
        "1 added\n",
        "Your scores are saved, but the automatic backup could not be made "
        "(No space left on device).\n",
    )
    assert len(chalk("history", "--json")) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of a file")
def test_an_import_that_meets_a_limit_says_why_and_how_far_it_got(tmp_path, chalk):
    short, long, data = tmp_path / "short.txt", tmp_path / "long.txt", tmp_path / "data"
    short.write_text(session("deal; high Bo"))
    long.write_text(session("deal; out Anna; left Bo: 1; " * 12_000, "swedish", 2))
    chalk("history", "--data", data)
    command = [sys.executable, "-c", LIMITED, data, short, long]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "1 added\n")
    assert f"(disk I/O error).\nNothing was imported from {long} on." in done.stderr
    assert len(chalk("history", "--data", data, "--json")) == 1
