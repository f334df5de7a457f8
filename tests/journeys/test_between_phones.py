"""Receiving, as it is read: what it brings, a clash, a merge, and taking it back."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.services.exchange import sending
from companion.services.money import paying, tab
from companion.services.people import history, merging, profiles
from companion.services.store.repository import Repository
from tests.browser.driver import PHONE
from tests.helpers import NAMES, earlier_evening, evening, session, sit, tap


async def the_other_phone(folder):
    """Three codes, one after the other. The second clashes with what is tapped here."""
    with closing(Repository(folder)) as repository:

        async def news():
            outgoing = await sending.news(repository, "")
            await sending.mark_sent(repository, outgoing)
            return outgoing.code

        await evening(repository)
        await paying.tick_off(repository, (await tab.running_tab(repository))[:1])
        await evening(repository, ["Anna", "Bosse", "Cia"])
        live = await sit(repository, names=NAMES[:4], target=4, wager=2)
        await tap(live, "deal + high Anna; low Anna; game Bo")
        first = await news()
        await tap(live, "deal + high Bo; low Bo; game Bo; end")
        second = await news()
        people = {player.name: player.id for player in profiles.everyone(repository)}
        await merging.merge(repository, people["Bosse"], people["Bo"])
        return first, second, await news()


def in_another_thread(work):
    """A browser's driver has an event loop of its own in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


@pytest.mark.parametrize("size", [PHONE, (1280, 800)], ids=["phone", "laptop"])
def test_news_a_clash_and_a_merge_are_received_and_taken_back(phones, server, tmp_path, size):
    news, clash, merge = in_another_thread(the_other_phone(tmp_path / "theirs"))
    phone = phones(size=size).open(f"{server.url}#/receive/{news}")
    shot = lambda name: phone.shot(f"between-{name}-{size[0]}")  # noqa: E731
    phone.sees("3 sessions and 1 payment", "Bo paid Anna 2.50", "New players: Anna, Bo, Cia")
    shot("news")
    phone.tap("Add to my book")
    phone.sees("Back to the game")
    phone.tap("Back to the game…", "Next deal")
    phone.tap("Turn up the ace of hearts")

    phone.tap("Back", "More", "Receive…")
    phone.type("A link or a code", clash, enter=True)
    phone.sees("Deal 2 is different on the two phones", "Anna and Cia each owe 2 chips")
    shot("clash")
    phone.tap("Use theirs")
    phone.sees("In place of yours", "Two copies: Use theirs")
    shot("chosen")
    phone.tap("Add to my book", "Dismiss", "More", "Receive…")
    phone.type("A link or a code", merge, enter=True)
    phone.sees("Are Bosse and Bo one person?", "Bosse is square")
    shot("merge")
    phone.tap("One person", "Add to my book", "Dismiss", "Players")
    phone.loses("Bosse")

    phone.tap("Bo. Ahead…", "Rename, merge or retire")
    shot("player")
    phone.tap("Undo the merge with Bosse…")
    phone.sees("Bo and Bosse would be two people again", "Bosse owes 2.50")
    shot("parting")
    phone.tap("Go back", "Back", "Back", "More", "Receive…", "Take back: Players and payments")
    phone.sees("Bosse owes 2.50")
    shot("take-back")
    phone.tap("Take it back", "Dismiss", "Back", "Tab")
    phone.sees("Bosse")


def test_a_code_with_nothing_new_does_not_bring_back_what_is_undone_later(phones, server, tmp_path):
    async def both_codes():
        with closing(Repository(tmp_path / "theirs")) as repository:
            live = await sit(repository)
            before = await sending.news(repository, "")
            await tap(live, "deal + high Anna")
            return before.code, (await sending.news(repository, "")).code

    before, after = in_another_thread(both_codes())
    phone = phones().open(f"{server.url}#/receive/{before}")
    phone.tap("Carry on here", "Dismiss", "High to Anna & Cia")
    phones().open(f"{server.url}#/receive/{after}").sees("Nothing new")
    phones().open(f"{server.url}#/table/1").tap("Undo")
    phones().open(f"{server.url}#/receive/{after}").sees("Nothing new")


@pytest.mark.parametrize("size", [PHONE, (1280, 800)], ids=["phone", "laptop"])
def test_a_stranger_and_a_deletion_are_asked_about(phones, server, store, tmp_path, size):
    async def both_codes():
        with closing(Repository(tmp_path / "theirs")) as repository:
            last_week = await earlier_evening(repository)
            first = await sending.news(repository, "")
            await evening(repository)
            await history.set_deleted(repository, last_week.id, deleted=True)
            return first.code, (await sending.news(repository, "")).code

    first, second = in_another_thread(both_codes())
    store(session("result Anna: +4, Bo: -4, Cia: 0, Dan: 0", "swedish", header="Chip: 1 SEK"))
    phone = phones(size=size).open(f"{server.url}#/receive/{first}")
    phone.sees("Who is Anna?", "Your Anna has a tab")
    phone.shot(f"between-stranger-{size[0]}")
    phone.tap("Your Anna")
    phone.sees("Who is Bo?")
    phone.tap("Somebody new")
    phone.sees("Anna: Your Anna", "Bo: Somebody new", "Cia: Your Cia")
    phone.tap("Add to my book", "Dismiss")

    phone.go(f"/receive/{second}")
    phone.sees("Deleted on the other phone", "If you delete it", "Bo (2)")
    phone.shot(f"between-deletion-{size[0]}")
    phone.tap("Keep it")
    phone.sees("Yours stays", "New here", "Deleted there: Keep it")
    phone.shot(f"between-kept-{size[0]}")
    phone.tap("Add to my book", "Dismiss", "History")
    phone.sees("3.50 SEK to pay", "3.50 SEK went on the tab")
