import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO

import pytest

from tests.browser.driver import chalk
from tests.helpers import session


def test_looking_through_the_sample_season(server, phones):
    phone = phones().open(server.url)
    phone.tap("Look at a sample season…")
    phone.sees("1. Ulla", "On the tab")
    phone.shot("home-sample")
    phone.tap("History")
    phone.sees("Friday 6 March", "£5.90 to pay")
    phone.shot("history")
    phone.tap("Search")
    phone.type("Player, place or date", "nobody", enter=True)
    phone.sees("No session matches")
    phone.type("Player, place or date", "march errol", enter=True)
    phone.tap("Marva & Ingrid 2…")
    phone.sees("The turning point", "Deal 13. Kick")
    phone.shot("review")
    phone.tap("Share", "The text…")
    assert phone.clipboard().startswith("All Fours · Friday 6 March 2026 · The Sample Arms")
    assert b"<td>13</td><td>MI +3</td>" in phone.download("A page to print…")
    phone.tap("Back", "Details…", "Delete this session…", "Go ahead", "Dismiss", "Deleted")
    phone.tap("Marva & Ingrid 2…", "Bring this session back", "Go ahead")
    phone.back()
    phone.sees("No session matches")
    phone.tap("Players")
    phone.sees("Jacks hung: 5, Marva")
    phone.shot("leaderboard")
    phone.tap("Pairs", "Period: Spring 2026", "Between two days")
    while "February 2026" not in phone.words():
        phone.tap("The month before")
    phone.tap("Friday 20 February 2026", "Friday 20 February 2026, chosen")
    phone.sees("Marva & Ulla. Won 3 and lost 1")
    phone.tap("Period: 20 Feb…", "All time", "All Fours", "Share the leaderboard")
    phone.sees("Top of the table: Ulla.")
    phone.shot("brag-table")
    phone.tap("Back", "6. Errol…")
    phone.sees("14 games", "Jacks hung", "Best partner")
    phone.shot("player")
    phone.tap("Rename, merge or retire")
    phone.type("Name", "Sam <Boss> 🎉", enter=True)
    phone.sees("Sam <Boss> 🎉", "14 games")
    phone.tap("Back")
    phone.back()
    phone.tap("Leave the sample", "History")
    phone.sees("A clean slate")


def test_correcting_an_earlier_deal(server, store, phones):
    even = "deal; high Anna; low Bo; game none;"
    deals = (
        f"{even} deal; high Anna; low Bo; jack Bo; game none; {even} deal; high Bo; deal; turn 6H"
    )
    store(session(deals, header="Score: 5-9; Option: wager = 2"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Deal 2. …", "Change", "Every entry…", "Jack: Bo & Dan")
    phone.shot("edit")
    phone.tap("Replace")
    phone.shot("edit-keys")
    phone.tap("Hang to Bo & Dan", "See what changes")
    phone.sees("Correct deal 2", "Hang jack: Bo & Dan", "Instead of “Jack: Bo & Dan”")
    phone.sees("Game 1 ends 7–14 in deal 2, not 8–14 in deal 4", "No longer fits")
    phone.shot("preview")
    phone.tap("Correct it", "Dismiss", "Done")
    phone.sees("Entries set aside", "High: Bo & Dan")
    phone.shot("aside")
    phone.tap("Let it go")
    phone.scroll_to("Details…")
    phone.sees("Was: Jack: Bo & Dan", "Now: Hang jack: Bo & Dan")


def test_correcting_a_payment_and_a_number_after_a_join(server, store, phones):
    first = "deal; pay Bo: 4 to Cia; out Anna; left Bo: 5; left Cia: 1; join Eva;"
    second = "deal; out Eva; left Anna: 1; left Bo: 2; left Cia: 3; end"
    store(session(first + second, "swedish", 3, "Chip: 0.50 GBP"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Deal 1. …", "Change", "Bo had 5 cards left", "Replace")
    phone.shot("edit-newmarket")
    phone.tap("2 cards left", "Bo pays 4 chips to Cia", "Replace", "Cia", "Pay it")
    phone.sees("Cia pays 1 chip to the kitty", "Bo had 2 cards left", "Eva joined")
    phone.tap("See what changes")
    phone.sees("Bo would gain", "Bo had 5 cards left", "It also changes", "Bo owes")
    assert "No longer fits" not in phone.words()
    phone.shot("preview-newmarket")
    phone.tap("Correct it")
    phone.sees("Corrected.")


def test_game_is_corrected_in_a_deal_that_never_named_its_jack(server, store, phones):
    store(session("deal; high Anna; low Anna; game Anna; deal; high Bo"))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap(
        "The count of deal 1",
        "Change",
        "Every entry…",
        "Game: Anna & Cia",
        "Replace",
        "Game to Bo & Dan",
    )
    phone.tap("See what changes", "Correct it")
    phone.sees("Corrected.", "Anna & Cia: 2. Bo & Dan: 1.")


def test_whoever_really_joined_takes_over_the_seat(server, store, phones):
    later = "deal; boodle Ulla: AH; out Ulla; deal; out Bo; deal; out Ulla; end"
    store(session(f"deal; out Anna; join Ulla; {later}", "british", 2))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Deal 1. …", "Change", "Ulla joined", "Replace")
    phone.type("New player", "Eva", enter=True)
    phone.tap("See what changes")
    assert "No longer fits" not in phone.words()
    phone.tap("Correct it")
    phone.tap("Dismiss", "Done", "Deal 2. …")
    phone.sees("Eva plays the A♥ and wins 5 chips")
    phone.tap("Done", "Deal 3. …")
    phone.sees("Deal 3 · Eva deals")


def test_a_session_that_the_rules_refuse_is_mended(server, store, phones):
    store(session("deal; boodle Bo: AH; out Anna; left Bo: 5; end", "swedish", 2))
    with closing(sqlite3.connect(server.data / "chalk.db")) as db, db:
        db.execute("UPDATE entry SET lines = replace(lines, ': AH', ': 2H')")
        db.execute("UPDATE session SET stale = 1")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Left out until it is mended…")
    phone.shot("unsound")
    phone.tap("Mend it", "Bo won 2♥ Does not fit…")
    phone.shot("mending")
    phone.tap("Replace", "king of diamonds…")
    phone.shot("mending-keys")
    phone.tap("Bo: …", "See what changes")
    phone.sees("The session would count again", "Left out until it is mended")
    phone.tap("Correct it")
    phone.sees("Bo pays Anna 4 chips")


def test_an_open_table_follows_an_import_that_replaces_its_session(server, store, phones):
    store(session("deal; high Bo", header="Id: friday"))
    phone = phones().open(f"{server.url}#/table/1")
    other = session("deal; high Anna", header="Id: friday")
    chalk("import", "--data", server.data, "--replace", "-", text=other)
    phone.tap("Low to Bo & Dan")
    phone.sees("changed from outside", "Anna & Cia: 1. Bo & Dan: 0.")
    phone.tap("Dismiss", "Low to Bo & Dan")
    phone.sees("Anna & Cia: 1. Bo & Dan: 1.")


@pytest.mark.browser
@pytest.mark.slow
def test_files_in_and_out_and_a_damaged_database(server, store, phones, tmp_path):
    store(session("deal; high Bo"))
    phone = phones().open(server.url)
    phone.tap("More", "Files and backups…")
    archive = zipfile.ZipFile(BytesIO(phone.download("Export all")))
    assert b"Anna" in phone.download("Results")
    backup = phone.download("Save a backup")
    files = {
        "changed.txt": archive.read(archive.namelist()[0]).replace(b"high Bo", b"high Anna"),
        "bad.txt": b"Game: Snap",
    }
    for name, data in {**files, "cut.chalk": backup[:9000], "whole.chalk": backup}.items():
        (tmp_path / name).write_bytes(data)
    phone.pick("Import", *(tmp_path / name for name in files))
    phone.sees("Which copy is right?", "High: Bo & Dan", "High: Anna & Cia")
    phone.shot("two-copies")
    phone.tap("Keep both")
    phone.sees("bad.txt:1: 'Snap' is not a game", "theirs is kept beside it")
    phone.tap("Add to my book", "Dismiss", "More", "Files and backups…")
    phone.shot("files")
    phone.pick("Restore from a file", tmp_path / "cut.chalk")
    phone.tap("Restore")
    phone.sees("cut.chalk is damaged")
    phone.pick("Restore from a file", tmp_path / "whole.chalk")
    phone.tap("Restore", "Dismiss", "History")
    phone.sees("Bo & Dan 1")
    assert "Anna & Cia 1" not in phone.words()

    server.kill()
    for part in server.data.glob("chalk.db-*"):
        part.unlink()
    (server.data / "chalk.db").write_bytes(backup[:9000])
    server.start()
    phone = phones().open(server.url)
    phone.sees("chalk.db is damaged and was left untouched")
    phone.shot("damaged")
    phone.tap("Restore the backup of…", "Dismiss", "History")
    phone.sees("Anna & Cia 1", "a second copy, which does not count")
