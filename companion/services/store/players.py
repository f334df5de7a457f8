"""People, who have an identity apart from their name and are never deleted."""

import hashlib
import re
from collections.abc import Callable

from sqlmodel import Session, col, select

from companion.notation.text import MAX_NAME, folded, read_name
from companion.problem import Problem
from companion.services.store.clock import new_identity
from companion.words.language import _
from models.people import Player


def everyone(db: Session, group: str) -> list[Player]:
    """Most recent first."""
    people = select(Player).where(Player.group_id == group, col(Player.merged_into).is_(None))
    return list(db.exec(people.order_by(col(Player.last_played).desc(), col(Player.key))))


def named(db: Session, group: str, name: str) -> Player | None:
    return db.exec(
        select(Player).where(Player.group_id == group, Player.key == folded(name))
    ).first()


def with_identity(db: Session, identity: str) -> Player | None:
    """The player, or whoever they were merged into."""
    player = db.get(Player, identity)
    while player and player.merged_into:
        player = db.get(Player, player.merged_into)
    return player


def required(db: Session, player_id: str) -> Player:
    player = with_identity(db, player_id)
    if player is None:
        raise Problem(_("That player is not here any more."))
    return player


def find_or_add(db: Session, group: str, name: str, identity: str | None = None) -> Player:
    """By identity where there is one, so that two Sams stay apart. Else by name."""
    player = with_identity(db, identity) if identity else named(db, group, name)
    if player is None:
        name = free_name(db, group, read_name(name))
        player = Player(id=identity or new_identity(), name=name, key=folded(name), group_id=group)
        db.add(player)
        db.flush()
    return player


def free_name(db: Session, group: str, name: str) -> str:
    """A second Sam is "Sam (2)" until somebody renames him."""
    return numbered(name, lambda one: named(db, group, one))


def numbered(name: str, is_taken: Callable[[str], object]) -> str:
    free, number = name, 1
    while is_taken(free):
        number += 1
        free = f"{name[: MAX_NAME - len(str(number)) - 3]} ({number})"
    return free


def namesakes(player: Player, people: list[Player]) -> list[Player]:
    """Others whose name is the same but for a number."""
    return [other for other in people if other.id != player.id and alike(other.name, player.name)]


def alike(name: str, other: str) -> bool:
    return folded(without_number(name)) == folded(without_number(other))


def without_number(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def call(db: Session, player: Player, name: str) -> None:
    """Gives a player this name, or it with a number if somebody else has it."""
    player.key = None
    player.name = free_name(db, player.group_id, name)
    player.key = folded(player.name)


def identity_in(db: Session, group: str, identity: str) -> str:
    """A person is a player apart in each group. Every device derives the same for the others."""
    player = with_identity(db, identity)
    if player is None or player.group_id == group:
        return identity
    return identity_in(db, group, hashlib.sha256(f"{identity} {group}".encode()).hexdigest()[:24])


def aliases(db: Session, identity: str) -> list[str]:
    """The identities that have been merged into this one."""
    merged = db.exec(select(Player.id).where(Player.merged_into == identity)).all()
    return sorted(alias for one in merged for alias in (one, *aliases(db, one)))
