"""A laptop, where forms open over their page, and what is where under More and Share."""

import pytest

from tests.browser.driver import LAPTOP, SMALL_PHONE
from tests.helpers import NAMES, session


def test_a_form_opens_over_its_page_which_follows_when_it_closes(server, phones):
    laptop = phones(size=LAPTOP).open(server.url)
    laptop.sees("A comeback in the sample season")
    laptop.shot("wide/first-minute")
    laptop.tap("All Fours")
    for name in ("Anna", "Bo", "Cia", "Dan"):
        laptop.type("New player", name, enter=True)
    laptop.sees("Play, chosen", "Seat of Dan")
    laptop.shot("wide/set-up")
    laptop.tap("Playing for: Nothing", "Money…")
    laptop.shot("wide/playing-for")
    laptop.tap("Rules: …", "House rules…")
    laptop.loses("Seat of Dan")  # it is in sight, but out of reach
    laptop.tap("Done")
    laptop.sees("Playing for: £1 a game", "Seat of Dan")
    laptop.tap("Start. …", "Menu")
    laptop.shot("wide/menu")
    laptop.tap("Quick", "The rest to Anna & Cia…")
    laptop.sees("Anna & Cia: 5.", "Deal 1. High: Anna & Cia")
    laptop.tap("Deal 1. …")
    laptop.shot("wide/deal")
    laptop.tap("Done", "The rest to Anna & Cia…", "The rest to Anna & Cia…")
    laptop.shot("wide/win")
    laptop.tap("Menu", "Share…")
    laptop.shot("wide/share")
    laptop.tap("Back", "Back")
    laptop.sees("Review the latest game")
    laptop.shot("wide/home")


@pytest.mark.parametrize("size", [LAPTOP, (1920, 1080)], ids=str)
def test_history_has_the_evenings_a_game_and_its_deal_side_by_side(server, phones, size):
    laptop = phones(size=size).open(server.url)
    laptop.tap("Look at a sample season…")
    laptop.sees("Review the latest game")
    laptop.shot(f"wide/sample-home-{size[0]}")
    laptop.tap("History")
    laptop.sees("Friday 6 March", "The stacks, deal by deal", "Change")
    laptop.shot(f"wide/history-newmarket-{size[0]}")
    laptop.tap("Marva & Ingrid 2, Errol & Nils 1…")
    laptop.sees("The turning point. Deal 12", "Deal 12 · ")
    laptop.shot(f"wide/history-{size[0]}")
    laptop.tap("Deal 11. …")
    laptop.sees("Deal 11 · ", "Friday 6 March")
    laptop.is_at("/history")
    laptop.tap("Change")
    laptop.sees("Change deal 11")


def test_the_table_says_what_is_played_for_and_who_is_next_in(server, phones):
    laptop = phones(size=LAPTOP).open(server.url)
    laptop.tap("All Fours")
    for name in NAMES[:5]:
        laptop.type("New player", name, enter=True)
    laptop.tap("Start. …")
    laptop.sees("Playing for: Nothing", "Rules: Pub")
    [waiting] = [name for name in NAMES[:5] if f"Next in: {name}" in laptop.words()]
    assert laptop.words().count(waiting) == 1
    laptop.tap("Playing for: Nothing", "Money…", "Save")
    laptop.sees("Playing for: £1 a game", "Next in")
    laptop.shot("wide/table")


def test_the_league_comes_forward_for_a_group_that_has_a_competition(server, store, phones):
    store(session("end", "swedish", header="Date: 2026-03-06 20:00"))
    phone = phones().open(server.url)
    assert "League" not in phone.words()
    phone.tap("More")
    assert "Ctrl+Z" not in phone.words()
    phone.shot("more")
    phone.tap("League…")
    phone.sees("More, chosen")
    phone.tap("New cup or league", "Anna", "Bo", "Cia", "Dan", "Draw the fixtures", "Back")
    phone.sees("League, chosen")


def test_the_open_group_is_named_once_there_are_several(server, store, phones):
    phone = phones().open(f"{server.url}#/groups")
    phone.type("Its name", "Friday club", enter=True)
    for page in ("History", "Players", "Tab"):
        phone.tap(page)
        phone.sees("Friday club")


@pytest.mark.browser
@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-GB", "sv-SE"])
@pytest.mark.parametrize("rules", ["yorkshire", "michigan"])
def test_the_menu_fits_a_small_phone(server, store, phones, rules, locale):
    store(session("deal", rules))
    phone = phones(size=SMALL_PHONE, locale=locale).open(f"{server.url}#/table/1/menu")
    phone.shot(f"menu-{rules}-{locale}")
    last = phone.place_of("End the session…" if locale == "en-GB" else "Avsluta spelomgången…")
    assert last["y"] + last["height"] <= SMALL_PHONE[1]
