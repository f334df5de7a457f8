"""The refusals that only All Fours has."""

from enum import Enum, auto


class AllFoursCode(Enum):
    """The code of a `Refusal`."""

    MATCH_OVER = auto()
    GAME_OVER = auto()
    POINT_MISSING = auto()
    COUNT_MISSING = auto()
    PLAY_UNFINISHED = auto()
    TRUMPS_SETTLED = auto()
    PLAY_BEGUN = auto()
    ALREADY_BEGGED = auto()
    CARDS_WERE_RUN = auto()
    MUST_ANSWER = auto()
    MUST_TURN = auto()
    MUST_RUN_AGAIN = auto()
    PACK_EMPTY = auto()
    GIFT_WOULD_WIN = auto()
    TRUMPS_UNKNOWN = auto()
    CALLED_TWICE = auto()
    JACK_TURNED = auto()
    NO_TRUMP_CLASH = auto()
    TIE_OF_THREE = auto()
    CALL_CONTRADICTS = auto()
    WAYS_MIXED = auto()
    CARD_TURNED = auto()
    TRICK_TOO_BIG = auto()
    TOO_MANY_CARDS = auto()
    NO_TRICK = auto()
    OTHER_CAPTOR = auto()
    OTHER_HOLDER = auto()
    WHO_HELD = auto()
    WHO_TOOK = auto()
    TOO_MANY_PENALTIES = auto()
    BELOW_ZERO = auto()
    NO_TURN_UP = auto()
    PITCH_IS_A_TRUMP = auto()
    PITCH_MAKES_TRUMPS = auto()
    NO_THROWING_IN = auto()
    THROWN_OUT_OF_TURN = auto()
