"""What can be done to a whole evening, or to those of its sessions that are ticked."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlmodel import Session

from companion.notation.header import read_note, read_place
from companion.notation.options import read_rules, write_rules
from companion.notation.record import Detail
from companion.rules.events import End
from companion.rules.money import Money
from companion.services.money import following, old_payments
from companion.services.people import history
from companion.services.play.starting import Plan
from companion.services.store import sessions, summaries
from companion.services.store.clock import new_identity
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.refusals import refusal_words
from models.sessions import GameSession


def is_scored_elsewhere(repository: Repository, row: GameSession) -> bool:
    """A league's table, a guest's, or a game in progress that has only been received here."""
    if repository.in_a_match(row.id):
        return True
    return not row.ended and (repository.has_a_scorers_link(row.id) or not row.touched)


async def call_it_a_night(repository: Repository, session_id: int) -> list[str]:
    """Ends what is open in this session's evening, and says why for any that it cannot."""
    reasons = []
    for row, names, _result in await history.evening(repository, session_id):
        live = None if row.ended or row.unsound else repository.live_session(row.id)
        if live is None or live.table.ended:
            continue
        if is_scored_elsewhere(repository, row):
            words = (
                _("{sides} stays open: it is a league match.")
                if repository.in_a_match(row.id)
                else _("{sides} stays open: it is scored on another phone.")
            )
            reasons.append(words.format(sides=_(" v ").join(names.sides)))
        elif refused := live.position.why_not_end:
            reasons.append(refusal_words(refused, live.names))
        else:
            ending = live.position.between_deals(End())
            await live.record(ending.events, live.version, drop=ending.drop)
    return reasons


def set_place(session_ids: Sequence[int], typed: str, db: Session) -> None:
    place = read_place(typed)
    for row in _rows(db, session_ids):
        if place != row.place:
            sessions.set_place(row, place)
            sessions.note_change(row, Detail.PLACE)


def set_note(session_ids: Sequence[int], typed: str, db: Session) -> None:
    note = read_note(typed)
    for row in _rows(db, session_ids):
        if note != row.note:
            row.note = note
            sessions.note_change(row, Detail.NOTE)


def set_chip(session_ids: Sequence[int], chip: Money | None, db: Session) -> None:
    old_payments.place(db)  # while the chips that they paid can still be found
    for row in _rows(db, session_ids):
        if chip != sessions.chip_of(row):
            sessions.set_chip(row, chip)
            sessions.note_change(row, Detail.CHIP)
            summaries.summarise_stored(db, row)  # now, so that too large a value is refused


def set_stakes(session_ids: Sequence[int], plan: Plan, wagers: Sequence[str], db: Session) -> None:
    """Gives the sessions the plan's amounts. Played for nothing, they keep the wagers they had."""
    for row in _rows(db, session_ids):
        if plan.for_fun != row.for_fun:
            row.for_fun = plan.for_fun
            sessions.note_change(row, Detail.FOR_FUN)
        setup = sessions.setup_of(row)
        wanted = {} if plan.for_fun else {wager: plan.options[wager] for wager in wagers}
        rules = read_rules(plan.game, write_rules(setup.rules) | wanted)
        if rules != setup.rules:
            row.sqlmodel_update(sessions.setup_columns(replace(setup, rules=rules)))
            row.head = new_identity()  # so that an open table reads its rules again
        # An amount is a chip's value times a wager, so two phones must not combine one of each.
        if rules != setup.rules or (len(wagers) > 1 and plan.chip != sessions.chip_of(row)):
            sessions.note_change(row, Detail.SETUP)
            sessions.note_change(row, Detail.CHIP)
    set_chip(session_ids, plan.chip, db)
    for row in _rows(db, session_ids):
        if row.stale:
            summaries.summarise_stored(db, row)  # now, so that too large a stake is refused


def set_date(session_ids: Sequence[int], day: date, db: Session) -> None:
    """Each keeps its time of night."""
    rows = [row for row in _rows(db, session_ids) if row.undated or row.evening != day.isoformat()]
    following.before_leaving(db, rows)
    for row in rows:
        later_by = day - date.fromisoformat(row.evening)
        row.undated = False
        sessions.set_start(db, row, sessions.started_of(row) + later_by)
        sessions.note_change(row, Detail.DATE)


def delete(session_ids: Sequence[int], db: Session) -> None:
    for session_id in session_ids:
        history.mark_deleted(session_id, db, deleted=True)


def bring_back(session_ids: Sequence[int], db: Session) -> None:
    for session_id in session_ids:
        history.mark_deleted(session_id, db, deleted=False)


def _rows(db: Session, session_ids: Sequence[int]) -> list[GameSession]:
    return [sessions.session_row(db, session_id) for session_id in session_ids]
