"""The one way in, for a link, a QR code, a file and the command: read, plan, answer, apply.

`reading` gives deliveries. `plan` stores them in a transaction that is rolled back, so it agrees
with `apply` whatever that comes to do. Between the two, its questions are put in `Answers`.
"""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from sqlmodel import Session, select

from companion.notation.reader import Scored
from companion.notation.record import Record, TabRecord
from companion.problem import Problem
from companion.services.evenings import recap
from companion.services.evenings.recap import Recap
from companion.services.exchange import receipts
from companion.services.exchange.arrival import Arrival, Part, Taken
from companion.services.exchange.plan import Answers, ImportPlan, Outcome, Question, Reply
from companion.services.exchange.reading import Delivery
from companion.services.exchange.row_changes import Recorder
from companion.services.exchange.taking_sessions import found_here, take_session
from companion.services.exchange.taking_tabs import take_tab
from companion.services.money import doubles, old_payments
from companion.services.money.changes import balances_now, tab_changes
from companion.services.people import history
from companion.services.store import evenings, intake, sessions, summaries, unsent
from companion.services.store.changing import changing
from companion.services.store.groups import is_real
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.payments import awaiting_line
from models.people import Player

Deliveries = Sequence[Delivery]


async def plan(repository: Repository, deliveries: Deliveries, answers: Answers) -> ImportPlan:
    await old_payments.refresh(repository)
    with repository.database.trial() as db:
        planned = _take_in(db, deliveries, answers)
        if all(delivery.is_code for delivery in deliveries):
            planned = planned._replace(evening=_one_evening(db, planned))
        db.expunge_all()  # so that its rows can still be read once it is rolled back
        return planned


async def tab_if(
    repository: Repository, deliveries: Deliveries, answers: Answers, question: Question, reply: str
) -> list[str]:
    """What one answer does to the tab, apart from what the rest of the plan does."""

    its_own = [one.only(question.source) for one in deliveries if question.source in one.files]

    async def planned(answer: str) -> ImportPlan:
        given = answers.given | {question.key: answer}
        return await plan(repository, its_own, replace(answers, given=given))

    return tab_changes((await planned(Reply.LATER)).after, (await planned(reply)).after)


async def apply(
    repository: Repository,
    deliveries: Deliveries,
    answers: Answers,
    *,
    with_receipt: bool = False,
    is_planned: bool = True,
) -> ImportPlan:
    """Each file is stored whole or not at all. One that is left out blocks nothing else.

    What has not been planned and shown is stored only if it raises no doubt.
    """
    await old_payments.refresh(repository)
    async with changing(repository, shown=True) as db:
        recorder = Recorder(db, deliveries) if with_receipt else None
        applied = _take_in(db, deliveries, answers)
        if applied.has_doubts and not is_planned:
            db.expunge_all()
            db.rollback()
            return applied
        if recorder and applied.has_news:
            receipts.keep(db, receipts.title(applied, deliveries), recorder.changes())
    return applied


async def carry_on(repository: Repository, session_id: int) -> None:
    """So that the app opens into this game."""
    async with changing(repository, shown=True) as db:
        sessions.session_row(db, session_id).touched = time.time()


def _take_in(db: Session, deliveries: Deliveries, answers: Answers) -> ImportPlan:
    before = balances_now(db)
    everybody = db.info["players"] = db.exec(select(Player)).all()  # held, so none is read twice
    known = frozenset(player.id for player in everybody)
    records = (record for one in deliveries for record in one.records if isinstance(record, Record))
    answers = replace(answers, brought=answers.brought | {found_here(db, r)[0] for r in records})
    files: list[Taken] = []
    whole, group = Part(), answers.group
    for delivery in deliveries:
        whole, group = whole + Part(left_out=tuple(delivery.unreadable)), answers.group
        for source, file in delivery.files.items():
            arrival = Arrival(db, delivery, source, answers, known, group, dict(whole.new_groups))
            taken, part = _take_whole(arrival, file)
            files.append(taken)
            whole += part
            group = taken.group if is_real(taken.group) else group
    summaries.catch_up(db)
    news_last = sorted(files, key=lambda one: bool(one.outcome and one.outcome.is_news))
    outcomes = {one.row.id: one.outcome for one in news_last if one.row and one.outcome}
    listed = history.as_listed(db, [sessions.session_row(db, session) for session in outcomes])
    typed_in = (db.get(Player, new) for new in dict.fromkeys(whole.typed) if new not in known)
    return ImportPlan(
        outcomes=[taken.outcome for taken in files if taken.outcome],
        sessions=[(session, outcomes[session.row.id]) for session in listed],
        payments=list(whole.payments),
        ticked_twice=_ticked_twice(db, group) if whole.payments else [],
        typed_in=[player.name for player in typed_in if player],
        notes=list(dict.fromkeys([*whole.notes, *_what_waits(db, outcomes)])),
        questions=list({question.key: question for question in whole.questions}.values()),
        left_out=list(whole.left_out),
        group=group,
        before=before,
        after=balances_now(db),
        brought=answers.brought,
    )


def _take_whole(arrival: Arrival, file: Scored | TabRecord) -> tuple[Taken, Part]:
    """Of a file that is not stored, only its questions or the reason are left."""
    db = arrival.db
    try:
        with db.begin_nested() as saved:
            taken, part = (
                take_session(arrival, file) if isinstance(file, Scored) else take_tab(arrival, file)
            )
            if part.refusals:
                saved.rollback()
                return taken._replace(group=arrival.group), Part(questions=part.questions)
    except Problem as problem:
        return Taken(None, arrival.group), Part(left_out=(f"{arrival.source}: {problem}",))
    if arrival.delivery.is_code:  # it came from the group, so it is no news there
        unsent.note_sent(db, part.alike)
    if taken.row and isinstance(file, Scored) and file.record.id:
        unsent.note_shown([taken.row])
    if part.changes and not (taken.outcome and taken.outcome.is_news):
        taken = taken._replace(outcome=Outcome.UPDATED)
    return taken, replace(part, alike=())


def _what_waits(db: Session, session_ids: Collection[int]) -> list[str]:
    return [
        awaiting_line(date.fromisoformat(evening[0].evening))
        for evening, _currency in intake.awaiting(db)
        if any(row.id in session_ids for row in evening)
    ]


def _ticked_twice(db: Session, group: str) -> list[str]:
    words = _("A payment by {name} seems to be ticked off twice. The tab will ask about it.")
    payers = dict.fromkeys(double.second.payer for double in doubles.within(db, group))
    return [words.format(name=payer) for payer in payers]


def _one_evening(db: Session, planned: ImportPlan) -> Recap | None:
    rows = [listed.row for listed, _outcome in planned.sessions]
    counting = evenings.counting(rows)
    if not counting or len({(row.group_id, row.evening) for row in rows}) > 1:
        return None
    old_payments.place(db)
    return recap.around(db, counting[-1])
