"""Every competition ends with a champion."""

import re

import pytest

from tests.browser.driver import LAPTOP, PHONE
from tests.helpers import FAULTS, NAMES


def win_a_game(phone):
    """The side that is named first takes every point."""
    while "Won by" not in phone.words() and "won by" not in phone.words():
        phone.tap("The rest to …")


def enter(phone, first, second):
    phone.tap("The whole match…")
    for team, bullseyes in (first, second):
        phone.type(f"Bullseyes: {team}", str(bullseyes))
    phone.tap("Save")


@pytest.mark.browser
def test_a_level_cup_is_played_through_its_decider(server, phones):
    phone = phones().open(f"{server.url}#/league/new")
    for name in NAMES[:6]:
        phone.type("New player", name, enter=True)
        phone.sees(f"{name}, chosen")
    phone.tap("Draw the fixtures")
    phone.shot("390/cup-drawn")
    phone.tap("Next match…", "Menu", "Quick")
    for onward in ("Next match", "Next match", "Play a decider", "Play a decider", "The standings"):
        win_a_game(phone)
        phone.sees(onward)
        phone.shot(f"390/cup-{onward.split()[-1]}")
        phone.tap(f"{onward}…")
    phone.sees("Champions", "by the decider")
    phone.shot("390/cup-champions")


@pytest.mark.browser
@pytest.mark.parametrize("size", [PHONE, pytest.param(LAPTOP, marks=pytest.mark.slow)], ids=str)
def test_a_league_loses_a_team_gains_one_and_is_played_through_its_final(server, phones, size):
    phone = phones(size=size).open(f"{server.url}#/league/new/teams")
    phone.type("Teams, one a line", "Kites\nHawks\nWrens")
    phone.tap("Draw the fixtures", "Add a team")
    phone.type("Team", "Owls", enter=True)
    phone.tap("Format: …", "Top 2")
    phone.shot(f"{size[0]}/league-format")
    phone.tap("Next match. Kites v Owls")
    enter(phone, ("Kites", 17), ("Owls", 9))
    phone.tap("Next match. Hawks v Wrens")
    enter(phone, ("Hawks", 2), ("Wrens", 17))
    phone.tap("Back", "2. Kites…")
    phone.type("Name", "Red Kites", enter=True)
    phone.shot(f"{size[0]}/league-team")
    phone.tap("Back", "1. Wrens…", "Withdraw the team")
    phone.sees("Their matches are void", "Their matches stand")
    phone.shot(f"{size[0]}/league-withdraw")
    phone.tap("Their matches are void", "Next match. Owls v Hawks")
    enter(phone, ("Owls", 17), ("Hawks", 1))
    phone.tap("Next match. Red Kites v Hawks")
    enter(phone, ("Red Kites", 17), ("Hawks", 3))
    phone.tap("Next match. Owls v Red Kites")
    phone.sees("The final")
    enter(phone, ("Owls", 17), ("Red Kites", 15))
    phone.tap("Back")
    phone.sees("Owls Champions", "Above Red Kites by the play-offs", "Withdrawn")
    phone.shot(f"{size[0]}/league-champions")


def test_a_file_with_an_odd_score_is_asked_about(server, phones):
    phone = phones().open(f"{server.url}#/league")
    phone.pick("Load results from CSV", FAULTS / "seventy-one.csv")
    phone.sees("Was it a race to 17?", "seventy-one.csv:5: A score of 71")
    phone.tap("No, load it as it is")
    phone.sees("Hawks Champions")


def test_an_empty_book_has_seasons_and_a_second_one_gets_a_new_name(server, phones):
    phone = phones().open(f"{server.url}#/players")
    phone.tap("Seasons…", "Begin the season", "Seasons…", "Close the season", "Seasons…")
    phone.tap("Begin the season", "Seasons…")
    titles = re.findall(r"(?:Winter|Spring|Summer|Autumn) \d{4}(?: \(2\))?", phone.words())
    assert len(set(titles)) == 2
