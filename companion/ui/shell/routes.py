"""Every screen's address, its arguments, and who may open it."""

from dataclasses import dataclass

from companion.ui.shell.route import (
    ROUTES,
    CompetitionRoute,
    DealRoute,
    GameRoute,
    PlayerRoute,
    Room,
    Route,
    SessionRoute,
    Unknown,
)


class Home(Route, at="/", room=Room.HOME, page=True):
    """Where the app opens when no game is in progress."""


class AtTable(SessionRoute, at="/table/{session}", room=Room.TABLE, scorer=True, page=True):
    """Where a session is scored."""


class HouseRules(GameRoute, at="/new/{game}/rules", room=Room.PLAY, form=True):
    """Every option of the session being set up."""


class SoFar(SessionRoute, at="/table/{session}/so-far", room=Room.PLAY, scorer=True):
    """The game in play, as a story and a grid."""


@dataclass(frozen=True)
class PastDeal(SessionRoute, at="/table/{session}/deal/{deal}", room=Room.PLAY, scorer=True):
    """Any deal by its number, with the reason for every point or chip."""

    deal: int


class EarlierDeals(
    SessionRoute, at="/table/{session}/earlier", room=Room.PLAY, scorer=True, form=True
):
    """The latest deals, to pick one to change."""


class Menu(SessionRoute, at="/table/{session}/menu", room=Room.PLAY, scorer=True, form=True):
    """What happens less than once a deal."""


class Dealer(SessionRoute, at="/table/{session}/dealer", room=Room.PLAY, scorer=True):
    """Changing who deals."""


class Ask(SessionRoute, at="/table/{session}/ask", room=Room.PLAY, scorer=True):
    """What tables argue about, answered for this one."""


@dataclass(frozen=True)
class AskWithCards(SessionRoute, at="/table/{session}/ask/{question}", room=Room.PLAY, scorer=True):
    """One of the referee's questions that take cards, by its place among them."""

    question: int


class HowToPlay(GameRoute, at="/how/{game}", room=Room.PLAY):
    """A game explained, under any preset."""


class Lesson(GameRoute, at="/how/{game}/lesson", room=Room.PLAY, page=True):
    """One deal, played with open hands."""


class HowToPlayHere(SessionRoute, at="/table/{session}/how", room=Room.PLAY, scorer=True):
    """The game explained as this table plays it."""


class Replay(
    DealRoute, at="/table/{session}/replay/{first}", room=Room.PLAY, scorer=True, page=True
):
    """A deal, a trick or a run at a time."""


class ChangeDeal(
    PastDeal, at="/table/{session}/change/{deal}", room=Room.ALL_FOURS, scorer=True, form=True
):
    """All Fours: a deal's points, as keys."""


class Mishap(
    SessionRoute, at="/table/{session}/mishap", room=Room.ALL_FOURS, scorer=True, form=True
):
    """All Fours: a misdeal, a renege or a look before the pitch."""


class Renege(SessionRoute, at="/table/{session}/renege", room=Room.ALL_FOURS, scorer=True):
    """All Fours: a penalty that the referee did not see."""


class Adjust(SessionRoute, at="/table/{session}/adjust", room=Room.ALL_FOURS, scorer=True):
    """All Fours: adding or taking off points."""


class Pay(SessionRoute, at="/table/{session}/pay", room=Room.NEWMARKET, scorer=True):
    """Newmarket: a payment in chips."""


class DeadHand(SessionRoute, at="/table/{session}/dead-hand", room=Room.NEWMARKET, scorer=True):
    """Newmarket: taking the dead hand."""


class LateBoodle(SessionRoute, at="/table/{session}/boodle", room=Room.NEWMARKET, scorer=True):
    """Newmarket: a boodle that was forgotten."""


class Stacks(SessionRoute, at="/table/{session}/stacks", room=Room.NEWMARKET, scorer=True):
    """Newmarket: counting the real chips."""


class Photo(SessionRoute, at="/table/{session}/photo", room=Room.CAMERA, scorer=True, page=True):
    """What was read in a photo of a pile, to be confirmed."""


class NewSession(GameRoute, at="/new/{game}", room=Room.EVENING, page=True, form=True):
    """Seating a table, first or next."""


class Seats(SessionRoute, at="/table/{session}/seats", room=Room.EVENING, scorer=True):
    """Somebody comes or goes."""


class Evening(SessionRoute, at="/evening/{session}", room=Room.EVENING, page=True):
    """The evening that a session is in, and who pays whom."""


@dataclass(frozen=True)
class Person(SessionRoute, at="/evening/{session}/player/{player}", room=Room.EVENING):
    """One person's evening so far, with the table at which they last sat."""

    player: str


class Share(SessionRoute, at="/table/{session}/share", room=Room.EVENING):
    """Every way of giving a game or an evening to somebody else."""


class AddResult(Route, at="/results/new", room=Room.HISTORY, page=True, form=True):
    """A game that was played without Chalk."""


class ConfirmUndo(SessionRoute, at="/table/{session}/undo", room=Room.HISTORY):
    """What an undo would do to money that has been paid."""


class History(Route, at="/history", room=Room.HISTORY, page=True):
    """Past sessions."""


class Review(SessionRoute, at="/history/{session}", room=Room.HISTORY, page=True):
    """Each game of a session, as a story and a grid."""


class Details(SessionRoute, at="/history/{session}/details", room=Room.HISTORY):
    """What can be changed about a session, or about its whole evening."""


class EditDeal(DealRoute, at="/history/{session}/edit/{first}", room=Room.HISTORY):
    """An earlier deal's entries."""


class EditKeys(DealRoute, at="/history/{session}/edit/{first}/keys", room=Room.HISTORY, page=True):
    """The table's keys, at a place in an earlier deal."""


class EditPreview(DealRoute, at="/history/{session}/edit/{first}/preview", room=Room.HISTORY):
    """What a correction would change."""


class EditResult(DealRoute, at="/history/{session}/edit/{first}/result", room=Room.HISTORY):
    """The slate of a result that was given with no deals."""


class Players(Route, at="/players", room=Room.PLAYERS, page=True):
    """The leaderboards."""


class ShareLeaderboard(Route, at="/players/share", room=Room.PLAYERS):
    """The leaderboard, as a picture."""


class Seasons(Route, at="/players/seasons", room=Room.PLAYERS):
    """Naming a season, and closing it."""


class Player(PlayerRoute, at="/players/{player}", room=Room.PLAYERS, page=True):
    """One player's record."""


class EditPlayer(PlayerRoute, at="/players/{player}/edit", room=Room.PLAYERS):
    """Renaming, merging and retiring."""


class PayAfter(SessionRoute, at="/evening/{session}/pay", room=Room.TAB):
    """Any payment, made for this session."""


class Tab(Route, at="/tab", room=Room.TAB, page=True):
    """What is owed across evenings."""


class PayOnTab(Route, at="/tab/pay", room=Room.TAB):
    """Any payment between any two."""


@dataclass(frozen=True)
class Match(CompetitionRoute, at="/league/{competition}/match/{match}", room=Room.LEAGUE):
    """One match of a competition."""

    match: int


@dataclass(frozen=True)
class Team(CompetitionRoute, at="/league/{competition}/team/{team}", room=Room.LEAGUE):
    """One team of a competition, by its seed."""

    team: int


@dataclass(frozen=True)
class Paper(
    CompetitionRoute, at="/league/{competition}/match/{match}/paper/{table}", room=Room.LEAGUE
):
    """Typing in a table's result, or with table 0 the whole match's."""

    match: int
    table: int


class MatchOfTable(SessionRoute, at="/table/{session}/match", room=Room.LEAGUE):
    """The league match that a session is a table of."""


class LiveLink(SessionRoute, at="/table/{session}/share/link", room=Room.LEAGUE):
    """Links to watch or score a session."""


class Competitions(Route, at="/league", room=Room.LEAGUE, page=True):
    """Every competition."""


class NewCup(Route, at="/league/new", room=Room.LEAGUE, page=True, form=True):
    """Drawn pairs of the people who are here."""


class NewCompetition(Route, at="/league/new/teams", room=Room.LEAGUE, form=True):
    """Teams and format."""


class Competition(CompetitionRoute, at="/league/{competition}", room=Room.LEAGUE, page=True):
    """A round's matches, and the standings."""


@dataclass(frozen=True)
class OpenedLink(Route, at="/receive/{code}", room=Room.EXCHANGE, form=True):
    """A code that came in a link. After the `#`, it never reaches the site's host."""

    code: str


class SendEvening(SessionRoute, at="/table/{session}/send", room=Room.EXCHANGE):
    """A session as a link for another phone."""


class SendNews(Route, at="/send", room=Room.EXCHANGE):
    """What is new in a group, or an invitation to it."""


class Receive(Route, at="/receive", room=Room.EXCHANGE, form=True):
    """Scanning, pasting or picking a code, and taking one back."""


class OnAPhone(Route, at="/phone", room=Room.EXCHANGE):
    """The address at which phones get Chalk."""


class Files(Route, at="/files", room=Room.SETTINGS):
    """Import, export and backups."""


class More(Route, at="/more", room=Room.SETTINGS, page=True):
    """What is seldom needed, with the language and the look."""


class Groups(Route, at="/groups", room=Room.SETTINGS):
    """Whose book is open."""


MAIN = Home(), History(), Players(), Tab(), Competitions(), More()  # one tap apart


def parse(path: str) -> Route:
    return next(filter(None, (route.at(path) for route in ROUTES)), Unknown(path))


def parent(route: Route) -> Route:
    """The nearest screen whose address this one's starts with."""
    path = route.path
    while path := path.rpartition("/")[0]:
        if not isinstance(found := parse(path), Unknown):
            return found
    return Home()
