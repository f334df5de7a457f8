"""Sessions written as text, for tests of every layer."""

import io
import json
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from companion.notation import codes
from companion.notation.lines import read_event
from companion.notation.options import presets
from companion.notation.reader import read_session
from companion.notation.report import as_json
from companion.notation.roster import Roster
from companion.notation.text import BadLine
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.evenings import acts, moving
from companion.services.exchange import exporting, reading, receiving, sending
from companion.services.exchange.plan import Answers, Subject
from companion.services.league import founding, state
from companion.services.money import bills, tab
from companion.services.people import history
from companion.services.play import starting
from companion.services.play.corrections import Draft
from companion.services.store import summaries
from companion.services.store.changing import change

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


async def offered(repository, session_id):
    """The payments that an evening's page asks for."""
    return [
        debt for bill in await bills.of_evening(repository, session_id) for debt in bill.offered
    ]


async def states(repository, *lives):
    found = [await bills.of_evening(repository, live.id) for live in lives]
    return [[bill.state for bill in night] for night in found]


async def recount(repository):
    await summaries.forget(repository)
    await summaries.refresh(repository)


async def describe(repository, session_id, place, chip):
    await change(repository, partial(acts.set_place, [session_id], place))
    await change(repository, partial(acts.set_chip, [session_id], chip))


async def move(repository, session_id, group, new_names=None):
    await change(repository, partial(moving.move, [session_id], group, new_names or {}))


def exported(repository, live):
    return exporting.session_file(repository, live.id)[1].encode()


class Differs(Exception):
    """A session's two copies clash, and nobody has chosen."""


async def import_file(repository, data, source, how=None, group="", *, adds=False):
    """One file, with the answers that the command gives."""
    deliveries = list(reading.read_files(io.BytesIO(data), source))
    plan = await receiving.apply(repository, deliveries, Answers(group, copies=how, adds=adds))
    for refusal in plan.left_out:
        raise Problem(refusal)
    for question in plan.questions:
        if question.topic is Subject.COPY:
            raise Differs(question)
    [outcome] = plan.outcomes
    return outcome


async def code_to(repository, outgoing, answers=None):
    """As Receive does, once its questions are answered."""
    deliveries = reading.read_message(f"See you on Friday {outgoing.code}")
    return await receiving.apply(repository, deliveries, answers or Answers(), with_receipt=True)


async def planned(repository, outgoing, answers=None):
    return await receiving.plan(
        repository, reading.read_message(outgoing.code), answers or Answers()
    )


async def tell(sender, receiver, reply=None):
    """What is new, with this reply to all that must be asked. Without one, nothing may be."""
    outgoing = await sending.news(sender, "")
    await sending.mark_sent(sender, outgoing)
    waiting = (await planned(receiver, outgoing)).waiting
    assert bool(waiting) == bool(reply)
    return await code_to(receiver, outgoing, Answers(given={asked.key: reply for asked in waiting}))


async def send(source, target, how=None):
    """Everything, as Export all and Import would."""
    files = list(await exporting.all_files(source))
    return [await import_file(target, text.encode(), name, how) for name, text in files]


async def import_fault(repository, name, how=None):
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


async def evening(repository, names=NAMES[:3]):
    """The second owes the first 2.50 SEK, and the third 1.00."""
    live = await sit(repository, "swedish", names, Money(50, "SEK"))
    await tap(live, f"deal + out {names[0]}; left {names[1]}: 5; left {names[2]}: 2; end")
    return live


async def earlier_evening(repository, names=NAMES[:3]):
    """The same, a week ago."""
    live = await evening(repository, names)
    week_ago = date.fromisoformat(live.row.evening) - timedelta(days=7)
    await change(repository, partial(acts.set_date, [live.id], week_ago))
    return repository.live_session(live.id)


async def stored(repository, body, *args, **kwargs):
    await import_file(repository, session(body, *args, **kwargs).encode(), "test", adds=True)
    return repository.live_session(
        max(listed.row.id for listed in await history.find(repository, most=None))
    )


def files_in(text):
    """Of all the codes in a text."""
    return [file for files in codes.read_each(text) for file in files]
