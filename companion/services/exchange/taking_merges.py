"""What a file says of whether two identities are one person."""

from collections.abc import Sequence

from sqlmodel import Session

from companion.notation.record import Answered, People
from companion.services.exchange import questions
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.plan import Reply
from companion.services.exchange.versioned import Versioned
from companion.services.people import merging
from companion.services.store import merges, players
from companion.words.language import _
from models.people import Player


def take_parting(db: Session, people: People, theirs: Answered) -> Part:
    """Where one device says "the same" and another "two people", two is the safer word."""
    ours = merges.between(db, theirs.gone, theirs.kept)
    if _has_seen(ours, theirs):
        return Part()
    merges.note(db, _standing(theirs, ours))
    if ours and ours.same and (parted := merging.separate(db, theirs)):
        for player in parted:
            _call_as_in_the_file(db, player, people)
        words = _("{one} and {other} are two people again.")
        return Part(notes=(words.format(one=parted[0].name, other=parted[1].name),))
    return Part()


def take_merges(
    arrival: Arrival, people: People, words: Sequence[Answered]
) -> tuple[list[Answered], Part]:
    """Takes those that reach somebody who is here, and returns the others."""
    db, left, part = arrival.db, list(words), Part()
    while theirs := next((word for word in left if _reaches_somebody(db, word)), None):
        left.remove(theirs)
        ours = merges.between(db, theirs.gone, theirs.kept)
        if ours and ours.same:
            merges.note(db, _standing(theirs, ours))
        elif not _has_seen(ours, theirs):
            part += _take_merge(arrival, people, theirs, ours)
    return left, part


def put_off(db: Session, people: People) -> set[str]:
    """Returns the identities in those merges that have not been answered."""
    return {
        identity
        for word in people.answers
        if _reaches_somebody(db, word)
        and not _has_seen(merges.between(db, word.gone, word.kept), word)
        for identity in (word.gone, word.kept)
    }


def add_alias(db: Session, identity: str, player: Player) -> None:
    alias = Player(id=identity, name=player.name, key=None, group_id=player.group_id)
    alias.merged_into = player.id
    db.add(alias)
    players.number_namesakes(db, player.group_id)  # which goes by their identities


def _call_as_in_the_file(db: Session, parted: Player, people: People) -> None:
    """The name that they had together may have been the other's, which no version tells."""
    for person in people.persons:
        is_them = players.with_identity(db, person.id) is parted
        if is_them and person.versions.covers(players.versions_of(parted)):
            players.call(db, parted, person.given)


def _take_merge(arrival: Arrival, people: People, theirs: Answered, ours: Answered | None) -> Part:
    db = arrival.db
    gone, kept = (players.with_identity(db, who) for who in (theirs.gone, theirs.kept))
    reply, part = _reply_to(arrival, people, theirs, gone, kept)
    if reply == Reply.APART:
        merging.answer(db, theirs._replace(same=False, name=gone.given if gone else theirs.name))
    if reply != Reply.SAME:
        return part
    merges.note(db, _standing(theirs, ours))
    if gone and kept and gone is not kept:
        words = _("{one} and {other} become one player.").format(one=gone.name, other=kept.name)
        merging.unite(db, gone, kept)
        return part + Part(notes=(words,))
    if gone is not kept and (player := gone or kept):
        add_alias(db, theirs.kept if gone else theirs.gone, player)
    return part


def _reply_to(
    arrival: Arrival, people: People, merge: Answered, gone: Player | None, kept: Player | None
) -> tuple[str, Part]:
    """Nothing is asked where none of those in it were here before."""
    if gone is kept:
        return Reply.SAME, Part()
    if gone and kept and merging.sat_together(arrival.db, gone, kept):
        words = _("{one} and {other} have sat at the same table, so they are two people.")
        return Reply.APART, Part(notes=(words.format(one=gone.name, other=kept.name),))
    if gone and kept and {gone.id, kept.id} & arrival.known:
        return arrival.ask(questions.merge(gone, kept, arrival.answers))
    player, stranger = (gone, merge.kept) if gone else (kept, merge.gone)
    plays = any(person.id == stranger for person in people.persons)
    if player and plays and player.id in arrival.known:
        name = player.name if gone else merge.name
        return arrival.ask(questions.taken_for(arrival.db, stranger, name, player))
    return Reply.SAME, Part()


def _standing(theirs: Answered, ours: Answered | None) -> Answered:
    """Returns their word in place of ours. Of two that agree, every device keeps the same."""
    if ours is None:
        return theirs
    mine, yours = (Versioned(word.same, word.versions) for word in (ours, theirs))
    versions = yours.over(mine).versions
    if ours.same != theirs.same or theirs.versions.supersedes(ours.versions):
        return theirs._replace(versions=versions)
    if ours.versions.supersedes(theirs.versions):
        return ours
    return min(ours, theirs, key=lambda word: (word.gone, word.name))._replace(versions=versions)


def _has_seen(ours: Answered | None, theirs: Answered) -> bool:
    return ours is not None and ours.versions.covers(theirs.versions)


def _reaches_somebody(db: Session, merge: Answered) -> bool:
    return any(db.get(Player, identity) for identity in (merge.gone, merge.kept))
