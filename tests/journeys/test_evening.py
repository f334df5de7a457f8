"""Both games from sitting down to settling up, on a large phone and a small one."""

import sqlite3

import pytest

from tests.browser.driver import PHONE, SMALL_PHONE, by_rules, by_way, playing_for
from tests.helpers import NAMES, session

on_both_phones = pytest.mark.parametrize(
    "size", [pytest.param(PHONE, marks=pytest.mark.browser), SMALL_PHONE], ids=str
)
A, B = "Anna & Cia", "Bo & Dan"


@on_both_phones
def test_a_family_is_guided_through_a_game_of_all_fours(server, phones, size):
    phone, shots = phones(size=size), f"{size[0]}/all-fours"
    phone.open(server.url).shot(f"{size[0]}/home")
    phone.sit_down("All Fours", NAMES[:4], *by_rules("Trinidad"), *by_way("Guided"))
    phone.sees("What did Anna turn up?", "Deal six each")
    phone.shot(f"{shots}-turn-up")
    phone.tap("Turn up the 6 of hearts")
    phone.sees("Bo, stand or beg?", f"{A}: 2.")
    phone.shot(f"{shots}-beg")
    phone.tap("Beg…")
    phone.shot(f"{shots}-give-or-run")
    phone.tap("Run the cards…", "Turn up other spades")
    phone.shot(f"{shots}-play")
    phone.tap("We'll say…", f"High to {B}", f"Low to {A}")
    phone.shot(f"{shots}-jack")
    phone.tap(f"Hang to {B}", f"Game to {B}")
    phone.sees(f"{A}: 3.", f"{B}: 5.", f"5–3 to {B}")
    phone.shot(f"{shots}-count-calls")
    phone.tap("Next deal")
    phone.sees("What did Bo turn up?")
    assert phone.taps == 10
    phone.shot(f"{shots}-receipt")

    phone.tap("Turn up other hearts", "Stand…")
    phone.shot(f"{shots}-play-on")
    phone.tap("Count another way", "From the cards…", "ace of hearts", "3 of hearts")
    phone.tap("10 of spades", f"Next: {B}", "king of clubs")
    phone.sees("Cards count 14", "Cards count 3", f"Pile of {B}, chosen")
    phone.shot(f"{shots}-piles")
    phone.tap("Count")
    phone.sees("Who held the 3♥?")
    phone.tap(f"Held by {B}")
    phone.sees(f"Low: The 3♥, held by {B}", "Game: Cards count 14–3")
    phone.shot(f"{shots}-count")

    phone.tap("Next deal", "Turn up the jack of clubs", "Stand…", "Count another way")
    phone.tap("Trick by trick…", f"Trick to {A}")
    phone.tap("ace of clubs", "2 of clubs", f"Trick to {B}")
    phone.restart(server)
    phone.sees("What was in trick 2?", f"{A}, 1 trick · Cards count 4")
    phone.shot(f"{shots}-tricks")
    phone.tap("Count another way", "Start again", "We'll say…")
    phone.tap(f"High to {A}", f"Low to {A}", f"Game to {A}")
    phone.sees(f"{A}: 11.", f"{B}: 6.")
    phone.tap(f"{A}: 11.…")
    phone.shot(f"{shots}-correct")
    phone.tap("Change deal 3…", f"Low to {B}", "Correct it", "Dismiss")
    phone.sees(f"{A}: 10.", f"{B}: 7.")

    phone.tap("Next deal", "Turn up other diamonds", "Beg…", "Give a point…", f"High to {A}")
    phone.tap(f"Low to {B}", "It was not out", f"Game to {A}")
    phone.tap("Next deal", "Turn up the ace of spades")
    phone.sees(f"Won by {A}", "14–8")
    phone.shot(f"{shots}-win")
    phone.tap("Call it a night", "Done", "History", f"{A} 1, {B} 0…")
    phone.sees("Deal 1. Kick: Anna & Cia +2. High: Bo & Dan")
    phone.tap("Deal 2. …")
    phone.sees(f"High: The A♥, held by {A}")
    phone.shot(f"{shots}-past-count")
    assert [url for url in phone.fetched if not url.startswith((server.url, "blob:"))] == []


@on_both_phones
def test_regulars_play_a_game_on_the_quick_pad(server, store, phones, size):
    store(session(""))
    phone, shots = phones(size=size).open(f"{server.url}#/table/1"), f"{size[0]}/quick"
    place = phone.place_of(f"Game to {B}")
    phone.tap("Kick: 6", f"High to {B}", f"Low to {A}", f"Hang to {B}")
    phone.shot(f"{shots}-hung")
    phone.tap(f"Game to {B}")
    phone.sees(f"{A}: 3.", f"{B}: 5.", "Deal 2 · Bo deals")
    assert "chosen" not in phone.words()
    assert (phone.taps, phone.place_of(f"Game to {B}")) == (5, place)

    phone.tap(f"Game to {A}", f"High to {B}", f"Low to {B}", f"High to {A}", "Kick: jack")
    phone.shot(f"{shots}-jack-open")
    phone.tap("The count of deal 1", "Done", f"The rest to {A}: Jack")
    phone.sees(f"{A}: 6.", f"{B}: 9.")
    phone.tap("Menu")
    phone.shot(f"{size[0]}/menu")
    phone.tap("Change an earlier deal", "Add or take off points…")
    phone.tap(f"{A} (6)", *["More: Points"] * 5, "Correct it")
    phone.tap(
        "Menu",
        "Misdeal or renege",
        "Misdeal…",
        "Menu",
        "Misdeal or renege",
        "Renege penalty…",
        "Cia",
        "Apply the penalty",
    )
    phone.sees(f"{A}: 12.", f"{B}: 11.")
    phone.tap(f"High to {A}", f"Low to {B}", f"Game to {B}")
    phone.sees("Waiting for Jack: Game")
    phone.tap(f"Jack to {A}")
    phone.sees(f"Won by {A}", "14–12")
    phone.shot(f"{shots}-win")
    phone.tap("The count of deal 4")
    phone.sees(f"Won by {A}, on Jack", "Game: Not counted")
    phone.shot(f"{shots}-count-stopped")

    phone.restart(server)
    phone.tap("Undo")
    phone.sees(f"{A}: 13.", "Undone")
    phone.tap("Redo", "Next game", "Menu", "Guided")
    phone.sees("Game 2", f"{A}: 0.", "Games 1–0", "turn up?")


@on_both_phones
def test_a_whole_newmarket_session(server, phones, size):
    phone, shots = phones(size=size).open(server.url), f"{size[0]}/newmarket"
    phone.tap("Newmarket")
    for name in NAMES[:4]:
        phone.type("New player", name, enter=True)
    phone.shot(f"{shots}-setup")
    phone.tap(*playing_for("Money"), "Start. …")
    phone.sees("Lay out the four boodle cards", "Hand out 50 chips each")
    phone.shot(f"{shots}-lay-out")
    phone.taps = 0
    phone.tap("Begin")
    phone.sees("Anna deals 13 each", "All ante first", "Bo leads")
    phone.shot(f"{shots}-dealt")
    phone.tap("jack of clubs…", "Cia: …", "Bo: …")
    phone.sees("How many cards has Cia left?")
    phone.shot(f"{shots}-cards-left")
    phone.tap("1 card left", "5 cards left", "3 cards left")
    phone.sees("Anna: 43 chips", "Bo: 55 chips", "Cia: 49 chips", "Bo went out and collects 9")
    assert phone.taps == 7
    phone.shot(f"{shots}-paid")

    phone.tap("Menu", "Check the stacks…")
    phone.type("Anna", "43")
    phone.type("Bo", "54", enter=True)
    phone.sees("1 chip is missing", "Bo has 1 chip too few")
    phone.tap("Back", "Menu", "Somebody comes or goes…", "Dan leaves…")
    phone.sees("Dan is leaving", "1 payment settles it")
    phone.shot(f"{shots}-leaving")
    phone.tap("Pay later", "Menu", "Somebody comes or goes…")
    phone.type("New player", "Eva", enter=True)
    phone.tap("Next deal", "Stake more", "ace of hearts…", "Eva: …", "Eva: …", "Done")
    phone.sees("ace of hearts: 7 chips", "Eva: 44 chips")
    phone.tap("ace of hearts…", "Anna: …", "Anna: …", *["2 cards left"] * 3)
    phone.tap("Menu", "Pay…", "Bo", "Each opponent", "Pay it")

    phone.restart(server)
    phone.sees("Anna: 57 chips", "Bo: 50 chips", "Cia: 48 chips", "Eva: 43 chips")
    phone.tap("Next deal", "Finish")  # a deal in which nothing has happened bars nothing
    phone.sees("Cia gets an odd chip", "Dan pays Anna £0.90")
    phone.shot(f"{shots}-settle")
    phone.tap("Share", "The text…")
    assert "Dan pays Anna £0.90" in phone.clipboard()
    phone.tap("Dismiss", "Back", "Pay later", "Next game…")
    phone.sees("Lay out the four boodle cards", "Eva: 50 chips")
    phone.is_at("/table/2")
    phone.back()
    phone.sees("Back to the game")


def test_two_play_yorkshire_in_each_way_for_a_side_stake(phones, server):
    phone = phones(size=SMALL_PHONE).open(server.url)
    side_stake_only = "More: Chips on taking all four", "Less: Chips on each game"
    stakes = "Playing for: …", "Chips They…", *side_stake_only, "Done"
    choices = *by_rules("Yorkshire"), "Play to 9", *stakes
    phone.sit_down("All Fours", ["Anna", "Bo"], *choices)
    phone.sees("Bo pitches", "Bo: 9 to go")
    phone.shot("pitched-guided")
    phone.tap("Card by card", "ace of hearts")
    phone.shot("pitched-cards")
    phone.tap("Throw in", "king of hearts")
    phone.sees("Bo leads")
    phone.tap("Menu", "Quick", "The rest to Bo…")
    phone.shot("pitched-quick")
    phone.tap("The rest to Bo…", "High to Bo")
    phone.sees("Did Bo take all four?")
    phone.shot("pitched-stake")
    phone.tap("The rest to Bo: Low, Jack and Game", "Call it a night")
    phone.sees("Anna pays Bo 3 chips")


def test_a_failed_write_is_told_and_the_screen_does_not_pretend(server, store, phones):
    store(session(""))
    phone = phones().open(f"{server.url}#/table/1")
    lock = sqlite3.connect(server.data / "chalk.db")
    lock.execute("BEGIN IMMEDIATE")
    phone.tap(f"High to {A}")
    phone.sees("Not saved: another program has locked", f"{A}: 0.")
    phone.shot("not-saved")
    lock.close()
    phone.tap(f"High to {A}")
    phone.sees(f"{A}: 1.")


@pytest.mark.parametrize("size", [SMALL_PHONE, (1280, 800)], ids=str)
def test_three_play_on_the_same_pad(server, store, phones, size):
    store(session("deal; turn 6H; stand; took Anna: AH 3H JH TS KC; count; deal", "pub", 3))
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.tap("The count of deal 1")
    phone.sees("All four to Anna!")
    phone.shot(f"{size[0]}/three-count")
    phone.tap("Done", "Menu", "Quick", "Give a point", "Game to nobody", "Hang to Cia")
    phone.shot(f"{size[0]}/three-pad")
    phone.tap("The rest to Bo: High and Low")
    phone.sees("Anna: 8. Bo: 2. Cia: 2.", "Deal 3 · Cia deals")


def test_newmarket_by_its_keys_with_a_boodle_that_was_forgotten(server, store, phones):
    store(session("deal", "michigan", 3))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("A boodle is won…")
    phone.shot("newmarket-which")
    phone.tap("king of clubs")
    phone.shot("newmarket-who")
    phone.tap("Bo")
    phone.shot("newmarket-play-on")
    phone.tap("Somebody is out…", "Bo", "1 card left", "1 card left", "Next deal")
    phone.tap("Menu", "A forgotten boodle. For deal 1", "A♥ · 4 chips", "Cia", "Pay 4 chips to Cia")
    phone.sees("ace of hearts: 4 chips", "Cia: 45 chips", "Bo deals 13 each")
