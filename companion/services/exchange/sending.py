"""An evening, what is new in a group, or an invitation to it, as one code."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation import codes
from companion.notation.record import TabRecord
from companion.notation.text import excerpt
from companion.notation.writer import write_tab
from companion.problem import Problem
from companion.services.exchange import exporting
from companion.services.money import payments, tab
from companion.services.people import groups
from companion.services.play import presets
from companion.services.store import players, sessions, summaries
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Payment, Player, Season
from models.sessions import GameSession

Sendable = GameSession | Payment | Player | Season


class Packed(NamedTuple):
    """A session, payment, player or season, as a code holds it."""

    kind: type[Sendable]
    key: int | str
    versions: object


class Outgoing(NamedTuple):
    """A code, with what the whole group has once it is sent."""

    code: str
    sessions: int
    held: list[Packed]


async def evening(repository: Repository, session_id: int) -> Outgoing:
    """The sessions of the evening that this one is in, ended or not."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return _with_what_paid_them(
            db, sessions.evening_with(db, sessions.session_row(db, session_id))
        )


async def chosen(repository: Repository, identities: Sequence[str]) -> Outgoing:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        rows = [_required(db, identity) for identity in dict.fromkeys(identities)]
        return _with_what_paid_them(db, rows)


async def news(repository: Repository, group: str) -> Outgoing | None:
    """Whatever has changed since it was sent from here or received."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        unsent_payments = select(Payment).where(col(Payment.sent).is_(False), payments.BETWEEN_TWO)
        paid = db.exec(unsent_payments).all()
        unsent = col(GameSession.sent).is_(False)
        with_news = unsent | col(GameSession.id).in_({payment.session_id or 0 for payment in paid})
        found = db.exec(select(GameSession).where(with_news, exporting.TRAVELS)).all()
        rows = sorted(
            (row for row in found if row.group_id == group), key=lambda row: row.started_at
        )
        in_files = {row.id for row in found}
        loose = [
            payment
            for payment in paid
            if payment.session_id not in in_files
            and db.get_one(Player, payment.payer_id).group_id == group
        ]
        people = [player for player in players.everyone(db, group) if not player.sent]
        theirs = select(Season).where(Season.group_id == group, col(Season.sent).is_(False))
        seasons = db.exec(theirs).all()
        if not (rows or loose or people or seasons):
            return None
        tab_news = exporting.tab_of(db, group, loose, people)
        if seasons:
            tab_news = exporting.with_seasons(db, group, tab_news)
        tabs = [tab_news] if loose or people or seasons else []
        return _outgoing(db, rows, tabs, [*rows, *loose, *people, *seasons])


async def invitation(repository: Repository, group: str) -> Outgoing:
    """It goes to one member, so the others still lack what they lacked."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        theirs = select(GameSession).where(GameSession.group_id == group, exporting.TRAVELS)
        rows = db.exec(theirs.order_by(col(GameSession.started_at))).all()
        loose = exporting.loose_payments(db, group)
        whole_tab = replace(
            exporting.tab_of(db, group, loose, players.everyone(db, group)),
            invitation=groups.names_in(db)[group],
            house_rules=tuple(presets.house_rules(db)),
        )
        return _outgoing(db, rows, [exporting.with_seasons(db, group, whole_tab)], [])


async def mark_sent(repository: Repository, outgoing: Outgoing) -> None:
    """What has changed again since the code was made is still news."""
    async with repository.database.write() as db:
        for kind, key, versions in outgoing.held:
            thing = db.get(kind, key)
            if isinstance(thing, Sendable) and _versions(db, thing) == versions:
                thing.sent = True


def _with_what_paid_them(db: Session, rows: Sequence[GameSession]) -> Outgoing:
    """A payment on the tab names any other sessions that it paid, and counts only beside them."""
    tabs = []
    held = list[Sendable](rows)
    for group in dict.fromkeys(row.players_group for row in rows):
        paying = tab.payments_towards(db, [row.id for row in rows if row.players_group == group])
        record = exporting.tab_of(db, group, [payment for payment, _others in paying], [])
        others = {payment.id: tuple(others) for payment, others in paying}
        paid = tuple(replace(line, also_for=others[line.id]) for line in record.paid)
        tabs += [replace(record, paid=paid)] if paid else []
        held += [payment for payment, others in paying if not (others or payment.session_id)]
    return _outgoing(db, rows, tabs, held)


def _outgoing(
    db: Session, rows: Sequence[GameSession], tabs: Iterable[TabRecord], things: list[Sendable]
) -> Outgoing:
    files = [text for row in rows if (text := exporting.text_if_readable(db, row))]
    session_ids = [thing.id for thing in things if isinstance(thing, GameSession)]
    for session_id in session_ids:
        things += exporting.payments_for(db, session_id)
    held = [Packed(type(thing), thing.id, _versions(db, thing)) for thing in things]
    return Outgoing(codes.write_code([*files, *map(write_tab, tabs)]), len(files), held)


def _versions(db: Session, thing: Sendable) -> object:
    if isinstance(thing, GameSession):
        return thing.identity, thing.head, thing.changed  # a head stands for its log's versions
    if isinstance(thing, Payment):
        return thing.moved, thing.undone, thing.confirmed, thing.session_id
    if isinstance(thing, Season):
        return thing.versions
    return exporting.people_of(db, [thing.id])


def _required(db: Session, identity: str) -> GameSession:
    row = sessions.with_identity(db, identity)
    if row is None:
        raise Problem(_("No session has the identity '{text}'.").format(text=excerpt(identity)))
    return row
