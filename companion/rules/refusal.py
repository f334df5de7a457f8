"""Why the rules turn an entry down: a code and its facts, put into words elsewhere."""

from enum import Enum, auto


class RefusalCode(Enum):
    # Both games
    NO_DEAL = auto()
    SESSION_OVER = auto()
    DEAL_OVER = auto()
    CARD_TWICE = auto()
    NO_RULING = auto()
    NOT_SEATED = auto()
    BETWEEN_DEALS = auto()
    OTHER_GAME = auto()
    # All Fours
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
    # Newmarket
    NOT_A_BOODLE = auto()
    BOODLE_TWICE = auto()
    BEFORE_PLAY = auto()
    NO_DEAD_HAND = auto()
    DEAD_HAND_TAKEN = auto()
    PAYS_SELF = auto()
    NO_CHIPS = auto()
    NOBODY_OUT = auto()
    ALREADY_OUT = auto()
    LEFT_MISSING = auto()
    LEFT_TWICE = auto()
    LEFT_RANGE = auto()
    RESULT_BEGUN = auto()
    NO_RUN = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()


class Refusal(Exception):
    """Facts are named for their kind: `seat`, `side`, `card`, `point` or `number`."""

    def __init__(self, code: RefusalCode, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
