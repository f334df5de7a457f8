"""A session that is new by its identity, and may be one that is here already.

It is either one result that was entered on two phones, or a typed file that has been corrected.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import PurePath

from sqlmodel import Session, col, select

from companion.notation.entries import by_place, events_of
from companion.notation.record import Record
from companion.rules.events import End, Event, NewDeal
from companion.services.exchange.arrival import Arrival, Part, Taken
from companion.services.exchange.plan import Outcome, Question, Reply, Subject
from companion.services.money import following
from companion.services.people import history
from companion.services.store import evenings, intake, seats, sessions, summaries, unsent
from companion.services.store.repository import EXCHANGE
from companion.words import results
from companion.words.language import _
from models.preferences import Setting
from models.sessions import GameSession
from models.summaries import Summary

_MOSTLY = 0.6  # of the entries. Two games of the same four share about a quarter by chance


def settle(arrival: Arrival, row: GameSession, record: Record) -> tuple[Taken, Part]:
    """Asks about a session that has just been added, if another is like it."""
    db = arrival.db
    others = _at_the_same_table(arrival, row) if row in evenings.counting([row]) else []
    if not record.id:
        earlier = next((one for one in others if _is_corrected_by(arrival, one, row)), None)
        db.merge(Setting(key=_source_key(row), value=PurePath(arrival.source).name))
        if earlier:
            return _corrected(arrival, earlier, row)
    if alike := [one for one in others if same_result(db, one, row)]:
        # Of several, its sender is least likely to have had one that is still news here.
        twin = min(alike, key=lambda one: (unsent.is_sent(db, one), -one.id))
        return _entered_twice(arrival, twin, row)
    return Taken(Outcome.ADDED, row.group_id, row), Part()


def link(db: Session, row: GameSession, origin: str) -> bool:
    """Makes it a copy of that session, and returns whether that is news.

    Two devices may each have chosen the other's, or two others. They come to the same.
    """
    first = sessions.with_identity(db, origin)
    origin = first.origin if first else origin
    if origin == row.origin:
        return False
    loser, winner = row.origin, origin
    if row.origin != row.identity:
        winner, loser = sorted([row.origin, origin])
    for copy in sessions.copies_of(db, loser):
        copy.origin = winner
        copy.stale = True
    return True


def same_result(db: Session, one: GameSession, other: GameSession) -> bool:
    """Returns whether the two came out alike, in whatever order their players sat."""
    both_dated = not (one.undated or other.undated)
    return both_dated and bool(result := _result(db, one)) and result == _result(db, other)


def _at_the_same_table(arrival: Arrival, row: GameSession) -> list[GameSession]:
    """Those that came with it are left out, since their sender had both."""
    if arrival.answers.adds:
        return []
    db = arrival.db
    theirs = select(GameSession).where(
        GameSession.group_id == row.group_id,
        col(GameSession.deleted).is_(False),
        GameSession.game == row.game,
        col(GameSession.undated) if row.undated else GameSession.evening == row.evening,
    )
    apart = (one for one in db.exec(theirs).all() if one.identity not in arrival.answers.brought)
    people = _people(db, row)
    return [one for one in apart if not one.spare and _people(db, one) == people]


def _people(db: Session, row: GameSession) -> set[str]:
    return {player.id for player in seats.people_of(db, row.id)}


def _result(db: Session, row: GameSession) -> set[tuple[str, object]]:
    """Returns each player's points in every game that was won, or else their final chips."""
    result = summaries.result_of(db.get_one(Summary, row.id))
    people = seats.people_of(db, row.id)
    if result.games:
        return {
            (people[seat].id, tuple(score[side] for side, _winner, score in result.games_of(seat)))
            for seat, _chips in result.net
        }
    return {(people[seat].id, chips) for seat, chips in result.net if chips and result.ended}


def _is_corrected_by(arrival: Arrival, earlier: GameSession, row: GameSession) -> bool:
    db = arrival.db
    entries = sessions.log_of(db, earlier).entries
    was_typed = bool(entries) and entries[0].at is None
    if not was_typed or not (row.undated or earlier.started == row.started):
        return False
    source = db.get(Setting, _source_key(earlier))
    if source and source.value == PurePath(arrival.source).name != "-":
        return True
    before, now = (_deals(db, one) for one in (earlier, row))
    most = min(sum(map(len, deals)) for deals in (before, now))
    alike = max(_alike(before, now), _alike(before[::-1], now[::-1]))
    return alike >= _MOSTLY * most > 0 or (not row.undated and most == 1)


def _deals(db: Session, row: GameSession) -> list[list[Event]]:
    pages = (events_of(page) for page in by_place(sessions.log_of(db, row).entries).values())
    told = ([event for event in page if not isinstance(event, NewDeal | End)] for page in pages)
    return [page for page in told if page]


def _alike(before: Sequence[list[Event]], now: Sequence[list[Event]]) -> int:
    pairs = zip(before, now, strict=False)
    return sum(was == event for old, new in pairs for was, event in zip(old, new, strict=False))


def _source_key(row: GameSession) -> str:
    return f"{EXCHANGE}typed {row.identity}"


def _corrected(arrival: Arrival, earlier: GameSession, row: GameSession) -> tuple[Taken, Part]:
    db, flag = arrival.db, arrival.answers.copies
    replies = {
        Reply.MINE.value: _("Keep mine"),
        Reply.THEIRS.value: _("It is corrected"),
        Reply.BOTH.value: _("Another game"),
    }
    words = _("This file is much like a session that is here. Is it the same one, corrected?")
    reply, asked = (
        (flag, Part()) if flag else arrival.ask(_question(db, earlier, row, words, replies))
    )
    if reply == Reply.LATER:
        return Taken(None, row.group_id), asked + Part(refusals=1)
    if reply == Reply.MINE:
        return Taken(Outcome.KEPT_MINE, row.group_id, earlier), asked + Part(refusals=1)
    if reply == Reply.BOTH and flag:
        link(db, row, earlier.identity)
        return Taken(Outcome.COUNTED_ONCE, row.group_id, row), asked
    if reply == Reply.BOTH:
        return Taken(Outcome.ADDED, row.group_id, row), asked
    for payment in evenings.own_payments(db, [earlier]):
        following.name(db, payment, row)
    intake.take(db, row, intake.of_session(db, earlier))
    history.mark_deleted(earlier.id, db, deleted=True)
    return Taken(Outcome.REPLACED, row.group_id, row), asked


def _entered_twice(arrival: Arrival, twin: GameSession, row: GameSession) -> tuple[Taken, Part]:
    db = arrival.db
    replies = {Reply.SAME.value: _("The same game"), Reply.BOTH.value: _("Another game")}
    words = _("These players have the same result here already, on the same evening.")
    reply, asked = Reply.SAME.value, Part()
    if not arrival.answers.copies:
        reply, asked = arrival.ask(_question(db, twin, row, words, replies))
    if reply == Reply.LATER:
        return Taken(None, row.group_id), asked + Part(refusals=1)
    if reply == Reply.BOTH:
        return Taken(Outcome.ADDED, row.group_id, row), asked

    def worth_keeping(one: GameSession) -> tuple[bool, int, str]:
        deals = summaries.result_of(db.get_one(Summary, one.id)).deals
        return one.for_fun, -deals, one.identity

    counts, copy = sorted([twin, row], key=worth_keeping)
    history.mark_deleted(copy.id, db, deleted=True)  # or it would count once the other is deleted
    link(db, copy, counts.identity)
    return Taken(Outcome.COUNTED_ONCE, row.group_id, row), asked


def _question(
    db: Session, here: GameSession, row: GameSession, words: str, replies: dict[str, str]
) -> Question:
    lines = [
        results.result_line(one.result, one.names) for one in history.as_listed(db, [here, row])
    ]
    both = _("Here: {here}\nThere: {there}").format(here=lines[0], there=lines[1])
    title = results.title(here.game, date.fromisoformat(here.evening), here.place)
    key = f"like {here.identity} {row.identity}"
    return Question(Subject.LOOKALIKE, key, title, f"{words}\n{both}", replies, Reply.LATER)
