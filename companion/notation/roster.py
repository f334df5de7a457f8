"""Turns the names in a file into seat numbers."""

from collections.abc import Iterable

from companion.notation.text import excerpt, folded, read_name, split_field
from companion.problem import Problem
from companion.words.language import _

MAX_PEOPLE = 100


class Roster:
    """A session's names by seat, found however they are typed."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names: list[str] = []
        self._seats: dict[str, int] = {}
        for name in names:
            if folded(name) in self._seats:
                words = _("Two players are called {name}. Give each a name of their own.")
                raise Problem(words.format(name=excerpt(name)))
            self.add(name)

    def add(self, text: str) -> int:
        """The seat of this name, which is a new one if the name is."""
        name = read_name(text)
        if folded(name) not in self._seats:
            if len(self.names) == MAX_PEOPLE:
                raise Problem(_("A session is over the limit of 100 people. Start a new one."))
            self._seats[folded(name)] = len(self.names)
            self.names.append(name)
        return self._seats[folded(name)]

    def seat(self, name: str) -> int:
        seat = self._seats.get(name.casefold())  # quick, and nearly always enough
        if seat is None and (seat := self._seats.get(folded(read_name(name)))) is None:
            words = _("'{name}' is not a player. The players are {players}.")
            raise Problem(words.format(name=excerpt(name), players=", ".join(self.names)))
        return seat

    def split(self, text: str) -> tuple[int, str]:
        """A name and what follows it. The colon between them may be left out."""
        name, was_quoted, rest = split_field(text, ":")
        if rest is None and not was_quoted and name.casefold() not in self._seats:
            words = name.split(" ", 30)
            for cut in range(len(words) - 1, 0, -1):
                if (seat := self._seats.get(" ".join(words[:cut]).casefold())) is not None:
                    return seat, " ".join(words[cut:])
        return self.seat(name), rest or ""
