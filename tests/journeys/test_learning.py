"""The board, the referee, Change and the lessons, as somebody new to the games meets them."""

import pytest

from companion.notation.values import read_cards
from companion.rules.newmarket.leads import may_play
from companion.ui.newmarket import lesson
from tests.browser.driver import LAPTOP, PHONE, SMALL_PHONE
from tests.helpers import session

A, B = "Anna & Cia", "Bo & Dan"
SIDEWAYS = (844, 390)
EARLIER = "deal; turn 6S; stand; high Anna; low Bo; jack Bo; game Bo"


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE], ids=str)
def test_each_game_is_learnt_in_one_deal_that_ends_at_a_table(server, phones, size):
    phone = phones(size=size).open(server.url)
    phone.tap("Learn in one deal…", "Next")
    phone.sees("The order of the cards")
    phone.shot(f"{size[0]}/lesson-order")
    phone.tap("Next", "Next")
    phone.sees("Score: Anna 2 · Bo 1")
    phone.tap(*["Next"] * 3)
    phone.sees("A trump may always be played", "Cards count Anna 10 · Bo 2")
    phone.shot(f"{size[0]}/lesson-trump")
    phone.tap(*["Next"] * 5)
    phone.sees("Anna has 10 + 4 + 1 = 15 and Bo has 3 + 2 = 5")
    phone.shot(f"{size[0]}/lesson-game")
    phone.tap("Next")
    phone.sees("Score: Anna 5 · Bo 2")
    phone.tap("Sit down to play")
    phone.is_at("/new/all_fours")
    phone.go("/how/newmarket")
    phone.shot(f"{size[0]}/how-to-play")
    phone.tap("Learn in one deal…", "Next")
    phone.shot(f"{size[0]}/lesson-ante")
    phone.tap(*["Next"] * 5)
    phone.sees("takes the 4 chips on it")
    phone.shot(f"{size[0]}/lesson-boodle")
    phone.tap(*["Next"] * 3)
    phone.sees("a boodle worth 4 chips", "26 chips", "Anna −13 · Bo −9 · Cia +26 · Dan −12")
    phone.tap("Next", "Sit down to play")
    phone.is_at("/new/newmarket")


def test_every_card_of_the_newmarket_lesson_is_the_one_that_had_to_be_played():
    hands = {seat: read_cards(cards) for seat, cards in enumerate(lesson.HANDS)}
    tables = list(lesson.played(hands).values())
    assert {seat: len(hand) for seat, hand in hands.items()} == tables[0].deal.hands
    last = None
    for card, before in zip(read_cards(lesson.PLAY), tables, strict=False):
        left = {one for hand in hands.values() for one in hand} - before.deal.seen
        [hand] = (set(hand) & left for hand in hands.values() if card in hand)
        assert may_play(card, list(hand - {card}), last, before.deal.rules)[0].allowed
        assert before.deal.wanted in (card, None) or before.deal.wanted not in left
        last = card
    assert (tables[-1].deal.out, tables[-1].deal.rulings) == (2, ())


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, SIDEWAYS, LAPTOP], ids=str)
def test_the_phone_is_the_board_and_the_referee(server, store, phones, size):
    store(
        "Game: All Fours\nPlayers: Anna, Bo, Cia, Dan\nScore: 9-4\n" + EARLIER.replace("; ", "\n")
    )
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.tap("Next deal", "Turn up the 6 of hearts", "Stand…")
    phone.shot(f"{size[0]}/board-first")
    phone.tap("We'll say…", f"High to {B}", f"Low to {B}", "It was not out", f"Game to {B}")
    phone.tap("Next deal", "Turn up other clubs", "Stand…")
    phone.sees(f"{A}: 12.", f"{B}: 2 to go.", "Clubs are trumps.", "Cia dealt · Dan leads.")
    phone.sees("Who had High?")
    phone.shot(f"{size[0]}/board")
    phone.tap("Menu")
    phone.shot(f"{size[0]}/menu")
    phone.tap("Change an earlier deal")
    phone.shot(f"{size[0]}/earlier-deals")
    phone.tap("Deal 1…", f"Game to {A}")
    phone.sees(f"Game goes to {A}, not {B}. Now 12–12, after 13–11")
    phone.shot(f"{size[0]}/change")
    phone.tap("Correct it")
    phone.sees(f"{A}: 13.", "Who had High?")
    phone.tap("Ask the referee")
    phone.sees("Yes. Follow suit, or play clubs.")
    phone.shot(f"{size[0]}/referee")
    phone.tap("Somebody did not follow suit", "Renege penalty…", "Anna", "Apply the penalty")
    phone.sees(f"{B}: 12.")


@pytest.mark.parametrize(
    ("way", "count"),
    [
        ("tricks", "trick Anna: AH 2H KD; trick Bo: TC; trick Bo: JH; held Bo: 2H; count"),
        ("cards", "play 2H AH 3H 4H KC 2C 3C 4C KS 2S 3S 4S KD 2D 3D 4D QC 5C 6C 7C QS 5S 6S 7S"),
    ],
)
def test_a_deal_that_was_counted_from_cards_opens_them(server, store, phones, way, count):
    lines = f"Game: All Fours; Rules: trinidad; Players: Anna, Bo, Cia, Dan; deal; turn 8H; {count}"
    store(lines.replace("; ", "\n"))
    phone = phones().open(f"{server.url}#/table/1/deal/1")
    phone.tap("Change", "Trick 2", "10 of spades")
    phone.shot(f"change-{way}")
    phone.tap("Correct it")
    phone.is_at("/table/1/deal/1")
    phone.sees("10 +")


@pytest.mark.parametrize(("preset", "points"), [("trinidad", 1), ("pub", 0)])
def test_the_key_for_a_misdeal_says_what_it_costs(server, store, phones, preset, points):
    store(session("deal", preset, header="Dealer: Anna"))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("Menu", "Misdeal or renege")
    phone.sees("Cancels deal 1")
    assert (f"{B} score {points}" in phone.words()) == bool(points)
    phone.tap("Misdeal…")
    phone.sees(f"{B}: {points}.")


def test_the_menu_has_no_misdeal_while_a_side_stake_is_open(server, store, phones):
    store(session("deal; high Anna", "yorkshire", header="Score: 10-0; Option: all-four-wager = 1"))
    phone = phones().open(f"{server.url}#/table/1")
    phone.tap("Menu", "Misdeal or renege")
    phone.sees("Renege penalty")
    assert "Cancels" not in phone.words()


@pytest.mark.parametrize("locale", ["en-GB", "sv-SE"])
def test_long_names_and_eight_players_are_told_whole(server, store, phones, locale):
    names = "Anna-Karin Lindqvist, Bo, Cia, Dan"
    store(f"Game: All Fours\nPlayers: {names}\ndeal\nturn 6H\nstand")
    store(f"Game: Newmarket\nRules: british\nPlayers: {names}, Eva, Fia, Gus, Hal\ndeal")
    phone = phones(size=SMALL_PHONE, locale=locale).open(f"{server.url}#/table/1")
    phone.sees("Anna-Karin Lindqvist & Cia: 2.")
    phone.shot(f"long-board-{locale}")
    for screen in ("change/1", "ask", "menu"):
        phone.go(f"/table/1/{screen}")
        phone.shot(f"long-{screen[:3]}-{locale}")
    phone.go("/table/2")
    phone.sees("Hal: 45")
    phone.shot(f"eight-{locale}")
