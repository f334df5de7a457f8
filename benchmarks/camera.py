"""The card reader on real photos, against the prototype and in the browser."""

import asyncio
import os
import re
import runpy
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.ratios import at_least, p95, report
from benchmarks.rig import browser, sites, visit
from companion.rules.cards import PACK
from companion.services.camera import reading
from companion.services.camera.availability import computer_runtime
from companion.words.names import card_name
from tests.browser.driver import ROOT

MATERIAL = Path(os.environ.get("CHALK_CAMERA", ROOT.parent / "shared" / "camera"))
_NAMES = {card_name(card): str(card) for card in PACK}


class Result(NamedTuple):
    """Of one photo. The times include opening it."""

    path: Path
    kind: str
    true: set[str]
    read: set[str]
    doubts: int
    seconds: float
    prototype_seconds: float


def main() -> None:
    print("Reading photos")
    if not MATERIAL.is_dir():
        print("  Skipped: CHALK_CAMERA must name a folder with photos/ and prototype/.")
        return
    results = asyncio.run(_on_this_computer())
    piles = [one for one in results if one.kind != "close-ups"]
    _accuracy("hands, spreads and fans", piles, 0.98, 0.99, 60 / 67)
    _accuracy("close-ups", [one for one in results if one not in piles], 0.95, 0, 0)
    print(f"  photos with a doubtful card: {sum(one.doubts > 0 for one in results)}")
    ours, theirs = [one.seconds for one in results], [one.prototype_seconds for one in results]
    report("a photo against the prototype, median", median(ours), median(theirs), "s", 2)
    report("a photo against the prototype, 95th percentile", p95(ours), p95(theirs), "s")
    seconds, alike = _in_the_browser(results)
    report("in the browser against the computer, median", median(seconds), median(ours), "s", 6)
    report("in the browser against the computer, 95th percentile", p95(seconds), p95(ours), "s")
    at_least("photos in which the browser reads the same cards", alike, len(results), 0)


async def _on_this_computer() -> list[Result]:
    prototype = runpy.run_path(str(MATERIAL / "prototype/out/read.py"))  # which needs OpenCV
    theirs, runtime, results = prototype["Reader"](), computer_runtime(), []
    await runtime.load(lambda _share: None)
    for line in (MATERIAL / "photos/cards.tsv").read_text().splitlines():
        name, kind, cards = line.split("\t")
        path, began = MATERIAL / "photos" / name, time.perf_counter()
        found = await reading.read(await reading.open_photo(runtime, path.read_bytes()))
        between = time.perf_counter()
        theirs.cards(prototype["cv2"].imread(str(path)))
        times = between - began, time.perf_counter() - between
        read = set(map(str, found.cards))
        results.append(Result(path, kind, set(cards.split()), read, len(found.doubtful), *times))
    return results


def _accuracy(
    what: str, results: list[Result], recall: float, precision: float, whole: float
) -> None:
    right = sum(len(one.true & one.read) for one in results)
    at_least(f"{what}: recall", right, sum(len(one.true) for one in results), recall)
    at_least(f"{what}: precision", right, sum(len(one.read) for one in results), precision)
    at_least(f"{what}: wholly right", sum(r.true == r.read for r in results), len(results), whole)


def _in_the_browser(results: list[Result]) -> tuple[list[float], int]:
    """In the Game counter, from the photo's being chosen until its cards are drawn."""
    seconds, alike = [], 0
    with browser() as context:
        phone = visit(context, f"{sites().url}chalk/")
        phone.tap("All Fours", "Start with four unnamed players", "Menu")
        phone.tap("Ask the referee…", "Game counter…")
        for one in [results[0], *results]:  # the first also fetches the reader
            with phone.page.expect_file_chooser() as chooser:
                phone.press("Take a photo")
            phone.page.evaluate("window.chosen = performance.now()")
            chooser.value.set_files(one.path)
            phone.key("New photo").wait_for(timeout=60_000)
            seconds.append(phone.page.evaluate("drawn - chosen") / 1000)
            shown = re.findall(r"Remove the (\w+ of \w+)", phone.words())
            alike += len(seconds) > 1 and {_NAMES[name] for name in shown} == one.read
            phone.tap("Back")
    return seconds[1:], alike
