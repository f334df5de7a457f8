"""The book's screens in a browser, from the tap until they are drawn."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.ratios import report
from benchmarks.rig import browser, served, visit
from benchmarks.taps import timed

ROUNDS = 9
_SCREENS = {"Players": "the leaderboard", "Tab": "the tab", "History": "History", "Play": "Home"}


def screens(folders: Sequence[Path]) -> None:
    """The second folder's against the first's."""
    samples = defaultdict[tuple[str, int], list[float]](list)
    with served(folders[0]) as small, served(folders[1]) as large, browser() as context:
        phones = [visit(context, f"{server.url}#/league") for server in (small, large)]
        for _round in range(ROUNDS + 1):
            for size, phone in enumerate(phones):
                for key in _SCREENS:
                    timed(phone, iter([key]), wait=1500)
                    # Not the last change, which comes half a second after the screen is drawn.
                    samples[key, size].append(phone.page.evaluate("drawn - clicked"))
    for key, name in _SCREENS.items():
        few, many = (median(samples[key, size][1:]) for size in (0, 1))  # the first warms up
        report(f"opening {name}, drawing included", many, few, "ms", 1.5)
