"""Usage: python -m benchmarks [NAME...]"""

import sys

from benchmarks import (
    camera,
    exchange,
    leaderboard,
    load,
    ratios,
    results,
    review,
    scale,
    scoring,
    starts,
    taps,
)

ALL = {
    "tap": taps.served_taps,
    "phone-tap": taps.phone_taps,
    "long-session": taps.long_session,
    "launch": starts.launch,
    "phone-start": starts.phone_start,
    "score": scoring.main,
    "scale": scale.main,
    "leaderboard": leaderboard.main,
    "review": review.main,
    "exchange": exchange.main,
    "load": load.main,
    "results": results.main,
    "camera": camera.main,
}

if not ALL.keys() >= set(sys.argv[1:]):
    sys.exit(f"The benchmarks are: {', '.join(ALL)}")
for name in sys.argv[1:] or ALL:
    ALL[name]()
if ratios.misses:
    sys.exit(f"Missed: {'; '.join(ratios.misses)}")
