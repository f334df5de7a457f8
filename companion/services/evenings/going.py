"""Somebody goes home: they get up from their table, settle, and are out of the turns."""

from typing import NamedTuple

from companion.problem import Problem
from companion.rules.events import Leave, StandIn
from companion.rules.games import rules_for
from companion.services.money import leaving
from companion.services.money.tab import Debt
from companion.services.play import company
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from companion.words.refusals import refusal_words


class Going(NamedTuple):
    """A player, and the table at which they last sat."""

    live: LiveSession
    player: str

    @property
    def number(self) -> int | None:
        """Returns who they are at that table, if they have sat there."""
        theirs = (seat for seat in self.live.table.net if self.live.people[seat].id == self.player)
        return next(theirs, None)

    @property
    def seat(self) -> int | None:
        """Returns the same, if a game there cannot go on without somebody in their place."""
        live, table = self.live, self.live.table
        is_won = rules_for(table.game).result(live.pages(1), table).is_just_won
        is_seated = self.number in (table.sitting or table.seated)
        return self.number if is_seated and not (table.ended or is_won) else None

    @property
    def needs_a_stand_in(self) -> bool:
        return self.seat is not None and bool(self.live.table.sitting)

    def why_not(self, *, stand_in: bool) -> str:
        """Returns the rules' reason why they cannot get up now, if there is one."""
        if self.seat is None or (self.needs_a_stand_in and not stand_in):
            return ""
        event = StandIn(len(self.live.people), self.seat) if stand_in else Leave(self.seat)
        refused = self.live.position.refusal(self.live.position.between_deals(event))
        return refusal_words(refused, self.live.names) if refused else ""

    async def get_up(self, stand_in: str, expected_version: int) -> None:
        if reason := self.why_not(stand_in=bool(stand_in)):
            raise Problem(reason)
        if self.seat is not None and not self.needs_a_stand_in:
            edit = self.live.position.between_deals(Leave(self.seat))
            await self.live.record(edit.events, expected_version, drop=edit.drop)
        elif self.seat is not None and stand_in:
            await self.live.join(stand_in, expected_version, instead_of=self.seat)


async def go_home(
    repository: Repository, going: Going, stand_in: str, paid: list[Debt], expected_version: int
) -> None:
    """With nobody to stand in, a game that needs one is left as it is."""
    live, group = going.live, going.live.row.group_id
    before = set(live.table.sitting)
    await going.get_up(stand_in, expected_version)
    for player in set(live.table.sitting) - before if live.row.players_group == group else ():
        await company.arrive(repository, group, live.people[player].id)
    if paid:
        await leaving.settle(repository, live, going.player, paid)
    await company.leave(repository, group, going.player)
