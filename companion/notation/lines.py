"""One event from one line, and one line from one event."""

import re
from functools import lru_cache

from companion.notation.games import notation_for
from companion.notation.roster import MAX_PEOPLE, Roster
from companion.notation.text import excerpt
from companion.problem import Problem
from companion.rules.events import Event, Events, Unreadable
from companion.rules.table import Game
from companion.words.language import _

_KEYWORD = re.compile(r"([^\s:]*) ?:? ?(.*)")
# The database names players by seat, so that renaming one rewrites nothing.
SEAT_NUMBERS = tuple(map(str, range(MAX_PEOPLE)))
_BY_NUMBER = Roster(SEAT_NUMBERS)


def split_keyword(line: str) -> tuple[str, str]:
    found = _KEYWORD.match(line)
    return (found[1].lower(), found[2]) if found else ("", "")


def read_event(game: Game, line: str, roster: Roster) -> Event:
    keyword, rest = split_keyword(line)
    readers = notation_for(game).READERS
    if keyword not in readers:
        words = _("'{text}' is not an entry of {game}. The entries are: {keywords}.")
        known = ", ".join(readers)
        raise Problem(words.format(text=excerpt(keyword or line), game=game, keywords=known))
    return readers[keyword](rest, roster)


@lru_cache(maxsize=4096)
def read_stored(game: Game, line: str) -> Event:
    try:
        return read_event(game, line, _BY_NUMBER)
    except Problem:
        return Unreadable(line)


def write_stored(game: Game, event: Event) -> str:
    return notation_for(game).write_event(event, SEAT_NUMBERS)


def card_by_card(game: Game, events: Events) -> Events:
    """With an event for each card that was played or captured."""
    return tuple(card for event in events for card in notation_for(game).card_by_card(event))


def keywords() -> set[str]:
    """Of any game, since the header may not have named one yet."""
    return {keyword for game in Game for keyword in notation_for(game).READERS}


def is_event(line: str) -> bool:
    return split_keyword(line)[0].rstrip(".") in keywords()
