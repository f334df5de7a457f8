"""Writes a received session, or what two copies of one have been combined into."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from sqlmodel import Session

from companion.notation.reader import Scored
from companion.notation.record import Detail
from companion.problem import Problem
from companion.services.exchange import older, questions
from companion.services.exchange.arrival import Arrival, Part
from companion.services.exchange.cast import Cast
from companion.services.exchange.comparing import Edition
from companion.services.exchange.pairing import Pair, has_a_better_start
from companion.services.exchange.plan import Reply
from companion.services.exchange.versioned import Side
from companion.services.money import old_payments
from companion.services.people import groups, merging
from companion.services.store import departures, intake, players, seats, sessions, summaries, unsent
from companion.services.store.clock import new_identity
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession


def add(arrival: Arrival, scored: Scored, cast: Cast) -> tuple[GameSession | None, Part]:
    """Adds no session where two of its players are one here, and stay so."""
    db = arrival.db
    record = scored.record
    copy = record.copy()
    used = seats.in_use(record.setup.players, copy.entries + copy.aside)
    names = dict(enumerate(record.names[: max(used) + 1]))
    identities = {seat: cast.identity(name) for seat, name in names.items()}
    if (parted := _part(arrival, identities, names)).refusals:
        return None, parted
    seated = [db.get_one(Player, identity) for identity in identities.values()]
    header = replace(record, undated=record.undated or not record.started)
    row = sessions.add_session(db, header, seated, arrival.group, copy)
    row.ticks = str(record.payments_seen)
    intake.take(db, row, record.intakes)
    summaries.summarise(db, row, seats.people_of(db, row.id), scored.pages, copy.entries)
    return row, parted


def put_by(db: Session, pair: Pair) -> None:
    """Our copy goes among the deleted sessions, on this device only."""
    row = pair.row
    header = replace(pair.header, id=new_identity(), copy_of=row.origin, deleted=True, versions={})
    people = list(pair.seated)
    for seat, identity in pair.sat_as.items():
        people[seat] = db.get_one(Player, identity)
    sessions.add_session(db, header, people, row.group_id, pair.log.copy())


def become(arrival: Arrival, pair: Pair, edition: Edition) -> tuple[bool, Part]:
    """Adds to the log, so that an open table follows. Returns whether it hears of payments."""
    db, row, copies = arrival.db, pair.row, pair.copies
    group = row.players_group
    taken = edition.differing(copies.ours)
    if has_a_better_start(pair.header, pair.record):
        taken.add(Detail.DATE)
    _take_details(db, pair, taken)
    sessions.set_versions(row, edition.versions)
    if edition.deleted != row.deleted:
        sessions.set_deleted(row, deleted=edition.deleted)
    identities = _who_sits_where(db, pair, edition, are_theirs=Detail.PLAYERS in taken)
    part = Part() if identities == pair.sat_as else _seat(arrival, pair, identities)
    if part.refusals:
        return False, part
    db.flush()
    if edition.play != copies.ours.play:
        sessions.append(db, row, pair.log, pair.log.row_to_become(edition.play))
    ours, theirs = copies.ticks[Side.OURS], copies.ticks[Side.THEIRS]
    row.ticks = str(ours | theirs)
    is_paid = intake.take(db, row, pair.record.intakes) or not ours.covers(theirs)
    if edition != copies.ours or taken or identities != pair.sat_as or (is_paid and row.twin):
        summaries.summarise_stored(db, row)  # now, so that too much money is refused
    departure = departures.note(db, row, group)
    if _is_as_in_the_file(pair, edition, identities):
        part += Part(alike=tuple(unsent.held(db, one) for one in (row, departure) if one))
    if arrival.delivery.is_code and pair.cast.group != row.players_group:
        departures.tell_again(db, row)
    return is_paid, part


def successor(db: Session, pair: Pair, player: Player) -> Player:
    """Returns who somebody from either copy is in the session's group: by seat, or else by name."""
    now = seats.identities_in(db, pair.row.id)
    for were in (pair.sat_as, pair.their_identities):
        for seat in were.keys() & now.keys():
            if players.with_identity(db, were[seat]) is player:
                return players.required(db, now[seat])
    return players.find_or_add(db, pair.row.players_group, player.name)


def forget_the_idle(db: Session, pair: Pair) -> None:
    seated = set(seats.identities_in(db, pair.row.id).values())
    pair.cast.forget_the_idle(db, seated)
    for identity in set(pair.sat_as.values()) - seated:
        seats.forget_if_idle(db, identity)


def _take_details(db: Session, pair: Pair, details: Collection[Detail]) -> None:
    row = pair.row
    record = pair.record
    if Detail.CHIP in details:
        if not record.all_versions[Detail.CHIP]:  # typed in, so no device has done this yet
            old_payments.place(db)
        sessions.set_chip(row, record.chip)
    if Detail.PLACE in details:
        sessions.set_place(row, record.place)
    if Detail.NOTE in details:
        row.note = record.note
    if Detail.FOR_FUN in details:
        row.for_fun = record.for_fun
    if Detail.DATE in details and record.started:
        row.undated = record.undated
        sessions.set_start(db, row, record.started)
    if Detail.SETUP in details:
        row.sqlmodel_update(sessions.setup_columns(record.setup))
        row.head = new_identity()  # so that an open table reads its rules again
    if Detail.PLAYERS in details:
        groups.set_group(row, pair.cast.group)


def _who_sits_where(
    db: Session, pair: Pair, edition: Edition, *, are_theirs: bool
) -> dict[int, str]:
    """Returns the identity in each seat that is in use."""
    row = pair.row
    ours, theirs = pair.sat_as, pair.their_identities
    either = ours | theirs if are_theirs else theirs | ours
    identities = {}
    for seat in seats.in_use(row.players, edition.play.entries + edition.play.aside):
        player = players.required(db, either[seat])
        both = [copy[seat] for copy in (ours, theirs) if seat in copy]
        if player.group_id == row.players_group:  # so every device picks the same of its identities
            identities[seat] = min(who for who in both if players.required(db, who) is player)
        else:  # they joined on one device while the other moved the session
            identities[seat] = players.find_or_add(db, row.players_group, player.name).id
    return identities


def _seat(arrival: Arrival, pair: Pair, identities: dict[int, str]) -> Part:
    db = arrival.db
    names = {seat: player.name for seat, player in enumerate(pair.seated)}
    names |= {here: pair.record.names[seat] for seat, here in pair.seats.items()}
    if (parted := _part(arrival, identities, names)).refusals:
        return parted
    everybody = dict(enumerate(pair.seated)) | {
        seat: db.get_one(Player, identity)
        for seat, identity in (pair.their_identities | pair.sat_as | identities).items()
    }
    last = max(len(pair.seated) - 1, *identities)
    seats.replace_all(db, pair.row, [everybody[seat] for seat in range(last + 1)], list(identities))
    return parted


def _part(arrival: Arrival, identities: dict[int, str], names: dict[int, str]) -> Part:
    """Two who have been merged here may each have a seat in what arrives."""
    db, part = arrival.db, Part()
    for (seat, first), (other_seat, second) in combinations(identities.items(), 2):
        player = players.required(db, first)
        if player is not players.required(db, second):
            continue
        if first == second:
            raise Problem(_("Two seats cannot have the same player."))
        reply, asked = arrival.ask(questions.parting(player, names[seat], names[other_seat]))
        part += asked
        if reply == Reply.LATER:
            return part + Part(refusals=1)
        together = player.given
        merging.part(first, second, db)
        older.name_the_parted(db, players.required(db, first), together, names[seat])
        older.name_the_parted(db, players.required(db, second), together, names[other_seat])
    return part


def _is_as_in_the_file(pair: Pair, edition: Edition, identities: dict[int, str]) -> bool:
    """Returns whether the file's sender has all that is here."""
    copies = pair.copies
    return (
        (edition == copies.theirs or (edition.deleted and copies.theirs.was_deleted_after(edition)))
        and identities.items() <= pair.their_identities.items()
        and copies.ticks[Side.THEIRS].covers(copies.ticks[Side.OURS])
        and pair.record.copy_of == pair.header.copy_of
        and not has_a_better_start(pair.record, pair.header)
    )
