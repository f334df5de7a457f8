"""The table screen and the device under it: double taps, failed writes and haptics."""

import pytest

from tests.browser.driver import SETTLING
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
    phone.sees(f"2–1 to {A}", f"{A}: 2.", f"{B}: 1.")
    phone.tap("Back", "Tab")
    phone.double_tap("Mark paid: Anna pays Bo £5.00", apart=130)
    phone.sees("Anna paid Bo £5.00", "Cia pays Dan £2.00")


@pytest.mark.guarded
def test_a_double_tap_counts_once_on_a_page_that_gets_its_second_tap_late(server, store, phones):
    store(session(""))
    phone = phones().open(f"{server.url}#/table/1")
    phone.page.wait_for_timeout(1000 * SETTLING)
    phone.double_tap("Kick: 6", arrives_after=900)
    phone.tap(f"High to {B}")
    phone.sees(f"{A}: 2.", f"{B}: 1.")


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
