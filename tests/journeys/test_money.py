from tests.helpers import FAULTS, session


def test_a_balance_is_traced_paid_in_part_and_copied(server, store, phones):
    for day, payment in ((6, "pay Anna: 10 to Bo"), (13, "pay Bo: 12 to Cia; pay Anna: 2 to Bo")):
        header = f"Chip: 0.50 GBP; Date: 2026-03-{day:02} 20:00"
        store(session(f"{payment}; end", "swedish", header=header))
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Anna pays Cia £6.00. Another amount")
    phone.type("Amount paid (GBP)", "1,50")
    phone.shot("payment")
    phone.tap("Record it", "Anna: −£4.50")
    phone.sees("paid Cia: +£1.50", "Anna owes £4.50", "Anna pays Cia £4.50", "Anna paid Cia £1.50")
    phone.shot("tab")
    phone.tap("13 Mar…")
    phone.tap("Share", "The text…")
    assert "£6.00 went on the tab: Cia +£6.00, Anna −£1.00, Bo −£5.00" in phone.clipboard()
    phone.tap("Dismiss", "Back")
    phone.shot("settle-with-others")
    phone.tap("Mark paid: Anna pays Cia £4.50")
    phone.sees("Nothing more to pay here")
    phone.go("/table/2")
    phone.tap("Undo")
    phone.sees("Money has been paid since", "Cia owes")
    phone.shot("undo-warning")
    phone.tap("Go back")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Untick: Anna paid Cia £4.50")
    phone.sees("Anna pays Cia £4.50", "Unticked")


def test_a_debt_ticked_twice_and_a_paid_evening_deleted(server, store, phones):
    for device in ("laptop", "phone"):
        store((FAULTS / f"ticked-on-{device}.txt").read_text())
    phone = phones().open(f"{server.url}#/tab")
    phone.sees("This seems to be ticked off twice")
    phone.shot("ticked-twice")
    phone.tap("Drop one", "Anna: …", "6 Mar…", "Details…", "Delete this session…")
    phone.sees("Anna owes 4.00", "Bo is owed 4.00")
    phone.tap("Go ahead", "Dismiss")
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Bo: …")
    phone.sees("6 Mar paid Anna: +4.00 SEK", "Bo is owed 4.00 SEK")


def test_a_part_payment_with_a_comma_is_taken_beside_a_debt_in_chips(server, store, phones):
    store(session("pay Anna: 10 to Bo; end", "swedish"))
    store(session("pay Cia: 10 to Dan; end", "swedish", header="Chip: 0.50 GBP"))
    phone = phones().open(f"{server.url}#/tab")
    phone.tap("Cia pays Dan £5.00. Another amount")
    phone.type("Amount paid (GBP)", "2,50")
    phone.tap("Record it")
    phone.sees("Cia pays Dan £2.50", "Anna pays Bo 10 chips")
