"""The forms of line that both games use, and the entries that both have."""

import re
from collections.abc import Callable, Sequence

from companion.notation import values
from companion.notation.roster import Roster
from companion.notation.text import excerpt, quoted, unquoted
from companion.problem import Problem
from companion.rules.cards import Card
from companion.rules.events import End, Event, NewDeal, Unreadable, Waive
from companion.words.language import _

Reader = Callable[[str, Roster], Event]  # from what follows the keyword


def bare(keyword: str, event: Event) -> Reader:
    """For a keyword that stands alone."""

    def read(rest: str, roster: Roster) -> Event:
        if rest:
            words = _("Nothing goes after '{keyword}'. Remove '{text}' or put # before it.")
            raise Problem(words.format(keyword=keyword, text=excerpt(rest)))
        return event

    return read


def named(make: Callable[[int], Event]) -> Reader:
    """For a keyword and a name."""
    return lambda rest, roster: make(roster.seat(unquoted(rest)))


def with_cards(make: Callable[[int, tuple[Card, ...]], Event]) -> Reader:
    """For a keyword, a name and at least one card."""

    def read(rest: str, roster: Roster) -> Event:
        seat, cards = roster.split(rest)
        return make(seat, values.read_some_cards(cards))

    return read


def read_deal(rest: str, roster: Roster) -> Event:
    """A deal's number is only for whoever typed it."""
    if rest and not roster.has(rest):
        rest = re.sub(r"^[0-9]+(?:$|[:,]? (?:[-–] )?|:$)", "", rest)
    return NewDeal(roster.seat(unquoted(rest)) if rest else None)


def write_named(keyword: str, name: str, cards: Sequence[Card] | None = None) -> str:
    """A keyword and a name, and after a colon any cards."""
    line = f"{keyword} {quoted(name)}"
    return line if cards is None else f"{line}: {values.write_cards(cards)}".rstrip()


def write_session_entry(event: Event, names: Sequence[str]) -> str:
    match event:
        case NewDeal(dealer):
            return "deal" if dealer is None else write_named("deal", names[dealer])
        case Waive(seat):
            return write_named("waive", names[seat])
        case End():
            return "end"
        case Unreadable(line):
            return line
    raise TypeError(f"{event} has no line in this game")
