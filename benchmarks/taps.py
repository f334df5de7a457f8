"""From a click until the screen has stopped changing, the commit included."""

import os
from collections.abc import Iterator
from itertools import cycle, islice, repeat
from statistics import median
from typing import Any

from benchmarks.ratios import p95, report
from benchmarks.rig import browser, scratch, served, sites, visit
from companion.rules.table import Game
from companion.ui.shell import routes
from tests.browser.driver import SETTLING, by_way, chalk
from tests.helpers import session

BLOCKS = int(os.environ.get("CHALK_BLOCKS", "4"))
TAPS, BARE_TAPS = 20, 10
MOST = 1.6
ONE, OTHER = "South & North", "West & East"
_WAYS_OF_COUNTING = "From the cards…", "We'll say…"
_QUICK = [
    *("Kick: jack", f"High to {ONE}", f"Low to {ONE}", f"Jack to {OTHER}", f"Game to {ONE}"),
    *(f"High to {ONE}", f"Low to {OTHER}", f"Jack to {ONE}", f"Game to {OTHER}"),
    *("Kick: ace", f"High to {OTHER}", f"High to {ONE}", f"Low to {ONE}", f"Jack to {OTHER}"),
    *(f"Game to {OTHER}", "Give a point", f"High to {ONE}", f"Low to {ONE}", "Next game"),
]
_GUIDED = [
    *("Turn up the 6 of hearts", "Beg…", "Run the cards…", "Turn up other spades", "We'll say…"),
    *(f"High to {OTHER}", f"Low to {ONE}", f"Jack to {OTHER}", f"Game to {OTHER}", "Next deal"),
    *("Turn up other clubs", "Stand…"),
    *(f"High to {ONE}", f"Low to {ONE}", "It was not out", f"Game to {OTHER}"),
]
_PILES = [
    *("Turn up other hearts", "Stand…", "From the cards…", "ace of hearts", "3 of hearts"),
    *("10 of spades", "queen of clubs", "jack of spades", f"Next: {OTHER}", "9 of hearts"),
    *("king of clubs", "ace of spades", "10 of diamonds", "Count", "Next deal"),
]
_RANKS = ["ace", "king", "queen", "jack", *map(str, range(10, 2, -1))]
_TRICKS = [
    "Turn up the 8 of hearts",
    "Stand…",
    *(f"{r} of {s}" for s in ("spades", "clubs") for r in _RANKS),
]
_RESULT = [
    "jack of clubs…",
    "East: …",
    "West: …",
    "1 card left",
    "5 cards left",
    "3 cards left",
    "Next deal",
]
_RUNS = [
    *("Begin", "First card", "2 of spades", *["West: …"] * 12),
    *("Next deal", "First card", "2 of hearts", "East: …", "South: …", "Stop", "3 of clubs"),
]
# A game, the way that it is entered, a name for the row, and the taps of one block.
PLAYS = [
    ("All Fours", "Quick", "Quick", _QUICK),
    ("All Fours", "Guided", "Guided by calls", _GUIDED),
    ("All Fours", "Guided", "Guided from the cards", _PILES * 2),
    ("All Fours", "Card by card", "card by card", _TRICKS),
    ("Newmarket", "By result", "by result", ["Begin", *_RESULT * 3]),
    ("Newmarket", "Card by card", "card by card", _RUNS),
]


def timed(phone: Any, keys: Iterator[str], count: int = TAPS, wait: int = 400) -> list[float]:
    phone.page.bring_to_front()
    samples = []
    for name in islice(keys, count):
        phone.until(f"() => performance.now() - (window.changed ?? 0) > {SETTLING * 1000}")
        if name in _WAYS_OF_COUNTING and not phone.key(name).count():
            phone.tap("Count another way")  # the table's last way comes first
            phone.page.wait_for_timeout(wait)
        box = phone.key(name).bounding_box()
        phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.page.wait_for_timeout(wait)
        samples.append(phone.page.evaluate("changed - clicked"))
        assert samples[-1] > 0, f"{name} changed nothing"
    return samples


def compare(build: str, chalks: Any, bare: Any) -> None:
    for game, way, row, keys in PLAYS:
        ours, least = list[float](), list[float]()
        for block in range(BLOCKS + 1):
            taken = (
                _block(chalks, [game, *by_way(way)], keys),
                timed(bare, repeat("Tap"), BARE_TAPS),
            )
            if block:  # the first warms both up
                ours += taken[0]
                least += taken[1]
        report(f"{build}, {game}, {row}", median(ours), median(least), "ms", MOST)
        report("    95th percentile", p95(ours), p95(least), "ms")


def _block(phone: Any, setting_up: list[str], keys: list[str]) -> list[float]:
    phone.page.bring_to_front()
    game, *choices = setting_up
    phone.page.evaluate("route => (location.hash = route)", routes.NewSession(Game(game)).path)
    phone.sees("Start with four unnamed players")
    phone.tap(*choices, "Start with four unnamed players")
    phone.sees("Ask the referee")
    if "Keep Guided" in phone.words():
        phone.tap("Keep Guided")
    samples = timed(phone, iter(keys), len(keys))
    phone.tap("Back")
    return samples


def served_taps() -> None:
    print("A tap, served: Chalk against the bare page")
    with served(scratch() / "data") as ours, served() as bare, browser() as context:
        compare("served", visit(context, ours.url), visit(context, bare.url))


def phone_taps() -> None:
    print("A tap, phone-only: Chalk against the bare page")
    with browser() as context:
        ours, bare = (visit(context, f"{sites().url}{name}/") for name in ("chalk", "bare"))
        compare("phone-only", ours, bare)


def long_session() -> None:
    print("Deal 300 against deal 3")
    data, deal = scratch() / "data", "deal; high Anna; low Bo; game none;"
    for deals in (2, 299):
        played = session(deal * deals, header="Option: target = 999")
        chalk("import", "--another-game", "--data", data, "-", text=played)
    with served(data) as server, browser() as context:
        early, late = list[float](), list[float]()
        phones = [visit(context, f"{server.url}#/table/{number}") for number in (1, 2)]
        for _block in range(BLOCKS):
            for samples, phone in zip((early, late), phones, strict=True):
                samples += timed(phone, cycle(["High to Anna & Cia", "Undo"]))
    report("a tap", median(late[::2]), median(early[::2]), "ms", 1.2)
    report("an undo", median(late[1::2]), median(early[1::2]), "ms", 1.2)
