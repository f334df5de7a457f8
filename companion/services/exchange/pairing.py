"""A file beside the session that it is a copy of, in the seat numbers that are used here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session

from companion.notation.entries import Copy
from companion.notation.options import options_of, write_rules
from companion.notation.record import Detail, Record, payment_version
from companion.notation.versions import Versions
from companion.rules.events import Join
from companion.rules.options import Topic
from companion.rules.session import Setup
from companion.services.exchange import exporting
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.cast import Cast, cast_of
from companion.services.exchange.comparing import Copies, Edition, in_its_group
from companion.services.exchange.taking_groups import group_for
from companion.services.exchange.taking_people import take_people
from companion.services.exchange.versioned import Side, Versioned
from companion.services.store import intake, players, seats, sessions
from companion.services.store.log import Log
from models.people import Player
from models.sessions import GameSession


class Pair(NamedTuple):
    """A session as it was here before the file came, and the file."""

    row: GameSession
    header: Record
    log: Log
    seated: Sequence[Player]
    sat_as: dict[int, str]
    record: Record
    cast: Cast
    seats: Mapping[int, int]  # ours, by the file's
    their_identities: dict[int, str]  # by our seats
    moved: Side | None  # the copy that was moved to another group last
    copies: Copies


def paired(arrival: Arrival, row: GameSession, record: Record) -> tuple[Pair, Part]:
    """A file from before a move names the old group's players, so only its seats are heeded."""
    db = arrival.db
    ticks = {Side.OURS: sessions.payments_seen(db, row), Side.THEIRS: record.payments_seen}
    pinned = _pinned(db, row, record, ticks)
    moves = sessions.versions_of(row)[Detail.PLAYERS], record.all_versions[Detail.PLAYERS]
    moved = in_its_group(*moves, pinned)
    header, log = exporting.header_of(row), sessions.log_of(db, row)
    ours, theirs = log.copy(), record.copy()
    shared = _shared_seats(header, ours, record, theirs)
    cast, part = _cast(arrival, row, record, shared, is_before_our_move=moved is Side.OURS)
    seated, sat_as = seats.people_of(db, row.id), seats.identities_in(db, row.id)
    all_seats = _with_other_seats(db, shared, record, cast, seated)
    identities = {here: cast.identity(record.names[seat]) for seat, here in all_seats.items()}
    in_both = sorted(sat_as.keys() & identities.keys())
    mine, yours = (
        [players.required(db, by[seat]).id for seat in in_both] for by in (sat_as, identities)
    )
    start = header.started if _same_start(header, record) else record.started
    copies = Copies(
        _edition(header, ours, mine),
        _edition(replace(record, started=start), theirs.reseated(all_seats), yours),
        header.setup.sit_down(),
        _play_alike(header.setup, record.setup),
        ticks,
        pinned,
    )
    pair = Pair(
        row, header, log, seated, sat_as, record, cast, all_seats, identities, moved, copies
    )
    return pair, part


def has_a_better_start(ours: Record, theirs: Record) -> bool:
    """Of two that will both do, every device picks the same."""
    if not (ours.started and theirs.started) or (theirs.offset_assumed and not ours.undated):
        return False
    is_better = (theirs.undated, theirs.started) < (ours.undated, ours.started)
    return is_better and _same_start(ours, theirs)


def _pinned(
    db: Session, row: GameSession, record: Record, ticks: Mapping[Side, Versions]
) -> frozenset[Side]:
    if sessions.has_same_players(row, record):
        return frozenset()
    intakes = {Side.OURS: intake.of_session(db, row), Side.THEIRS: record.intakes}
    return frozenset(
        side
        for side in Side
        for one in intakes[side]
        if not one.lapsed and payment_version(one.payment) in ticks[side].beyond(ticks[side.other])
    )


def _shared_seats(header: Record, ours: Copy, record: Record, theirs: Copy) -> dict[int, int]:
    """Returns the first players', and those of the joinings that both copies have."""
    if not _play_alike(header.setup, record.setup):
        return {seat: seat for seat in range(len(record.names))}
    shared = {seat: seat for seat in range(header.setup.players)}
    here = _joinings(ours)
    for identity, seat in _joinings(theirs).items():
        if identity in here and seat not in shared and here[identity] not in shared.values():
            shared[seat] = here[identity]
    return shared


def _cast(
    arrival: Arrival,
    row: GameSession,
    record: Record,
    shared: Mapping[int, int],
    *,
    is_before_our_move: bool,
) -> tuple[Cast, Part]:
    db = arrival.db
    seated = seats.people_of(db, row.id)
    group, known, part = row.players_group, dict[str, str](), Part()
    if is_before_our_move:  # whoever joined in the old group is somebody of that name in ours
        joined = (name for seat, name in enumerate(record.names) if seat not in shared)
        known = {name: players.find_or_add(db, group, name).id for name in joined}
    else:
        if not sessions.has_same_players(row, record):
            group, part = group_for(arrival, record, leaving=group)
        known, met = take_people(arrival, record.people, group, seated)
        part += met
    if (
        is_before_our_move or not record.id
    ):  # with no `Id` it is the file that the session came from
        sat_as = seats.identities_in(db, row.id)
        known |= {record.names[seat]: sat_as[at] for seat, at in shared.items() if at in sat_as}
    cast, typed = cast_of(db, record, group, known, seated)
    return cast, part + typed


def _with_other_seats(
    db: Session, shared: Mapping[int, int], record: Record, cast: Cast, seated: Sequence[Player]
) -> dict[int, int]:
    """Somebody who is new to this session gets the next free one."""
    found, free = dict(shared), len(seated)
    for seat, name in enumerate(record.names):
        if seat not in found:
            own = (
                here
                for here, sitter in enumerate(seated)
                if here not in found.values() and _is(sitter, cast.player(db, name), name)
            )
            found[seat] = next(own, None) or free
            free = max(free, found[seat] + 1)
    return found


def _is(sitter: Player, player: Player, name: str) -> bool:
    """Somebody whose joining was taken back may have been forgotten, but for their name."""
    return sitter.id == player.id or (sitter.key is None and players.alike(sitter.name, name))


def _edition(header: Record, play: Copy, people: list[str]) -> Edition:
    values: dict[Detail, object] = {
        Detail.CHIP: header.chip,
        Detail.PLACE: header.place,
        Detail.DATE: header.started,
        Detail.NOTE: header.note,
        Detail.FOR_FUN: header.for_fun,
        Detail.DELETED: header.deleted,
        Detail.SETUP: header.setup,
        Detail.PLAYERS: people,
    }
    versions = header.all_versions
    return Edition(play, {detail: Versioned(values[detail], versions[detail]) for detail in Detail})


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


def _same_start(ours: Record, theirs: Record) -> bool:
    """A file with no date, or no offset, gets another on each device."""
    if not (ours.started and theirs.started) or ours.undated or theirs.undated:
        return True
    on_the_wall = _on_the_wall(ours.started) == _on_the_wall(theirs.started)
    return ours.started == theirs.started or on_the_wall


def _on_the_wall(when: datetime) -> datetime:
    return when.replace(tzinfo=None)


def _joinings(copy: Copy) -> dict[str, int]:
    entries = copy.entries + copy.aside
    return {entry.id: entry.event.seat for entry in entries if isinstance(entry.event, Join)}
