"""Which group a code belongs in, and which of its players Chalk takes for whom."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.record import Detail, InGroup, Person, Record, TabRecord
from companion.notation.text import folded
from companion.services.people import groups
from companion.services.store import players, sessions
from companion.services.store.clock import milliseconds, new_identity
from companion.services.store.groups import is_real
from models.people import Group, Player

NEW = "new"  # as an answer: a group or a player that is not here yet
Records = Sequence[Record | TabRecord]


class Match(NamedTuple):
    """Somebody in a code, and who they are here."""

    person: Person
    player: str  # an identity, or NEW
    name: str  # as they are called here
    settled: bool  # by an earlier exchange, so that there is nothing to ask


def people_in(records: Records) -> list[Person]:
    return list({person.id: person for one in records for person in one.people}.values())


def known_group(db: Session, records: Records) -> str | None:
    """Where their players or sessions are already."""
    known = (_known(db, person) for person in people_in(records))
    found = [player.group_id for player in known if player]
    for record in records:
        if isinstance(record, Record) and (row := sessions.with_identity(db, record.id)):
            moved_here = sessions.changes_of(row).get(Detail.PLAYERS, 0)
            if moved_here >= record.changed.get(Detail.PLAYERS, 0):
                found.append(row.players_group)
    return next(filter(is_real, found), None)


def name_of_group(records: Records) -> str:
    """As the sender calls it, where the code says."""
    invited = (one.invitation for one in records if isinstance(one, TabRecord))
    return next(filter(None, [*invited, *(one.group.name for one in records if one.group)]), "")


def likely_group(db: Session, records: Records, open_group: str) -> str:
    """The one of that name, or the one that has most of the players' names, or the open one."""
    names, wanted = groups.names_in(db), name_of_group(records)
    tag = next((one.group for one in records if one.group), None)
    for group in names:
        if tag and (group == tag.id or folded(names[group]) == folded(tag.name)):
            return group
    theirs = {folded(person.name) for person in people_in(records)}
    members = {group: {one.key for one in players.everyone(db, group)} for group in names}
    closest = max([open_group, *names], key=lambda group: len(members[group] & theirs))
    if 2 * len(members[closest] & theirs) > len(theirs):
        return closest
    return NEW if wanted and members[open_group] else open_group


def settle_group(db: Session, records: Records, group: str, unnamed: str) -> InGroup:
    """Adds it if it is NEW. A first group that is still unused takes the sender's name."""
    names, wanted = groups.names_in(db), name_of_group(records)
    taken = {folded(name) for name in names.values()}
    if group == NEW:
        free = (one.group.id for one in records if one.group and one.group.id not in names)
        group = next(free, new_identity())
        name = players.numbered(wanted or unnamed, lambda name: folded(name) in taken)
        db.add(Group(id=group, name=name))
    elif wanted and folded(wanted) not in taken and _is_unused(db, group):
        db.add(Group(id=group, name=wanted))
    return InGroup(groups.names_in(db)[group], group)


def match_people(
    db: Session, records: Records, group: str, answers: Mapping[str, str]
) -> list[Match]:
    """Without an answer, somebody is taken for the player of the same name. Nobody is two."""
    people, everyone = people_in(records), players.everyone(db, group)
    known = {person.id: player for person in people if (player := _known(db, person))}
    taken, found = {player.id for player in known.values()}, dict[str, Player]()
    for person in sorted(people, key=lambda one: one.id not in answers):
        answer = answers.get(person.id)
        fitting = (
            one
            for one in everyone
            if one.id not in taken
            and (one.id == answer if answer else one.key == folded(person.name))
        )
        if person.id not in known and (player := next(fitting, None)):
            found[person.id] = player
            taken.add(player.id)
    here = known | found
    return [
        Match(one, here[one.id].id, here[one.id].name, settled=one.id in known)
        if one.id in here
        else Match(one, NEW, one.name, settled=False)
        for one in people
    ]


def remember(db: Session, match: Match) -> None:
    """As a merge does, so that the answer travels to the other devices, with one name."""
    if match.settled or match.player == NEW:
        return
    player, person = db.get_one(Player, match.player), match.person
    alias = Player(id=person.id, name=person.name, key=None, group_id=player.group_id)
    alias.merged_into = player.id
    db.add(alias)
    if person.name != player.name:
        player.named_at = milliseconds(after=max(person.named_at, player.named_at))


def as_they_are_called(db: Session, matches: Sequence[Match]) -> list[Match]:
    """Once all is stored. A name that was taken when somebody came may be free by now."""
    called = []
    for match in matches:
        player, name = _known(db, match.person), match.person.name
        numbered = (
            player
            and player.named_at == match.person.named_at
            and players.without_number(player.name) == name
        )
        if player and numbered and not players.named(db, player.group_id, name):
            players.call(db, player, name)
        called.append(match._replace(name=player.name) if player else match)
    return called


def _known(db: Session, person: Person) -> Player | None:
    found = (players.with_identity(db, one) for one in (person.id, *person.aliases))
    return next(filter(None, found), None)


def _is_unused(db: Session, group: str) -> bool:
    return db.get(Group, group) is None and not players.everyone(db, group)
