"""Where the words pick the game. Only the one in play is imported."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any, Protocol, TypeVar

from companion.rules.cards import Card
from companion.rules.events import Event, Events
from companion.rules.money import Money
from companion.rules.rulings import Ruling
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Result
from companion.rules.table import Game, Rules, T
from companion.words.grid import Grid
from companion.words.lines import Headline, Line, Placing, Section
from companion.words.names import Names

R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)


class GameWords(Protocol[R_contra, T]):
    """What the `game` module in each game's folder provides."""

    @property
    def REFUSALS(self) -> Mapping[Enum, str]: ...
    @property
    def FACTS(self) -> Mapping[str, Callable[[Any], str]]:
        """How to say the kinds of fact that only this game's refusals have."""

    @property
    def EMBLEM(self) -> Sequence[Card]:
        """The cards that stand for the game."""

    def in_short(self) -> str: ...
    def entry_words(self, event: Event, names: Names) -> str: ...
    def tap_words(self, before: T, events: Events, names: Names) -> str: ...
    def news(self, before: T, events: Events, names: Names) -> str:
        """The latest tap, with whatever the table should know after it."""

    def ruling_title(self, ruling: Ruling, names: Names) -> str: ...
    def evidence(self, ruling: Ruling, names: Names) -> str: ...
    def lines(self, page: SheetDeal[T], names: Names) -> list[Line]: ...
    def standing(self, table: T, names: Names) -> str: ...
    def at_a_glance(self, table: T, names: Names) -> list[tuple[str, int]]: ...
    def outcome(self, table: T, names: Names) -> list[str]: ...
    def share_out(self, table: T, names: Names) -> list[str]: ...
    def slate_figure(self, table: T, names: Names) -> str | list[Placing]:
        """A score, or where that would not say whose each number is, a row for each."""

    def slate_caption(self, table: T, names: Names) -> str: ...
    def slate_notes(self, table: T, names: Names) -> list[str]:
        """What the figure and its caption leave out."""

    def main_change(self, before: Sequence[T], after: Sequence[T], names: Names) -> str:
        """Each is a table that both share, then the table after each later deal. May be empty."""

    def other_changes(self, before: Sequence[T], after: Sequence[T], names: Names) -> list[str]:
        """What changes on the way, and does not show in the two last tables."""

    def grid(self, game: Sequence[SheetDeal[T]], table: T, names: Names) -> Grid:
        """`table` is the game's latest."""

    def story_lines(
        self, game: Sequence[SheetDeal[T]], table: T, names: Names, games_before: int
    ) -> list[str]:
        """What goes over the grid where nothing can be drawn. The first is a title."""

    def highlights(self, sheet: Sequence[SheetDeal[T]], names: Names) -> list[str]: ...
    def result_line(self, result: Result, names: Names) -> str: ...
    def headline(self, result: Result, names: Names) -> Headline: ...
    def placings(self, result: Result, names: Names) -> list[Placing]: ...
    def result_facts(self, result: Result) -> list[str]:
        """A few words more than the placings say."""

    def in_a_line(self, rules: R_contra, chip: Money | None) -> str: ...
    def rulebook(self, rules: R_contra, chip: Money | None) -> list[Section]: ...


@cache
def words_for(game: Game) -> GameWords[Any, Any]:
    """Each is spelt out, so that mypy holds it to its own types."""
    match game:
        case Game.ALL_FOURS:
            from companion.rules.all_fours import game as all_fours_rules
            from companion.words.all_fours import game as all_fours

            for_all_fours: GameWords[all_fours_rules.Rules, all_fours_rules.Table] = all_fours
            return for_all_fours
        case Game.NEWMARKET:
            from companion.rules.newmarket import game as newmarket_rules
            from companion.words.newmarket import game as newmarket

            for_newmarket: GameWords[newmarket_rules.Rules, newmarket_rules.Table] = newmarket
            return for_newmarket
