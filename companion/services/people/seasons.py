"""A group's seasons: named stretches of evenings, each with a leaderboard of its own."""

from dataclasses import replace
from datetime import date, timedelta

from sqlmodel import Session, col, select

from companion.notation.record import NamedSeason
from companion.notation.text import folded, read_name
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.services.store.changing import changing
from companion.services.store.clock import evening_of, new_identity, now
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Season


def listed(repository: Repository, group: str) -> list[NamedSeason]:
    """The latest first."""
    with repository.database.read() as db:
        return [season for season in of_group(db, group) if not season.removed]


def current(repository: Repository, group: str) -> NamedSeason | None:
    """The one that is open, or else the last to close, until another begins."""
    seasons = listed(repository, group)
    return next((season for season in seasons if season.is_open), next(iter(seasons), None))


def earliest_start(repository: Repository, group: str) -> date:
    """An evening belongs to one season."""
    ends = [season.last for season in listed(repository, group) if season.last]
    return max(ends) + timedelta(days=1) if ends else date.min


async def begin(repository: Repository, group: str, name: str, first: date) -> None:
    season = NamedSeason(new_identity(), read_name(name), first)
    if first < earliest_start(repository, group):
        raise Problem(_("That evening is in an earlier season. Pick a later one."))
    async with changing(repository) as db:
        _require_none_open(db, group)
        _change(db, group, season)


async def rename(repository: Repository, season_id: str, name: str) -> None:
    async with changing(repository) as db:
        group, season = _required(db, season_id)
        _change(db, group, replace(season, name=read_name(name)))


async def close(repository: Repository, season_id: str) -> None:
    """Tonight is its last evening."""
    async with changing(repository) as db:
        group, season = _required(db, season_id)
        _change(db, group, replace(season, last=max(season.first, evening_of(now()))))


async def reopen(repository: Repository, season_id: str) -> None:
    async with changing(repository) as db:
        group, season = _required(db, season_id)
        _require_none_open(db, group)
        _change(db, group, replace(season, last=None))


async def remove(repository: Repository, season_id: str) -> None:
    """Its evenings stay. Its row does too, so that the other phones are told."""
    async with changing(repository) as db:
        group, season = _required(db, season_id)
        _change(db, group, replace(season, last=None, removed=True))


def keep_one_open(db: Session, group: str) -> None:
    """Two phones may each have begun one. Both come to the same, whichever hears first."""
    latest_first = [season for season in of_group(db, group) if season.is_open]
    while latest_first[1:]:
        later, earlier, *rest = latest_first
        if earlier.first == later.first or folded(earlier.name) == folded(later.name):
            _change(db, group, replace(later, removed=True))
            latest_first = [earlier, *rest]
        else:
            _change(db, group, replace(earlier, last=later.first - timedelta(days=1)))
            latest_first = [later, *rest]


def of_group(db: Session, group: str) -> list[NamedSeason]:
    theirs = select(Season).where(Season.group_id == group)
    return list(map(as_named, db.exec(theirs.order_by(col(Season.first).desc(), col(Season.id)))))


def as_named(row: Season) -> NamedSeason:
    first = date.fromisoformat(row.first)
    last = date.fromisoformat(row.last) if row.last else None
    return NamedSeason(row.id, row.name, first, last, row.removed, Versions.read(row.versions))


def store(db: Session, group: str, season: NamedSeason) -> None:
    row = Season(
        id=season.id,
        group_id=group,
        name=season.name,
        first=season.first.isoformat(),
        last=season.last.isoformat() if season.last else None,
        removed=season.removed,
        versions=str(season.versions),
    )
    db.merge(row)


def _change(db: Session, group: str, season: NamedSeason) -> None:
    store(db, group, replace(season, versions=season.versions.changed()))


def _required(db: Session, season_id: str) -> tuple[str, NamedSeason]:
    row = db.get(Season, season_id)
    if row is None or row.removed:
        raise Problem(_("That season is not here any more."))
    return row.group_id, as_named(row)


def _require_none_open(db: Session, group: str) -> None:
    for season in of_group(db, group):
        if season.is_open:
            raise Problem(_("{season} is still open. Close it first.").format(season=season.name))
