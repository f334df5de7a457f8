"""The one way to change the book, besides a tap at the table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlmodel import Session

from companion.services.store import decisions, summaries, tab
from companion.services.store.repository import Repository, reviewer

T = TypeVar("T")


@asynccontextmanager
async def changing(repository: Repository, *, shown: bool = False) -> AsyncIterator[Session]:
    """Saves what is done within it, brings the totals up to date and tells the screens.

    What reaches the tab or a match goes past the reviewer, unless it is `shown`: its own screen
    has said what it does, as that of a payment has.
    """
    await summaries.refresh(repository)
    review = None if shown else reviewer.get()
    async with repository.database.write() as db:
        before = tab.of_everybody(db) if review else None
        yield db
        summaries.catch_up(db)
        if review and (tab.of_everybody(db) != before or decisions.reaches_a_match(db)):
            review(db)
    repository.reload()


async def change(repository: Repository, act: Callable[[Session], T], *, shown: bool = False) -> T:
    """Makes a change that `effects.preview` can also try."""
    async with changing(repository, shown=shown) as db:
        return act(db)
