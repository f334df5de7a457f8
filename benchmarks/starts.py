"""From launch to a usable table, against the bare page's way to its one key."""

import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.ratios import peak_memory, report
from benchmarks.rig import browser, scratch, served, sites, visit

ROUNDS = 15  # a single start varies by a fifth or more
FIRST_VISITS = 3
_INTO_A_GAME = "All Fours", "Start with four unnamed players", "Turn up the 6 of hearts"


class Start(NamedTuple):
    """The seconds until each stage of a start."""

    client: float
    python: float
    ready: float
    score: float


def launch() -> None:
    print("Launch, served, into a game in progress: Chalk against the bare page")
    data = scratch() / "data"
    seconds = {folder: list[float]() for folder in (data, None)}
    memory = dict[Path | None, float]()
    with browser() as context:
        with served(data) as server:
            phone = visit(context, server.url)
            phone.tap(*_INTO_A_GAME)
            phone.page.close()
        for _round in range(ROUNDS):
            for folder, taken in seconds.items():
                began = time.perf_counter()
                with served(folder) as server:
                    phone = visit(context, server.url)
                    taken.append(time.perf_counter() - began)
                    memory[folder] = peak_memory(server.process.pid)
                    phone.page.close()
    report("launch to the first key", median(seconds[data]), median(seconds[None]), "s")
    report("the server's memory", memory[data], memory[None], "MB")


def start(url: str, profile: Path, *taps: str) -> Start:
    """Times one start, in a browser that has just been opened."""
    with browser(profile) as context:
        phone = visit(context, url)
        stages = phone.page.evaluate("[clientUp, pythonUp, ready, window.scoreShown ?? 0]")
        phone.tap(*taps)
        phone.page.wait_for_timeout(3000)  # in which it keeps its bytecode
    return Start(*(stage / 1000 for stage in stages))


def phone_start() -> None:
    print("Start, phone-only: Chalk against a site of the bare page")
    host = sites()
    taps = {"bare": (), "chalk": _INTO_A_GAME}
    first, later = ({name: list[Start]() for name in taps} for _kind in range(2))
    for _round in range(FIRST_VISITS):
        profiles = {name: scratch() for name in taps}
        for name in taps:
            host.sent.clear()
            first[name].append(start(f"{host.url}{name}/", profiles[name], *taps[name]))
    download = host.megabytes_sent()
    for _round in range(ROUNDS):
        for name in taps:
            later[name].append(start(f"{host.url}{name}/", profiles[name]))
    for kind, starts in ("first visit", first), ("later starts", later):
        ours, bare = (Start(*map(median, zip(*starts[n], strict=True))) for n in ("chalk", "bare"))
        report(f"{kind}, to the first key", ours.ready, bare.ready, "s")
        report("    Flutter's first frame", ours.client, bare.client, "s")
        report("    Python has imported the app", ours.python, bare.python, "s")
        report("    from there", ours.ready - ours.python, bare.ready - bare.python, "s")
    report("last score shown, against 1 s", max(one.score for one in later["chalk"]), 1, "s", 1)
    report("download, against 20 MB", download, 20, "MB", 1)
