"""Six people from the first table to the last payment, and what each of them is told."""

import html
import io
import re
import zipfile
from collections import Counter

import pytest

from tests.browser.driver import LAPTOP, PHONE, by_way, win_a_game

# A pound on each game, and ten pence a chip.
WON = {
    "Gus": +100 - 100 + 120,  # game 2, game 3, and twelve cards that the others had left
    "Anna": +100 - 100 + 100 - 30,  # games 1 and 2, game 3 in Dan's seat, and three cards
    "Bo": -100 + 100 - 30,
    "Cia": +100 - 100 - 30,
    "Eva": +100 - 100 - 30,
    "Dan": -100,
}
PAID = {"Dan": +100, "Eva": -100}  # as he left
GAMES = [
    "Anna & Cia beat Bo & Dan 14–0",
    "Eva & Gus beat Anna & Cia 14–0",
    "Bo & Anna beat Eva & Gus 14–5",
    "Gus won at Newmarket +12",
]


def pounds(pence):
    return f"{'+' if pence > 0 else '−'}£{abs(pence) / 100:.2f}"


def check(told, *, with_games=True):
    """Each has their money, and the payments that it asks for leave everybody square."""
    told = " ".join(told.split())
    assert "Player of the night: Gus" in told
    for game in GAMES if with_games else ():
        assert game in told
    for name, pence in WON.items():
        assert re.search(rf"{name}:? (\d–\d )?([+−]\d+ )?{re.escape(pounds(pence))}", told), name
    left = Counter(WON)
    left.update(PAID)
    payments = set(re.findall(r"(\w+) pays (\w+) £(\d)\.(\d\d)", told))
    for payer, payee, whole, pence in payments:
        left.update({payer: int(whole + pence), payee: -int(whole + pence)})
    assert not any(left.values())
    return payments


def play(phone, shot):
    shot("first-home")
    phone.tap("All Fours")
    for name in ("Anna", "Bo", "Cia", "Dan", "Eva"):
        phone.type("New player", name, enter=True)
        phone.sees(f"{name}, chosen")
    phone.tap("Playing for: Nothing", "Money…", "Done", *by_way("Quick"), "Place: Not named")
    phone.type("Place", "The Crown", enter=True)
    phone.sees("Place: The Crown", "Eva is in next")
    shot("first-table")
    phone.tap("Start. Anna & Cia against Bo & Dan", "Menu", "Somebody comes or goes…")
    shot("comes-or-goes")
    phone.type("New player", "Gus", enter=True)
    phone.tap("Dismiss")
    win_a_game(phone, "Anna & Cia")
    phone.sees("Anna & Cia +£1.00 each", "Bo & Dan −£1.00 each", "stay on against Eva & Gus")
    shot("win")
    phone.tap("Back", "Another table")
    phone.sees("Game 2", "Playing for: £1 a game", "Place: The Crown", "Bo and Dan are in next")
    shot("next-table")
    phone.tap("Back", "Next game. Anna & Cia stay on against Eva & Gus")
    phone.sees("Game 2", "£1 a game", "Eva & Gus: 0")
    win_a_game(phone, "Eva & Gus")
    phone.sees("stay on against Bo & Dan")
    phone.tap("Next game. Eva & Gus stay on against Bo & Dan")
    phone.sees("Game 3")

    phone.tap("The rest to Eva & Gus…", "Menu", "Somebody comes or goes…", "Dan leaves…")
    phone.sees("Game 1 lost 0–14: −£1.00", "Dan pays Eva", "Anna, chosen")
    shot("leaving")
    phone.tap("Paid, and gone")
    phone.sees("Anna stands in for Dan", "Bo & Anna: 0. Eva & Gus: 5.")
    win_a_game(phone, "Bo & Anna")
    phone.tap("Back")
    phone.sees("Tonight · The Crown", "Anna: +£1.00", "Dan: −£1.00")
    shot("home")

    phone.tap("Another table", "Newmarket")
    phone.sees("Tonight is for money", "Place: The Crown", "Seat of Gus")
    assert "Seat of Dan" not in phone.words()
    shot("stake")
    phone.tap("What is a chip worth?: 10p", "Start. …", "Begin", "Gus: …", *["3 cards left"] * 4)
    phone.tap("Back", "Call it a night")


@pytest.mark.parametrize(
    "size",
    [
        pytest.param(PHONE, marks=pytest.mark.browser),
        pytest.param(LAPTOP, marks=[pytest.mark.browser, pytest.mark.slow]),
        (360, 640),
    ],
    ids=str,
)
def test_six_people_play_both_games_and_all_are_told_the_same(server, phones, size, tmp_path):
    phone = phones(size=size).open(server.url)

    def shot(name):
        phone.shot(f"{size[0]}/evening-{name}")

    play(phone, shot)
    phone.sees("payments settle tonight")
    payments = check(phone.words(), with_games=False)
    phone.tap("Eva: …")
    phone.sees("Game 2 won 14–0", "Game 3 lost 5–14", "Paid by Dan: −£1.00", "Eva owes £1.30")
    shot("bill")

    phone.tap("Share")
    phone.sees("A page to print")
    shot("share")
    assert check(phone.words()) == payments
    page = phone.download("A page to print…").decode().partition("<body>")[2]
    printed = html.unescape(re.sub("<[^>]+>", " ", page))
    assert check(printed) == payments
    assert "Game 3: Won by Bo & Anna" in printed
    assert "Anna stands in for Dan" in printed
    assert len(zipfile.ZipFile(io.BytesIO(phone.download("A file…"))).namelist()) == 4
    phone.tap("The text…")
    assert check(phone.clipboard()) == payments
    phone.tap("Dismiss", "To another phone…", "Copy the code")
    [code] = re.findall(r"chalk4-\S+", phone.clipboard())
    phone.go("/evening/1")
    phone.tap("All paid")
    phone.sees("All paid", "Untick")
    phone.tap("Done", "Tab")
    phone.sees("All square")

    server.move_to(tmp_path / "friend")
    friend = phones(size=size).open(f"{server.url}#/receive/{code}")
    friend.sees("Just looking")
    assert check(friend.words()) == payments
    friend.shot(f"{size[0]}/evening-link")
    friend.tap("Just looking")
    friend.go("/history")
    friend.sees("A clean slate")
    friend.go(f"/receive/{code}")
    friend.tap("Add to my book", "Dismiss", "Tonight · The Crown…")
    assert check(friend.words(), with_games=False) == payments
