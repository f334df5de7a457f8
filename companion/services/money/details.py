"""What can be filled in about a session afterwards: its place, and what a chip is worth."""

from sqlmodel import Session

from companion.notation.header import read_place
from companion.notation.record import Detail
from companion.rules.money import Money
from companion.services.money import payments
from companion.services.store import sessions, summaries
from companion.services.store.repository import Repository


async def describe(repository: Repository, session_id: int, place: str, chip: Money | None) -> None:
    await summaries.refresh(repository)
    async with repository.database.write() as db:
        store(session_id, place, chip, db)
    repository.reload()


def store(session_id: int, place: str, chip: Money | None, db: Session) -> None:
    row, place = sessions.session_row(db, session_id), read_place(place)
    if place != row.place:
        sessions.set_place(row, place)
        sessions.note_change(row, Detail.PLACE)
    if chip != sessions.chip_of(row):
        payments.claim_chips(db, row)
        sessions.set_chip(row, chip)
        sessions.note_change(row, Detail.CHIP)
        summaries.summarise_stored(db, row)  # now, so that too large a value is refused
