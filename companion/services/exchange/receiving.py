"""The one way in, for a link, a QR code, a file and the command: read, plan, answer, apply.

`reading` gives deliveries. `plan` stores them in a transaction that is rolled back, so it agrees
with `apply` whatever that comes to do. Between the two, its questions are put in `Answers`.
"""

import time
from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import date

from sqlmodel import Session, select

from companion.notation.reader import Scored
from companion.notation.record import Record, TabRecord
from companion.problem import Problem
from companion.services.evenings import recap
from companion.services.evenings.recap import Recap
from companion.services.exchange import receipts
from companion.services.exchange.arrival import Arrival, Findings, LeftOut
from companion.services.exchange.cast import Cast
from companion.services.exchange.lookalikes import KeptOut
from companion.services.exchange.plan import Answers, ImportPlan, Outcome, Question, Reply
from companion.services.exchange.reading import Delivery
from companion.services.exchange.row_changes import Recorder
from companion.services.exchange.taking_groups import group_for
from companion.services.exchange.taking_payments import take_payments
from companion.services.exchange.taking_seasons import take_season
from companion.services.exchange.taking_sessions import found_here, take_session
from companion.services.money import old_payments
from companion.services.money.changes import balances_now, tab_changes
from companion.services.people import history, seasons
from companion.services.play import presets
from companion.services.store import departures, evenings, intake, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.groups import is_real
from companion.services.store.repository import Repository
from companion.words import results
from companion.words.language import _
from companion.words.payments import awaiting_line
from models.people import Player
from models.sessions import GameSession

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

    async def planned(answer: str) -> ImportPlan:
        given = answers.given | {question.key: answer}
        return await plan(repository, deliveries, replace(answers, given=given))

    return tab_changes((await planned(Reply.LATER)).after, (await planned(reply)).after)


async def apply(
    repository: Repository, deliveries: Deliveries, answers: Answers, *, with_receipt: bool = False
) -> ImportPlan:
    """Each file is stored whole or not at all. One that is left out blocks nothing else."""
    await old_payments.refresh(repository)
    async with changing(repository, shown=True) as db:
        recorder = Recorder(db, deliveries) if with_receipt else None
        applied = _take_in(db, deliveries, answers)
        if recorder and applied.has_news:
            receipts.keep(db, receipts.title(applied, deliveries), recorder.changes())
    return applied


async def carry_on(repository: Repository, session_id: int) -> None:
    """So that the app opens into this game."""
    async with changing(repository, shown=True) as db:
        sessions.session_row(db, session_id).touched = time.time()


def _take_in(db: Session, deliveries: Deliveries, answers: Answers) -> ImportPlan:
    before = balances_now(db)
    db.info["players"] = db.exec(select(Player)).all()  # held, so that none is read twice
    findings = Findings()
    taken: list[tuple[GameSession | None, Outcome]] = []
    group = answers.group
    sent = (record for one in deliveries for record in one.records if isinstance(record, Record))
    answers.brought.update(found_here(db, record)[0] for record in sent)
    for delivery in deliveries:
        findings.left_out += delivery.unreadable
        arrival = Arrival(db, delivery, answers, findings, answers.group)
        for source, file in delivery.files.items():
            taken += _take_whole(arrival, source, file)
        group = arrival.group
    summaries.catch_up(db)
    rows = {row.id: (row, outcome) for row, outcome in taken if row and not outcome.is_news}
    rows |= {row.id: (row, outcome) for row, outcome in taken if row and outcome.is_news}
    _say_what_waits(db, findings, rows)
    listed = history.as_listed(db, [row for row, _outcome in rows.values()])
    return ImportPlan(
        outcomes=[outcome for _row, outcome in taken],
        sessions=[(session, rows[session.row.id][1]) for session in listed],
        payments=findings.payments,
        typed_in=findings.typed_in,
        notes=list(dict.fromkeys(findings.notes)),
        questions=list(findings.questions.values()),
        left_out=findings.left_out,
        group=group,
        before=before,
        after=balances_now(db),
    )


def _one_evening(db: Session, planned: ImportPlan) -> Recap | None:
    rows = [listed.row for listed, _outcome in planned.sessions]
    counting = evenings.counting(rows)
    if not counting or len({(row.group_id, row.evening) for row in rows}) > 1:
        return None
    old_payments.place(db)
    return recap.around(db, counting[-1])


def _take_whole(
    arrival: Arrival, source: str, file: Scored | TabRecord
) -> list[tuple[GameSession | None, Outcome]]:
    findings = arrival.findings
    told = list(findings.payments), list(findings.notes), list(findings.typed_in)
    arrival.source = source
    arrival.changes = 0
    try:
        with arrival.db.begin_nested():
            row, outcome = (
                take_session(arrival, file)
                if isinstance(file, Scored)
                else _take_tab(arrival, file)
            )
    except (Problem, LeftOut, KeptOut) as refusal:
        findings.payments, findings.notes, findings.typed_in = told
        if isinstance(refusal, KeptOut):
            return [(arrival.db.get(GameSession, refusal.session_id), Outcome.KEPT_MINE)]
        if isinstance(refusal, Problem):
            findings.left_out.append(f"{source}: {refusal}")
        return []
    if row and is_real(row.group_id):
        arrival.group = row.group_id
    return [(row, Outcome.UPDATED if arrival.changes and not outcome.is_news else outcome)]


def _take_tab(arrival: Arrival, tab: TabRecord) -> tuple[None, Outcome]:
    db = arrival.db
    cast = Cast(arrival, group_for(arrival, tab)).take(tab.people)
    if is_real(cast.group):
        arrival.group = cast.group
    paid = take_payments(arrival, tab.paid, cast)
    if len(arrival.delivery.files) > 1 or not tab.invitation:
        cast.forget_the_idle()
    else:
        arrival.changes += any(
            person.id in arrival.findings.newcomers for person in tab.people.persons
        )
    for season in tab.seasons:
        take_season(arrival, season, cast.group)
    seasons.keep_one_open(db, cast.group)
    for departed in tab.departed:
        if departures.take(db, departed, cast.group, sent=arrival.delivery.is_code):
            arrival.changes += 1
            _say_if_it_leaves(arrival, departed.session)
    for rules in tab.house_rules:
        if presets.take_in(db, rules):
            arrival.findings.notes.append(_("House rules: {name}").format(name=rules.name))
            arrival.changes += 1
    return None, Outcome.PAYMENTS if paid else Outcome.KNOWN


def _say_if_it_leaves(arrival: Arrival, identity: str) -> None:
    row = sessions.with_identity(arrival.db, identity)
    if row and departures.is_away(arrival.db, row):
        words = _("{session} has moved to another group, and is in this book no more.")
        title = results.title(row.game, date.fromisoformat(row.evening), row.place)
        arrival.findings.notes.append(words.format(session=title))


def _say_what_waits(db: Session, findings: Findings, taken: Container[int]) -> None:
    for evening, _currency in intake.awaiting(db):
        if any(row.id in taken for row in evening):
            findings.notes.append(awaiting_line(date.fromisoformat(evening[0].evening)))
