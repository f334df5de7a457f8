"""Sessions written as text, for tests of every layer."""

import json
from pathlib import Path

import pytest

from companion.notation.lines import read_event
from companion.notation.options import presets
from companion.notation.reader import read_session
from companion.notation.report import as_json
from companion.notation.roster import Roster
from companion.notation.text import BadLine
from companion.rules.table import Game
from companion.services.exchange import exporting
from companion.services.exchange.importing import import_file
from companion.services.exchange.outcomes import IfChanged
from companion.services.league import founding, state
from companion.services.money import tab
from companion.services.people import history
from companion.services.play import starting
from companion.services.play.corrections import Draft

FAULTS = Path(__file__).with_name("faults")
NAMES = ["Anna", "Bo", "Cia", "Dan", "Eva", "Fia", "Gus", "Hal"]
AWKWARD = [
    "Åsa & Örjan",
    "Singh, R.",
    'Tony "Snake"',
    "Sam <Boss>",
    "=1+1",
    "none",
    "Bo 🎉",
    "#1: kitty",
]


def game_of(preset):
    return next(game for game in Game if preset in presets(game))


def session(body, rules="trinidad", players=4, header=""):
    """Semicolons stand for line breaks."""
    top = f"Game: {game_of(rules)}; Rules: {rules}; Players: {', '.join(NAMES[:players])}"
    return "\n".join(line.strip() for line in f"{top}; {header}; {body}".split(";")) + "\n"


def scored(body, *args, **kwargs):
    return read_session(session(body, *args, **kwargs).encode(), "test")


def score(body, *args, **kwargs):
    return json.loads(json.dumps(as_json(scored(body, *args, **kwargs))))


def awards(body, *args, **kwargs):
    return [(a["side"], a["kind"], a["points"]) for a in score(body, *args, **kwargs)["awards"]]


def rulings(body, *args, **kwargs):
    return [(r["kind"], r["player"]) for r in score(body, *args, **kwargs)["rulings"]]


def refused(body, *args, **kwargs):
    """The message, which must be about the last line."""
    with pytest.raises(BadLine) as raised:
        scored(body, *args, **kwargs)
    assert raised.value.line == session(body, *args, **kwargs).rstrip().count("\n") + 1
    return raised.value.message


def events(live, lines):
    roster = Roster(live.names.seats)
    return tuple(
        read_event(live.names.game, line.strip(), roster) for line in lines.split(" + ") if line
    )


async def tap(live, taps):
    """Semicolons part the taps, and `+` joins the entries of one tap."""
    for one in taps.split(";"):
        await live.record(events(live, one), live.version)


async def replace(draft, old, new):
    """An entry of a correction by another, or with no `new` by none."""
    place = draft.events.index(*events(draft.live, old))
    if not new:
        return draft.remove(place)
    draft.point(place, replacing=True)
    return await draft.record(events(draft.live, new), draft.version)


async def corrected(live, page, old, new):
    draft = Draft(live, live.pages()[page].first)
    await replace(draft, old, new)
    await draft.accept()


async def owed(repository):
    debts = await tab.running_tab(repository)
    return [(debt.payer.name, debt.payee.name, *debt.amount) for debt in debts]


def exported(repository, live):
    return exporting.session_file(repository, live.id)[1].encode()


async def send(source, target, how=IfChanged.REFUSE):
    """Everything, as Export all and Import would."""
    files = list(await exporting.all_files(source))
    return [await import_file(target, text.encode(), name, how) for name, text in files]


async def import_fault(repository, name, how=IfChanged.REFUSE):
    return await import_file(repository, (FAULTS / f"{name}.txt").read_bytes(), name, how)


async def one_match(repository):
    """A competition and its only match: a race to one bullseye, at two tables."""
    teams, form = founding.read_teams("Kites\nHawks"), founding.Format(target=1, tables=2)
    competition = await founding.found(repository, "Cup", teams, form)
    return competition, (await state.league(repository, competition)).matches[0].id


async def sit(repository, rules="trinidad", names=NAMES[:4], chip=None, **options):
    game = game_of(rules)
    changes = {name.replace("_", "-"): str(value) for name, value in options.items()}
    plan = starting.Plan(game, rules, {**presets(game)[rules], **changes}, list(names), chip=chip)
    return repository.live_session(await starting.start(repository, plan))


async def stored(repository, body, *args, **kwargs):
    await import_file(repository, session(body, *args, **kwargs).encode(), "test")
    return repository.live_session(
        max(listed.row.id for listed in await history.find(repository, most=None))
    )
