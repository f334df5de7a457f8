"""An evening, what is new in a group, or an invitation to it, as a code."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.notation import codes
from companion.notation.record import TabRecord
from companion.notation.text import excerpt
from companion.notation.writer import write_tab
from companion.problem import Problem
from companion.services.exchange import exporting
from companion.services.money import old_payments
from companion.services.people import groups
from companion.services.play import presets
from companion.services.store import evenings, players, sessions, unsent
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.services.store.unsent import Held, Sendable
from companion.words.language import _
from models.people import Group, Payment, Player, Season
from models.sessions import Departure, GameSession

PART = 1_000_000  # letters of notation in one code, so that no phone holds a whole book at once
_AT_A_TIME = 25  # sessions, between which a screen can say how far it has got

_IS_PAID_FOR = select(Payment.id).where(Payment.session_id == GameSession.id).exists()
_HAS_LEFT = (col(GameSession.last_sent) != "") | (col(GameSession.ticks) != "") | _IS_PAID_FOR
# Nobody is told of a deleted session that they cannot have, unless a payment needs it.
_GOES = exporting.TRAVELS & (~col(GameSession.deleted) | _HAS_LEFT)
_IN_ORDER = col(GameSession.started_at), col(GameSession.id)

Progress = Callable[[int, int], Awaitable[None]]  # sessions done, and in all


class Outgoing(NamedTuple):
    """One code, or for a long book several, with what the whole group has once they are sent."""

    codes: list[str]
    sessions: int
    held: list[Held]

    @property
    def code(self) -> str:
        return "\n".join(self.codes)


class _Parcel(NamedTuple):
    """What is to be packed."""

    session_ids: Sequence[int]
    tabs: Sequence[TabRecord] = ()
    held: Sequence[Held] = ()  # of the tabs
    cover: TabRecord | None = None  # for each code but the last. With none, all goes in one


async def evening(repository: Repository, session_id: int) -> Outgoing:
    """Packs this session's evening with its own payments, and any session that those name."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        row = sessions.session_row(db, session_id)
        rows, listed = sessions.evening_with(db, row), evenings.listed_with(db, row)
        named = {paid.session_id for paid in evenings.own_payments(db, listed)}
        rows += [one for one in listed if one not in rows and (one.id in named or one.twin)]
        parcel = _Parcel([one.id for one in rows])
    return await _packed(repository, parcel)


async def chosen(repository: Repository, identities: Sequence[str]) -> Outgoing:
    """Packs these sessions, and the payments on the tab of a group that has no other session."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        rows = [_required(db, identity) for identity in dict.fromkeys(identities)]
        others = select(GameSession.group_id).where(col(GameSession.identity).not_in(identities))
        whole = {row.group_id for row in rows} - set(db.exec(others.distinct()))
        tabs = (exporting.whole_tab(db, group, []) for group in sorted(whole))
        parcel = _Parcel([row.id for row in rows], [tab for tab in tabs if tab.paid])
    return await _packed(repository, parcel)


async def news(
    repository: Repository, group: str, progress: Progress | None = None
) -> Outgoing | None:
    """Packs whatever has other versions than the group was last sent."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        paid = [one for one in unsent.rows(db, Payment) if one.payer_id != one.payee_id]
        with_news = {row.id for row in unsent.rows(db, GameSession)} | {p.session_id for p in paid}
        going = select(GameSession.id, GameSession.group_id).where(_GOES).order_by(*_IN_ORDER)
        group_of = dict(db.exec(going.where(col(GameSession.id).in_(with_news))).all())
        loose = [
            payment
            for payment in paid
            if payment.session_id not in group_of
            and db.get_one(Player, payment.payer_id).group_id == group
        ]
        people = unsent.people(db, group)
        left = [move for move in unsent.rows(db, Departure) if move.group_id == group]
        things: list[Sendable | Player] = [*loose, *people, *left]
        things += [season for season in unsent.rows(db, Season) if season.group_id == group]
        things += [named for named in unsent.rows(db, Group) if named.id == group]
        tab = exporting.with_group_news(db, group, exporting.tab_of(db, group, loose, people), left)
        parcel = _Parcel(
            [session for session in group_of if group_of[session] == group],
            [tab] if things else [],
            [unsent.held(db, thing) for thing in things],
            exporting.tab_of(db, group, [], players.everyone(db, group)[:1]),
        )
    return await _packed(repository, parcel, progress) if parcel.session_ids or things else None


async def invitation(
    repository: Repository, group: str, progress: Progress | None = None
) -> Outgoing:
    """It goes to one member, so the others still lack what they lacked."""
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        theirs = select(GameSession.id).where(GameSession.group_id == group, _GOES)
        tab = replace(
            exporting.whole_tab(db, group, players.everyone(db, group)),
            invitation=groups.names_in(db)[group],
            house_rules=tuple(presets.house_rules(db)),
        )
        cover = TabRecord(tab.people, (), tab.group, tab.invitation)
        parcel = _Parcel(db.exec(theirs.order_by(*_IN_ORDER)).all(), [tab], cover=cover)
    return (await _packed(repository, parcel, progress))._replace(held=[])


async def mark_sent(repository: Repository, outgoing: Outgoing) -> None:
    async with changing(repository) as db:
        unsent.note_sent(db, outgoing.held)


async def _packed(
    repository: Repository, parcel: _Parcel, progress: Progress | None = None
) -> Outgoing:
    ids, files, held = parcel.session_ids, [], list(parcel.held)
    never_shown: list[int] = []
    for done in range(0, len(ids), _AT_A_TIME):
        if progress:
            await progress(done, len(ids))
        with repository.database.read() as db:
            for row in (sessions.session_row(db, one) for one in ids[done : done + _AT_A_TIME]):
                if text := exporting.text_if_readable(db, row, exporting.record_to_send):
                    files.append(text)
                never_shown += [] if row.last_sent else [row.id]
                things: list[Sendable] = [row, *exporting.payments_for(db, row.id)]
                held += [unsent.held(db, thing) for thing in things]
    if never_shown:  # Chalk cannot tell whether a QR code is scanned, so it may be
        async with changing(repository) as db:
            unsent.note_shown(sessions.session_row(db, one) for one in never_shown)
    *earlier, last = _in_parts(files) if parcel.cover else [files]
    covers = [write_tab(parcel.cover)] if parcel.cover else []
    parts = chain((part + covers for part in earlier), [last + list(map(write_tab, parcel.tabs))])
    return Outgoing([codes.write_code(part) for part in parts], len(files), held)


def _in_parts(files: list[str]) -> Iterator[list[str]]:
    part, size = list[str](), 0
    for text in files:
        if part and size + len(text) > PART:
            yield part
            part, size = [], 0
        part.append(text)
        size += len(text)
    yield part


def _required(db: Session, identity: str) -> GameSession:
    row = sessions.with_identity(db, identity)
    if row is None:
        raise Problem(_("No session has the identity '{text}'.").format(text=excerpt(identity)))
    return row
