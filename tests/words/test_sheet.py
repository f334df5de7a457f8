from companion.words import sheet
from tests.helpers import scored


def told(body, *args):
    session = scored(body, *args)
    return [line.text for line in sheet.lines(session.pages[0], session.names)]


def test_a_newmarket_deal_is_told_in_the_order_that_it_happened():
    assert told("deal; swap Bo; pay Bo: 2 to kitty; out Bo; left Anna: 3", "michigan", 2)[1:] == [
        "Bo took the dead hand",
        "Bo pays 2 chips to the kitty",
        "Bo went out",
        "Bo takes the kitty: 2 chips",
        "Anna pays Bo 3 chips for cards left",
    ]


def test_a_last_card_wins_its_boodle_before_its_player_goes_out():
    assert told("deal; play Bo: 9H TH JH QH KH AH", "swedish", 8)[1:4] == [
        "Bo plays the A♥ and wins 8 chips",
        "Bo went out",
        "Cia pays Bo 6 chips for cards left",
    ]
