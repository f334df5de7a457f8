"""Scores recorded games again on the real keys, marking only kicks, and counts the taps.

Usage: python -m benchmarks.taps_per_award FILE...
"""

import asyncio
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.notation.reader import read_session
from companion.notation.writer import write_session
from companion.rules.all_fours.deal import Void
from companion.rules.all_fours.events import Point, Turn
from companion.rules.all_fours.table import Table
from companion.rules.sheet import SheetDeal
from companion.services.exchange.importing import import_file
from companion.services.people import history
from companion.services.store.repository import Repository
from companion.words.all_fours.names import point_name, turn_face
from companion.words.names import Names
from tests.ui.finger import Finger


def keys_for(table: Table, names: Names) -> Iterator[str]:
    found = {award.finding.point: award for award in table.awards if award.finding}
    both = Point.LOW in found and found[Point.HIGH].side == found[Point.LOW].side
    for award in table.awards:
        if award.turn:
            yield f"Kick: {turn_face(Turn(award.turn.rank, None))}"
        elif award.kind is Point.GIFT:
            yield "Give one"
        elif award.finding and not (both and award.kind is Point.LOW):
            if award.kind is Point.GAME and Point.HIGH not in found:
                yield "No trumps"
            label = "High + Low" if both and award.kind is Point.HIGH else point_name(award.kind)
            yield f"{'Hang' if award.hung else label} to {names.side(award.side)}"
    if table.deal.void is Void.PACK_RAN_OUT:
        yield "Pack ran out"
    elif table.standing.winner is not None:
        yield "Next game"
    elif Point.GAME not in found:
        yield "Game is tied"


def tables(pages: list[SheetDeal[Any]]) -> list[Table]:
    return [page.table for page in pages if isinstance(page.table, Table)]


async def main(files: list[str]) -> int:
    taps = awards = deals = 0
    with tempfile.TemporaryDirectory() as folder:
        repository = Repository(Path(folder))
        for file in files:
            record, pages = read_session(Path(file).read_bytes(), file)
            await import_file(
                repository, write_session(replace(record, events=(), id=file[-50:])).encode(), file
            )
            live = repository.live_session(
                max(listed.row.id for listed in await history.find(repository))
            )
            finger = Finger(live, "calls", suits="off")
            for table in tables(pages):
                await finger.press(*keys_for(table, live.names))
                awards += len(table.awards)
            if tables(live.pages())[-1].standing != tables(pages)[-1].standing:
                sys.exit(f"{file}: the keys gave another score")
            taps, deals = taps + finger.taps, deals + len(pages)
        repository.close()
    print(f"{len(files)} games, {deals} deals, {awards} awards, {taps} taps")
    print(f"{taps / awards:.2f} taps for each award, {taps / deals:.2f} a deal")
    return int(taps >= awards)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1:])))
