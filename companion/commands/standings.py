"""`chalk standings`."""

from argparse import Namespace

from companion.commands import terminal
from companion.notation.results import NO_RACE, RaceUnclear, Results, read_results
from companion.notation.text import MAX_BYTES, read_number
from companion.problem import Problem
from companion.rules.league.ranking import rank
from companion.rules.league.standings import FIGURES, WITH_POINTS, TieBreak
from companion.words.league import standings_columns, standings_head, standings_rows


def show(args: Namespace) -> None:
    first = _named(args.order)
    found = _read(args.file, args.race_to)
    # A whole order, as a competition has, is taken as it is.
    order = first if set(FIGURES) <= set(first) else list(dict.fromkeys([*first, *found.order]))
    ranked = rank(len(found.teams), found.meetings, order, found.withdrawn)
    rows = standings_rows(ranked, found.teams, order)
    if args.json:
        terminal.print_json([dict(zip(standings_columns(order), row, strict=True)) for row in rows])
        return
    table = [standings_head(order), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        place, team, *figures, why = (cell.rjust(w) for cell, w in zip(line, widths, strict=True))
        print(place, team.strip().ljust(widths[1]), *figures, why.strip(), sep="  ")


def _read(file: str, race_to: str | None) -> Results:
    target = None
    if race_to is not None:
        target = NO_RACE if race_to.strip().lower() == "none" else read_number(race_to, 1)
    try:
        return read_results(terminal.read(file, MAX_BYTES + 1), file, target)
    except RaceUnclear as unclear:
        way_out = "Mend that row, or say what the matches were a race to with --race-to N or none."
        raise Problem(f"{unclear} {way_out}") from None


def _named(text: str) -> list[TieBreak]:
    named = [word.strip().lower().replace("-", "_") for word in text.split(",") if word.strip()]
    if not set(named) <= set(WITH_POINTS):
        raise Problem(f"--order takes these, separated by commas: {', '.join(WITH_POINTS)}.")
    return list(dict.fromkeys(map(TieBreak, named)))
