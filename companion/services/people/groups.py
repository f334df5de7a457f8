"""Groups, each with its own players, history, leaderboard and tab, and moves between them."""

from collections.abc import Callable, Mapping

from sqlmodel import Session, col, delete, select

from companion.notation.record import Detail, GroupName, InGroup
from companion.notation.text import folded, read_name
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.services.store import departures, erasing, ledger, players, seats, sessions
from companion.services.store.changing import changing
from companion.services.store.clock import new_identity
from companion.services.store.groups import FIRST, SAMPLE, is_real, is_unnamed
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Competition
from models.people import Group, Payment, Player
from models.sessions import GameSession


def names(repository: Repository) -> dict[str, str]:
    """Of the real groups, by identity. There is always the first."""
    with repository.database.read() as db:
        return names_in(db)


def called(repository: Repository, name: str) -> str:
    known = names(repository)
    for identity, its_name in known.items():
        if folded(its_name) == folded(name):
            return identity
    words = _("There is no group called {name}. The groups are: {groups}.")
    raise Problem(words.format(name=name, groups=", ".join(known.values())))


async def name_group(repository: Repository, name: str, group: str | None = None) -> str:
    """Renames a group, or adds one."""
    is_new = group is None
    group = new_identity() if group is None else group
    name = read_name(name)
    async with changing(repository) as db:
        if any(
            folded(its_name) == folded(name)
            for other, its_name in names_in(db).items()
            if other != group
        ):
            raise Problem(_("There is a group called {name} already.").format(name=name))
        versions = Versions() if is_new else name_of(db, group).versions.changed()
        db.merge(Group(id=group, name=name, versions=str(versions)))
    return group


async def remove(repository: Repository, group: str) -> None:
    """Only one that holds nothing."""
    async with changing(repository) as db:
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
        erasing.erase_players(db, group)
        db.exec(delete(Group).where(col(Group.id) == group))


def move_session(db: Session, row: GameSession, group: str, new_names: Mapping[str, str]) -> None:
    def successor(player: Player) -> Player:
        name = new_names.get(player.name, player.name)
        if name == player.name and players.is_blank(player):
            return players.find_or_add_blank(db, group, name)
        return players.find_or_add(db, group, name, colour=player.colour)

    sat_as = seats.identities_in(db, row.id)
    were = {seat: players.required(db, identity) for seat, identity in sat_as.items()}
    become = {seat: successor(player).id for seat, player in were.items()}
    if len(set(become.values())) < len(become):
        raise Problem(_("Two seats cannot have the same player."))
    for seat, identity in become.items():
        seats.give(db, row, seat, identity)
    left = row.players_group
    set_group(row, group)
    sessions.note_change(row, Detail.PLAYERS)
    departures.note(db, row, left)
    bring_payments(db, row, successor)
    for player in were.values():
        seats.forget_if_idle(db, player.id)


def set_group(row: GameSession, group: str) -> None:
    """Unnamed players stay listed where they were."""
    row.players_group = group
    if not is_unnamed(group):
        row.group_id = group


def bring_payments(db: Session, row: GameSession, successor: Callable[[Player], Player]) -> None:
    """A session's payments follow it to another group."""
    for payment in db.exec(select(Payment).where(Payment.session_id == row.id)).all():
        payer, payee = db.get_one(Player, payment.payer_id), db.get_one(Player, payment.payee_id)
        if payer.group_id != row.players_group:
            parties = [successor(payer), successor(payee)]
            if parties[0] is parties[1] and payer is not payee:  # two phones seat them differently
                parties = [
                    players.find_or_add(db, row.players_group, p.name) for p in (payer, payee)
                ]
            ledger.set_parties(db, payment, parties[0].id, parties[1].id)
            payment.moved = str(Versions.read(payment.moved).changed())
            departures.note_payment(db, payment, payer.group_id)
            seats.forget_if_idle(db, payer.id)
            seats.forget_if_idle(db, payee.id)


def for_a_file(db: Session, group: str) -> InGroup | None:
    if group == FIRST:
        return None
    return InGroup(
        names_in(db)[group] if is_real(group) else "sample" if group == SAMPLE else "unnamed", group
    )


def name_of(db: Session, group: str) -> GroupName:
    row = db.get(Group, group)
    return GroupName(row.name, Versions.read(row.versions)) if row else GroupName("", Versions())


def names_in(db: Session) -> dict[str, str]:
    named = db.exec(select(Group.id, Group.name).order_by(col(Group.name))).all()
    return {FIRST: _("My table"), **dict(named)}
