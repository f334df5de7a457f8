"""A file beside the session that it is a copy of, in the seat numbers that are used here."""

from dataclasses import replace
from datetime import datetime

from sqlmodel import Session

from companion.notation.entries import Copy
from companion.notation.options import options_of, write_rules
from companion.notation.record import Detail, Record, payment_version
from companion.notation.versions import Versions
from companion.rules.events import Join
from companion.rules.options import Topic
from companion.rules.session import Setup
from companion.services.exchange import exporting
from companion.services.exchange.arrival import Arrival
from companion.services.exchange.cast import Cast
from companion.services.exchange.comparing import Copies, Edition, in_its_group
from companion.services.exchange.comparing_play import Side
from companion.services.exchange.taking_groups import group_for
from companion.services.store import intake, players, seats, sessions
from models.sessions import GameSession


class Pair:
    """Made by `paired`."""

    def __init__(self, arrival: Arrival, row: GameSession, record: Record, cast: Cast) -> None:
        db = self._db = arrival.db
        self.row = row
        self.record = record
        self.cast = cast
        self.moved = _moved_last(db, row, record)
        self.header = exporting.header_of(row)
        self.log = sessions.log_of(db, row)
        self.seated = seats.people_of(db, row.id)
        self.sat_as = seats.identities_in(db, row.id)
        self._ours = self.log.copy()
        self._theirs = record.copy()
        self.seats = self._shared_seats()  # ours, by the file's

    def find_other_seats(self) -> None:
        """Somebody who is new to this session gets the next free one."""
        free = len(self.seated)
        for seat, name in enumerate(self.record.names):
            if seat in self.seats:
                continue
            self.seats[seat] = self._seat_of(name) or free
            free = max(free, self.seats[seat] + 1)

    @property
    def their_identities(self) -> dict[int, str]:
        return {
            here: self.cast.identity(self.record.names[seat]) for seat, here in self.seats.items()
        }

    def copies(self) -> Copies:
        ours = Edition(self._ours, sessions.versions_of(self.row), self.row.deleted)
        play = self._theirs.reseated(self.seats)
        theirs = Edition(play, self.record.all_versions, self.record.deleted)
        setup = self.header.setup
        alike = _play_alike(setup, self.record.setup)
        ticks = payments_seen(self._db, self.row), self.record.payments_seen
        pinned = _pinned(self._db, self.row, self.record)
        return Copies(ours, theirs, self._differing(), setup.sit_down(), alike, ticks, pinned)

    def _differing(self) -> frozenset[Detail]:
        ours, theirs = self.header, self.record
        differs = {
            Detail.CHIP: ours.chip != theirs.chip,
            Detail.PLACE: ours.place != theirs.place,
            Detail.NOTE: ours.note != theirs.note,
            Detail.FOR_FUN: ours.for_fun != theirs.for_fun,
            Detail.DATE: not _same_start(ours, theirs),
            Detail.SETUP: ours.setup != theirs.setup,
            Detail.PLAYERS: not self._same_players(),
        }
        return frozenset(detail for detail in differs if differs[detail])

    def _same_players(self) -> bool:
        return all(
            players.required(self._db, identity) == players.required(self._db, self.sat_as[seat])
            for seat, identity in self.their_identities.items()
            if seat in self.sat_as
        )

    def _shared_seats(self) -> dict[int, int]:
        """The first players', and those of the joinings that both copies have."""
        if not _play_alike(self.header.setup, self.record.setup):
            return {seat: seat for seat in range(len(self.record.names))}
        shared = {seat: seat for seat in range(self.row.players)}
        ours = _joinings(self._ours)
        for identity, seat in _joinings(self._theirs).items():
            if identity in ours and seat not in shared and ours[identity] not in shared.values():
                shared[seat] = ours[identity]
        return shared

    def _seat_of(self, name: str) -> int | None:
        player = self.cast.player(name)
        for seat, sitter in enumerate(self.seated):
            is_forgotten = sitter.key is None and players.alike(sitter.name, name)
            if (sitter.id == player.id or is_forgotten) and seat not in self.seats.values():
                return seat
        return None


def paired(arrival: Arrival, row: GameSession, record: Record) -> Pair:
    """A file from before a move names the old group's players, so only its seats are heeded."""
    db = arrival.db
    seated = seats.people_of(db, row.id)
    moved = _moved_last(db, row, record)
    if moved is Side.OURS or sessions.has_same_players(row, record):
        cast = Cast(arrival, row.players_group, seated)
    else:
        cast = Cast(arrival, group_for(arrival, record, leaving=row.players_group), seated)
    if moved is not Side.OURS:
        cast.take(record.people)
    pair = Pair(arrival, row, record, cast)
    if (
        moved is Side.OURS or not record.id
    ):  # with no `Id` it is the file that the session came from
        for seat, here in pair.seats.items():
            if here in pair.sat_as:
                cast.know(record.names[seat], pair.sat_as[here])
    pair.find_other_seats()
    return pair


def has_a_better_start(ours: Record, theirs: Record) -> bool:
    """Of two that will both do, every device picks the same."""
    if not (ours.started and theirs.started) or (theirs.offset_assumed and not ours.undated):
        return False
    is_better = (theirs.undated, theirs.started) < (ours.undated, ours.started)
    return is_better and _same_start(ours, theirs)


def _play_alike(ours: Setup, theirs: Setup) -> bool:
    """A wager can be put on afterwards, and changes nothing about the play."""
    options = options_of(ours.game)
    wagers = {
        name for name, option in options.items() if option.own and option.topic is Topic.STAKES
    }
    differing = {
        name for name, _value in write_rules(ours.rules).items() ^ write_rules(theirs.rules).items()
    }
    return differing <= wagers and replace(theirs, rules=ours.rules) == ours


def payments_seen(db: Session, row: GameSession) -> Versions:
    own = (payment_version(payment.id) for payment in exporting.payments_for(db, row.id))
    return Versions.read(row.ticks) | Versions.of(own)


def _moved_last(db: Session, row: GameSession, record: Record) -> Side | None:
    versions = sessions.versions_of(row)[Detail.PLAYERS], record.all_versions[Detail.PLAYERS]
    return in_its_group(*versions, _pinned(db, row, record))


def _pinned(db: Session, row: GameSession, record: Record) -> frozenset[Side]:
    if sessions.has_same_players(row, record):
        return frozenset()
    ours, theirs = payments_seen(db, row), record.payments_seen
    unseen = {
        Side.OURS: (intake.of_session(db, row), ours.beyond(theirs)),
        Side.THEIRS: (record.intakes, theirs.beyond(ours)),
    }
    return frozenset(
        side
        for side, (intakes, ticks) in unseen.items()
        if any(payment_version(one.payment) in ticks for one in intakes if not one.lapsed)
    )


def _same_start(ours: Record, theirs: Record) -> bool:
    """A file with no date, or no offset, gets another on each device."""
    if not (ours.started and theirs.started) or ours.undated or theirs.undated:
        return True
    return ours.started == theirs.started or _on_the_wall(ours.started) == _on_the_wall(
        theirs.started
    )


def _on_the_wall(when: datetime) -> datetime:
    return when.replace(tzinfo=None)


def _joinings(copy: Copy) -> dict[str, int]:
    entries = copy.entries + copy.aside
    return {entry.id: entry.event.seat for entry in entries if isinstance(entry.event, Join)}
