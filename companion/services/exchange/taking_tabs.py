"""A file of what belongs to a group and to no one session: payments, seasons, moves and presets."""

from dataclasses import replace
from datetime import date

from sqlmodel import Session

from companion.notation.record import Departed, GroupName, HouseRules, NamedSeason, TabRecord
from companion.notation.versions import Versions
from companion.services.exchange import questions
from companion.services.exchange.arrival import Arrival, Part, Taken
from companion.services.exchange.cast import cast_of
from companion.services.exchange.plan import Outcome
from companion.services.exchange.taking_groups import free_name, group_for
from companion.services.exchange.taking_payments import take_payments
from companion.services.exchange.taking_people import take_people
from companion.services.exchange.versioned import Versioned
from companion.services.people import groups, seasons
from companion.services.play import presets
from companion.services.store import departures, ledger, sessions, unsent
from companion.words import results
from companion.words.language import _
from companion.words.standing import season_line
from models.people import Group, Payment, Season
from models.sessions import Departure


def take_tab(arrival: Arrival, tab: TabRecord) -> tuple[Taken, Part]:
    db = arrival.db
    group, found = group_for(arrival, tab)
    known, met = take_people(arrival, tab.people, group)
    cast, typed = cast_of(db, tab, group, known)
    has_paid, paid = take_payments(db, tab.paid, cast)
    part = found + met + typed + paid
    if tab.invitation and len(arrival.delivery.files) == 1:  # its players are all that it brings
        part += Part(changes=len(set(known.values()) - arrival.known))
    else:
        cast.forget_the_idle(db)
    if tab.group_name:
        part += _take_name(arrival, tab.group_name, group)
    part = sum((_take_season(arrival, season, group) for season in tab.seasons), part)
    seasons.keep_one_open(db, group)
    part = sum((_take_move(db, departed, group) for departed in tab.departed), part)
    part = sum((_take_preset(db, rules) for rules in tab.house_rules), part)
    return Taken(Outcome.PAYMENTS if has_paid else Outcome.KNOWN, group), part


def _take_name(arrival: Arrival, theirs: GroupName, group: str) -> Part:
    db = arrival.db
    ours, books = groups.name_of(db, group), groups.names_in(db)
    if ours.versions.covers(theirs.versions) or group not in books:
        return Part()
    was = books.pop(group)
    question = questions.group_name(group, was, theirs.name)
    name, part = arrival.settle(Versioned(*ours), Versioned(*theirs), question)
    if name != Versioned(*ours):
        db.merge(Group(id=group, name=free_name(books, name.value), versions=str(name.versions)))
        words = _("{name} is now called {new}.").format(name=was, new=name.value)
        part += Part(notes=(words,) if name.value != was else (), changes=1)
    return part + Part(alike=(unsent.as_sent(Group, group, versions=theirs.versions),))


def _take_season(arrival: Arrival, theirs: NamedSeason, group: str) -> Part:
    """A season is one value, with its name and its dates."""
    db = arrival.db
    row = db.get(Season, theirs.id)
    ours = seasons.as_named(row) if row else None
    season, part = theirs, Part()
    if ours:
        mine, yours = (
            Versioned(replace(s, versions=Versions()), s.versions) for s in (ours, theirs)
        )
        settled, part = arrival.settle(mine, yours, questions.season(ours, theirs))
        season = replace(settled.value, versions=settled.versions)
    if season != ours:
        seasons.store(db, row.group_id if row else group, season)
        part += Part(notes=(season_line(season),), changes=1)
    return part + Part(alike=(unsent.as_sent(Season, theirs.id, versions=theirs.versions),))


def _take_move(db: Session, departed: Departed, group: str) -> Part:
    if not departures.take(db, departed, group):
        return Part()
    heard = unsent.as_sent(Departure, departed.identity, group, versions=departed.versions)
    part = Part(alike=(heard,), changes=1)
    if payment := db.get(Payment, departed.identity):
        ledger.post_payment(db, payment)
    row = sessions.with_identity(db, departed.identity)
    if row and departures.is_away(db, row):
        words = _("{session} has moved to another group, and is in this book no more.")
        title = results.title(row.game, date.fromisoformat(row.evening), row.place)
        part += Part(notes=(words.format(session=title),))
    return part


def _take_preset(db: Session, rules: HouseRules) -> Part:
    if not presets.take_in(db, rules):
        return Part()
    return Part(notes=(_("House rules: {name}").format(name=rules.name),), changes=1)
