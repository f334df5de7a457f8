"""Looking back at a game: its story, its grid, a replay, and a player's page."""

import re
from random import Random

import pytest

from companion.notation.options import presets, read_rules
from companion.rules.table import Game
from tests.browser.driver import LAPTOP, PHONE, SMALL_PHONE
from tests.helpers import session
from tests.players import AllFoursDeal, NewmarketDeal


def all_to(name, more=""):
    return f"deal; {more}; high {name}; low {name}; game {name};"


# Anna deals the fifth, in which Cia hangs Bo's jack.
COMEBACK = f"{all_to('Bo') * 2} {all_to('Anna', 'turn 6H')} {all_to('Bo', 'turn 6C')} {{}};"
COMEBACK += "deal; high Anna; low Bo; jack Anna; game Anna; end"
THE_HANG = """deal; turn 2S; play 9H 4H 3H AH; play 7H JS QS KH; play AS 4C 3S 5C;
    play KD 2D 10D 7D; play 10H 6H 2H 8H; play KC 9D AC 2C""".replace("\n", "")


def chances(phone):
    phone.sees("deal by deal: ")
    return re.search(r"deal by deal: ((?:[<>]?\d+%,? ?)+)", phone.words())[1]


@pytest.mark.browser
@pytest.mark.parametrize("size", [PHONE, pytest.param(LAPTOP, marks=pytest.mark.slow)], ids=str)
def test_from_history_to_the_turning_point_its_replay_and_a_correction(server, store, phones, size):
    store(session(COMEBACK.format(THE_HANG), header="Date: 2026-03-06 20:00; Place: The Crown"))
    phone = phones(size=size).open(f"{server.url}#/history")

    def shot(name):
        phone.shot(f"{size[0]}/review-{name}")

    if size == LAPTOP:
        phone.sees("The turning point")
        shot("history")
    phone.tap("Review…" if size == LAPTOP else "Anna & Cia 1…")
    phone.sees("A comeback: Anna & Cia won from a chance of", "evenly matched")
    before = chances(phone)
    shot("story")
    phone.tap("The turning point. Deal 5: …")
    shot("deal")
    phone.tap("Replay", "Next trick")
    phone.sees("Cia hangs the jack", "Bo held jack of spades")
    shot("replay")
    phone.tap(*["Next trick"] * 4, "The count", "Done")

    phone.tap(
        "Deal 1. …", "Change", "Every entry…", "Low: Bo & Dan", "Replace", "Low to Anna & Cia"
    )
    phone.tap("See what changes", "Correct it", "Dismiss", "Done")
    phone.sees("Deal 1. High: Bo & Dan. Low: Anna & Cia")
    assert chances(phone) != before
    phone.tap("Share")
    shot("share")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
@pytest.mark.parametrize("players", [3, 4])
def test_the_chances_are_at_hand_during_play_and_can_be_turned_off(
    server, store, phones, size, players
):
    store(session(all_to("Bo") + all_to("Cia", "turn JH; give"), players=players))
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.shot(f"{size[0]}/so-far-table-{players}")
    if size == PHONE:
        phone.tap("The game so far…")
    before = chances(phone)
    phone.shot(f"{size[0]}/so-far-{players}")
    if size == PHONE:
        phone.tap("Back to the game")
    phone.tap("The rest to Anna…")
    if size == PHONE:
        phone.tap("The game so far…")
    phone.sees("Deal 3. High: Anna")
    assert chances(phone).count("%") == before.count("%") + 1
    phone.tap("Hide the chances")
    phone.loses("deal by deal")
    phone.sees("Deal 3. High: Anna")
    phone.tap("Show the chances")
    phone.sees("evenly matched")


@pytest.mark.parametrize(("players", "size"), [(2, PHONE), (3, SMALL_PHONE), (4, SMALL_PHONE)])
def test_the_largest_hands_of_all_fours_are_replayed(server, store, phones, players, size):
    rules = read_rules(Game.ALL_FOURS, presets(Game.ALL_FOURS)["pub"])
    deals = (AllFoursDeal(Random(seed), rules, players, cheat=True) for seed in range(300))
    deal = max((deal for deal in deals if deal.offence), key=lambda deal: len(deal.tricks))
    store(session(";".join(deal.by_play()), "pub", players, "Option: target = 99"))
    phone = phones(size=size).open(f"{server.url}#/table/1/replay/0")
    while "(not decided)" not in phone.words():
        phone.tap("Next trick")
    phone.shot(f"replay-all-fours-{players}")
    phone.sees("Trick ", "played the")


@pytest.mark.parametrize(("players", "size"), [(2, PHONE), (5, PHONE), (8, PHONE), (6, LAPTOP)])
def test_newmarket_has_a_grid_and_is_replayed_run_by_run(server, store, phones, players, size):
    rules = read_rules(Game.NEWMARKET, presets(Game.NEWMARKET)["british"])
    deals = [
        NewmarketDeal(Random(seed), rules, players, dealer=seed % players) for seed in range(3)
    ]
    lines = [line for deal in deals for line in deal.by_play()]
    store(session(";".join([*lines, "end"]), "british", players))
    phone = phones(size=size).open(f"{server.url}#/history/1")
    phone.sees("The stacks, deal by deal", "In all")
    phone.shot(f"review-newmarket-{players}")
    phone.tap("Deal 2. …")
    phone.shot(f"review-newmarket-deal-{players}")
    phone.tap("Replay", "Next run")
    phone.shot(f"replay-newmarket-{players}")
    while "The chips" not in phone.words():
        phone.tap("Next run")
    phone.sees("goes out with")
    phone.tap("The chips")
    phone.sees("Deal 2 · Bo deals")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_players_page_leads_to_other_players_and_to_evenings(server, phones, size):
    phone = phones(size=size).open(server.url)
    phone.tap("Look at a sample season…", "Players", "6. Errol…")
    phone.sees("No. 6, Spring 2026", "Points taken", "Outscored the dealer after a beg")
    phone.shot(f"{size[0]}/player")
    phone.tap("Toughest rival: Ulla…")
    phone.sees("Best partner")
    phone.tap("20 Feb · won…")
    phone.sees("What was played")


def test_a_figure_from_one_deal_is_said_to_rest_on_too_little(server, store, phones):
    store(session("deal; give; high Anna; low Anna", header="Score: 12-0"))
    phone = phones().open(f"{server.url}#/players")
    phone.tap("Bo. Won…")
    phone.sees("Ranked after 5 games", "From 1 deal. That is too few", "Few games")
    phone.shot("player-new")
