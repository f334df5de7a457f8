"""Turns the names in a file into seat numbers."""

from collections.abc import Iterable

from companion.notation.name_lists import WrittenName
from companion.notation.text import excerpt, folded, read_name, split_field
from companion.problem import Problem
from companion.words.language import _

MAX_PEOPLE = 100


class Roster:
    """A session's names by seat, found however they are typed."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names: list[str] = []
        self._seats: dict[str, int] = {}
        self._unquoted_words: set[str] = set()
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

    def note_unquoted(self, listed: Iterable[WrittenName]) -> None:
        """Whoever wrote a name such as Kitty without quotes may do so again."""
        self._unquoted_words |= {folded(person.name) for person in listed if not person.in_quotes}

    def is_word(self, text: str, word: str) -> bool:
        """The text is this word of the notation, and cannot be a player."""
        if text.lower() == word and word in self._unquoted_words:
            words = _(
                "'{name}' could be the player or the word '{word}'. Put the player's name in "
                "quotes wherever it stands."
            )
            raise Problem(words.format(name=text, word=word))
        return text.lower() == word

    def has(self, name: str) -> bool:
        return _quickly_folded(name) in self._seats

    def seat(self, name: str) -> int:
        seat = self._seats.get(_quickly_folded(name))
        if seat is None and (seat := self._seat_of_untidy(name)) is None:
            words = _("'{name}' is not a player. The players are {players}.")
            raise Problem(words.format(name=excerpt(name), players=", ".join(self.names)))
        return seat

    def split(self, text: str) -> tuple[int, str]:
        """A name and what follows it. The colon between them may be left out."""
        name, was_quoted, rest = split_field(text, ":")
        if rest is None and not was_quoted and not self.has(name):
            words = name.split(" ", 30)
            for cut in range(len(words) - 1, 0, -1):
                if self.has(start := " ".join(words[:cut])):
                    return self.seat(start), " ".join(words[cut:])
        return self.seat(name), rest or ""

    def _seat_of_untidy(self, name: str) -> int | None:
        key = folded(read_name(name))
        return self._seats.get(key, self._seats.get(f"{key}."))


def _quickly_folded(name: str) -> str:
    """Nearly always the same as `folded`."""
    return name.casefold().replace("’", "'")
