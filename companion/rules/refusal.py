"""Why the rules turn an entry down: a code and its facts, put into words elsewhere."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ParamSpec

P = ParamSpec("P")


class RefusalCode(Enum):
    """The reasons that both games have. Each game's own are in its `refusals`."""

    NO_DEAL = auto()
    SESSION_OVER = auto()
    DEAL_OVER = auto()
    CARD_TWICE = auto()
    NO_RULING = auto()
    NOT_SEATED = auto()
    BETWEEN_DEALS = auto()
    OTHER_GAME = auto()
    RULING_OPEN = auto()
    AFTER_THE_WIN = auto()


class Refusal(Exception):
    """Facts are named for their kind: `seat`, `side`, `card`, `cards`, `point` or `number`."""

    def __init__(self, code: Enum, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts


def refusal_by(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Refusal | None:
    """Asks "may I?" of the same check that "do it" would meet."""
    try:
        check(*args, **kwargs)
    except Refusal as refused:
        return refused
    return None
