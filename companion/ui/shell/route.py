"""What a route is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Self

from companion.rules.table import Game


class _Argument(NamedTuple):
    expression: str
    read: Callable[[str], Any]
    write: Callable[[Any], str]


_GAMES = {"all_fours": Game.ALL_FOURS, "newmarket": Game.NEWMARKET}
_GAME_WORDS = {game: word for word, game in _GAMES.items()}
_ARGUMENTS = {
    "game": _Argument("|".join(_GAMES), _GAMES.__getitem__, _GAME_WORDS.__getitem__),
    # An imported identity can be any text, so it travels in hex.
    "player": _Argument(
        "(?:[0-9a-f]{2})+",
        lambda digits: bytes.fromhex(digits).decode(errors="replace"),
        lambda identity: identity.encode().hex(),
    ),
    "code": _Argument(".*", str, str),
}
_NUMBER = _Argument("[0-9]{1,9}", int, str)

ROUTES: list[type["Route"]] = []


class Room(Enum):
    """Where a screen is. A room is imported when it is first shown, so a phone starts sooner."""

    HOME = auto()
    TABLE = auto()
    PLAY = auto()
    ALL_FOURS = auto()
    NEWMARKET = auto()
    CAMERA = auto()
    EVENING = auto()
    HISTORY = auto()
    PLAYERS = auto()
    TAB = auto()
    LEAGUE = auto()
    EXCHANGE = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class Route:
    """A screen with its arguments. Only the owner may open it, unless it says otherwise.

    On a wide window a `page` fills it, and any other screen opens over the last page.
    A `form` is left behind once it is filled in, so Back does not return to it.
    """

    pattern: ClassVar[str]
    room: ClassVar[Room | None] = None
    open_to_scorer: ClassVar[bool] = False
    is_a_page: ClassVar[bool] = False
    is_a_form: ClassVar[bool] = False

    def __init_subclass__(
        cls,
        at: str | None = None,
        *,
        room: Room | None = None,
        scorer: bool = False,
        page: bool = False,
        form: bool = False,
    ) -> None:
        if at:
            cls.pattern = at
            cls.room = room
            cls.open_to_scorer = scorer
            cls.is_a_page = page
            cls.is_a_form = form
            ROUTES.append(cls)

    @property
    def path(self) -> str:
        written = {name: _argument(name).write(v) for name, v in vars(self).items()}
        return self.pattern.format(**written)

    @classmethod
    def at(cls, path: str) -> Self | None:
        """Returns this kind of screen with its arguments, if that is its address."""
        if found := re.fullmatch(_expression(cls.pattern), path):
            return cls(
                **{name: _argument(name).read(text) for name, text in found.groupdict().items()}
            )
        return None


# Routes share these few dataclasses, since making one takes a phone some milliseconds.
@dataclass(frozen=True)
class GameRoute(Route):
    """A screen about one of the two games."""

    game: Game


@dataclass(frozen=True)
class SessionRoute(Route):
    """A screen about one session."""

    session: int


@dataclass(frozen=True)
class DealRoute(SessionRoute):
    """A screen about the deal that starts at entry `first`."""

    first: int


@dataclass(frozen=True)
class PlayerRoute(Route):
    """A screen about one player, by identity."""

    player: str


@dataclass(frozen=True)
class CompetitionRoute(Route):
    """A screen about one competition."""

    competition: int


@dataclass(frozen=True)
class Unknown(Route):
    """An address that names no screen."""

    address: str

    @property
    def path(self) -> str:
        return self.address


def _argument(name: str) -> _Argument:
    return _ARGUMENTS.get(name, _NUMBER)


def _expression(pattern: str) -> str:
    return re.sub(
        r"\{(\w+)\}", lambda name: f"(?P<{name[1]}>{_argument(name[1]).expression})", pattern
    )
