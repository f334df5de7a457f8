"""From a click until the screen has stopped changing, the commit included."""

from collections.abc import Iterator
from itertools import cycle, islice, repeat
from statistics import median
from typing import Any

from benchmarks.ratios import p95, report
from benchmarks.rig import browser, scratch, served, sites, visit
from tests.browser.driver import chalk
from tests.helpers import session

BLOCKS, TAPS = 6, 20
ONE, OTHER = "North & South", "East & West"
ALL_FOURS = [
    *("Turn up the ace of hearts", f"High to {ONE}", f"Low to {OTHER}", f"Game to {ONE}"),
    *("Turn up the ace of clubs", f"High + Low to {OTHER}", f"Jack to {ONE}", f"Game to {OTHER}"),
]
NEWMARKET = ["jack of clubs…", "West: …", "East: …", "1 card left", "5 cards left", "3 cards left"]


def timed(phone: Any, keys: Iterator[str], count: int = TAPS) -> list[float]:
    phone.page.bring_to_front()
    samples = []
    for name in islice(keys, count):
        box = phone.key(name).bounding_box()
        phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.page.wait_for_timeout(300)
        samples.append(phone.page.evaluate("changed - clicked"))
        assert samples[-1] > 0, f"{name} changed nothing"
    return samples


def against_bare(build: str, phone: Any, bare: Any) -> None:
    for game, deal in (("All Fours", ALL_FOURS), ("Newmarket", NEWMARKET)):
        phone.page.bring_to_front()
        phone.tap(game, "Start with four unnamed players")
        keys, ours, theirs = cycle(deal), list[float](), list[float]()
        timed(phone, keys, len(deal))
        timed(bare, repeat("Tap"), 5)
        for _block in range(BLOCKS):
            if game == "All Fours":  # a new session, before anybody can reach 14
                phone.page.bring_to_front()
                phone.tap("Back", game, "Start with four unnamed players")
                keys = cycle(deal)
            ours += timed(phone, keys)
            theirs += timed(bare, repeat("Tap"))
        report(f"{build}, {game}, median", median(ours), median(theirs), "ms", 2)
        report(f"{build}, {game}, 95th percentile", p95(ours), p95(theirs), "ms", 2)
        phone.page.bring_to_front()
        phone.tap("Back")


def served_taps() -> None:
    print("A tap, served: Chalk against the bare page")
    with served(scratch() / "data") as ours, served() as bare, browser() as context:
        against_bare("served", visit(context, ours.url), visit(context, bare.url))


def phone_taps() -> None:
    print("A tap, phone-only: Chalk against the bare page")
    with browser() as context:
        phones = [visit(context, f"{sites().url}{name}/") for name in ("chalk", "bare")]
        against_bare("phone-only", *phones)


def long_session() -> None:
    print("Deal 300 against deal 3")
    data, deal = scratch() / "data", "deal; high Anna; low Bo; game none;"
    for deals in (2, 299):
        chalk(
            "import", "--data", data, "-", text=session(deal * deals, header="Option: target = 999")
        )
    with served(data) as server, browser() as context:
        early, late = list[float](), list[float]()
        phones = [visit(context, f"{server.url}#/table/{number}") for number in (1, 2)]
        for _block in range(BLOCKS):
            for samples, phone in zip((early, late), phones, strict=True):
                samples += timed(phone, cycle(["High to Anna & Cia", "Undo"]))
    report("a tap", median(late[::2]), median(early[::2]), "ms", 1.2)
    report("an undo", median(late[1::2]), median(early[1::2]), "ms", 1.2)
