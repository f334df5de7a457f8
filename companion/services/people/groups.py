"""Groups, each with its own players, history, leaderboard and tab, and moves between them."""

from collections.abc import Callable, Mapping

from sqlmodel import Session, col, delete, select

from companion.notation.record import Detail, InGroup
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.services.store import ledger, players, seats, sessions
from companion.services.store.clock import new_identity
from companion.services.store.groups import FIRST, SAMPLE, is_real, is_unnamed
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Competition
from models.people import Group, Payment, Player
from models.sessions import GameSession, Seat


def names(repository: Repository) -> dict[str, str]:
    """Of the real groups, by identity. There is always the first."""
    with repository.database.read() as db:
        return names_in(db)


def called(repository: Repository, name: str) -> str:
    known = names(repository)
    for identity, one in known.items():
        if folded(one) == folded(name):
            return identity
    words = _("There is no group called {name}. The groups are: {groups}.")
    raise Problem(words.format(name=name, groups=", ".join(known.values())))


async def name_group(repository: Repository, name: str, group: str | None = None) -> str:
    """Renames a group, or adds one."""
    group, name = new_identity() if group is None else group, read_name(name)
    async with repository.database.write() as db:
        if any(
            folded(one) == folded(name) for other, one in names_in(db).items() if other != group
        ):
            raise Problem(_("There is a group called {name} already.").format(name=name))
        db.merge(Group(id=group, name=name))
    return group


async def remove(repository: Repository, group: str) -> None:
    """Only one that holds nothing."""
    async with repository.database.write() as db:
        theirs = select(Player.id).where(Player.group_id == group)
        holdings = (
            select(GameSession.id).where(GameSession.group_id == group),
            select(Competition.id).where(Competition.group_id == group),
            select(Payment.minor).where(col(Payment.payer_id).in_(theirs)),
        )
        if group == FIRST or any(db.exec(held.limit(1)).first() for held in holdings):
            raise Problem(
                _("This group still has sessions or payments, perhaps among the deleted.")
            )
        db.exec(delete(Player).where(col(Player.group_id) == group))
        db.exec(delete(Group).where(col(Group.id) == group))


async def move(
    repository: Repository, session_id: int, group: str, new_names: Mapping[str, str] | None = None
) -> None:
    async with repository.database.write() as db:
        move_night(session_id, group, new_names or {}, db)
    repository.reload()


def move_night(session_id: int, group: str, new_names: Mapping[str, str], db: Session) -> None:
    """Its players become that group's of the same name, or of the one that is given for them."""

    def in_the_group(player: Player) -> Player:
        name = new_names.get(player.name, player.name)
        return players.named(db, group, name) or players.find_or_add(db, group, name)

    night = sessions.session_row(db, session_id).night
    for row in db.exec(select(GameSession).where(GameSession.night == night)).all():
        reseat(db, row, group, in_the_group)
        sessions.note_change(row, Detail.PLAYERS)


def reseat(
    db: Session, row: GameSession, group: str, successor: Callable[[Player], Player]
) -> None:
    """Gives a session and its payments to other players, who are of this group."""
    taken = db.exec(select(Seat).where(Seat.session_id == row.id).order_by(col(Seat.seat))).all()
    paid = db.exec(select(Payment).where(Payment.session_id == row.id)).all()
    were = [seat.player_id for seat in taken] + [
        who for one in paid for who in (one.payer_id, one.payee_id)
    ]
    become = {who: successor(db.get_one(Player, who)) for who in dict.fromkeys(were)}
    if len({become[seat.player_id].id for seat in taken}) < len(taken):
        raise Problem(_("Two seats cannot have the same player."))
    for seat in taken:
        player = become[seat.player_id]
        seat.player_id, player.last_played = player.id, max(player.last_played, row.started_at)
    for payment in paid:
        payment.payer_id, payment.payee_id = (
            become[payment.payer_id].id,
            become[payment.payee_id].id,
        )
        ledger.post_payment(db, payment)
    row.players_group, row.stale = group, True
    row.group_id = row.group_id if is_unnamed(group) else group
    for who in become:
        seats.forget_if_idle(db, who)


def for_a_file(db: Session, group: str) -> InGroup | None:
    if group == FIRST:
        return None
    return InGroup(
        names_in(db)[group] if is_real(group) else "sample" if group == SAMPLE else "unnamed", group
    )


def from_a_file(db: Session, group: InGroup) -> str:
    """Added if it is new. One that was made here under the same name is taken for it."""
    known = names_in(db)
    if not is_real(group.id) or group.id in known:
        return group.id
    same = next((one for one in known if folded(known[one]) == folded(group.name)), None)
    if same is None:
        db.add(Group(id=group.id, name=group.name))
    return group.id if same is None else same


def names_in(db: Session) -> dict[str, str]:
    named = db.exec(select(Group.id, Group.name).order_by(col(Group.name))).all()
    return {FIRST: _("My table"), **dict(named)}
