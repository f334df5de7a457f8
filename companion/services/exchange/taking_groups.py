"""Which group's book a file goes in."""

from sqlmodel import Session

from companion.notation.record import InGroup, Record, TabRecord
from companion.notation.text import folded
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.plan import Question, Reply, Subject
from companion.services.people import groups
from companion.services.store import players, sessions
from companion.services.store.clock import new_identity
from companion.services.store.groups import FIRST, is_real
from companion.words.language import _
from models.people import Group

_NO_NAME = ("My table", "Mitt bord")  # what an invitation says of a group that was never named


def group_for(
    arrival: Arrival, record: Record | TabRecord, leaving: str | None = None
) -> tuple[str, Part]:
    """Returns where its players are, or else the one that it names. A move is `leaving` one."""
    if record.group and not is_real(record.group.id):
        return record.group.id, Part()
    if (own := _known_group(arrival.db, record)) is not None:
        return own, Part()
    fellows = [other for other in arrival.delivery.records if other.group == record.group]
    known = (_known_group(arrival.db, other) for other in fellows)
    group = next((group for group in known if group is not None), None)
    return _asked_for(arrival, fellows, leaving) if group is None else (group, Part())


def _known_group(db: Session, record: Record | TabRecord) -> str | None:
    people = record.people
    identities = (identity for person in people.persons for identity in people.identities(person))
    found = (players.with_identity(db, identity) for identity in identities)
    known = [player.group_id for player in found if player]
    row = sessions.with_identity(db, record.id) if isinstance(record, Record) else None
    if row and isinstance(record, Record) and sessions.has_same_players(row, record):
        known.append(row.players_group)
    return next(filter(is_real, known), None)


def _asked_for(
    arrival: Arrival, records: list[Record | TabRecord], leaving: str | None
) -> tuple[str, Part]:
    db = arrival.db
    tag = records[0].group
    books = groups.names_in(db)
    invitation = next(
        (r.invitation for r in records if isinstance(r, TabRecord) and r.invitation), ""
    )
    name = tag.name if tag else invitation
    key = f"group {tag.id if tag else ''} {name}"
    if (made := arrival.new_groups.get(key)) in books:
        return made, Part()
    likely = _likely(arrival, records, name, leaving)
    if likely == FIRST and len(books) == 1 and not players.everyone(db, FIRST):
        return FIRST, Part()  # there is nothing to choose between yet
    new_name = free_name(books, name or _("New group"))
    replies = books | {Reply.NEW: _("New: {name}").format(name=new_name)}
    assumption = _("It goes in the group {name}.").format(name=books.get(likely, new_name))
    is_plain = likely == arrival.answers.group and not name
    words = _("Which group is it for?")
    question = Question(
        Subject.GROUP, key, name, words, replies, likely, "" if is_plain else assumption
    )
    reply, asked = arrival.ask(question)
    if reply != Reply.NEW:
        return reply, asked
    group = _added(db, tag, new_name)
    return group, asked + Part(new_groups=((key, group),))


def _likely(
    arrival: Arrival, records: list[Record | TabRecord], name: str, leaving: str | None
) -> str:
    db = arrival.db
    tag = records[0].group
    answers = arrival.answers
    books = groups.names_in(db)
    if tag and tag.id in books:
        return tag.id
    if tag or (name and name not in _NO_NAME):
        return next((group for group in books if folded(books[group]) == folded(name)), Reply.NEW)
    if answers.group_is_chosen:
        return answers.group
    # It is from the sender's first group, which has no identity. Its players' names must do.
    theirs = {folded(person.given) for record in records for person in record.people.persons}
    candidates = [group for group in [answers.group, *books] if group != leaving] or [FIRST]
    members = {
        group: {player.key for player in players.everyone(db, group)} for group in candidates
    }
    closest = max(candidates, key=lambda group: len(members[group] & theirs))
    if 2 * len(members[closest] & theirs) > len(theirs):
        return closest
    return Reply.NEW if name and members[candidates[0]] else candidates[0]


def _added(db: Session, tag: InGroup | None, name: str) -> str:
    """A first group that is still unused becomes the sender's first."""
    is_unused = db.get(Group, FIRST) is None and not players.everyone(db, FIRST)
    if tag and db.get(Group, tag.id) is None:
        group = tag.id
    else:
        group = FIRST if is_unused else new_identity()
    db.add(Group(id=group, name=name))
    return group


def free_name(books: dict[str, str], name: str) -> str:
    taken = set(map(folded, books.values()))
    return players.numbered(name, lambda numbered: folded(numbered) in taken)
