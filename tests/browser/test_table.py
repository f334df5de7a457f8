"""The table screen and the device under it: double taps, failed writes and haptics."""

import sqlite3

import pytest

from tests.browser.driver import SMALL_PHONE
from tests.helpers import session

pytestmark = pytest.mark.browser
A, B = "Anna & Cia", "Bo & Dan"


@pytest.mark.guarded
def test_the_second_half_of_a_double_tap_lands_on_nothing(server, store, phones):
    store(session("", "pub"))
    for payment in ("pay Anna: 10 to Bo", "pay Cia: 4 to Dan"):
        store(session(f"{payment}; end", "swedish", header="Chip: 0.50 GBP"))
    phone = phones().open(f"{server.url}#/table/1")
    phone.double_tap("Turn up other diamonds")
    phone.sees("Bo, stand or beg?")
    phone.tap("Stand…", "From the cards…", "ace of diamonds", f"Next: {B}", "10 of clubs")
    phone.double_tap("Count", apart=280)
    phone.sees("What did Bo turn up?", f"{A}: 2.", f"{B}: 1.")
    phone.tap("Back", "Tab")
    phone.double_tap("Mark paid: Anna pays Bo £5.00", apart=130)
    phone.sees("Anna paid Bo £5.00", "Cia pays Dan £2.00")


def test_a_kick_is_felt(server, store, phones):
    store(session(""))
    phone = phones()
    phone.page.add_init_script("window.buzzes = []; navigator.vibrate = ms => !!buzzes.push(ms)")
    phone.open(f"{server.url}#/table/1").tap(f"High to {A}")
    assert phone.page.evaluate("buzzes") == []
    phone.tap("Kick: 6")
    phone.until("() => buzzes.length == 1")


@pytest.mark.guarded
def test_a_double_tap_counts_once_and_another_tab_catches_up(server, store, phones):
    store(session(""))
    one, other = (phones().open(f"{server.url}#/table/1") for _ in range(2))
    one.double_tap("Kick: 6", apart=40)
    other.sees(f"{A}: 2.")
    other.tap(f"High to {A}")
    one.sees(f"{A}: 3.")
    one.page.set_viewport_size({"width": 844, "height": 390})
    one.tap(f"Low to {B}")
    one.sees(f"{A}: 3.", f"{B}: 1.")
    one.shot("all-fours-landscape")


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


def test_the_screen_stays_awake_also_after_switching_app(server, store, phones):
    store(session(""))
    phone = phones()
    phone.page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = Object.assign(new EventTarget(), {released: false, async release() {
                this.released = true;
                this.dispatchEvent(new Event('release'));
            }});
            return locks.push(lock), lock;
        };
        window.becomes = (state) => {
            Object.defineProperty(document, 'visibilityState', {value: state, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
        };"""
    )
    awake = "() => locks.some(lock => !lock.released)"
    phone.open(f"{server.url}#/table/1")
    phone.until(awake)
    phone.page.evaluate("becomes('hidden'); locks.forEach(lock => lock.release())")
    phone.page.evaluate("becomes('visible')")
    phone.until(awake)
    phone.tap("Back")
    phone.until("() => locks.every(lock => lock.released)")


def test_two_play_yorkshire_in_each_way_for_a_side_stake(phones, server):
    phone = phones(size=SMALL_PHONE).open(server.url)
    choices = "Yorkshire…", "Play to 9", "House rules…", "More: Chips on taking all four", "Done"
    phone.sit_down("All Fours", ["Anna", "Bo"], *choices)
    phone.sees("Bo pitches", "first to 9")
    phone.shot("pitched-guided")
    phone.tap("Card by card", "ace of hearts")
    phone.shot("pitched-cards")
    phone.tap("Throw in", "king of hearts")
    phone.sees("Bo leads")
    phone.tap("Switch to Guided", "Switch to Quick", "High + Low to Bo", "Jack + Game to Bo")
    phone.shot("pitched-quick")
    phone.tap("High + Low to Bo", "Jack + Game to Bo", "High to Bo")
    phone.sees("Did Bo take all four?")
    phone.shot("pitched-stake")
    phone.tap("Yes, all four", "Finish")
    phone.sees("Anna pays Bo 3 chips")
