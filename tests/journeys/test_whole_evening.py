"""An evening as people think of it: both games, one reckoning, and changes to all of it."""

import pytest

from tests.browser.driver import LAPTOP, PHONE, by_way, win_a_game
from tests.helpers import NAMES, session


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_value_a_place_and_a_deletion_reach_every_game(server, store, phones, size):
    for hour in (20, 21, 22):
        store(session("result 14-3; end", header=f"Date: 2026-03-06 {hour}:00; Option: wager = 1"))
    phone = phones(size=size).open(f"{server.url}#/history")
    phone.tap("Friday 6 March…", "Play for money?…", "Money…", "A chip is worth: 50p", "Save")
    phone.sees("Bo and Dan no longer owe 3 chips each", "Bo and Dan each owe £1.50")
    phone.tap("Go ahead")
    phone.sees("Bo pays Anna £1.50")
    phone.tap("Details…", "Place: …")
    phone.type("Place", "The Crown", enter=True)
    phone.shot(f"{size[0]}/evening-details")
    phone.tap("Back", "Share", "The text…")
    assert phone.clipboard().count("14–3") == 3
    phone.tap("Dismiss", "Back", "Back")
    phone.sees("The Crown. £3.00 to pay")
    phone.shot(f"{size[0]}/evening-history")
    phone.tap("Friday 6 March…", "Details…", "Delete these 3 sessions…", "Go ahead", "Dismiss")
    phone.sees("A clean slate")
    phone.tap("Search", "Deleted", "Friday 6 March…", "Go ahead", "Deleted, chosen")
    phone.sees("£3.00 to pay")


def test_a_payment_is_in_money_also_beside_a_debt_in_chips(server, store, phones):
    store(session("pay Anna: 10 to Bo; end", "swedish"))
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Record a payment")
    phone.sees("Amount paid (GBP)")
    phone.tap("Chips")
    phone.sees("Amount paid (chips)")


def test_an_unnamed_seat_is_not_the_player_of_the_night(server, phones):
    phone = phones().open(server.url)
    phone.sit_down("All Fours", NAMES[:2], *by_way("Quick"))
    win_a_game(phone, "Anna")
    phone.tap("Back", "Another table", "Newmarket", "Anna, chosen", "Bo, chosen")
    phone.tap("Start with four unnamed players", "Begin", "East: …")
    phone.tap(*["1 card left"] * 3, "Back", "Call it a night")
    phone.sees("Player of the night: Anna")


def test_nine_people_are_all_in_the_picture(server, store, phones):
    night = "Date: 2026-03-06 20:00"
    store(session("pay Anna: 10 to Bo; deal; out Bo; end", "british", 8, night))
    store(session("result 14-3; end", players=2, header=night).replace("Anna", "Ida"))
    phone = phones().open(f"{server.url}#/evening/1")
    phone.tap("Share")
    phone.sees(*NAMES, "Ida")
    phone.shot("evening-of-nine")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_season_is_begun_played_and_closed_with_no_typing(server, store, phones, size):
    store(session("result 3-14; end", players=2, header="Date: 2026-03-06 20:00"))
    phone = phones(size=size).open(f"{server.url}#/players")
    phone.tap("Seasons…")
    phone.shot(f"{size[0]}/season-new")
    phone.tap("Begin the season", "History", "Add a result", "Anna", "Bo", "Won by Anna…")
    for _game in range(4):
        phone.tap("Another game with these two", "Won by Anna…")
    phone.tap("Put it in the book", "Dismiss", "Back", "Players")
    phone.sees("1. Anna", "Won 5 and lost 0")
    phone.tap("Seasons…", "Close the season")
    phone.sees("Champion: All Fours, Anna")
    phone.shot(f"{size[0]}/season-closed")
    phone.tap("Period: …")
    phone.shot(f"{size[0]}/season-periods")
    phone.tap("All time")
    phone.sees("Won 5 and lost 1")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_cup_is_drawn_with_no_typing(server, store, phones, size):
    store(session("end", "swedish", 7, "Date: 2026-03-06 20:00"))
    phone = phones(size=size).open(f"{server.url}#/league")
    phone.tap("New cup or league", *NAMES[:7])
    phone.sees("3 pairs", "has no partner", "Everybody meets, chosen 3 matches")
    phone.shot(f"{size[0]}/cup-new")
    phone.tap("Gus, chosen", "Knockout…", "Draw the fixtures")
    phone.sees("The cup")
    phone.shot(f"{size[0]}/cup-drawn")
    assert "Gus" not in phone.words()
