"""Scores recorded games again on the Quick pad, marking only kicks, and counts the taps.

Usage: python -m benchmarks.taps_per_award FILE...
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from companion.notation.reader import read_session
from companion.notation.writer import write_session
from companion.rules.all_fours.deal import Void
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.table import Table
from companion.services.play.habits import Way
from companion.words.all_fours.names import point_name
from companion.words.names import Names, rank_name
from tests.ui.finger import Finger

MOST_A_DEAL = 3.46
_PAIRS = {(Point.HIGH, Point.LOW): "High + Low", (Point.JACK, Point.GAME): "Jack + Game"}


def keys_for(table: Table, names: Names) -> Iterator[str]:
    """The fewest keys for one deal's awards."""
    awards = list(table.awards)
    kinds = [award.kind for award in awards]
    while awards:
        award = awards.pop(0)
        if award.turn and award.turn.rank:
            yield f"Kick: {rank_name(award.turn.rank)}"
        elif award.kind is Point.GIFT:
            yield "Give a point"
        elif award.finding:
            if award.kind is Point.GAME and Point.HIGH not in kinds:
                yield from ("More", "No trumps were out…")
            label = "Hang" if award.hung else point_name(award.kind)
            if awards and awards[0].side == award.side and (award.kind, awards[0].kind) in _PAIRS:
                label = _PAIRS[award.kind, awards.pop(0).kind]
            yield f"{label} to {names.side(award.side)}"
    if table.deal.void is Void.PACK_RAN_OUT:
        yield from ("More", "The pack ran out…")
    elif table.standing.winner is None and Point.GAME not in kinds:
        yield "Game is tied"


def main(files: list[str]) -> int:
    taps = awards = deals = asked = 0
    for file in files:
        scored = read_session(Path(file).read_bytes(), file)
        finger = Finger(write_session(replace(scored.record, events=())), way=Way.QUICK)
        for table in (page.table for page in scored.pages if isinstance(page.table, Table)):
            finger.press(*keys_for(table, scored.names))
            if finger.selection.waiting:
                finger.press("It was not out")
                asked += 1
            if finger.table.standing != table.standing:
                sys.exit(f"{file}: the keys gave another score")
            if table.standing.winner is not None:
                finger.press("Next game")
            awards += len(table.awards)
        taps, deals = taps + finger.taps, deals + len(scored.pages)
    print(f"{len(files)} games, {deals} deals, {awards} awards, {taps} taps")
    print(f"{taps / awards:.2f} taps for each award, {taps / deals:.2f} a deal")
    print(f"The jack was asked about {asked} times")
    return int(taps / deals > MOST_A_DEAL)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
