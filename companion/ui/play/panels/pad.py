"""What a panel is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.rules.cards import Card
from companion.rules.events import Event, NewDeal
from companion.rules.refusal import Refusal
from companion.rules.table import refusal
from companion.services.store.live import LiveSession
from companion.ui.shell import routes
from companion.ui.widgets.keys import Key
from companion.ui.widgets.surface import Action
from companion.ui.widgets.theme import Look

if TYPE_CHECKING:
    from companion.services.play.corrections import Draft
    from companion.ui.shell.window import Window


@dataclass
class Selection:
    """Choices on screen that are not entries yet."""

    mode: str = ""
    side: int = 0
    by_tricks: bool = False
    counting: bool = False
    card: Card | None = None
    staking: bool = False
    leader: int | None = None
    changing: bool = False  # a proposed penalty
    payer: int | None = None
    chips: int = 1
    put_off: object = None  # the ruling that the table will come back to
    win_seen: int = -1  # the entry after which "Next game" was tapped

    def entered(self) -> None:
        self.card = self.card if self.staking else None
        self.leader = self.payer = None
        self.changing, self.chips = False, 1


class Banner(NamedTuple):
    """Words on a slate, above the keys."""

    title: str
    words: str = ""
    side: int | None = None


@dataclass
class Panel:
    """A prompt and its keys."""

    prompt: str
    rows: list[list[Key]] = field(default_factory=list)
    banner: Banner | None = None


class PanelContext:
    """What a panel draws from."""

    def __init__(
        self,
        window: "Window",
        scorer: "LiveSession | Draft",
        session: int,
        picks: Selection,
        *,
        wide: bool,
    ):
        self.window, self.scorer, self.session, self.picks = window, scorer, session, picks
        self.names = scorer.names
        self.wide = wide  # there is room for a whole suit on one row
        # The next entry would begin a deal.
        self.position = scorer.position
        self.fresh = self.position.begins_deal
        self.expected_version = scorer.version

    def opening(self, *events: Event) -> tuple[Event, ...]:
        return (NewDeal(), *events) if self.fresh else events

    def refusal(self, events: Sequence[Event]) -> Refusal | None:
        edit = self.position.then(*events)
        return refusal(self.position.tables[-1 - edit.drop], edit.events)

    def entering(self, events: Sequence[Event]) -> Action | None:
        """Something to do exactly when the rules would accept it."""
        return None if self.refusal(events) else self.recording(events)

    def recording(self, events: Sequence[Event]) -> Action:
        return partial(self._record, tuple(events))

    def key(
        self, label: str, events: Sequence[Event], look: Look | None = None, **more: Any
    ) -> Key:
        action = self.entering(events)
        return Key(label, action, look if action else None, **more)

    def pick(self, **choices: object) -> Action:
        return partial(vars(self.picks).update, choices)

    def going(self, screen: str) -> Action | None:
        route = routes.parse(f"/table/{self.session}/{screen}")
        open_to_us = self.window.access.allows(route) and not self.position.correcting
        return self.window.going(route) if open_to_us else None

    async def _record(self, events: tuple[Event, ...]) -> None:
        await self.scorer.record(events, self.expected_version, self.window)
