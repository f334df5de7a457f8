"""The house rules of All Fours. The defaults are the preset `pub`; the others are in `seeds/`."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Final, Literal

from companion.marking import N_
from companion.rules.cards import ACE, JACK
from companion.rules.options import Choice, Number, PointsByRank, Topic, YesNo
from companion.rules.table import Game

FORFEIT: Final = "game"
Penalty = int | Literal["game"]
PLAYERS = range(2, 5)
TARGET_FOR_TWO = 9  # where trumps are pitched
PEEKING = 4  # points for the opponents, if the pitcher's partner looks before the pitch
_TURN_UP = "trumps", "turn-up"


@dataclass(frozen=True, slots=True)
class Rules:
    """Each option with its type, its spelling, its words and its default."""

    game: ClassVar[Game] = Game.ALL_FOURS

    target: Annotated[
        int, Number("target", N_("Points to win a game"), least=1, topic=Topic.COMMON)
    ] = 14
    kicks: Annotated[
        tuple[tuple[int, int], ...],
        PointsByRank(
            "kicks", N_("Points for a turned-up card"), topic=Topic.COMMON, needs=_TURN_UP
        ),
    ] = ((ACE, 1), (6, 2), (JACK, 3))
    kick_same_suit: Annotated[
        bool,
        YesNo(
            "kick-same-suit",
            N_("A later card of the refused suit also kicks"),
            topic=Topic.COUNT,
            needs=_TURN_UP,
        ),
    ] = True
    low: Annotated[
        Literal["holder", "captor"],
        Choice(
            "low",
            N_("Low goes to"),
            {"holder": N_("Who held it"), "captor": N_("Who captured it")},
            topic=Topic.COMMON,
        ),
    ] = "captor"
    hang_jack: Annotated[
        int, Number("hang-jack", N_("Points for a hung jack"), topic=Topic.COMMON)
    ] = 1
    game_point: Annotated[int, Number("game-point", N_("Points for Game"), topic=Topic.COUNT)] = 1
    game_tie: Annotated[
        Literal["nobody", "non-dealer"],
        Choice(
            "game-tie",
            N_("A tied Game goes to"),
            {"nobody": N_("Nobody"), "non-dealer": N_("The non-dealer")},
            topic=Topic.COUNT,
        ),
    ] = "nobody"
    all_four: Annotated[
        int, Number("all-four", N_("Bonus for all four points"), topic=Topic.COMMON)
    ] = 1
    gift_can_win: Annotated[
        bool,
        YesNo("gift-can-win", N_("A gift may win the game"), topic=Topic.COUNT, needs=_TURN_UP),
    ] = True
    undertrump: Annotated[bool, YesNo("undertrump", N_("Undertrumping is allowed"))] = True
    discard: Annotated[bool, YesNo("discard", N_("Discard to six after a run"), needs=_TURN_UP)] = (
        False
    )
    renege: Annotated[
        Penalty,
        Number(
            "renege",
            N_("Penalty for a renege"),
            instead=(FORFEIT, N_("The game")),
            topic=Topic.PENALTIES,
        ),
    ] = 1
    trump_renege: Annotated[
        Literal["same", "game"],
        Choice(
            "trump-renege",
            N_("Penalty for withholding a trump of ten or higher"),
            {"same": N_("The same"), FORFEIT: N_("The game")},
            topic=Topic.PENALTIES,
        ),
    ] = "same"
    misdeal: Annotated[
        int, Number("misdeal", N_("Penalty for a misdeal"), topic=Topic.PENALTIES)
    ] = 0
    match: Annotated[
        int, Number("match", N_("Games to win the match (0 plays on)"), topic=Topic.COUNT)
    ] = 0
    wager: Annotated[
        int, Number("wager", N_("Chips on each game"), topic=Topic.STAKES, own=True)
    ] = 0
    direction: Annotated[
        Literal["clockwise", "anticlockwise"],
        Choice(
            "direction",
            N_("Play runs"),
            {"clockwise": N_("Clockwise"), "anticlockwise": N_("Anticlockwise")},
            own=True,
        ),
    ] = "clockwise"
    trumps: Annotated[
        Literal["turn-up", "first-lead"],
        Choice(
            "trumps",
            N_("Trumps are made by"),
            {"turn-up": N_("The turn-up"), "first-lead": N_("The first lead")},
            later=True,
        ),
    ] = "turn-up"
    trump_in: Annotated[
        bool, YesNo("trump-in", N_("A player who can follow suit may trump"), later=True)
    ] = True
    all_four_wager: Annotated[
        int,
        Number(
            "all-four-wager",
            N_("Chips on taking all four"),
            later=True,
            topic=Topic.STAKES,
            own=True,
        ),
    ] = 0
    strict_renege: Annotated[
        bool,
        YesNo(
            "strict-renege",
            N_("Whoever reneges cannot win in that deal"),
            later=True,
            topic=Topic.PENALTIES,
        ),
    ] = False
    misdeal_passes: Annotated[
        bool,
        YesNo(
            "misdeal-passes",
            N_("A misdeal that costs points also passes the deal"),
            later=True,
            topic=Topic.PENALTIES,
        ),
    ] = True

    @property
    def pitched(self) -> bool:
        """Nothing is turned up, and eldest's first lead makes trumps."""
        return self.trumps == "first-lead"

    @property
    def clockwise(self) -> bool:
        return self.direction == "clockwise"

    @property
    def misdeal_loses_the_deal(self) -> bool:
        return self.misdeal > 0 and self.misdeal_passes

    def kick(self, rank: int | None) -> int:
        """The points for turning up a card of this rank."""
        return next((points for kicker, points in self.kicks if kicker == rank), 0)


def sides_for(players: int) -> int:
    """Four play as two pairs, so a seat's side is always `seat % sides`."""
    return 2 if players == 4 else players
