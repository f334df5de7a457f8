"""Who the people in a file are here, and what it says of their names and merges."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.notation.record import Answered, People, Person
from companion.notation.versions import Versions
from companion.services.exchange import exporting, questions
from companion.services.exchange.arrival import Arrival
from companion.services.exchange.comparing import later
from companion.services.exchange.comparing_play import Side
from companion.services.exchange.plan import Reply
from companion.services.people import merging
from companion.services.store import merges, players
from companion.words.language import _
from models.people import Player


def take_people(arrival: Arrival, people: People, group: str, seated: Sequence[Player]) -> People:
    """Gives them back by their identities here. `seated` are those in our copy of the session."""
    here = partial(players.identity_in, arrival.db, group)
    people = People(
        tuple(replace(person, id=here(person.id)) for person in people.persons),
        tuple(word._replace(gone=here(word.gone), kept=here(word.kept)) for word in people.answers),
    )
    identities = [person.id for person in people.persons]
    before = after = exporting.people_of(arrival.db, identities)
    if before != people:
        _Taking(arrival, people, group, seated).take()
        after = exporting.people_of(arrival.db, identities)
    _note_what_is_sent(arrival, people, before, after)
    return people


def _note_what_is_sent(arrival: Arrival, theirs: People, before: People, after: People) -> None:
    """What came in a code is no news to the others."""
    were = {person.id: before.versions_of(person) for person in before.persons}
    came = {person.id: theirs.versions_of(person) for person in theirs.persons}
    for person in after.persons:
        versions = after.versions_of(person)
        changed = versions != were.get(person.id, Versions())
        if arrival.delivery.is_code and came[person.id].covers(versions):
            players.required(arrival.db, person.id).sent = True
        elif changed:
            players.required(arrival.db, person.id).sent = False
        arrival.changes += changed


class _Taking:
    def __init__(
        self, arrival: Arrival, people: People, group: str, seated: Sequence[Player]
    ) -> None:
        self._arrival = arrival
        self._db = arrival.db
        self._people = people
        self._group = group
        self._seated = seated
        self._merges = [word for word in people.answers if word.same]  # yet to be taken
        self._undecided: set[str] = set()

    def take(self) -> None:
        persons = self._people.persons
        for word in self._people.answers:
            if not word.same:
                self._take_parting(word)
        self._take_merges()
        for person in persons:
            if self._db.get(Player, person.id) is None:
                self._meet(person)
                self._take_merges()
        for person in persons:
            self._take_name(person)

    def _take_parting(self, theirs: Answered) -> None:
        """Where one device says "the same" and another "two people", two is the safer word."""
        ours = merges.between(self._db, theirs.gone, theirs.kept)
        if ours and ours.versions.covers(theirs.versions):
            return
        if ours and ours.same and not theirs.versions.covers(ours.versions):
            merging.answer(self._db, theirs)
        else:
            merges.note(self._db, _having_seen(theirs, ours))
        if ours and ours.same and (parted := merging.separate(self._db, theirs)):
            words = _("{one} and {other} are two people again.")
            self._tell(words.format(one=parted[0].name, other=parted[1].name))

    def _take_merges(self) -> None:
        """Those that reach somebody who is here."""
        while theirs := next(filter(self._reaches_somebody, self._merges), None):
            self._merges.remove(theirs)
            ours = merges.between(self._db, theirs.gone, theirs.kept)
            if ours and ours.same:
                merges.note(self._db, _having_seen(theirs, ours))
            elif not (ours and ours.versions.covers(theirs.versions)):
                self._take_merge(theirs, ours)

    def _take_merge(self, theirs: Answered, ours: Answered | None) -> None:
        gone, kept = (players.with_identity(self._db, who) for who in (theirs.gone, theirs.kept))
        reply = self._reply_to(theirs, gone, kept)
        if reply == Reply.LATER:
            self._undecided |= {theirs.gone, theirs.kept}
        elif reply == Reply.APART:
            name = gone.given if gone else theirs.name
            merging.answer(self._db, theirs._replace(same=False, name=name))
        elif ours and not theirs.versions.covers(ours.versions):
            merging.answer(self._db, theirs)
        else:
            merges.note(self._db, theirs)
        if reply != Reply.SAME or gone is kept:
            return
        if gone and kept:
            self._tell(
                _("{one} and {other} become one player.").format(one=gone.name, other=kept.name)
            )
            merging.unite(self._db, gone, kept)
        elif player := gone or kept:
            self._add_alias(theirs.kept if gone else theirs.gone, player)

    def _reply_to(self, merge: Answered, gone: Player | None, kept: Player | None) -> str:
        if gone is kept:
            return Reply.SAME
        if gone and kept and merging.sat_together(self._db, gone, kept):
            words = _("{one} and {other} have sat at the same table, so they are two people.")
            self._tell(words.format(one=gone.name, other=kept.name))
            return Reply.APART
        if gone and kept and not {gone.id, kept.id} <= self._arrival.findings.newcomers:
            return self._arrival.ask(questions.merge(gone, kept, self._arrival.answers))
        player, stranger = (gone, merge.kept) if gone else (kept, merge.gone)
        plays = any(person.id == stranger for person in self._people.persons)
        if player and plays and player.id not in self._arrival.findings.newcomers:
            name = player.name if gone else merge.name
            return self._arrival.ask(questions.taken_for(stranger, name, player))
        return Reply.SAME

    def _meet(self, person: Person) -> None:
        """Somebody of whom nothing is known here is taken for the player of the same name."""
        db = self._db
        findings = self._arrival.findings
        identities = self._people.identities(person)
        apart = {who for word in merges.touching(db, identities) for who in (word.gone, word.kept)}
        spoken_for = (players.with_identity(db, who) for who in self._arrival.identities | apart)
        taken = {player.id for player in spoken_for if player}
        free = [player for player in players.everyone(db, self._group) if player.id not in taken]
        answered = self._arrival.answers.given.values()
        likely = [player for player in self._seated if players.alike(player.name, person.name)]
        likely += filter(None, [players.named(db, self._group, person.given)])
        namesake = next((player for player in likely if player in free), None)
        guess = None if namesake and namesake.id in answered else namesake
        reply = self._arrival.ask(questions.who(person, free, guess))
        if reply == Reply.NEW:
            findings.newcomers.add(person.id)
            self._add_newcomer(person, namesake)
            return
        player = db.get_one(Player, reply)
        merging.answer(db, Answered(person.id, player.id, person.given))
        self._add_alias(person.id, player)
        if person.given != player.given:
            player.versions = str(players.versions_of(player) | person.versions)
            players.rename(db, player, player.given)

    def _add_newcomer(self, person: Person, namesake: Player | None) -> None:
        name = players.free_name(self._db, self._group, person.given) if namesake else person.given
        player = players.find_or_add(self._db, self._group, name, person.id, person.colour)
        player.versions = str(person.versions)
        if namesake:  # so that the other phones are told, and take neither for the other
            players.rename(self._db, player, name)
            merging.answer(self._db, Answered(person.id, namesake.id, name, same=False))

    def _add_alias(self, identity: str, player: Player) -> None:
        alias = Player(id=identity, name=player.name, key=None, group_id=self._group)
        alias.merged_into = player.id
        self._db.add(alias)

    def _take_name(self, person: Person) -> None:
        identities = self._people.identities(person)
        found = (players.with_identity(self._db, identity) for identity in identities)
        people = {player.id: player for player in found if player}
        if len(people) == 1:
            self._compare_names(person, *people.values())
        elif self._undecided.isdisjoint(identities):  # their merge is refused, and so is its name
            for player in people.values():
                if not players.versions_of(player).covers(person.versions):
                    self._choose_name(person, player, player.given)

    def _compare_names(self, person: Person, player: Player) -> None:
        ours = players.versions_of(player)
        side = later(ours, person.versions)
        # Before format 3 a rename might have no version, and a namesake's number had none.
        unsure = ours == person.versions and (not ours or players.alike(person.given, player.given))
        if person.given == player.given:
            player.versions = str(ours | person.versions)
        elif side is Side.THEIRS:
            self._tell_of_name(player, person.given)
            player.versions = str(person.versions)
            players.call(self._db, player, person.given)
        elif side is None and not unsure:
            reply = self._arrival.ask(questions.name(person, player))
            if reply != Reply.LATER:
                name = player.given if reply == Reply.MINE else person.given
                self._tell_of_name(player, name)
                self._choose_name(person, player, name)

    def _choose_name(self, person: Person, player: Player, name: str) -> None:
        player.versions = str(players.versions_of(player) | person.versions)
        players.rename(self._db, player, name)

    def _reaches_somebody(self, merge: Answered) -> bool:
        return any(self._db.get(Player, identity) for identity in (merge.gone, merge.kept))

    def _tell_of_name(self, player: Player, name: str) -> None:
        if name != player.given:
            self._tell(_("{name} is now called {new}.").format(name=player.name, new=name))

    def _tell(self, words: str) -> None:
        self._arrival.findings.notes.append(words)


def _having_seen(theirs: Answered, ours: Answered | None) -> Answered:
    """For two words that agree, or where theirs is the later. Every device keeps the same."""
    if ours is None or theirs.versions.supersedes(ours.versions):
        return theirs
    if ours.versions.supersedes(theirs.versions):
        return ours
    first = min(ours, theirs, key=lambda word: (word.gone, word.name))
    return first._replace(versions=ours.versions | theirs.versions)
