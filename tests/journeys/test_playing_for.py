"""Choosing what to play for, at set-up and afterwards."""

import pytest

from tests.browser.driver import PHONE, by_rules, by_way
from tests.helpers import session

on_a_phone_and_a_laptop = pytest.mark.parametrize("size", [PHONE, (1280, 800)], ids=str)


@on_a_phone_and_a_laptop
def test_money_is_tapped_or_typed_and_shown_at_the_table(server, phones, size):
    phone = phones(size=size).open(server.url)
    phone.tap("All Fours", "Playing for: Nothing", "Money…", "Side stake on all four: 50p")
    phone.tap("On each game: Another amount or currency")
    phone.type("Amount", "0", enter=True)
    phone.sees("Type an amount of money above nothing")
    phone.type("Amount", "2,50")
    phone.tap("Done", "Playing for: …")
    phone.sees("On each game: £2.50, chosen")
    phone.shot(f"{size[0]}/playing-for-money")
    phone.tap("Done", *by_rules("Yorkshire"), *by_way("Quick"))
    phone.sees("Playing for: £2.50 a game · 50p on all four")
    phone.tap("Start with four unnamed players")
    phone.sees("first to 11 · £2.50 a game")
    phone.shot(f"{size[0]}/playing-for-table")
    phone.tap(
        "Back",
        "Another table",
        "Newmarket",
        "Playing for: Nothing",
        "Money…",
        "A chip is worth: 20p",
    )
    phone.shot(f"{size[0]}/playing-for-newmarket")
    phone.tap("Done", "Start with four unnamed players")
    phone.sees("20p a chip")


@on_a_phone_and_a_laptop
def test_what_it_was_for_is_changed_afterwards(server, store, phones, size):
    store(session("adjust Anna: +14; end", "pub", 2, header="For-fun: yes"))
    phone = phones(size=size).open(f"{server.url}#/history/1")
    phone.tap("Playing for: Nothing", "Money…", "On each game: £2")
    phone.shot(f"{size[0]}/playing-for-afterwards")
    phone.tap("Save", "Go ahead", "Details…", "Note: Add one")
    phone.type("Note", "Bo's birthday", enter=True)
    phone.shot(f"{size[0]}/playing-for-details")
    phone.tap("Back")
    phone.sees("Bo's birthday", "Bo pays Anna £2.00", "Playing for: £2 a game")
    phone.tap("The whole evening…", "Mark paid: …", "Back", "Playing for: …", "Nothing…", "Save")
    phone.sees("This changes who owes what", "Anna owes")
    phone.tap("Go ahead", "The whole evening…")
    phone.sees("Played for nothing", "Anna pays Bo £2.00")
    phone.shot(f"{size[0]}/playing-for-settle")
