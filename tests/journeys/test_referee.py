import pytest

from companion.notation.values import read_cards
from companion.words.names import card_name
from tests.browser.driver import PHONE, SMALL_PHONE
from tests.helpers import session


def cards(text):
    return [card_name(card) for card in read_cards(text)]


def test_all_fours_with_a_renege(server, store, phones):
    store(session("", players=2))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("Menu", "Card by card", "Turn up the 8 of hearts", "Stand…", *cards("KS 4D AH 3H 9C"))
    phone.sees("trick 3 of 6", "Anna to play", "High A♥ Bo", "Low 3♥ Anna", "Bo: 9 of clubs, wins")
    phone.shot("referee")
    phone.tap("king of spades")
    phone.sees("K♠", "already", "Anna to play")

    phone.tap("Menu", "Ask the referee…", "May I play this?…")
    phone.tap(*cards("5S"), "5 of spades, chosen", *cards("5D TC"))
    phone.sees("No With clubs in hand, you must follow suit or play a trump.")
    phone.shot("may-i-play")
    phone.tap("Back", "Who wins this trick?…", *cards("2H"))
    phone.sees("The 2♥ wins", "highest trump", "Trumps: hearts, chosen", "2 of hearts, chosen")
    phone.shot("who-wins")
    phone.tap("Back", "Add up a pile…", *cards("TS AH JD"))
    phone.sees("15 10 + 4 + 1")
    phone.shot("game-counter")
    phone.tap("Back", "How to play")
    phone.sees("to the side that held it", "Taken from an opponent: 3")
    phone.shot("rules")

    phone.tap("Back to the game", *cards("TC 2S"))
    phone.sees("Trick 1: spades led, Anna threw the 4♦. Trick 4: Anna played the 2♠.")
    phone.tap("Change")
    phone.shot("ruling")
    phone.tap("2 points", *cards("QS 5D AD 7C 6C"))
    phone.sees("Anna: 1.", "Bo: 3.")
    phone.shot("count-cards")
    phone.tap("Next deal", "The count of deal 1", "Replay", "Next trick")
    phone.sees("2 of 6", "Bo wins with the A♥")
    phone.shot("step-through")


def test_falling_behind_and_finishing_early(server, store, phones):
    store(session("deal; turn 8H; play KS 4S", players=2, header="Score: 11-11"))
    phone = phones(size=(360, 640)).open(f"{server.url}#/table/1")
    phone.shot("referee-small")
    phone.tap("Menu", "Quick", "Game to Anna", "The jack was not out", "The rest to Bo…")
    phone.tap(
        "Menu",
        "Card by card",
        "Next deal",
        "Turn up the 9 of clubs",
        "Stand…",
        *cards("KC AC"),
        "The game is decided: finish now",
    )
    phone.sees("Won by Bo", "The A♣, held by Bo", "Anna: 12. Bo: 14.")


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE], ids=str)
def test_newmarket_with_a_card_held_back(server, store, phones, size):
    store(session("", "swedish", 8))
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.tap("Menu", "Card by card", "Begin", "First card")
    phone.sees("Bo leads: ♠ ♥ ♣ ♦")
    phone.shot(f"{size[0]}/newmarket-lead")
    phone.tap("9 of clubs", "Stop")
    phone.sees("Bo leads: ♠ ♥ ♦")
    phone.tap("king of hearts")
    phone.sees("Who has the A♥?")
    phone.shot(f"{size[0]}/newmarket-run")
    phone.tap("Cia: …", "10 of clubs")
    phone.sees("Card held back by Cia", "Run 1 stopped at the 9♣. Run 3: Cia played the 10♣.")
    phone.tap("Change")
    phone.shot(f"{size[0]}/newmarket-ruling")
    phone.tap("Accept: Cia pays 1 chip each", *["Cia: …"] * 4)
    phone.sees("Cia went out", "Cia: 95 chips", "Bo: 43 chips")
