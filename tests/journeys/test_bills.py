"""What an evening's page, History and the Tab say as evenings are played and paid."""

from datetime import timedelta

import pytest

from companion.services.play.results import tonight
from companion.words.evening import evening_name
from companion.words.forms import day
from tests.browser.driver import LAPTOP, PHONE
from tests.helpers import session


@pytest.fixture
def lost(store):
    """Stores a game in which one loses whole pounds to another, some days ago."""

    def lost(loser, pounds, winner, days_ago=0, minute=0):
        store(
            f"Game: Newmarket\nPlayers: {loser}, {winner}\nChip: 1 GBP\n"
            f"Date: {tonight() - timedelta(days_ago)} 06:{minute:02}\n"
            f"result {loser}: -{pounds}, {winner}: +{pounds}\n"
        )

    return lost


def evening(phone, number, *phrases):
    phone.go(f"/evening/{number}")
    phone.sees(*phrases)


def tab(phone, *phrases):
    phone.go("/tab")
    phone.sees(*phrases)


def last_week_bo_lost_to_anna(phone):
    evening(phone, 1, "£10.00 went on the tab", "Anna +£10.00, Bo −£10.00")
    assert "All paid" not in phone.words()
    tab(phone, "1 payment settles it", "Bo pays Anna £10.00")
    phone.go("/history")
    phone.sees(". All paid", ". £10.00 went on the tab")


def test_paying_tonight_leaves_last_week_on_the_tab(server, phones, lost):
    lost("Bo", 10, "Anna", 7)
    lost("Anna", 10, "Cia")
    phone = phones().open(server.url)
    evening(phone, 2, "Anna is owed £10.00 from before")
    phone.tap("Mark paid: Anna pays Cia £10.00")
    phone.sees("All paid")
    last_week_bo_lost_to_anna(phone)


def test_a_line_of_tonight_that_is_ticked_on_the_tab_pays_tonight(server, phones, lost):
    lost("Bo", 10, "Anna", 7)
    lost("Cia", 5, "Anna")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Cia pays Anna £5.00")
    evening(phone, 2, "All paid")
    last_week_bo_lost_to_anna(phone)


def test_a_paid_game_that_is_deleted_is_paid_back(server, phones, lost):
    lost("Bo", 5, "Anna")
    lost("Bo", 3, "Anna", minute=1)
    phone = phones().open(f"{server.url}#/evening/2")
    phone.tap("Mark paid: Bo pays Anna £8.00")
    phone.go("/history/2/details")
    phone.tap("Delete this session…")
    phone.sees("Anna owes £3.00", "Bo is owed £3.00")
    phone.tap("Go ahead", "Dismiss")
    evening(phone, 1, "Anna pays Bo £3.00")
    tab(phone, "Anna pays Bo £3.00")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_part_of_the_old_tab_puts_tonight_on_it(server, phones, lost, size):
    lost("Bo", 10, "Anna", 7)
    lost("Bo", 5, "Anna")
    phone = phones(size=size).open(f"{server.url}#/evening/2")
    phone.tap("Bo: …")
    phone.sees("Newmarket 5 chips down: −£5.00", "Bo owes £5.00")
    phone.shot(f"{size[0]}/bill-open")
    phone.tap("With the old tab", "Bo pays Anna £15.00. Another amount")
    phone.type("Amount paid (GBP)", "12")
    phone.tap("Record it")
    tab(phone, "Bo pays Anna £3.00")
    phone.tap("Bo: …")
    phone.sees("went on the tab: −£10.00", "went on the tab: −£5.00", "paid Anna: +£12.00")
    phone.shot(f"{size[0]}/bill-tab")
    evening(phone, 2, "Bo pays Anna £3.00")
    phone.tap("Tonight")
    phone.sees("£5.00 went on the tab", "Bo pays Anna £3.00")
    phone.shot(f"{size[0]}/bill-on-the-tab")


@pytest.mark.parametrize(("loser", "pounds", "winner"), [("Anna", 3, "Bo"), ("Bo", 4, "Anna")])
def test_a_game_after_the_tab_was_paid_is_asked_for(server, phones, lost, loser, pounds, winner):
    lost("Bo", 10, "Anna", 7)
    lost("Anna", 4, "Bo")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £6.00")
    lost(loser, pounds, winner, minute=1)
    evening(phone, 3, "1 payment settles the tab", f"{loser} pays {winner} £{pounds}.00")
    tab(phone, "1 payment settles it", f"{loser} pays {winner} £{pounds}.00")


def test_an_evening_stays_on_the_tab_at_its_new_date(server, phones, lost):
    lost("Bo", 10, "Anna", 7)
    lost("Bo", 5, "Anna", 1)
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £15.00")
    phone.go("/history/2/details")
    phone.tap("When: …", day(tonight()))
    phone.sees(f"When: {evening_name(tonight())}")
    evening(phone, 2, "£5.00 went on the tab")
    assert "Bo pays" not in phone.words()
    tab(phone, "All square")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_leaver_who_is_paid_is_square_while_the_game_goes_on(server, store, phones, size):
    header = f"Date: {tonight()} 06:00; Chip: 1 GBP"
    store(session("result Eva: +1, Bo: -1", "swedish", 2, header).replace("Anna", "Eva"))
    deal = "deal; out Anna; left Bo: 1; left Eva: 3"
    header = f"Date: {tonight()} 06:01; Chip: 0.10 GBP; Option: stake = 0"
    store(session(deal, "swedish", 3, header).replace("Cia", "Eva"))
    phone = phones(size=size).open(f"{server.url}#/table/2/seats")
    phone.tap("Eva leaves…")
    phone.sees("3 chips down, at 10p: −£0.30", "Eva is owed £0.70", "Bo pays Eva £0.70")
    phone.shot(f"{size[0]}/bill-leaving")
    phone.tap("Paid, and gone")
    tab(phone, "A game in progress is not counted yet")
    assert "Eva:" not in phone.words()
    assert "Eva pays" not in phone.words() and "pays Eva" not in phone.words()
    phone.go("/table/2")
    phone.tap("Finish")
    phone.sees("1 payment settles tonight", "Bo pays Anna £0.40")


def test_a_debt_that_is_paid_before_play_leaves_tonight_open(server, phones, lost):
    lost("Bo", 5, "Anna", 7)
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £5.00")
    lost("Bo", 1, "Anna")
    evening(phone, 2, "1 payment settles tonight", "Bo pays Anna £1.00")
    phone.go("/history")
    phone.sees("£1.00 to pay")


def test_a_second_game_is_asked_for_whole_after_the_first_was_paid(server, store, phones, lost):
    lost("Bo", 5, "Anna", 7)
    stake = f"Option: wager = 1; Chip: 0.50 GBP; Date: {tonight()} 06:"
    store(session("result 14-3; end", header=f"{stake}00"))
    phone = phones().open(f"{server.url}#/evening/2")
    phone.tap("All paid")
    store(session("result 3-14; end", header=f"{stake}30"))
    tab(phone, "Bo: −£4.50")
    evening(phone, 3, "2 payments settle tonight", "Anna pays Bo £0.50", "Cia pays Dan £0.50")
    phone.tap("All paid")
    tab(phone, "1 payment settles it", "Bo pays Anna £5.00")


def test_a_tick_on_the_tab_during_a_game_leaves_that_game_to_pay(server, store, phones, lost):
    lost("Bo", 1, "Anna")
    header = f"Date: {tonight()} 06:01; Chip: 0.10 GBP; Option: stake = 0"
    store(session("deal; out Bo; left Anna: 3", "swedish", 2, header))
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £1.00")
    phone.go("/table/2")
    phone.tap("Finish")
    phone.sees("1 payment settles tonight", "Anna pays Bo £0.30")
    tab(phone, "Anna pays Bo £0.30")


def test_a_result_that_is_added_late_goes_on_the_tab(server, phones, lost):
    lost("Bo", 5, "Anna")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £5.00")
    lost("Bo", 2, "Anna", 6)
    evening(phone, 1, "All paid")
    evening(phone, 2, "£2.00 went on the tab")


def test_the_old_tab_asks_nothing_of_those_who_are_away(server, phones, lost):
    lost("Dan", 10, "Anna", 7)
    lost("Bo", 3, "Anna", 7, 1)
    lost("Bo", 2, "Anna")
    phone = phones().open(f"{server.url}#/evening/3")
    phone.tap("With the old tab")
    phone.sees("1 payment settles the tab", "Bo pays Anna £5.00", "who are not here stays")
    assert "Dan" not in phone.words()


def test_an_evening_on_the_tab_says_why_it_cannot_move(server, phones, lost):
    lost("Bo", 10, "Anna", 7)
    lost("Bo", 5, "Anna")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Mark paid: Bo pays Anna £15.00", "More", "Groups…")
    phone.type("Its name", "Work", enter=True)
    phone.go("/history/2/details")
    phone.tap("Move to another group…", "Move it")
    phone.sees("cannot move", "Bo paid Anna £15.00")


def test_saving_one_stake_leaves_the_evenings_other_stake(server, store, phones):
    for hour, pounds in ((20, 1), (21, 5)):
        header = f"Date: 2026-03-06 {hour}:00; Option: wager = 1; Chip: {pounds} GBP"
        store(session("result 14-3; end", players=2, header=header))
    phone = phones().open(f"{server.url}#/evening/2")
    for stake in ("£1", "£5"):
        phone.tap("Details…", f"All Fours for: {stake} a game", "Save")
        evening(phone, 2, "Bo pays Anna £6.00")


def test_a_side_stake_is_said_and_changed_as_money(server, store, phones):
    stakes = "Option: wager = 2; Option: all-four-wager = 1; Chip: 0.50 GBP"
    deal = "deal; high Anna; low Anna; jack Anna; game Anna; end"
    store(session(deal, "pub", 2, f"Score: 10-0; Date: 2026-03-06 20:00; {stakes}"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.sees("Bo pays Anna £1.50", "£1 a game · 50p on all four")
    assert "chip" not in phone.words()
    phone.tap("Playing for: …", "Side stake on all four: £1", "Save", "Go ahead")
    phone.sees("Bo pays Anna £2.00", "£1 a game · £1 on all four")


@pytest.mark.parametrize(
    ("chip", "typed", "left"),
    [("TTD", "$15", "TT$5.00"), ("CAD", "$15", "5.00 CAD"), ("NOK", "15 kr", "5.00 NOK")],
)
def test_a_sign_is_read_as_the_tables_own_currency(server, store, phones, chip, typed, left):
    store(session("pay Anna: 20 to Bo; end", "swedish", header=f"Chip: 1 {chip}"))
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Anna pays Bo …")
    phone.type("Amount paid", typed)
    phone.tap("Record it")
    phone.sees("1 payment settles it", f"Anna pays Bo {left}")


@pytest.mark.parametrize(
    ("locale", "currency"), [("de-DE", "EUR"), ("nb-NO", "NOK"), ("en-AU", "AUD"), ("en-JM", "JMD")]
)
def test_a_phone_is_offered_its_countrys_currency(server, store, phones, locale, currency):
    store(session("pay Anna: 10 to Bo; end", "swedish"))
    phone = phones(locale=locale).open(f"{server.url}#/tab")
    phone.tap("Record a payment")
    phone.sees(f"Amount paid ({currency})")
