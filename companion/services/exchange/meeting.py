"""A file meets the session that it is a copy of."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlmodel import Session, col, update

from companion.notation.entries import Copy, alike_at_start, events_of
from companion.notation.reader import Scored
from companion.notation.record import Detail, Record
from companion.problem import Problem
from companion.services.exchange import comparing, details, side_by_side
from companion.services.exchange.comparing import Relation
from companion.services.exchange.exporting import fingerprint, record_of
from companion.services.exchange.identifying import FilePeople
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.store import seats, sessions, summaries
from companion.services.store.clock import new_identity
from companion.services.store.log import Kind
from companion.words import results
from companion.words.language import _
from models.leagues import MatchTable
from models.people import Payment, Player
from models.sessions import GameSession


def add_file(
    db: Session, scored: Scored, header: Record, people: FilePeople, copy: Copy
) -> GameSession:
    """As a new session, with entries in the file's own seat numbers."""
    used = seats.in_use(header.setup.players, copy.entries + copy.aside)
    seated = [people.player(name) for name in header.names[: max(used) + 1]]
    _require_apart(seated)
    row = sessions.add_session(
        db,
        replace(header, undated=header.undated or not header.started),
        seated,
        people.listed_in,
        copy,
    )
    summaries.summarise(db, row, seated, scored.pages, copy.entries)
    return row


class Meeting:
    """Holds both copies in the seat numbers used here. `row` is where the session ends up."""

    def __init__(self, db: Session, row: GameSession, scored: Scored, people: FilePeople) -> None:
        self.row = row
        self._db, self._scored, self._record, self._people = db, scored, scored.record, people
        self._log, self._seated = sessions.log_of(db, row), seats.people_of(db, row.id)
        self._seats = self._seats_here()
        self._ours, self._theirs = self._log.copy(), self._record.copy().reseated(self._seats)
        self._same_table = self._record.setup == sessions.setup_of(row) and all(
            self._seats[seat] == seat for seat in range(row.players)
        )
        self._relation = Relation.DIFFERENT
        if self._same_table:
            self._relation = comparing.relation(self._ours, self._theirs)

    def recognise(self) -> Outcome:
        """For the very file that the session came from."""
        self._match_people()
        return Outcome.KNOWN

    def take_in(self, source: str, if_changed: IfChanged) -> Outcome:
        disputed = details.disputed(self.row, self._record)
        differs = self._relation is Relation.DIFFERENT or bool(disputed)
        if if_changed is IfChanged.REPLACE and (differs or self._is_behind()):
            return self._replace()
        if not differs:
            return self._carry_on()
        spare = self._spare()
        held = spare and spare._relation is not Relation.FURTHER
        if held and not comparing.overrules(self._theirs, self._ours):
            return Outcome.KNOWN
        if if_changed is IfChanged.REFUSE:
            raise self._question(source)
        if if_changed is IfChanged.KEEP_BOTH:
            self._keep_beside(spare)
        self._keep_ours(disputed)
        return Outcome.KEPT_BOTH if if_changed is IfChanged.KEEP_BOTH else Outcome.KEPT_MINE

    def _seats_here(self) -> list[int]:
        """For each of the file's seats. Somebody who is new here gets the next free one."""
        found, free, first = list[int](), len(self._seated), self.row.players
        for seat, name in enumerate(self._record.names):
            among = [seat] if seat < first else range(first, len(self._seated))
            among = [one for one in among if one not in found]
            which = self._people.which_of(name, [self._seated[one] for one in among])
            found.append(free if which is None else among[which])
            free += which is None
        return found

    def _match_people(self) -> None:
        for name, seat in zip(self._record.names, self._seats, strict=True):
            if seat < len(self._seated):
                self._people.is_also(name, self._seated[seat])

    def _is_behind(self) -> bool:
        ours, theirs = sessions.changes_of(self.row), self._record.changed
        differing = details.differing(self.row, self._record)
        older_details = any(theirs.get(one, 0) < ours.get(one, 0) for one in differing)
        return self._relation is Relation.OLDER or older_details

    def _carry_on(self) -> Outcome:
        self._match_people()
        copy, was_deleted = (
            comparing.merged(self._ours, self._theirs, self._relation),
            self.row.deleted,
        )
        self._become(copy)
        updated = details.take_later(self._db, self.row, self._record, copy.entries)
        if updated or self._relation is Relation.FURTHER:
            summaries.summarise_stored(self._db, self.row)  # now, so that too much money is refused
        if self.row.deleted and not was_deleted:
            return Outcome.NOW_DELETED
        if self._relation is Relation.FURTHER:
            return Outcome.CARRIED_ON
        if updated:
            return Outcome.UPDATED
        return Outcome.OLDER if self._relation is Relation.OLDER else Outcome.KNOWN

    def _become(self, copy: Copy) -> None:
        """By one more row of the log, so that an open table follows and Undo takes it back."""
        ours, log = self._ours, self._log
        if copy == ours:
            return
        first = alike_at_start(ours.entries, copy.entries)
        kind = (
            Kind.IMPORT
            if first == len(ours.entries) and copy.aside == ours.aside
            else Kind.CORRECTION
        )
        if _play(copy) == _play(ours):
            kind = Kind.NOTE
        learned = Counter({one: copy.removals[one] for one in copy.removals - ours.removals})
        change = log.change(kind, first, copy.entries[first:], copy.aside)
        sessions.append(self._db, self.row, log, log.row_for(change, learned))
        if kind is not Kind.NOTE:
            self._seat_everybody(seats.in_use(self.row.players, copy.entries + copy.aside))

    def _seat_everybody(self, used: list[int]) -> None:
        people = dict(enumerate(seats.people_of(self._db, self.row.id)))
        for name, seat in zip(self._record.names, self._seats, strict=True):
            if seat in used and (seat not in people or people[seat].key is None):
                people[seat] = self._people.player(name)
            elif seat <= max(used):
                people.setdefault(seat, Player(id=new_identity(), name=name, key=None))
        _require_apart([people[seat] for seat in used])
        seats.arrange(self._db, self.row, [people[seat] for seat in sorted(people)], used)

    def _replace(self) -> Outcome:
        """Ours is put among the deleted, log and all. What hung on it goes to the new one."""
        db, old, record = self._db, self.row, self._record
        copy = comparing.preferred(comparing.keeping_times(self._theirs, self._ours), self._ours)
        revived = [Detail.DELETED] if old.deleted != record.deleted else []
        changed = details.settled(old, record, details.differing(old, record) + revived)
        self._match_people()
        old.identity, old.deleted, old.stale, old.changed = new_identity(), True, True, "{}"
        old.head = new_identity()  # so that no table that has it open can write
        header = replace(record, changed=changed)
        if record.started is None:
            header = replace(header, started=sessions.started_of(old), undated=old.undated)
        in_its_seats = copy.reseated({here: there for there, here in enumerate(self._seats)})
        self.row = add_file(db, self._scored, header, self._people, in_its_seats)
        for table in (MatchTable, Payment):
            db.exec(
                update(table).where(col(table.session_id) == old.id).values(session_id=self.row.id)
            )
        self.row.touched, self.row.stale = old.touched, True  # to count its match and payments
        return Outcome.REPLACED

    def _keep_ours(self, disputed: list[Detail]) -> None:
        if self._same_table:
            self._match_people()
        self._become(comparing.preferred(self._ours, self._theirs))
        for detail in disputed:
            sessions.note_change(self.row, detail)
        details.take_later(self._db, self.row, self._record, self._ours.entries)

    def _spare(self) -> "Meeting | None":
        """A second copy that is here already, and that the file does not differ from."""
        rows = [row for row in sessions.copies_of(self._db, self.row.origin) if not row.deleted]
        if unlinked := sessions.with_identity(self._db, fingerprint(self._record)):
            unlinked.origin, unlinked.stale = self.row.origin, True  # as format 1 kept both
            rows.append(unlinked)
        others = (
            Meeting(self._db, row, self._scored, self._people)
            for row in rows
            if row is not self.row
        )
        return next(
            (
                other
                for other in others
                if other._relation is not Relation.DIFFERENT
                and not details.disputed(other.row, self._record)
            ),
            None,
        )

    def _keep_beside(self, spare: "Meeting | None") -> None:
        if spare:
            spare._carry_on()
            return
        record, copy = self._record, self._record.copy()
        content = f"{self.row.origin} {fingerprint(record)} {[entry.id for entry in copy.entries]}"
        identity = hashlib.sha256(content.encode()).hexdigest()[:24]
        if deleted := sessions.with_identity(self._db, identity):
            deleted.deleted = False
            sessions.note_change(deleted, Detail.DELETED)
            return
        if self._same_table:
            self._match_people()
        add_file(
            self._db,
            self._scored,
            replace(record, id=identity, copy_of=self.row.origin),
            self._people,
            copy,
        )

    def _question(self, source: str) -> Changed:
        title = results.title(self.row.game, date.fromisoformat(self.row.evening), self.row.place)
        return Changed(
            source, title, *side_by_side.sides(record_of(self._db, self.row), self._record)
        )


def _play(copy: Copy) -> object:
    return events_of(copy.entries), events_of(copy.aside)


def _require_apart(people: Sequence[Player]) -> None:
    if len({player.id for player in people}) < len(people):
        raise Problem(_("Two of its players are one person here. Remove its Person lines."))
