"""Rows that unfold in their form, where nothing that is typed may be left behind."""

import pytest

from tests.browser.driver import SMALL_PHONE
from tests.helpers import session


def test_a_place_that_is_typed_and_not_confirmed_goes_into_the_session(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "Place: Not named")
    phone.type("Place", "The Crown")
    phone.tap("Start with four unnamed players", "Back")
    phone.sees("Tonight · The Crown")


def test_looking_up_how_to_play_leaves_the_set_up_as_it_is(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "Playing for: Nothing", "Money…", "How to play", "Back")
    phone.sees("Playing for: £1 a game")


def test_opening_another_row_keeps_what_was_typed_in_this_one(server, phones):
    phone = phones().open(f"{server.url}#/results/new")
    phone.tap("Note: Add one")
    phone.type("Note", "Bo's birthday")
    phone.tap("Place: Not named")
    phone.type("Place", "The Crown")
    phone.tap("Newmarket")
    phone.sees("Note: Bo's birthday", "Place: The Crown")


def test_an_amount_that_cannot_be_read_keeps_its_row_open_and_starts_nothing(server, phones):
    phone = phones().open(f"{server.url}#/new/all_fours")
    phone.tap("Playing for: Nothing", "Money…", "On each game: Another amount or currency")
    phone.type("Amount", "0")
    phone.tap("Start with four unnamed players")
    phone.sees("Type an amount of money above nothing", "Money, chosen")
    phone.type("Amount", "3,50")
    phone.tap("Dismiss", "Start with four unnamed players")
    phone.sees("£3.50 a game")


def test_a_look_at_a_row_of_the_details_changes_no_session(server, store, phones):
    for place in ("The Crown", "Home"):
        store(session("end", header=f"Date: 2026-03-06 20:00\nPlace: {place}"))
    phone = phones().open(f"{server.url}#/history/1/details")
    phone.tap("Tick the whole evening", "Place: …", "Note: …")
    phone.sees("Place: The Crown / Home")
    phone.tap("Place: …", "Done")
    phone.sees("Place: The Crown Note")


@pytest.mark.browser
def test_a_row_at_the_foot_of_a_phone_comes_into_view_as_it_unfolds(server, phones):
    phone = phones(size=SMALL_PHONE).open(f"{server.url}#/new/all_fours")
    phone.tap("Keeping score: …")
    phone.shot("rows/keeping-score")
    last = phone.place_of("Card by card…")
    assert last["y"] + last["height"] <= phone.place_of("Start with four unnamed players")["y"]


@pytest.mark.browser
def test_a_screen_reader_finds_the_keys_after_a_long_row_has_folded(server, phones):
    laptop = phones(size=(1280, 720)).open(f"{server.url}#/new/all_fours")
    before = laptop.place_of("Place: Not named")
    laptop.tap("Playing for: …", "Money…", "Done")
    assert laptop.place_of("Place: Not named") == before
