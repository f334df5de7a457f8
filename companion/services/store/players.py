"""People, who have an identity apart from their name and are never deleted."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable

from sqlmodel import Session, col, select

from companion.notation.text import MAX_NAME, folded, read_name
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.services.store.clock import new_identity
from companion.words.language import _
from models.people import COLOURS, Player

_BLANK = "0" * 8  # begins the identity of a team's unnamed place, so that every phone knows one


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


def find_or_add(
    db: Session, group: str, name: str, identity: str | None = None, colour: int | None = None
) -> Player:
    """By identity where there is one, so that two Sams stay apart. Else by name."""
    player = with_identity(db, identity) if identity else named(db, group, name)
    if player is None:
        player = Player(id=identity or new_identity(), name=name, key=None, group_id=group)
        player.colour = free_colour(db, group, colour)
        db.add(player)
        call(db, player, read_name(name))
        player.retired = is_blank(player)  # or they would crowd out real players at set-up
    return player


def find_or_add_blank(db: Session, group: str, name: str) -> Player:
    identity = _BLANK + new_identity()[len(_BLANK) :]
    return named(db, group, name) or find_or_add(db, group, name, identity)


def is_blank(player: Player) -> bool:
    """Returns whether it is a team's unnamed place. Renamed without a number, it is somebody."""
    return player.id.startswith(_BLANK) and player.given[-1].isdigit()


def free_colour(db: Session, group: str, wanted: int | None) -> int:
    """Returns one that fewest of the group have: the wanted one, if it is among them."""
    people = select(Player.colour).where(Player.group_id == group, col(Player.key).is_not(None))
    used = Counter(db.exec(people))
    return min(range(COLOURS), key=lambda colour: (used[colour], colour != wanted))


def free_name(db: Session, group: str, name: str) -> str:
    """A second Sam is "Sam (2)" until somebody renames him."""
    return numbered(name, lambda one: named(db, group, one))


def numbered(name: str, is_taken: Callable[[str], object]) -> str:
    free = name
    number = 1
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


def versions_of(player: Player) -> Versions:
    return Versions.read(player.versions)


def rename(db: Session, player: Player, name: str) -> None:
    """As a change, which travels."""
    player.versions = str(versions_of(player).changed())
    call(db, player, name)


def call(db: Session, player: Player, name: str) -> None:
    is_new = player.key is None
    player.given = name
    if is_new and not named(db, player.group_id, name):
        _show_as(db, {player.id: name})
    else:
        number_namesakes(db, player.group_id)


def number_namesakes(db: Session, group: str) -> None:
    """Two devices may give two people one name. Each then numbers the same one of them."""
    people = everyone(db, group)
    given = Counter(folded(player.given) for player in people)
    shown = {player.id: player.given for player in people}
    alike_named = [player for player in people if given[folded(player.given)] > 1]
    taken = set[str]()
    for player in sorted(alike_named, key=lambda player: min(identities(db, player.id))):
        if folded(player.given) in taken:
            stem = without_number(player.given)
            shown[player.id] = numbered(stem, lambda name: folded(name) in taken | given.keys())
        taken.add(folded(shown[player.id]))
    outdated = (player for player in people if not player.key or player.name != shown[player.id])
    _show_as(db, {player.id: shown[player.id] for player in outdated})


def _show_as(db: Session, names: dict[str, str]) -> None:
    """The names are let go first, since they may change hands."""
    people = [db.get_one(Player, identity) for identity in names]
    for player in people:
        player.key = None
    db.flush()
    for player in people:
        player.name = names[player.id]
        player.key = folded(player.name)
    db.flush()


def identity_in(db: Session, group: str, identity: str) -> str:
    """A person is a player apart in each group. Every device derives the same for the others."""
    player = with_identity(db, identity)
    if player is None or player.group_id == group:
        return identity
    mark = _BLANK if identity.startswith(_BLANK) else ""
    derived = mark + hashlib.sha256(f"{identity} {group}".encode()).hexdigest()
    return identity_in(db, group, derived[:24])


def identities(db: Session, identity: str) -> list[str]:
    """The player's own, and those that have been merged into it."""
    player = required(db, identity)
    merged = select(Player.id).where(Player.merged_into == player.id).order_by(col(Player.id))
    return [player.id, *db.exec(merged)]
