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
from companion.services.money import old_payments
from companion.services.people import groups, seasons
from companion.services.play import presets
from companion.services.store import evenings, players, sessions, unsent
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.services.store.unsent import Held, Sendable
from companion.words.language import _
from models.people import Payment, Player, Season
from models.sessions import Departure, GameSession


class Outgoing(NamedTuple):
    """A code, with what the whole group has once it is sent."""

    code: str
    sessions: int
    held: list[Held]


async def evening(repository: Repository, session_id: int) -> Outgoing:
    """Packs this session's evening with its own payments, and any session that those name."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        rows = sessions.evening_with(db, row)
        named = {
            paid.session_id for paid in evenings.own_payments(db, evenings.listed_with(db, row))
        }
        deleted = (one for one in evenings.listed_with(db, row) if one not in rows)
        rows += [one for one in deleted if one.id in named or one.twin]
        return _outgoing(db, rows, [], list(rows))


async def chosen(repository: Repository, identities: Sequence[str]) -> Outgoing:
    """Packs these sessions, and the payments on the tab of a group that has no other session."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        rows = [_required(db, identity) for identity in dict.fromkeys(identities)]
        others = select(GameSession.group_id).where(col(GameSession.identity).not_in(identities))
        whole = {row.group_id for row in rows} - set(db.exec(others.distinct()))
        tabs = (exporting.whole_tab(db, group, []) for group in sorted(whole))
        return _outgoing(db, rows, [tab for tab in tabs if tab.paid], list(rows))


async def news(repository: Repository, group: str) -> Outgoing | None:
    """Whatever has changed since it was sent from here or received."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        paid = [one for one in unsent.rows(db, Payment) if one.payer_id != one.payee_id]
        with_news = {row.id for row in unsent.rows(db, GameSession)} | {p.session_id for p in paid}
        travelling = select(GameSession).where(
            col(GameSession.id).in_(with_news), exporting.TRAVELS
        )
        found = db.exec(travelling.order_by(col(GameSession.started_at), col(GameSession.id))).all()
        rows = [row for row in found if row.group_id == group]
        in_files = {row.id for row in found}
        loose = [
            payment
            for payment in paid
            if payment.session_id not in in_files
            and db.get_one(Player, payment.payer_id).group_id == group
        ]
        people = unsent.people(db, group)
        changed = [season for season in unsent.rows(db, Season) if season.group_id == group]
        left = [move for move in unsent.rows(db, Departure) if move.group_id == group]
        of_the_group: list[Sendable | Player] = [*loose, *people, *changed, *left]
        if not (rows or of_the_group):
            return None
        tab_news = exporting.tab_of(db, group, loose, people)
        named = seasons.of_group(db, group) if changed else []
        tabs = [exporting.with_group_news(db, group, tab_news, named, left)] if of_the_group else []
        return _outgoing(db, rows, tabs, [*rows, *of_the_group])


async def invitation(repository: Repository, group: str) -> Outgoing:
    """It goes to one member, so the others still lack what they lacked."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        theirs = select(GameSession).where(GameSession.group_id == group, exporting.TRAVELS)
        rows = db.exec(theirs.order_by(col(GameSession.started_at))).all()
        whole_tab = replace(
            exporting.whole_tab(db, group, players.everyone(db, group)),
            invitation=groups.names_in(db)[group],
            house_rules=tuple(presets.house_rules(db)),
        )
        return _outgoing(db, rows, [whole_tab], [])


async def mark_sent(repository: Repository, outgoing: Outgoing) -> None:
    """What has changed again since the code was made is still news."""
    async with changing(repository) as db:
        unsent.note_sent(db, outgoing.held)


def _outgoing(
    db: Session,
    rows: Sequence[GameSession],
    tabs: Iterable[TabRecord],
    things: list[Sendable | Player],
) -> Outgoing:
    files = [text for row in rows if (text := exporting.text_if_readable(db, row))]
    session_ids = [thing.id for thing in things if isinstance(thing, GameSession)]
    for session_id in session_ids:
        things += exporting.payments_for(db, session_id)
    held = [unsent.held(db, thing) for thing in things]
    return Outgoing(codes.write_code([*files, *map(write_tab, tabs)]), len(files), held)


def _required(db: Session, identity: str) -> GameSession:
    row = sessions.with_identity(db, identity)
    if row is None:
        raise Problem(_("No session has the identity '{text}'.").format(text=excerpt(identity)))
    return row
