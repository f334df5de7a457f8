"""From launch to a usable table."""

import time
from pathlib import Path
from statistics import median

from benchmarks.ratios import peak_memory, report
from benchmarks.rig import add_release_1, browser, scratch, served, sites, visit

ROUNDS = 21  # a single start varies by a fifth or more
_FIRST_TAP = {"chalk": "Turn up the 6 of hearts", "release-1": "High to North & South"}


def launch() -> None:
    print("Launch, served: Chalk into a game in progress, against the bare app")
    data, seconds, memory = scratch() / "data", list[list[float]]([[], []]), [0.0, 0.0]
    with browser() as context:
        with served(data) as server:
            phone = visit(context, server.url)
            phone.tap("All Fours", "Start with four unnamed players", "Turn up the 6 of hearts")
            phone.page.close()
        for _round in range(ROUNDS):
            for side, folder in enumerate((data, None)):
                began = time.perf_counter()
                with served(folder) as server:
                    phone = visit(context, server.url)
                    seconds[side].append(time.perf_counter() - began)
                    phone.tap("Stand…", "Undo") if folder else phone.tap("Tap")
                    memory[side] = peak_memory(server.process.pid)
                    phone.page.close()
    report("launch to a usable table", median(seconds[0]), median(seconds[1]), "s", 1.25)
    report("server memory with one table", memory[0], memory[1], "MB", 1.5)


def _start(name: str, profile: Path, *, first: bool) -> tuple[float, float]:
    """Seconds until the first key and until the last score, in a browser just started."""
    with browser(profile) as context:
        phone = visit(context, f"{sites().url}{name}/")
        ready, score = phone.page.evaluate("[ready, window.scoreShown ?? 0]")
        if first and name in _FIRST_TAP:
            phone.tap("All Fours", "Start with four unnamed players", _FIRST_TAP[name])
        phone.page.wait_for_timeout(3000)  # in which it keeps its bytecode
    return ready / 1000, score / 1000


def phone_start() -> None:
    print("Start, phone-only: Chalk against the bare page and release 1")
    names, host = ("chalk", "bare", "release-1"), sites()
    add_release_1(host)
    first: dict[str, list[float]] = {name: [] for name in names}
    later: dict[str, list[tuple[float, float]]] = {name: [] for name in names}
    for _round in range(5):
        profiles = {name: scratch() for name in names}
        for name in reversed(names):
            host.sent.clear()
            first[name].append(_start(name, profiles[name], first=True)[0])
    download = host.megabytes_sent()
    for _round in range(ROUNDS + 1):
        for name in names:
            later[name].append(_start(name, profiles[name], first=False))
    ours, bare, released = (median(ready for ready, _score in later[name][1:]) for name in names)
    report("first visit, ready", median(first["chalk"]), median(first["bare"]), "s", 1.2)
    report("later starts, ready", ours, bare, "s", 1.2)
    report("later starts, ready, against release 1", ours, released, "s", 1)
    report(
        "last score shown, against 1 s", max(score for _ready, score in later["chalk"]), 1, "s", 1
    )
    report("download, against 20 MB", download, 20, "MB", 1)
