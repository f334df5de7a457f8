"""What a group has not been sent: each thing's versions, against those that the group last got.

No change has to say that it is news. It only has to give its thing a new version.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import String, inspect, literal_column, text
from sqlmodel import Session, col, select

from companion.notation.versions import Versions
from companion.services.store import players
from models.people import Group, Merge, Payment, Player, Season
from models.sessions import Departure, GameSession

Sendable = GameSession | Payment | Season | Departure | Group
T = TypeVar("T", bound=Sendable)

_SOME = "some"  # stands for no versions. Somebody may have the thing, and not all as it is


class Held(NamedTuple):
    """A thing with its versions, as a code holds it."""

    kind: type[Sendable | Player]
    key: tuple[object, ...]
    versions: str


def rows(db: Session, kind: type[T]) -> Sequence[T]:
    """Returns those of every group. An index holds just these, so a long history costs nothing."""
    return db.exec(select(kind).where(text(f"last_sent != {kind.VERSIONS}"))).all()


def people(db: Session, group: str) -> list[Player]:
    """A word on two people counts as sent under either of them, and a name only under its own."""
    theirs = select(Player.id, Player.last_sent).where(Player.group_id == group)
    sent = dict(db.exec(theirs).all())
    heard = Versions.read(" ".join(sent.values()))

    def is_news(player: Player) -> bool:
        own = Versions.read(" ".join(sent[one] for one in players.identities(db, player.id)))
        return not (
            own.covers(players.versions_of(player)) and heard.covers(_of_player(db, player))
        )

    return list(filter(is_news, players.everyone(db, group)))


def held(db: Session, thing: Sendable | Player) -> Held:
    """Returns the thing as it is now."""
    if isinstance(thing, Player):
        return of_a_player(thing.id, _of_player(db, thing))
    db.flush()
    columns = inspect(type(thing)).primary_key
    key = tuple(getattr(thing, column.name) for column in columns)
    its_row = (column == value for column, value in zip(columns, key, strict=True))
    versions = (
        select(literal_column(thing.VERSIONS, String)).select_from(type(thing)).where(*its_row)
    )
    return Held(type(thing), key, db.exec(versions).one())


def as_sent(kind: type[Season | Departure | Group], *key: str, versions: Versions) -> Held:
    return Held(kind, key, str(versions))


def of_a_player(identity: str, versions: Versions) -> Held:
    return Held(Player, (identity,), str(versions))


def is_sent(db: Session, thing: Sendable) -> bool:
    return held(db, thing).versions == thing.last_sent


def note_sent(db: Session, things: Iterable[Held]) -> None:
    """Notes that the whole group has these. One that has changed since is still news."""
    for kind, key, versions in things:
        thing = db.get(kind, key) if versions else None
        if isinstance(thing, Player):
            thing.last_sent = str(Versions.read(f"{thing.last_sent} {versions}"))
        elif isinstance(thing, Sendable) and held(db, thing).versions == versions:
            thing.last_sent = versions


def again(thing: Sendable) -> None:
    """Makes it news though it has not changed, since somebody is known to lack it."""
    thing.last_sent = _SOME


def note_shown(things: Iterable[Sendable]) -> None:
    """Notes that somebody may have these, so that they must be told of a deletion."""
    for thing in things:
        thing.last_sent = thing.last_sent or _SOME


def _of_player(db: Session, player: Player) -> Versions:
    """Returns those of their name, and of every word on who they are."""
    identities = players.identities(db, player.id)
    about = col(Merge.gone).in_(identities) | col(Merge.kept).in_(identities)
    return Versions.read(" ".join([player.versions, *db.exec(select(Merge.versions).where(about))]))
