"""Who the names in a file are here."""

import hashlib
from collections.abc import Iterable, Sequence

from sqlmodel import Session

from companion.notation.record import Person
from companion.notation.text import folded
from companion.services.people.merging import sat_together, unite
from companion.services.store import players
from models.people import Player


class FilePeople:
    """Takes in what a file says of players who are here: their latest names, and merges."""

    def __init__(self, db: Session, people: Iterable[Person]) -> None:
        self.news = False
        self._db = db
        self._said = {folded(person.name): person for person in people}
        self._seated: dict[str, str] = {}  # typed names, by who has their seat here
        for person in self._said.values():
            if player := self.known(person.name):
                self._learn(person, player)

    def known(self, name: str) -> Player | None:
        person = self._said.get(folded(name))
        if person is None and folded(name) not in self._seated:
            return players.named(self._db, name)
        ids = [person.id, *person.aliases] if person else [self._seated[folded(name)]]
        return next(filter(None, (players.with_identity(self._db, one) for one in ids)), None)

    def player(self, name: str) -> Player:
        """Added if they are new."""
        if known := self.known(name):
            return known
        if person := self._said.get(folded(name)):
            player = players.find_or_add(self._db, name, person.id)
            self._learn(person, player)
            return player
        taken = players.with_identity(self._db, _typed_identity(name))
        return players.find_or_add(self._db, name, None if taken else _typed_identity(name))

    def which_of(self, name: str, people: Sequence[Player]) -> int | None:
        """For a name at the same place in the same session or payment, where a like one will do."""
        known = self.known(name)
        if not known and folded(name) not in self._said:
            known = players.with_identity(self._db, _typed_identity(name))  # renamed since
        current = [players.with_identity(self._db, one.id) or one for one in people]
        same = [place for place, one in enumerate(current) if known and one.id == known.id]
        like = [place for place, one in enumerate(current) if players.alike(one.name, name)]
        return next(iter(same + like), None)

    def is_also(self, name: str, player: Player) -> None:
        """Each device made its own player of the same typed name."""
        here = players.with_identity(self._db, player.id)
        if here and (person := self._said.get(folded(name))):
            self._learn(person, here)
        elif here:
            self._seated[folded(name)] = here.id

    def _learn(self, person: Person, player: Player) -> None:
        for identity in (person.id, *person.aliases):
            other = players.with_identity(self._db, identity)
            if other is None:
                self._db.add(Player(id=identity, name=person.name, key=None, merged_into=player.id))
            elif other.id != player.id and not sat_together(self._db, other, player):
                unite(self._db, other, player)
                self.news = True
        if person.named_at > player.named_at:
            player.named_at, self.news = person.named_at, True
            players.call(self._db, player, person.name)


def _typed_identity(name: str) -> str:
    """The same on every device that first meets this name in a typed file."""
    return hashlib.sha256(f"player {folded(name)}".encode()).hexdigest()[:24]
