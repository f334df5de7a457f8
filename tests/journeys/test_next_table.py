import pytest

from companion.services.store.clock import now
from tests.browser.driver import PHONE
from tests.helpers import session


@pytest.mark.parametrize(("size", "name"), [(PHONE, "phone"), ((1280, 800), "laptop")])
def test_seven_people_take_turns(server, store, phones, size, name):
    store(session("", header=f"Date: {now().isoformat()}; Option: target = 2"))
    store(session("end", players=6, rules="swedish"))
    phone = phones(size=size).open(f"{server.url}#/table/1")
    phone.tap("The rest to Anna & Cia…", "Another table")
    phone.sees("Game 2", "Anna & Cia against Bo & Dan")
    phone.shot(f"next-table-same-{name}")
    phone.tap("Eva", "Fia")
    phone.sees("Anna & Cia stay on", "Bo waits", "Dan waits")
    phone.shot(f"next-table-{name}")
    phone.tap("Start. Anna & Cia stay on against Eva & Fia")
    phone.sees("Anna & Cia: 0. Eva & Fia: 0.")

    phone.tap("The rest to Anna & Cia…", "Back", "Another table")
    phone.sees("Game 3", "2 games in a row", "Anna & Cia stay on against Bo & Dan")
    phone.tap("New player")
    phone.type("New player", "Gus", enter=True)
    phone.sees("Gus waits")
    phone.tap("Gus waits…")
    phone.sees("Who swaps with Gus?")
    phone.shot(f"next-table-swap-{name}")
    phone.tap("Seat of Dan…")
    phone.sees("Anna & Cia stay on against Bo & Gus", "Dan waits. Has sat out 1 game")
    phone.tap("Turns: …", "Even sides")
    phone.loses("Anna & Cia stay on")

    phone.tap("Turns: …", "Everybody in turn")
    phone.sees("Everybody in turn, chosen", "Seat of Bo", "Seat of Dan", "Seat of Gus")
    phone.shot(f"next-table-turns-{name}")
    phone.tap("Less: Seats", "Less: Seats")
    phone.sees("Start. Bo against Dan")
    phone.tap("Fia, chosen", "Newmarket")
    phone.sees("Seat of Eva", "Seat of Gus", "Anna deals")
    assert "Seat of Fia" not in phone.words()


def test_a_typed_name_can_be_somebody_else_of_that_name(server, store, phones):
    store(session("end", header="Date: 2026-03-06 20:00"))
    phone = phones().open(f"{server.url}#/new/all_fours")
    phone.tap("Bo", "New player")
    phone.type("New player", "anna", enter=True)
    phone.tap("No, a different Anna")
    phone.sees("Start. Bo against Anna (2)")
