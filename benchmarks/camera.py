"""The card reader on real photos, in poor light, with no cards, and in the browser."""

import asyncio
import os
import re
import runpy
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image

from benchmarks.ratios import at_least, p95, report
from benchmarks.rig import browser, sites, visit
from companion.rules.cards import PACK
from companion.services.camera import reading
from companion.services.camera.availability import computer_runtime
from companion.services.camera.reading import Reading
from companion.words.names import card_name
from tests.browser.driver import ROOT
from tests.drawn import LIGHTS, jpeg

MATERIAL = Path(os.environ.get("CHALK_CAMERA", ROOT.parent / "shared" / "camera"))
# Folders of pictures that have no cards, parted as in PATH. Each is reported by itself.
NO_CARDS = os.environ.get("CHALK_NO_CARDS", str(ROOT.parent / "shared" / "faults"))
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
    for folder in NO_CARDS.split(os.pathsep):
        _without_cards(Path(folder))
    if not MATERIAL.is_dir():
        print("  Skipped: CHALK_CAMERA must name a folder with photos/ and prototype/.")
        return
    results = asyncio.run(_on_this_computer())
    piles = [one for one in results if one.kind != "close-ups"]
    _accuracy("hands, spreads and fans", piles, 0.98, 0.99, 60 / 67)
    _accuracy("close-ups", [one for one in results if one not in piles], 0.95, 0, 0)
    print(f"  photos with a doubtful card: {sum(one.doubts > 0 for one in results)}")
    for light in LIGHTS:
        _in_poor_light(light, results)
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


async def _read(data: bytes) -> Reading:
    return await reading.read(await reading.open_photo(computer_runtime(), data))


def _without_cards(folder: Path) -> None:
    paths = [path for path in sorted(folder.glob("*")) if path.suffix in (".jpg", ".png")]
    if not paths:
        print(f"  Skipped: CHALK_NO_CARDS names {folder}, which has no pictures.")
        return
    readings = [asyncio.run(_read(path.read_bytes())) for path in paths]
    no_sure = sum(not found.cards for found in readings)
    no_mark = sum(not found.marks for found in readings)
    at_least(f"no cards, in {folder.name}: none is sure", no_sure, len(paths), 1)
    at_least(f"no cards, in {folder.name}: nor doubtful", no_mark, len(paths), 0)


def _in_poor_light(light: str, results: list[Result]) -> None:
    """The light is imitated, by changing the levels of the same photos."""
    unspoilt = 0
    right = 0
    offered = 0
    for result in results:
        picture = LIGHTS[light](Image.open(result.path).convert("RGB"))
        found = asyncio.run(_read(jpeg(picture)))
        sure = set(map(str, found.cards))
        unspoilt += sure <= result.true
        right += len(sure & result.true)
        offered += len(result.true & {str(mark.card) for mark in found.marks})
    cards = sum(len(result.true) for result in results)
    at_least(f"{light}: photos with no sure card wrong", unspoilt, len(results), 1)
    at_least(f"{light}: cards read as sure", right, cards, 0)
    at_least(f"{light}: cards read as sure or doubtful", offered, cards, 0)


def _in_the_browser(results: list[Result]) -> tuple[list[float], int]:
    """In the Add up a pile, from the photo's being chosen until its cards are drawn."""
    seconds, alike = [], 0
    with browser() as context:
        phone = visit(context, f"{sites().url}chalk/")
        phone.tap("All Fours", "Start with four unnamed players", "Menu")
        phone.tap("Ask the referee…", "Add up a pile…")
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
