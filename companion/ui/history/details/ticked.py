"""The sessions that a change is for."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.problem import Problem
from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.people import history
from companion.services.people.history import Listed
from companion.ui.play.playing_for import open_stakes
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.words.language import _


@dataclass
class Ticked:
    """Of an evening's sessions."""

    session: int  # whose screen it is
    evening: list[Listed]
    ticks: set[int]

    @property
    def sessions(self) -> list[Listed]:
        return [listed for listed in self.evening if listed.row.id in self.ticks]

    @property
    def ids(self) -> list[int]:
        return [listed.row.id for listed in self.sessions]

    def toggle(self, session: int) -> None:
        if self.ids == [session]:
            raise Problem(_("At least one session must be ticked."))
        self.ticks ^= {session}


class _Ticks(set[int]):
    """The sessions that a change in Details is for."""


async def ticked_at(window: Window, session: int) -> Ticked:
    """From a review only its own session starts ticked."""
    evening = await history.evening(window.repository, session)
    ticks = window.draft(_Ticks)
    ticks &= {listed.row.id for listed in evening}  # a date may have taken some away
    if not ticks:
        ticks.add(session)
    return Ticked(session, evening, ticks)


def of_the_table(window: Window, evening: Sequence[Listed]) -> set[int]:
    """Not a league's matches, nor what somebody else is still scoring."""
    rows = [listed.row for listed in evening]
    ours = {row.id for row in rows if not acts.is_scored_elsewhere(window.repository, row)}
    return ours or {rows[-1].id}


async def open_details(window: Window, ticks: set[int], stakes_of: Game | None = None) -> None:
    route = routes.Details(max(ticks))
    window.draft(_Ticks, route=route).update(ticks)
    await (open_stakes(window, route.session, stakes_of) if stakes_of else window.go(route))
