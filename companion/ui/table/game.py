"""What the screens ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import flet as ft

from companion.rules.events import Event, Events
from companion.rules.money import Money
from companion.rules.position import Position
from companion.rules.sheet import SheetDeal
from companion.rules.table import T
from companion.services.play.habits import Habits, Way
from companion.services.play.scorer import Scorer
from companion.ui.shell.preferences import Preferences
from companion.ui.shell.route import Route
from companion.ui.shell.window import Window
from companion.ui.table.forms import Line
from companion.ui.table.layout import Regions
from companion.ui.table.steps import Answer, Selection, Situation, Step
from companion.ui.table.telling import Replayed, Telling, Told
from companion.ui.widgets.scene import Layer
from companion.words.lines import Dispute
from companion.words.names import Names

if TYPE_CHECKING:
    from companion.services.play.starting import Plan
    from companion.ui.table.lesson import Lesson


class Tag(NamedTuple):
    """A few words on the receipt, in the colour of whoever they are about."""

    words: str
    side: int | None = None
    spoken: str = ""


class Receipt(NamedTuple):
    """The deal that is being counted, or else the one that just was."""

    heading: str
    tags: Sequence[Tag]
    link: Answer | None  # to its reasons


class Moment(NamedTuple):
    """Something to cheer. With no words, the screen has its own way of showing it."""

    words: str
    side: int
    great: bool = False


class Opening(NamedTuple):
    """How the table is shown so that an entry can be made again. Some have a form of their own."""

    habits: Habits = Habits()
    selection: Selection = Selection()
    form: Callable[[int], Route] | None = None


class SetupNote(NamedTuple):
    """A remark on a table that is being set up, perhaps with a key that changes some options."""

    words: str
    key: str = ""
    options: Mapping[str, str] = {}


class GameScreens(Protocol[T]):
    """What the `game` module in each game's folder provides."""

    @property
    def OPEN_OPTIONS(self) -> Sequence[str]:
        """Those that tables differ on so often that they stand beside the presets."""

    @property
    def WAGERS(self) -> Mapping[str, tuple[str, str]]:
        """The options that put chips on a game, the main one first, with a title and a line."""

    @property
    def CHIP_OPTIONS(self) -> Sequence[str]:
        """Those that say how many chips the play itself moves."""

    @property
    def WAYS(self) -> Mapping[Way, tuple[str, str]]:
        """The ways of entering a deal, each with its name and a line about it."""

    @property
    def QUESTIONS(self) -> Mapping[str, Callable[[Window, int], Sequence[ft.Control | None]]]:
        """What the referee can be asked with the cards in hand, by its title."""

    @property
    def HAS_SLATE(self) -> bool: ...
    @property
    def HAS_COUNT(self) -> bool:
        """Each deal has a picture of its count."""

    def usual_habits(self, preset: str, table: T | None, settings: Preferences) -> Habits:
        """For a table that has not chosen. It is None while it is being set up."""

    def opening_for(self, entry: Event | None, table: T) -> Opening:
        """For a correction at this entry, or with none at the end of the deal."""

    def selection_before(self, undone: Events) -> Selection:
        """As it must have been when a tap was made, for an undo after a restart."""

    def step(self, situation: Situation[T]) -> Step: ...
    def stages(self, table: T) -> Sequence[str]: ...
    def title(self, situation: Situation[T], step: Step) -> tuple[str, str]: ...
    def receipt(self, situation: Situation[T], step: Step) -> Receipt: ...
    def moment(self, before: T, table: T, names: Names) -> Moment | None: ...
    def picture(self, situation: Situation[T], step: Step, regions: Regions) -> list[Layer]:
        """The slate and the table."""

    def stakes_words(self, rules: Any, chip: Money | None) -> list[str]:
        """Each stake that goes on the tab, in a few words. Empty where nothing is staked."""

    def stakes_warning(self, rules: Any) -> str:
        """Where a win could leave nobody owing anything, the reason. Otherwise empty."""

    def rules_words(self, rules: Any) -> str: ...
    def setup_note(self, plan: "Plan") -> SetupNote | None: ...
    def menu_lines(self, window: Window, scorer: Scorer, position: Position[T]) -> list[Line]: ...
    def by_hand(self, window: Window, scorer: Scorer, position: Position[T]) -> list[Line]:
        """Returns the ways of mending the score that belong to no deal."""

    def changing(self, session: int, page: SheetDeal[T]) -> Route:
        """Returns where this page of the sheet is changed."""

    def disputes(self, table: T, names: Names) -> list[Dispute]:
        """Returns what tables argue about, answered for this one."""

    def penalising(self, window: Window, session: int, dispute: Dispute) -> Line | None:
        """Returns the key for the penalty that an answer names, if it can be given now."""

    def lesson(self) -> "Lesson": ...
    def coming_words(self, table: T) -> str:
        """Returns what becomes of somebody who comes now."""

    def going_words(self, table: T, seat: int) -> str:
        """Returns what happens at the table if this player leaves now."""

    def before_ending(self, table: T) -> str: ...
    def tell(self, telling: Telling[T]) -> Told: ...
    def shared_curve(self, telling: Telling[T]) -> ft.Control | None:
        """For the picture of a win."""

    def deal_picture(
        self, telling: Telling[T], page: SheetDeal[T], size: tuple[float, float]
    ) -> ft.Control:
        """A deal to look back at, with the reason for every point or chip."""

    def replayed(self, table: T, names: Names) -> Replayed: ...
