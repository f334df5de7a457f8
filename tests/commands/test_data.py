"""The commands that use the database, on the files and disks that people have."""

import os
import subprocess
import sys
import zipfile

import pytest

from companion.cli import main
from tests.helpers import session

LIMITED = """import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
from companion.cli import main
sys.exit(main())"""


def test_a_backup_of_a_mistyped_folder_is_refused(tmp_path, capsys):
    data = ["--data", str(tmp_path / "mistyped")]
    assert main(["history", *data]) == 0
    assert main(["export", *data, "--backup", str(tmp_path / "out")]) == 1
    assert "holds no scores" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("zipped", [False, True])
def test_a_folder_is_read_as_a_zip_is(tmp_path, chalk, zipped):
    files = {
        "B.TXT": session("deal; high Bo"),
        "March/c.txt": session("deal; high Anna"),
        "._a.txt": "\0\5\26\7",
        "__MACOSX/B.TXT": "\0",
        "photo.jpg": "\0",
    }
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
        archive.extractall(tmp_path / "all")
    assert chalk("import", tmp_path / ("all.zip" if zipped else "all")) == "2 added\n"


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
@pytest.mark.slow
def test_an_import_needs_memory_for_one_text_file_at_a_time(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        with archive.open("film.mp4", "w") as film:
            for _megabyte in range(350):
                film.write(bytes(2**20))
        for number in range(20):
            archive.writestr(f"{number}.txt", "Game: Snap\n" + " " * 9_000_000 + "x", 8)
        archive.writestr("good.txt", session("deal; high Bo"))
    done = subprocess.run(
        [sys.executable, "-c", LIMITED, "import", tmp_path / "all.zip"],
        capture_output=True,
        text=True,
    )
    (tmp_path / "all.zip").unlink()
    assert (done.stdout, done.stderr.count(".txt:")) == ("1 added\n", 20)


def test_scores_on_a_read_only_disk_are_read_and_left_as_they_are(tmp_path, chalk, monkeypatch):
    (tmp_path / "one.txt").write_text(session("deal; high Bo"))
    chalk("import", "--data", data := tmp_path / "disk", tmp_path / "one.txt")
    before = {path: path.stat().st_mtime_ns for path in [data, *data.rglob("*")]}
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write anywhere
    assert [one["score"] for one in chalk("history", "--data", data, "--json")] == [[0, 1]]
    assert chalk("export", "--data", data, tmp_path / "out").endswith(": 1\n")
    assert {path: path.stat().st_mtime_ns for path in [data, *data.rglob("*")]} == before
