"""Writes a received session, or what two copies of one have been combined into."""

from dataclasses import replace
from itertools import combinations

from sqlmodel import Session

from companion.notation.reader import Scored
from companion.notation.record import Detail
from companion.problem import Problem
from companion.services.exchange import questions
from companion.services.exchange.arrival import Arrival, LeftOut
from companion.services.exchange.cast import Cast
from companion.services.exchange.comparing import Combined, Copies
from companion.services.exchange.pairing import Pair, has_a_better_start
from companion.services.exchange.plan import Reply
from companion.services.money import old_payments
from companion.services.people import groups, merging
from companion.services.store import departures, intake, players, seats, sessions, summaries
from companion.services.store.clock import new_identity
from companion.words.language import _
from models.people import Player
from models.sessions import GameSession


def add(arrival: Arrival, scored: Scored, cast: Cast) -> GameSession:
    db = arrival.db
    record = scored.record
    copy = record.copy()
    used = seats.in_use(record.setup.players, copy.entries + copy.aside)
    names = dict(enumerate(record.names[: max(used) + 1]))
    identities = {seat: cast.identity(name) for seat, name in names.items()}
    _require_apart(arrival, identities, names)
    seated = [db.get_one(Player, identity) for identity in identities.values()]
    header = replace(record, undated=record.undated or not record.started)
    row = sessions.add_session(db, header, seated, arrival.group, copy)
    row.sent = arrival.delivery.is_code
    row.ticks = str(record.payments_seen)
    intake.take(db, row, record.intakes)
    summaries.summarise(db, row, seats.people_of(db, row.id), scored.pages, copy.entries)
    return row


def put_by(db: Session, pair: Pair) -> None:
    """Our copy goes among the deleted sessions, on this device only."""
    row = pair.row
    header = replace(pair.header, id=new_identity(), copy_of=row.origin, deleted=True, versions={})
    people = list(pair.seated)
    for seat, identity in pair.sat_as.items():
        people[seat] = db.get_one(Player, identity)
    sessions.add_session(db, header, people, row.group_id, pair.log.copy())


def become(arrival: Arrival, pair: Pair, copies: Copies, combined: Combined) -> bool:
    """Adds a row to the log, so that an open table follows. True if it has news of payments."""
    db = arrival.db
    row = pair.row
    group = row.players_group
    edition = combined.edition
    takes_start = has_a_better_start(pair.header, pair.record)
    _take_details(db, pair, combined.taken | ({Detail.DATE} if takes_start else set()))
    sessions.set_versions(row, edition.versions)
    if edition.deleted != row.deleted:
        sessions.set_deleted(row, deleted=edition.deleted)
    identities = _seat_everybody(arrival, pair, combined)
    db.flush()
    if edition.play != copies.ours.play:
        sessions.append(db, row, pair.log, pair.log.row_to_become(edition.play))
    changed = edition != copies.ours or combined.taken or takes_start or identities != pair.sat_as
    ours, theirs = copies.ticks
    row.ticks = str(ours | theirs)
    is_paid = intake.take(db, row, pair.record.intakes) or not ours.covers(theirs)
    if changed or (is_paid and row.twin):
        summaries.summarise_stored(db, row)  # now, so that too much money is refused
    same_seats = identities.items() <= pair.their_identities.items()
    is_theirs = edition == copies.theirs and combined.taken == copies.differing and same_seats
    is_theirs &= theirs.covers(ours) and not has_a_better_start(pair.record, pair.header)
    if arrival.delivery.is_code and is_theirs and pair.record.copy_of == pair.header.copy_of:
        row.sent = True
    elif changed or is_paid:
        row.sent = False
    departures.note(db, row, group, sent=row.sent)
    if arrival.delivery.is_code and pair.cast.group != row.players_group:
        departures.tell_again(db, row)
    return is_paid


def successor(db: Session, pair: Pair, player: Player) -> Player:
    """Who somebody from either copy is in the session's group: by their seat, or else by name."""
    now = seats.identities_in(db, pair.row.id)
    for were in (pair.sat_as, pair.their_identities):
        for seat in were.keys() & now.keys():
            if players.with_identity(db, were[seat]) is player:
                return players.required(db, now[seat])
    return players.find_or_add(db, pair.row.players_group, player.name)


def forget_the_idle(db: Session, pair: Pair) -> None:
    seated = set(seats.identities_in(db, pair.row.id).values())
    pair.cast.forget_the_idle(seated)
    for identity in set(pair.sat_as.values()) - seated:
        seats.forget_if_idle(db, identity)


def _take_details(db: Session, pair: Pair, details: frozenset[Detail]) -> None:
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


def _seat_everybody(arrival: Arrival, pair: Pair, combined: Combined) -> dict[int, str]:
    """Gives the identity in each seat that is in use."""
    db = arrival.db
    row = pair.row
    play = combined.edition.play
    used = seats.in_use(row.players, play.entries + play.aside)
    ours, theirs = pair.sat_as, pair.their_identities
    either = ours | theirs if Detail.PLAYERS in combined.taken else theirs | ours
    identities = {}
    for seat in used:
        player = players.required(db, either[seat])
        both = [copy[seat] for copy in (ours, theirs) if seat in copy]
        if player.group_id == row.players_group:  # so every device picks the same of its identities
            identities[seat] = min(who for who in both if players.required(db, who) is player)
        else:  # they joined on one device while the other moved the session
            identities[seat] = players.find_or_add(db, row.players_group, player.name).id
    if identities == ours:
        return identities
    names = {seat: player.name for seat, player in enumerate(pair.seated)}
    names |= {here: pair.record.names[seat] for seat, here in pair.seats.items()}
    _require_apart(arrival, identities, names)
    last = max(len(pair.seated) - 1, *used)
    everybody = dict(enumerate(pair.seated)) | {
        seat: db.get_one(Player, identity)
        for seat, identity in (theirs | ours | identities).items()
    }
    seats.replace_all(db, row, [everybody[seat] for seat in range(last + 1)], used)
    return identities


def _require_apart(arrival: Arrival, identities: dict[int, str], names: dict[int, str]) -> None:
    """Two who have been merged here may each have a seat in what arrives."""
    db = arrival.db
    for (seat, first), (other_seat, second) in combinations(identities.items(), 2):
        player = players.required(db, first)
        if player is not players.required(db, second):
            continue
        player_name = player.given
        if first == second:
            raise Problem(_("Two seats cannot have the same player."))
        if arrival.ask(questions.parting(player, names[seat], names[other_seat])) == Reply.LATER:
            raise LeftOut
        merging.part(first, second, db)
        for identity, name in ((first, names[seat]), (second, names[other_seat])):
            parted = players.required(db, identity)
            if players.alike(parted.given, player_name) and not players.alike(name, player_name):
                players.rename(db, parted, name)  # format 2 did not send the name that went
