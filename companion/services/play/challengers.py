"""Winners stay on: the next pair or player sits down, and the night goes on as one."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.text import folded
from companion.problem import Problem
from companion.rules.events import End
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import starting
from companion.services.store import sessions, summaries
from companion.services.store.live import LiveSession
from companion.services.store.repository import PER_SESSION, Repository
from companion.words.language import _
from companion.words.refusals import refusal_words
from models.preferences import Setting
from models.summaries import Summary


class Night(NamedTuple):
    """How it stands after a game."""

    winners: list[int]  # their seats
    run: int  # games that they have won in a row, together
    waiting: list[str]  # whoever has waited longest first


async def night_at(repository: Repository, live: LiveSession) -> Night:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        wins = [
            win
            for row in sessions.night_of(db, live.row)
            for win in _wins(db, row.id, Game(row.game))
        ]
        own = _wins(db, live.id, live.setup.game)
        queue = db.get(Setting, _key(live))
    if not own:
        raise Problem(_("No game has been won at this table yet."))
    run = next((place for place, win in enumerate(reversed(wins)) if win != own[-1]), len(wins))
    winners = [seat for seat, player in enumerate(live.people) if player.id in own[-1]]
    seated = set(map(folded, live.names.seats))
    waiting = [
        name for name in (json.loads(queue.value) if queue else []) if folded(name) not in seated
    ]
    return Night(winners, run, waiting)


async def set_waiting(repository: Repository, live: LiveSession, waiting: Sequence[str]) -> None:
    await repository.remember(_key(live), json.dumps(list(waiting)))


async def seat(
    repository: Repository, live: LiveSession, challengers: Sequence[str], expected_version: int
) -> int:
    """Ends this session and starts the next. The winners keep their seats, and the losers wait."""
    night, plan = await night_at(repository, live), starting.same_table(repository, live.id)
    losers = [seat for seat in range(live.setup.players) if seat not in night.winners]
    if len(challengers) != len(losers):
        raise Problem(_("Choose as many challengers as there are seats for."))
    leaving = [
        name
        for name in night.waiting + [plan.names[seat] for seat in losers]
        if name not in challengers
    ]
    for place, name in zip(losers, challengers, strict=True):
        plan.names[place] = name
    plan.dealer, plan.part_of = live.position.before_empty_deal.next_dealer, live.row.night
    plan.record()  # what is wrong with it is refused before anything ends
    if not live.table.ended:
        if refused := live.position.why_not_end:
            raise Problem(refusal_words(refused, live.names))
        ending = live.position.between_deals(End())
        await live.record(ending.events, expected_version, drop=ending.drop)
    async with repository.database.write() as db:
        if sessions.night_of(db, live.row)[-1].id != live.id:
            raise Problem(_("The next challengers have sat down already."))
        db.merge(Setting(key=_key(live), value=json.dumps(leaving)))
        return starting.store(db, plan).id


def _wins(db: Session, session_id: int, game: Game) -> list[set[str]]:
    """Who won each game."""
    summary = db.get_one(Summary, session_id)
    people = json.loads(summary.people)
    contests = rules_for(game).contests(summaries.result_of(summary))
    return [
        {people[seat] for seat in one.sides[one.won.index(True)]}
        for one in contests
        if any(one.won)
    ]


def _key(live: LiveSession) -> str:
    return f"{PER_SESSION}{live.row.night} waiting"
