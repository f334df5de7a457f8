"""Scores recorded games again on the Quick pad, marking only kicks, and counts the taps.

Usage: python -m benchmarks.taps_per_award FILE...
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from companion.notation.reader import read_session
from companion.notation.writer import write_session
from companion.rules.all_fours.count import findings
from companion.rules.all_fours.deal import Void
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.findings import Finding
from companion.rules.all_fours.table import Table
from companion.services.play.habits import Way
from companion.words.all_fours.names import point_name
from companion.words.names import Names, rank_name
from tests.ui.finger import Finger

MOST_A_DEAL = 3.1


def keys_for(table: Table, names: Names) -> Iterator[str]:
    """A deal's kicks and gift, each row that goes elsewhere, and then the rest to one side."""
    kicked = set[int]()
    for award in table.awards:
        if award.turn and award.turn.rank:
            rank = rank_name(award.turn.rank)
            again = award.turn.rank in kicked
            yield from ("More", f"Kicked again: {rank}") if again else [f"Kick: {rank}"]
            kicked.add(award.turn.rank)
        elif award.kind is Point.GIFT:
            yield "Give a point"
    if table.deal.void is Void.PACK_RAN_OUT:
        yield from ("More", "The pack ran out…")
    elif not table.won_before_play:
        yield from _rows(table, names)


def _rows(table: Table, names: Names) -> list[str]:
    """Or just the rows up to the winning point, where those are fewer."""
    four = list(findings(table.deal))
    if four[0].side is None:
        return ["More", "No trumps were out…", _key(four[-1], names)]
    plain = [found.side for found in four if found.side is not None and not found.hung]
    most = max(plain, key=plain.count)
    elsewhere = [_key(found, names) for found in four if found.side != most or found.hung]
    ways = [[*elsewhere, f"The rest to {names.side(most)}…"]]
    if table.standing.winner is not None and (last := table.awards[-1].finding):
        ways.append([_key(found, names) for found in four[: four.index(last) + 1]])
    return min(ways, key=len)


def _key(found: Finding, names: Names) -> str:
    if found.tie:
        return "Game is tied…"
    if found.side is None:
        return "The jack was not out"
    return f"{'Hang' if found.hung else point_name(found.point)} to {names.side(found.side)}"


def main(files: list[str]) -> int:
    taps = awards = deals = 0
    for file in files:
        scored = read_session(Path(file).read_bytes(), file)
        finger = Finger(write_session(replace(scored.record, events=())), way=Way.QUICK)
        for table in (page.table for page in scored.pages if isinstance(page.table, Table)):
            for key in keys_for(table, scored.names):
                if finger.table.standing.winner is None:
                    finger.press(key)
            if finger.table.standing != table.standing:
                sys.exit(f"{file}: the keys gave another score")
            if table.standing.winner is not None:
                finger.press("Next game")
            awards += len(table.awards)
        taps, deals = taps + finger.taps, deals + len(scored.pages)
    print(f"{len(files)} games, {deals} deals, {awards} awards, {taps} taps")
    print(f"{taps / awards:.2f} taps for each award, {taps / deals:.2f} a deal")
    return int(taps / deals > MOST_A_DEAL)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
