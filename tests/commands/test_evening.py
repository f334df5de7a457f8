"""`chalk evening`."""

import pytest

from companion.cli import main
from tests.helpers import session

PAID = "Paid: Bo, Anna, {}, 2026-03-13 23:00, p1"


@pytest.fixture
def played(chalk, tmp_path):
    def played(day, chips, more="Chip: 1 GBP"):
        result = f"result Anna: {chips:+}, Bo: {-chips:+}"
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.txt"
        file.write_text(session(result, "swedish", 2, f"Date: 2026-03-{day} 20:00; {more}"))
        chalk("import", "--another-game", file)

    return played


def test_the_latest_evening_has_what_each_won_and_has_left(chalk, played):
    played("06", 10)
    played("13", 5, "Chip: 1 GBP; " + PAID.format("2 GBP"))
    assert chalk("evening", "--json") == {
        "evening": "2026-03-13",
        "state": "open",
        "people": [
            {"name": "Anna", "currency": "GBP", "won": 500, "left": 300},
            {"name": "Bo", "currency": "GBP", "won": -500, "left": -300},
        ],
        "payments": [{"from": "Bo", "to": "Anna", "minor": 300, "currency": "GBP"}],
    }
    earlier = chalk("evening", "2026-03-06", "--json")
    assert (earlier["state"], earlier["payments"]) == ("on the tab", [])
    told = " ".join(chalk("evening").split())
    assert "Bo −£5.00 Newmarket 5 chips down −£5.00 Paid Anna +£2.00 Bo owes £3.00" in told
    assert told.endswith("Bo pays Anna £3.00")


def test_several_currencies_have_the_state_that_is_least_settled(chalk, played):
    played("13", 5, "Chip: 1 GBP; " + PAID.format("5 GBP"))
    assert chalk("evening", "--json")["state"] == "paid"
    played("13", 4, "Chip: 1 SEK")
    assert chalk("evening", "2026-03-13", "--json")["state"] == "open"


def test_a_day_with_no_play_is_refused(played, capsys):
    played("06", 1)
    assert main(["evening", "2026-03-07"]) == 1
    assert "Nothing was played on 2026-03-07" in capsys.readouterr().err
