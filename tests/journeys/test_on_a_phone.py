"""Getting Chalk onto the others' phones, from a computer."""

import pytest

from companion.notation import codes
from tests.browser.driver import PHONE
from tests.helpers import files_in, session

SITE = "https://example.org/chalk/"


@pytest.mark.parametrize("size", [PHONE, (1280, 800)], ids=str)
def test_a_computer_that_is_given_the_address_sends_links(server, store, phones, size):
    store(session("end"))
    phone = phones(size=size).open(f"{server.url}#/send")
    phone.shot(f"{size[0]}/send-with-no-address")
    phone.tap("Copy the code", "Dismiss")
    assert "choose Receive" in phone.clipboard() and files_in(phone.clipboard())
    phone.tap("Send links instead")
    phone.shot(f"{size[0]}/on-a-phone-no-address")
    phone.type("The group's address", "the pub", enter=True)
    phone.sees("That is no web address")
    phone.type("The group's address", "Example.org/chalk")
    phone.tap("Save")
    phone.sees("Scan this to get Chalk", "example.org/chalk")
    phone.shot(f"{size[0]}/on-a-phone")
    phone.tap("Copy the address", "Dismiss")
    assert phone.clipboard() == SITE

    phone = phones(size=size).open(server.url)
    phone.tap("More", "Chalk on a phone…", "Invite to this group…")
    phone.sees("My table: its players")
    phone.shot(f"{size[0]}/send-a-link")
    phone.tap("Copy the link", "Dismiss")
    assert phone.clipboard().startswith(f"{SITE}#/receive/chalk")
    phone.tap("Back", "Change the address", "Forget it", "Back", "To the other phones…")
    phone.sees("Copy the code")


def test_a_link_that_was_left_or_refused_can_be_opened_again(server, phones):
    link = f"/receive/{codes.write_code([session('end')])}"
    phone = phones().open(f"{server.url}#{link[:-9]}")
    phone.is_at("/receive")
    phone.sees("Nothing was stored", "cut short")
    for _time in range(2):
        phone.go(link)
        phone.sees("1 session")
        phone.tap("Just looking")
        phone.is_at("/receive")
    phone.tap("Back")
    phone.sees("Play with real cards")
