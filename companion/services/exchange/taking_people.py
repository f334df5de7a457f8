"""Who the people in a file are here, and what it says of their names."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqlmodel import Session

from companion.notation.record import Answered, People, Person
from companion.notation.versions import Versions
from companion.services.exchange import exporting, older, questions, taking_merges
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.plan import Reply
from companion.services.exchange.versioned import Versioned
from companion.services.people import merging
from companion.services.store import merges, players, unsent
from companion.words.language import _
from models.people import Player


def take_people(
    arrival: Arrival, people: People, group: str, seated: Sequence[Player] = ()
) -> tuple[dict[str, str], Part]:
    """Returns each name's identity here. `seated` are those in our copy of the session."""
    db = arrival.db
    people = _in_the_group(db, people, group)
    identities = {person.name: person.id for person in people.persons}
    before = exporting.people_of(db, identities.values())
    part = Part()
    if before != people:
        part = _take(arrival, people, group, seated)
        part += Part(changes=_changed(before, exporting.people_of(db, identities.values())))
    heard = (unsent.of_a_player(one.id, people.versions_of(one)) for one in people.persons)
    return identities, part + Part(alike=tuple(heard))


def _in_the_group(db: Session, people: People, group: str) -> People:
    here = partial(players.identity_in, db, group)
    return People(
        tuple(replace(person, id=here(person.id)) for person in people.persons),
        tuple(word._replace(gone=here(word.gone), kept=here(word.kept)) for word in people.answers),
    )


def _take(arrival: Arrival, people: People, group: str, seated: Sequence[Player]) -> Part:
    """Merges come before each stranger, since one of them may say who that is."""
    db = arrival.db
    partings = (
        taking_merges.take_parting(db, people, word) for word in people.answers if not word.same
    )
    part = sum(partings, Part())
    left, merged = taking_merges.take_merges(arrival, people, [w for w in people.answers if w.same])
    part += merged
    for person in people.persons:
        if db.get(Player, person.id) is None:
            part += _meet(arrival, people, person, group, seated)
            left, merged = taking_merges.take_merges(arrival, people, left)
            part += merged
    return sum((_take_name(arrival, people, person) for person in people.persons), part)


def _meet(
    arrival: Arrival, people: People, person: Person, group: str, seated: Sequence[Player]
) -> Part:
    """Somebody of whom nothing is known here is taken for the player of the same name."""
    db = arrival.db
    free = _who_it_could_be(arrival, people.identities(person), group)
    likely = [player for player in seated if players.alike(player.name, person.name)]
    likely += filter(None, [players.named(db, group, person.given)])
    namesake = next((player for player in likely if player in free), None)
    guess = None if namesake and namesake.id in arrival.answers.given.values() else namesake
    reply, asked = arrival.ask(questions.who(db, person, free, guess))
    if reply == Reply.NEW:
        _add_newcomer(db, person, group, namesake)
        return asked
    player = db.get_one(Player, reply)
    merging.answer(db, Answered(person.id, player.id, person.given))
    taking_merges.add_alias(db, person.id, player)
    if person.given != player.given:
        _keep_name(db, player, person)
    return asked


def _who_it_could_be(arrival: Arrival, identities: list[str], group: str) -> list[Player]:
    """Leaves out whoever else is in the delivery, and those who are known to be somebody else."""
    db = arrival.db
    apart = {who for word in merges.touching(db, identities) for who in (word.gone, word.kept)}
    spoken_for = (players.with_identity(db, who) for who in arrival.delivery.identities | apart)
    taken = {player.id for player in spoken_for if player}
    return [player for player in players.everyone(db, group) if player.id not in taken]


def _add_newcomer(db: Session, person: Person, group: str, namesake: Player | None) -> None:
    name = players.free_name(db, group, person.given) if namesake else person.given
    player = players.find_or_add(db, group, name, person.id, person.colour)
    player.versions = str(person.versions)
    if namesake:  # so that the other phones are told, and take neither for the other
        players.rename(db, player, name)
        merging.answer(db, Answered(person.id, namesake.id, name, same=False))


def _take_name(arrival: Arrival, people: People, person: Person) -> Part:
    db = arrival.db
    identities = people.identities(person)
    found = (players.with_identity(db, identity) for identity in identities)
    here = {player.id: player for player in found if player}
    if len(here) == 1:
        return _combine_names(arrival, person, *here.values())
    if taking_merges.put_off(db, people).isdisjoint(identities):  # so their merge was refused
        for player in here.values():
            if not players.versions_of(player).covers(person.versions):
                _keep_name(db, player, person)
    return Part()


def _combine_names(arrival: Arrival, person: Person, player: Player) -> Part:
    ours = Versioned(player.given, players.versions_of(player))
    theirs = Versioned(person.given, person.versions)
    if older.is_no_rename(ours, theirs):
        return Part()
    name, asked = arrival.settle(ours, theirs, questions.name(person, player))
    player.versions = str(name.versions)
    if name.value == ours.value:
        return asked
    words = _("{name} is now called {new}.").format(name=player.name, new=name.value)
    namesake = players.named(arrival.db, player.group_id, name.value)
    if namesake and not namesake.versions and namesake.id not in arrival.delivery.identities:
        players.rename(arrival.db, namesake, namesake.given)  # so that every phone numbers both
    players.call(arrival.db, player, name.value)
    return asked + Part(notes=(words,))


def _keep_name(db: Session, player: Player, instead_of: Person) -> None:
    player.versions = str(players.versions_of(player) | instead_of.versions)
    players.rename(db, player, player.given)


def _changed(before: People, after: People) -> int:
    were = {person.id: before.versions_of(person) for person in before.persons}
    return sum(after.versions_of(one) != were.get(one.id, Versions()) for one in after.persons)
