"""What has been chosen so far, for each of the two games."""

from typing import Any

from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.play import results, starting
from companion.services.play.starting import Plan
from companion.services.store.clock import new_identity
from companion.services.store.repository import Repository
from companion.ui.games import new_result_slate
from companion.ui.table.result_slate import ResultSlate
from companion.ui.widgets.folds import Folds


class ResultForm:
    """Each game has its own rules, stakes and slate, so a look at the other loses nothing."""

    def __init__(self, repository: Repository, group: str, folds: Folds) -> None:
        last = repository.last_played(group)
        self.game = Game(last.game) if last else Game.ALL_FOURS
        self.evening = results.tonight()
        self.folds = folds
        self.identity = new_identity()  # of the session to be, so that it is stored only once
        self._plans = {game: starting.new_plan(repository, game, group) for game in Game}
        self._slates = {game: new_result_slate(game) for game in Game}

    @property
    def plan(self) -> Plan:
        return self._plans[self.game]

    @property
    def slate(self) -> ResultSlate[Any]:
        return self._slates[self.game]

    @property
    def has_enough_players(self) -> bool:
        return len(self.plan.names) in rules_for(self.game).PLAYERS

    async def choose_game(self, game: Game) -> None:
        """The place and the note come along, and the players too where none are chosen there."""
        await self.folds.fold()
        before = self.plan
        self.game = game
        self.plan.place = before.place
        self.plan.note = before.note
        if not self.plan.names:
            self.plan.names = before.names[: rules_for(game).PLAYERS[-1]]
