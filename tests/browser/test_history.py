import zipfile
from io import BytesIO

import pytest

from tests.helpers import session

pytestmark = pytest.mark.browser


def test_reviewing_the_sample_evening(server, phones):
    phone = phones().open(server.url)
    phone.tap("Look at a sample evening")
    phone.sees("Friday 6 March 2026")
    phone.shot("history")
    phone.type("Player, place or date", "nobody", enter=True)
    phone.sees("No session matches")
    phone.type("Player, place or date", "march errol", enter=True)
    phone.tap("Marva & Ingrid v…")
    phone.sees("The score, deal by deal", "Biggest comeback")
    phone.shot("review")
    phone.tap("Copy for a chat")
    assert phone.clipboard().startswith("All Fours · Friday 6 March 2026 · The Sample Arms")
    assert b"<td>Deal 13 " in phone.download("Save to print")
    phone.tap(
        "Details…",
        "Delete this session…",
        "Dismiss",
        "Deleted",
        "Marva & Ingrid v…",
        "Bring this session back",
    )
    phone.page.go_back()
    phone.sees("No session matches")
    phone.page.go_back()
    phone.tap("Players…", "Errol")
    phone.sees("2 sessions", "Jacks hung", "Partners, the best first")
    phone.shot("player")
    phone.tap("Rename, merge or retire…")
    phone.type("Name", "Sam <Boss> 🎉", enter=True)
    phone.sees("Sam <Boss> 🎉", "2 sessions")
    phone.tap("Back", "Back", "Files and backups", "Remove the sample evening", "Back", "History…")
    phone.sees("A clean slate")


def test_correcting_an_earlier_deal(server, store, phones):
    even = "deal; high Anna; low Bo; game none;"
    deals = (
        f"{even} deal; high Anna; low Bo; jack Bo; game none; {even} deal; high Bo; deal; turn 6H"
    )
    store(session(deals, header="Score: 5-9; Option: wager = 2"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Edit: Deal 2 · Bo deals", "Remove: Jack: Bo & Dan")
    phone.shot("edit")
    phone.tap("Enter more", "Hang to Bo & Dan")
    phone.shot("edit-keys")
    phone.tap("Done", "See what changes")
    phone.sees("Was: game 1 to Bo & Dan, 8–14 in deal 4", "Now: game 1 to Bo & Dan, 7–14 in deal 2")
    phone.shot("preview")
    phone.tap("Accept", "Dismiss", "Entries set aside…")
    phone.sees("High: Bo & Dan")
    phone.shot("aside")
    phone.tap("Let it go", "Back")
    phone.reach(phone.key("Details…"))
    phone.sees("Was: Jack: Bo & Dan", "Now: Hang jack: Bo & Dan")


def test_the_tab(server, store, phones):
    for payment in ("pay Anna: 10 to Bo", "pay Bo: 10 to Cia"):
        store(session(f"{payment}; end", "swedish", header="Chip: 0.50 GBP"))
    phone = phones().open(server.url)
    phone.tap("The tab…", "Part paid: Anna pays Cia £5.00")
    phone.type("Amount paid", "9", enter=True)
    phone.sees("up to £5.00")
    phone.type("Amount paid", "1,50", enter=True)
    phone.sees("Anna pays Cia £3.50", "Anna paid Cia £1.50")
    phone.shot("tab")
    phone.tap("Paid: Anna pays Cia £3.50")
    phone.sees("All square")
    phone.tap("Untick: Anna paid Cia £3.50")
    phone.sees("Anna pays Cia £3.50", "Unticked")


def test_files_in_and_out_and_a_damaged_database(server, store, phones, tmp_path):
    store(session("deal; high Bo"))
    phone = phones().open(server.url)
    phone.tap("Files and backups")
    archive = zipfile.ZipFile(BytesIO(phone.download("Export all")))
    assert b"Anna" in phone.download("Results")
    backup = phone.download("Save a backup")
    files = {
        "changed.txt": archive.read(archive.namelist()[0]) + b"low Bo\n",
        "bad.txt": b"Game: Snap",
    }
    for name, data in {**files, "cut.chalk": backup[:9000], "whole.chalk": backup}.items():
        (tmp_path / name).write_bytes(data)
    phone.pick("Import", *(tmp_path / name for name in files))
    phone.sees("bad.txt:1: 'Snap' is not a game", "here already but differs")
    phone.shot("files")
    phone.tap("Keep both")
    phone.pick("Restore from a file", tmp_path / "cut.chalk")
    phone.tap("Restore")
    phone.sees("cut.chalk is damaged")
    phone.pick("Restore from a file", tmp_path / "whole.chalk")
    phone.tap("Restore", "Dismiss", "History…")
    phone.sees("0–1")
    assert "0–2" not in phone.words()

    server.kill()
    for part in server.data.glob("chalk.db-*"):
        part.unlink()
    (server.data / "chalk.db").write_bytes(backup[:9000])
    server.start()
    phone.page.goto("about:blank")
    phone.open(server.url).sees("chalk.db is damaged and was left untouched")
    phone.shot("damaged")
    phone.tap("Restore the backup of…", "Dismiss", "History…")
    phone.sees("0–2")
