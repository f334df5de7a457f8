"""Opening a review from History, against a tap on the bare page."""

from itertools import repeat
from statistics import median

from benchmarks.ratios import report
from benchmarks.rig import browser, scratch, served, visit
from benchmarks.taps import timed
from companion.paths import SEEDS
from tests.browser.driver import chalk

ROUNDS = 9
SESSIONS = {"01-all-fours.txt": "Marva & Ingrid 2…", "02-newmarket.txt": "Ingrid +54…"}


def main() -> None:
    print("Opening a review, against a tap on the bare page")
    data = scratch() / "data"
    for name in SESSIONS:
        lines = (SEEDS / "sample" / name).read_text(encoding="utf-8").splitlines()
        own = (line for line in lines if not line.startswith(("In-group", "Id", "Person")))
        chalk("import", "--data", data, "-", text="\n".join(own))
    with served(data) as ours, served() as bare, browser() as context:
        phone, yardstick = visit(context, f"{ours.url}#/history"), visit(context, bare.url)
        for name, key in SESSIONS.items():
            opened, tapped = list[float](), list[float]()
            for _round in range(ROUNDS + 1):
                timed(phone, iter([key]), wait=1500)
                opened.append(phone.page.evaluate("drawn - clicked"))
                phone.tap("Back")
                tapped += timed(yardstick, repeat("Tap"), 2)
            report(f"{name}, the first time", opened[0], median(tapped), "ms")
            report(name, median(opened[1:]), median(tapped), "ms")
