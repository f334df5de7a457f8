"""Every screen's address, its arguments, and who may open it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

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


@dataclass(frozen=True)
class Route:
    """A screen with its arguments. Only the owner may open it, unless it says otherwise.

    On a wide window a `page` fills it, and any other screen opens over the last page.
    A `form` is left behind once it is filled in, so Back does not return to it.
    """

    pattern: ClassVar[str]
    open_to_scorer: ClassVar[bool] = False
    is_a_page: ClassVar[bool] = False
    is_a_form: ClassVar[bool] = False

    def __init_subclass__(
        cls, at: str | None = None, *, scorer: bool = False, page: bool = False, form: bool = False
    ) -> None:
        if at:
            cls.pattern = at
            cls.open_to_scorer = scorer
            cls.is_a_page = page
            cls.is_a_form = form
            ROUTES.append(cls)

    @property
    def path(self) -> str:
        written = {name: _argument(name).write(v) for name, v in vars(self).items()}
        return self.pattern.format(**written)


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
class Match(CompetitionRoute, at="/league/{competition}/match/{match}"):
    """One match of a competition."""

    match: int


@dataclass(frozen=True)
class Team(CompetitionRoute, at="/league/{competition}/team/{team}"):
    """One team of a competition, by its seed."""

    team: int


@dataclass(frozen=True)
class Paper(Match, at="/league/{competition}/match/{match}/paper/{table}"):
    """Typing in a table's result, or with table 0 the whole match's."""

    table: int


@dataclass(frozen=True)
class OpenedLink(Route, at="/receive/{code}", form=True):
    """A code that came in a link. After the `#`, it never reaches the site's host."""

    code: str


@dataclass(frozen=True)
class Unknown(Route):
    """An address that names no screen."""

    address: str

    @property
    def path(self) -> str:
        return self.address


class Home(Route, at="/", page=True):
    """Where the app opens when no game is in progress."""


class NewSession(GameRoute, at="/new/{game}", page=True, form=True):
    """Seating a table, first or next."""


class HouseRules(GameRoute, at="/new/{game}/rules", form=True):
    """Every option of the session being set up."""


class AddResult(Route, at="/results/new", page=True, form=True):
    """A game that was played without Chalk."""


class AtTable(SessionRoute, at="/table/{session}", scorer=True, page=True):
    """Where a session is scored."""


class SoFar(SessionRoute, at="/table/{session}/so-far", scorer=True):
    """The game in play, as a story and a grid."""


@dataclass(frozen=True)
class PastDeal(SessionRoute, at="/table/{session}/deal/{deal}", scorer=True):
    """Any deal by its number, with the reason for every point or chip."""

    deal: int


class ChangeDeal(PastDeal, at="/table/{session}/change/{deal}", scorer=True, form=True):
    """All Fours: a deal's points, as keys."""


class EarlierDeals(SessionRoute, at="/table/{session}/earlier", scorer=True, form=True):
    """The latest deals, to pick one to change."""


class Menu(SessionRoute, at="/table/{session}/menu", scorer=True, form=True):
    """What happens less than once a deal."""


class Mishap(SessionRoute, at="/table/{session}/mishap", scorer=True, form=True):
    """All Fours: a misdeal, a renege or a look before the pitch."""


class Dealer(SessionRoute, at="/table/{session}/dealer", scorer=True):
    """Changing who deals."""


class Renege(SessionRoute, at="/table/{session}/renege", scorer=True):
    """All Fours: a penalty that the referee did not see."""


class Adjust(SessionRoute, at="/table/{session}/adjust", scorer=True):
    """All Fours: adding or taking off points."""


class Seats(SessionRoute, at="/table/{session}/seats", scorer=True):
    """Somebody comes or goes."""


class Pay(SessionRoute, at="/table/{session}/pay", scorer=True):
    """Newmarket: a payment in chips."""


class DeadHand(SessionRoute, at="/table/{session}/dead-hand", scorer=True):
    """Newmarket: taking the dead hand."""


class LateBoodle(SessionRoute, at="/table/{session}/boodle", scorer=True):
    """Newmarket: a boodle that was forgotten."""


class Stacks(SessionRoute, at="/table/{session}/stacks", scorer=True):
    """Newmarket: counting the real chips."""


class Ask(SessionRoute, at="/table/{session}/ask", scorer=True):
    """What tables argue about, answered for this one."""


@dataclass(frozen=True)
class AskWithCards(SessionRoute, at="/table/{session}/ask/{question}", scorer=True):
    """One of the referee's questions that take cards, by its place among them."""

    question: int


class Photo(SessionRoute, at="/table/{session}/photo", scorer=True, page=True):
    """What was read in a photo of a pile, to be confirmed."""


class HowToPlay(GameRoute, at="/how/{game}"):
    """A game explained, under any preset."""


class Lesson(GameRoute, at="/how/{game}/lesson", page=True):
    """One deal, played with open hands."""


class HowToPlayHere(SessionRoute, at="/table/{session}/how", scorer=True):
    """The game explained as this table plays it."""


class Replay(DealRoute, at="/table/{session}/replay/{first}", scorer=True, page=True):
    """A deal, a trick or a run at a time."""


class Evening(SessionRoute, at="/evening/{session}", page=True):
    """The evening that a session is in, and who pays whom."""


class PayAfter(SessionRoute, at="/evening/{session}/pay"):
    """Any payment, made for this session."""


@dataclass(frozen=True)
class Person(SessionRoute, at="/evening/{session}/player/{player}"):
    """One person's evening so far, with the table at which they last sat."""

    player: str


class ConfirmUndo(SessionRoute, at="/table/{session}/undo"):
    """What an undo would do to money that has been paid."""


class Share(SessionRoute, at="/table/{session}/share"):
    """Every way of giving a game or an evening to somebody else."""


class MatchOfTable(SessionRoute, at="/table/{session}/match"):
    """The league match that a session is a table of."""


class LiveLink(SessionRoute, at="/table/{session}/share/link"):
    """Links to watch or score a session."""


class History(Route, at="/history", page=True):
    """Past sessions."""


class Review(SessionRoute, at="/history/{session}", page=True):
    """Each game of a session, as a story and a grid."""


class Details(SessionRoute, at="/history/{session}/details"):
    """What can be changed about a session, or about its whole evening."""


class EditDeal(DealRoute, at="/history/{session}/edit/{first}"):
    """An earlier deal's entries."""


class EditKeys(DealRoute, at="/history/{session}/edit/{first}/keys", page=True):
    """The table's keys, at a place in an earlier deal."""


class EditPreview(DealRoute, at="/history/{session}/edit/{first}/preview"):
    """What a correction would change."""


class EditResult(DealRoute, at="/history/{session}/edit/{first}/result"):
    """The slate of a result that was given with no deals."""


class Players(Route, at="/players", page=True):
    """The leaderboards."""


class ShareLeaderboard(Route, at="/players/share"):
    """The leaderboard, as a picture."""


class Seasons(Route, at="/players/seasons"):
    """Naming a season, and closing it."""


class Player(PlayerRoute, at="/players/{player}", page=True):
    """One player's record."""


class EditPlayer(PlayerRoute, at="/players/{player}/edit"):
    """Renaming, merging and retiring."""


class Tab(Route, at="/tab", page=True):
    """What is owed across evenings."""


class PayOnTab(Route, at="/tab/pay"):
    """Any payment between any two."""


class Competitions(Route, at="/league", page=True):
    """Every competition."""


class NewCup(Route, at="/league/new", page=True, form=True):
    """Drawn pairs of the people who are here."""


class NewCompetition(Route, at="/league/new/teams", form=True):
    """Teams and format."""


class Competition(CompetitionRoute, at="/league/{competition}", page=True):
    """A round's matches, and the standings."""


class SendEvening(SessionRoute, at="/table/{session}/send"):
    """A session as a link for another phone."""


class SendNews(Route, at="/send"):
    """What is new in a group, or an invitation to it."""


class Receive(Route, at="/receive", form=True):
    """Scanning, pasting or picking a code, and taking one back."""


class OnAPhone(Route, at="/phone"):
    """The address at which phones get Chalk."""


class Files(Route, at="/files"):
    """Import, export and backups."""


class More(Route, at="/more", page=True):
    """What is seldom needed, with the language and the look."""


class Groups(Route, at="/groups"):
    """Whose book is open."""


MAIN = Home(), History(), Players(), Tab(), Competitions(), More()  # one tap apart


def parse(path: str) -> Route:
    for route in ROUTES:
        if found := re.fullmatch(_expression(route.pattern), path):
            given = found.groupdict().items()
            return route(**{name: _argument(name).read(text) for name, text in given})
    return Unknown(path)


def parent(route: Route) -> Route:
    """The nearest screen whose address this one's starts with."""
    path = route.path
    while path := path.rpartition("/")[0]:
        if not isinstance(found := parse(path), Unknown):
            return found
    return Home()


def _argument(name: str) -> _Argument:
    return _ARGUMENTS.get(name, _NUMBER)


def _expression(pattern: str) -> str:
    return re.sub(
        r"\{(\w+)\}", lambda name: f"(?P<{name[1]}>{_argument(name[1]).expression})", pattern
    )
