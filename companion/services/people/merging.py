"""Making one person of two names, and two of them again."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session, col, func, or_, select

from companion.notation.record import Answered
from companion.notation.text import folded
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.services.store import merges, players, summaries, tab
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import Seat
from models.summaries import Total


class MergePreview(NamedTuple):
    """What each of two players has, which a merge would add together."""

    gone: Player
    kept: Player
    sessions: tuple[int, int]
    balances: list[tuple[Money, Money]]  # on the tab, for each currency


class Undoable(NamedTuple):
    """A merge, with the sessions that would go back to the name that went."""

    merge: Answered
    sessions: int


async def preview(repository: Repository, player_id: str, into_id: str) -> MergePreview:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        gone, kept = _one_person(db, player_id, into_id)
        played = select(Total.player_id, Total.value).where(Total.figure == Figure.SESSIONS)
        sessions = Counter(dict(db.exec(played).all()))
        balances = [
            (Money(owed.get(gone.id, 0), currency), Money(owed.get(kept.id, 0), currency))
            for currency, owed in tab.of_group(db, kept.group_id).items()
            if gone.id in owed or kept.id in owed
        ]
    return MergePreview(gone, kept, (sessions[gone.id], sessions[kept.id]), balances)


async def merge(repository: Repository, player_id: str, into_id: str) -> None:
    async with changing(repository, shown=True) as db:
        gone, kept = _one_person(db, player_id, into_id)
        answer(db, Answered(gone.id, kept.id, gone.given))
        unite(db, gone, kept)
        players.rename(db, kept, kept.given)


def undoable(repository: Repository, player_id: str) -> list[Undoable]:
    """Not those that only gave a player a second identity, under which nothing was entered."""
    with repository.database.read() as db:
        player = players.required(db, player_id)
        ways = merges.ways_from(db, player.id)
        found = []
        for merged in (way[-1] for way in ways.values() if way):
            beyond = {identity for identity, way in ways.items() if merged in way}
            went = beyond if merged.gone in beyond else ways.keys() - beyond
            both_played = _has_played(db, went) and _has_played(db, ways.keys() - went)
            if both_played or merged.name != player.given:
                seats = select(func.count()).where(col(Seat.sat_as).in_(went))
                found.append(Undoable(merged, db.exec(seats).one()))
        return found


async def undo(repository: Repository, merged: Answered) -> None:
    async with changing(repository, shown=True) as db:
        part(merged.gone, merged.kept, db)


def answer(db: Session, word: Answered) -> None:
    """Says whether two are one person, having seen `word.versions` and all that was said here."""
    earlier = merges.between(db, word.gone, word.kept)
    seen = word.versions | earlier.versions if earlier else word.versions
    merges.note(db, word._replace(versions=seen.changed()))


def unite(db: Session, gone: Player, kept: Player) -> None:
    """Once a merge of the two has been noted."""
    identities = players.identities(db, gone.id)
    for identity in identities:
        db.get_one(Player, identity).merged_into = kept.id
    gone.key = None
    kept.last_played = max(kept.last_played, gone.last_played)
    kept.versions = str(players.versions_of(kept) | players.versions_of(gone))
    merges.follow(db, identities)
    players.number_namesakes(db, kept.group_id)


def part(first: str, second: str, db: Session) -> None:
    """Takes merges away until the two identities are two people."""
    while way := merges.ways_from(db, first).get(second):
        given = players.required(db, first).given
        merged = next((step for step in way if not players.alike(step.name, given)), way[0])
        if folded(merged.name) == folded(given):
            group = players.required(db, first).group_id
            merged = merged._replace(name=players.free_name(db, group, given))
        answer(db, merged._replace(same=False))
        for player in separate(db, merged):
            players.rename(db, player, player.given)


def separate(db: Session, merged: Answered) -> list[Player]:
    """Once a merge has been taken away: its two players, unless another still joins them."""
    went = merges.ways_from(db, merged.gone)
    if merged.kept in went:
        return []
    whole = players.required(db, merged.kept)
    name = whole.given
    versions = whole.versions
    whole.key = None
    db.flush()
    parted = []
    for head, side in ((merged.kept, merges.ways_from(db, merged.kept)), (merged.gone, went)):
        player = whole if whole.id in side else db.get_one(Player, head)
        for identity in side:
            db.get_one(Player, identity).merged_into = None if identity == player.id else player.id
        player.versions = versions
        players.call(db, player, name if head == merged.kept else merged.name)
        parted.append(player)
    merges.follow(db, [*went, *players.identities(db, merged.kept)])
    return parted


def is_in_order(db: Session, player: Player) -> bool:
    """Exactly those identities that merges join to this one lead to the same player."""
    whole = players.with_identity(db, player.id)
    joined = merges.ways_from(db, player.id).keys()
    return whole is not None and joined == set(players.identities(db, whole.id))


def sat_together(db: Session, first: Player, second: Player) -> bool:
    theirs = select(Seat.session_id).where(Seat.player_id == first.id)
    shared = select(Seat).where(Seat.player_id == second.id, col(Seat.session_id).in_(theirs))
    return db.exec(shared.limit(1)).first() is not None


def _one_person(db: Session, player_id: str, into_id: str) -> tuple[Player, Player]:
    gone, kept = players.required(db, player_id), players.required(db, into_id)
    if gone.id == kept.id or gone.group_id != kept.group_id or sat_together(db, gone, kept):
        words = _("{one} and {other} have sat at the same table, so they are two people.")
        raise Problem(words.format(one=gone.name, other=kept.name))
    return gone, kept


def _has_played(db: Session, identities: set[str]) -> bool:
    sat = select(Seat.sat_as).where(col(Seat.sat_as).in_(identities))
    party = or_(col(Payment.paid_by).in_(identities), col(Payment.paid_to).in_(identities))
    return any(db.exec(trace.limit(1)).first() for trace in (sat, select(Payment.id).where(party)))
