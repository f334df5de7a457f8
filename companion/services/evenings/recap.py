"""An evening as data, which its page, its picture, its text and its printed page all tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from sqlmodel import Session

from companion.rules.evening import Night, Sitting, best_of, most_won, nights
from companion.rules.money import CHIPS, Money
from companion.services.money import bills, old_payments, statements, wording
from companion.services.money.bills import Bill
from companion.services.money.statements import Line
from companion.services.money.tab import Debt
from companion.services.people import history
from companion.services.people.history import Listed
from companion.services.play import company
from companion.services.play.results import tonight
from companion.services.store import seats, sessions
from companion.services.store.groups import is_unnamed
from companion.services.store.repository import Repository
from companion.words import evening as words
from companion.words import results
from companion.words.forms import signed_money
from companion.words.lines import Headline
from companion.words.names import listed as in_a_list
from models.people import Player
from models.sessions import GameSession


class GameLine(NamedTuple):
    """One game, with the player whose colour it has."""

    headline: Headline
    player: str


class PersonLine(NamedTuple):
    """How one player's night went."""

    name: str
    night: Night
    won: list[Money]  # in each currency that they played for

    @property
    def money(self) -> str:
        return " ".join(map(signed_money, self.won))

    @property
    def trend(self) -> int:
        return self.won[0].minor if self.won else 0


@dataclass
class Recap:
    """Its sessions are in the order played."""

    sessions: Sequence[Listed]
    bills: list[Bill]  # also those of a currency that only the old tab has
    statements: dict[tuple[str, str], list[Line]]  # by player and currency
    players: list[Player]

    @property
    def last(self) -> GameSession:
        return self.sessions[-1].row

    @property
    def day(self) -> date:
        return self.sessions[-1].evening

    @property
    def is_tonight(self) -> bool:
        is_still_on = any(company.is_still_on(listed.row) for listed in self.sessions)
        return (self.day == tonight() or is_still_on) and not self.last.undated

    @property
    def place(self) -> str:
        return place_of(self.sessions)

    @property
    def title(self) -> str:
        return title_of(self.sessions)

    @cached_property
    def games(self) -> list[GameLine]:
        return [
            GameLine(*line)
            for _row, names, result in self.sessions
            for line in results.by_game(result, names)
        ]

    @cached_property
    def people(self) -> list[PersonLine]:
        """Returns whoever won most first. Unnamed players count only if nobody had a name."""
        theirs = [bill for bill in self._money if bill.evening[0].players_group in self._groups]
        played = (one for one in self.sessions if one.row.players_group in self._groups)
        everybody = nights(
            Sitting(names.game, names.everybody or names.seats, result)
            for _row, names, result in played
        )
        lines = [
            PersonLine(name, night, [won for bill in theirs for won in _won_by(name, bill)])
            for name, night in everybody.items()
        ]
        return sorted(lines, key=lambda line: -self._takings.get(line.name, 0))

    @cached_property
    def best(self) -> list[PersonLine]:
        """Returns the players of the night: those who won most, where there is money."""
        names = most_won(self._takings) or best_of({one.name: one.night for one in self.people})
        return [line for line in self.people if line.name in names]

    @property
    def honour(self) -> str:
        return words.honour(len(self.best))

    @property
    def debts(self) -> list[Debt]:
        return [debt for bill in self._money for debt in bill.offered]

    @property
    def owing(self) -> list[str]:
        return wording.owing_lines(self.bills)

    def for_a_chat(self) -> str:
        best = [f"{self.honour}: {in_a_list([one.name for one in self.best])}"] if self.best else []
        games = [words.in_a_line(game.headline) for game in self.games]
        money = [f"{one.name} {one.money}" for one in self.people if one.won]
        parts = [self.title, *best], games, money, self.owing
        return "\n\n".join("\n".join(part) for part in parts if part)

    @cached_property
    def _groups(self) -> set[str]:
        groups = {listed.row.players_group for listed in self.sessions}
        return {group for group in groups if not is_unnamed(group)} or groups

    @cached_property
    def _money(self) -> list[Bill]:
        """Returns the currency that most was played in first, and chips with no value last."""
        played_for = (bill for bill in self.bills if bill.lines)
        return sorted(played_for, key=lambda bill: (bill.currency == CHIPS, -len(bill.lines)))

    @cached_property
    def _takings(self) -> dict[str, int]:
        for bill in self._money:
            if bill.currency != CHIPS and bill.evening[0].players_group in self._groups:
                return {player.name: won.minor for player, won in bill.balances(bill.won)}
        return {}


async def of_evening(repository: Repository, session_id: int) -> Recap:
    await old_payments.refresh(repository)
    with repository.database.read() as db:
        return around(db, sessions.session_row(db, session_id))


def around(db: Session, row: GameSession) -> Recap:
    rows = sessions.evening_with(db, row)
    night = bills.of_night(db, row)
    lines = {
        (player, bill.currency): theirs
        for bill in night
        if bill.lines
        for player, theirs in statements.of_a_bill(db, bill).items()
    }
    people = {one.id: one for its in rows for one in seats.people_of(db, its.id) if one.key}
    return Recap(history.as_listed(db, rows), night, lines, list(people.values()))


def place_of(evening: Sequence[Listed]) -> str:
    return in_a_list(list(dict.fromkeys(one.row.place for one in evening if one.row.place)))


def title_of(evening: Sequence[Listed]) -> str:
    return " · ".join(filter(None, [words.evening_name(evening[-1].evening), place_of(evening)]))


def _won_by(name: str, bill: Bill) -> list[Money]:
    return [won for player, won in bill.balances(bill.won) if player.name == name]
