"""`chalk score` up to its limits, and the fewest payments at their hardest."""

import subprocess
import sys
import time
from random import Random

from benchmarks.ratios import report
from companion.rules.settling import EXACT_UP_TO, settle
from tests.helpers import session

FRAME = 1000 / 60  # ms
_SESSIONS = {
    "All Fours": ("trinidad", "deal; high Anna; low Bo; game Bo;"),
    "Newmarket": ("british", "deal; stake Bo: AH; boodle Cia: AH; out Bo;"),
}


def _score(text: str, status: int = 0) -> float:
    def once() -> float:
        began, command = (
            time.perf_counter(),
            [sys.executable, "-m", "companion", "score", "-", "--json"],
        )
        done = subprocess.run(command, input=text.encode(), capture_output=True)
        assert done.returncode == status, done.stderr
        return time.perf_counter() - began

    return min(once() for _round in range(3))


def main() -> None:
    print("chalk score: 200,000 events against ten times 20,000")
    idle = _score(session(""))
    for game, (rules, deal) in _SESSIONS.items():
        small, large = (_score(session(deal * deals, rules)) - idle for deals in (5_000, 50_000))
        report(game, large, 10 * small, "s", 1.25)
    too_many = _score(session(deal * 50_001, rules), 1)
    report("refusing one deal more, against scoring", too_many, large + idle, "s", 0.25)
    report(
        "refusing 10 MB and a byte, against starting",
        _score("#" * (10 * 2**20 + 1), 1),
        idle,
        "s",
        2,
    )
    random, slowest = Random(16), 0.0
    for spread in (3, 9, 100, 10**6) * 50:
        owed = [random.choice([-1, 1]) * random.randint(1, spread) for _ in range(EXACT_UP_TO - 1)]
        began = time.perf_counter()
        settle(dict(enumerate([*owed, -sum(owed)])))
        slowest = max(slowest, time.perf_counter() - began)
    report("slowest of 200 plans for 16, against a frame", slowest * 1000, FRAME, "ms", 1)
