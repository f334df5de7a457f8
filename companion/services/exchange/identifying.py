"""Who the names in a file are here."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from sqlmodel import Session

from companion.notation.record import Person, Record, TabRecord
from companion.notation.text import folded
from companion.services.people import groups
from companion.services.people.merging import sat_together, unite
from companion.services.store import players
from companion.services.store.groups import is_real
from models.people import Player


class FilePeople:
    """Takes in what a file says of players who are here: their latest names, and merges."""

    def __init__(self, db: Session, people: Iterable[Person], group: str, listed_in: str) -> None:
        self.news, self.group, self.listed_in = False, group, listed_in
        self._db = db
        self._said = {folded(person.name): self._in_the_group(person) for person in people}
        self._seated: dict[str, str] = {}  # typed names, by who has their seat here
        for person in self._said.values():
            if player := self.known(person.name):
                self._learn(person, player)

    def known(self, name: str) -> Player | None:
        person = self._said.get(folded(name))
        if person is None and folded(name) not in self._seated:
            return players.named(self._db, self.group, name)
        ids = [person.id, *person.aliases] if person else [self._seated[folded(name)]]
        return next(filter(None, (players.with_identity(self._db, one) for one in ids)), None)

    def player(self, name: str) -> Player:
        """Added if they are new."""
        if known := self.known(name):
            return known
        if person := self._said.get(folded(name)):
            player = players.find_or_add(self._db, self.group, name, person.id)
            self._learn(person, player)
            return player
        identity = self._typed_identity(name)
        taken = players.with_identity(self._db, identity)
        return players.find_or_add(self._db, self.group, name, None if taken else identity)

    def which_of(self, name: str, people: Sequence[Player]) -> int | None:
        """For a name at the same place in the same session or payment, where a like one will do."""
        known = self.known(name)
        if not known and folded(name) not in self._said:
            known = players.with_identity(self._db, self._typed_identity(name))  # renamed since
        current = [players.with_identity(self._db, one.id) or one for one in people]
        same = [place for place, one in enumerate(current) if known and one.id == known.id]
        like = [place for place, one in enumerate(current) if players.alike(one.name, name)]
        return next(iter(same + like), None)

    def is_also(self, name: str, player: Player) -> None:
        """Each device made its own player of the same typed name."""
        here = players.with_identity(self._db, player.id)
        if here and here.group_id != self.group:
            return
        if here and (person := self._said.get(folded(name))):
            self._learn(person, here)
        elif here:
            self._seated[folded(name)] = here.id

    def _learn(self, person: Person, player: Player) -> None:
        for identity in (person.id, *person.aliases):
            other = players.with_identity(self._db, identity)
            if other is None:
                self._db.add(
                    Player(
                        id=identity,
                        name=person.name,
                        key=None,
                        merged_into=player.id,
                        group_id=self.group,
                    )
                )
            elif other.id != player.id and not sat_together(self._db, other, player):
                unite(self._db, other, player)
                self.news = True
        if person.named_at > player.named_at:
            player.named_at, self.news = person.named_at, True
            players.call(self._db, player, person.name)

    def _in_the_group(self, person: Person) -> Person:
        here = partial(players.identity_in, self._db, self.group)
        return replace(person, id=here(person.id), aliases=tuple(map(here, person.aliases)))

    def _typed_identity(self, name: str) -> str:
        """The same on every device that first meets this name in a typed file."""
        identity = hashlib.sha256(f"player {folded(name)}".encode()).hexdigest()[:24]
        return players.identity_in(self._db, self.group, identity)


def group_for(db: Session, found: Record | TabRecord, otherwise: str) -> str:
    """That of the file's players if they are known here, or else the one that it names."""
    if found.group and not is_real(found.group.id):
        return found.group.id
    known = (players.with_identity(db, person.id) for person in found.people)
    real = next((one for one in known if one and is_real(one.group_id)), None)
    if real:
        return real.group_id
    return groups.from_a_file(db, found.group) if found.group else otherwise
