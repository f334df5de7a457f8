"""People come and go, and the evening goes on."""

from datetime import timedelta

import pytest

from companion.services.store import clock
from companion.services.store.clock import now
from tests.browser.driver import LAPTOP, PHONE, by_way, win_a_game
from tests.helpers import NAMES, session


def tonight(more=""):
    return f"Date: {now().isoformat()}; {more}"


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_somebody_leaves_newmarket_from_home_and_is_not_proposed_again(server, store, phones, size):
    deal = "deal; out Anna; left Bo: 1; left Cia: 3; deal"
    store(session(deal, "michigan", 3, tonight("Chip: 0.10 GBP")))
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.tap("Back")
    phone.shot(f"{size[0]}/home-in-a-game")
    phone.tap("Cia")
    phone.sees("7 chips down, at 10p: −£0.70")
    phone.tap("Cia is leaving")
    phone.sees("Cia pays Anna £0.70", "Hands in 43 chips", "stays there: 16 chips")
    phone.shot(f"{size[0]}/leaving-newmarket")
    phone.tap("Paid, and gone")
    phone.sees("Cia left the table")
    phone.tap("Back", "Call it a night", "Back")
    phone.sees("Next game. Anna against Bo")
    phone.tap("Cia: −£0.70")
    phone.sees("Cia has left", "Cia is square")


def test_somebody_can_sit_out_newmarket_and_stay(server, store, phones):
    store(session("deal; out Anna; left Bo: 1; left Cia: 3", "swedish", 3, tonight()))
    phone = phones().open(f"{server.url}#/table/1/seats")
    phone.tap("Cia leaves…", "Only leaves the table", "Finish", "Back", "Back")
    phone.sees("Next game. Anna, Bo and Cia")


def test_nobody_leaves_a_table_in_the_middle_of_a_deal(server, store, phones):
    store(session("deal; high Bo", header=tonight()))
    phone = phones().open(f"{server.url}#/table/1/seats")
    phone.tap("Dan leaves…")
    phone.type("Somebody new", "Eva")
    phone.tap("Gone")
    phone.sees("Dan is leaving", "Finish the deal first")
    phone.go("/table/1")
    phone.tap("The rest to Anna & Cia…", "Menu", "Somebody comes or goes…", "Dan leaves…")
    phone.type("Somebody new", "Eva")
    phone.tap("Gone")
    phone.sees("Eva stands in for Dan")
    phone.tap("The count of deal 1")
    phone.sees("Bo & Dan")


def test_a_game_with_nobody_to_stand_in_stays_as_it_is(server, store, phones):
    store(session("deal; high Bo; low Bo; game Bo", header=tonight()))
    phone = phones().open(f"{server.url}#/table/1/seats")
    phone.tap("Dan leaves…")
    phone.sees("the game stays unfinished")
    phone.tap("Gone", "Another table")
    phone.sees("Start. Anna, Bo and Cia")


def test_a_win_shows_the_side_stake_of_its_last_deal(server, store, phones):
    stakes = "Option: wager = 2; Option: all-four-wager = 1; Chip: 0.50 GBP; Score: 10-0"
    store(session("", header=tonight(stakes)))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("The rest to Anna & Cia…")
    phone.sees("Anna & Cia +£1.50 each", "took all four, so each opponent pays 50p")
    phone.shot("win-with-a-side-stake")
    phone.tap("Review")
    phone.sees("took all four, so each opponent pays 50p")


def test_back_from_tonight_leads_home_while_a_game_is_open(server, store, phones):
    store(session("deal; high Bo", header=tonight()))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("Back", "Tonight…", "Back")
    phone.sees("Back to the game", "Another table")


def test_the_company_stays_across_six_in_the_morning(server, phones, monkeypatch):
    time = now().replace(hour=5, minute=50)
    monkeypatch.setattr(clock, "instant", lambda: time)
    phone = phones().open(server.url)
    phone.sit_down("All Fours", NAMES[:6], *by_way("Quick"))
    time += timedelta(minutes=20)
    for winners, others in (("Anna & Cia", "Eva & Fia"), ("Anna & Cia", "Bo & Dan")):
        win_a_game(phone, winners)
        phone.sees(f"stay on against {others}")
        phone.tap("Next game. …")


@pytest.mark.windowless
def test_the_next_week_begins_with_one_tap_for_the_same_table(server, phones, monkeypatch):
    phone = phones().open(server.url)
    phone.sit_down("All Fours", NAMES[:4], *by_way("Quick"))
    win_a_game(phone, "Anna & Cia")
    phone.tap("Call it a night", "Done")
    time = now() + timedelta(7)
    monkeypatch.setattr(clock, "instant", lambda: time)
    phone = phones().open(server.url)
    phone.shot("home-between-evenings")
    phone.tap("All Fours")
    phone.sees("Who is here?", "Game 1")
    phone.tap("The same table as last time", "Start. Anna & Cia against Bo & Dan")
    phone.sees("Game 1", "The rest to Anna & Cia")


def test_a_second_table_leaves_the_first_to_play_on(server, phones):
    phone = phones().open(server.url)
    phone.sit_down("All Fours", NAMES, *by_way("Quick"))
    phone.tap("The rest to Anna & Cia…", "Back", "Another table")
    phone.sees(*(f"Seat of {name}" for name in NAMES[4:]))
    phone.tap("Start. …")  # partners who have never met are drawn
    phone.go("/table/1")
    phone.tap("The rest to Anna & Cia…")
    phone.sees("Anna & Cia: 10")
