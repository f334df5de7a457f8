"""Both games from sitting down to settling up, at 390×844."""

import sqlite3

import pytest

from tests.helpers import NAMES, session

pytestmark = pytest.mark.browser
A, B = "Anna & Cia", "Bo & Dan"


def restart(server, phone):
    server.kill()
    server.start()
    phone.page.goto("about:blank")
    phone.open(server.url)


def test_a_whole_game_of_all_fours(server, phones):
    phone, elsewhere = phones(), []
    phone.page.on(
        "response", lambda r: r.url.startswith((server.url, "blob:")) or elsewhere.append(r.url)
    )
    phone.open(server.url).shot("home")
    phone.sit_down("All Fours", *NAMES[:4], preset="Trinidad")
    place = phone.key(f"Game to {B}").bounding_box()
    phone.tap(
        "Turn up the 6 of hearts",
        "Turn up other spades",
        f"High to {B}",
        f"Low to {A}",
        f"Hang to {B}",
    )
    phone.sees(f"Jack hung by {B}!")
    phone.shot("all-fours-hung")
    assert not phone.can_tap(f"Jack to {A}")
    phone.tap(f"Game to {B}")
    phone.sees(f"{A}: 3.", f"{B}: 5.", "Next is deal 2: Bo deals, Cia may beg")
    assert (phone.taps, phone.key(f"Game to {B}").bounding_box()) == (6, place)

    phone.tap("Cards won", "Turn up other hearts", "ace of hearts", "3 of hearts", "10 of spades")
    phone.tap(f"Pile of {B}", "king of clubs")
    phone.sees("Game 14", "Game 3", f"Pile of {B}, chosen")
    phone.shot("all-fours-cards-won")
    phone.tap("Count")
    phone.sees("Who held the 3♥?")
    phone.shot("all-fours-who-held")
    phone.tap(f"Held by {B}", f"{B} held…")
    phone.sees(f"Low: the 3♥, held by {B}", "Game: the best count of captured cards, 14–3")
    phone.shot("reasons")

    phone.tap("Back", "Calls", "Menu")
    phone.shot("menu")
    phone.tap("Mark only kicks")
    phone.taps = 0
    phone.tap("Kick: jack", "Give one", f"High + Low to {A}", f"Game to {B}")
    phone.sees(f"{A}: 10.", f"{B}: 8.")
    assert phone.taps == 4
    phone.shot("all-fours-kicks-only")
    phone.tap(
        "Menu", "Correct the score…", f"{A} (10)", "More: Points", "More: Points", "Correct it"
    )
    phone.tap("Menu", "Misdeal…", "Menu", "Renege penalty…", "Cia", "Apply the penalty")
    phone.sees(f"{A}: 13.", f"{B}: 9.")
    phone.tap(f"Game to {B}", f"High to {A}")
    phone.sees(f"Won by {A}", "14–9")
    phone.shot("all-fours-win")

    restart(server, phone)
    phone.sees(f"{A}: 14.", f"{B}: 9.")
    phone.tap("Undo")
    phone.sees(f"{A}: 13.", f"Undone: High: {A}")
    phone.tap("Redo", "Next game")
    phone.sees("Game 2 · 1–0", f"{A}: 0.")
    phone.tap("Menu", "End the session…", "Done", "History…", f"{A} v {B}: 1–0 in games…")
    phone.sees("Deal 1 · Anna deals", "Kick: 6♥ turned up by Anna")
    assert elsewhere == []


def test_a_whole_newmarket_session(server, phones):
    phone = phones().open(server.url)
    phone.tap("Newmarket")
    for name in NAMES[:4]:
        phone.type("New player", name, enter=True)
    phone.sees("no card is out of play")
    phone.shot("setup")
    phone.type("A chip is worth", "0,10")
    phone.tap("Start")
    phone.taps = 0
    phone.tap("jack of clubs…", "Cia: …", "Bo: …")
    phone.sees("How many cards has Cia left?")
    phone.shot("newmarket")
    phone.tap("1 card left", "5 cards left", "3 cards left")
    phone.sees("Anna: 43 chips", "Bo: 55 chips", "Cia: 49 chips", "Dan: 41 chips")
    assert phone.taps == 6

    phone.tap("Menu", "Check the stacks…")
    phone.type("Anna", "43")
    phone.type("Bo", "54", enter=True)
    phone.sees("1 chip is missing", "Bo has 1 chip too few")
    phone.shot("stacks")
    phone.tap("Back", "Join or leave…", "Dan leaves…", "Menu", "Join or leave…")
    phone.type("New player", "Eva", enter=True)
    phone.tap("Stake", "ace of hearts…", "Eva: …", "Eva: …", "Done")
    phone.sees("ace of hearts: 7 chips", "Eva: 44 chips")
    phone.tap("ace of hearts…", "Anna: …", "Anna: …", *["2 cards left"] * 3)
    phone.tap("Pay", "Bo", "Each opponent", "Pay it")

    restart(server, phone)
    phone.sees("Anna: 57 chips", "Bo: 50 chips", "Cia: 48 chips", "Eva: 43 chips")
    phone.tap("Menu", "End the session…")
    phone.sees("Cia gets an odd chip", "Dan pays Anna £0.90 (9 chips)")
    phone.shot("settle")
    phone.tap("Copy for a chat")
    assert "Dan pays Anna £0.90 (9 chips)" in phone.clipboard()
    phone.tap("The same table again…")
    phone.page.wait_for_timeout(600)
    phone.sees("Deal 1 of 4", "Eva: 50 chips")
    assert phone.page.url.endswith("#/table/2")
    phone.page.go_back()
    phone.sees("Back to the game")


def test_the_defaults_take_no_typing_and_house_rules_are_kept(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "House rules…", "Less: Points to win a game", "K")
    phone.shot("house-rules")
    phone.type("Name of your preset", "The Crown", enter=True)
    phone.sees("The Crown, chosen", "To 13 · kicks A=1, 6=2, J=3, K=1")
    phone.tap("Start with four unnamed players", "Turn up the king of clubs")
    phone.sees("North & South: 1.")
    phone.page.go_back()
    phone.tap("Newmarket", "North", "East", "West", "Let East deal first", "Michigan", "Start")
    phone.tap("Dead hand", "West", "More: Price in chips", "Take the dead hand")
    phone.sees("East: 42 chips", "West: 45 chips", "kitty 1")


def test_a_double_tap_counts_once_and_another_tab_catches_up(server, store, phones):
    store(session(""))
    one, other = (phones().open(f"{server.url}#/table/1") for _ in range(2))
    one.tap("Menu", "Mark only kicks")
    one.page.wait_for_timeout(300)
    box = one.key("Kick: 6").bounding_box()
    one.page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=40)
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
