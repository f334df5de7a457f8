"""What players, cards and points are called."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.marking import N_
from companion.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.table import Game
from companion.words.language import _, ngettext, pgettext

SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦"}
_SUITS = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.CLUBS: N_("clubs"),
    Suit.DIAMONDS: N_("diamonds"),
}
_FACES = {ACE: N_("ace"), KING: N_("king"), QUEEN: N_("queen"), JACK: N_("jack")}


@dataclass(frozen=True, slots=True)
class Names:
    """The names behind a session's seat numbers."""

    game: Game
    seats: Sequence[str]
    chip: Money | None = None  # so that a table which plays for money hears of money
    everybody: Sequence[str] = ()  # who has sat down, where `seats` are only those in the chairs

    def at(self, sitting: Sequence[int]) -> "Names":
        """Returns the names for a table's entries, given who is in its chairs."""
        everybody = self.everybody or self.seats
        if len(sitting) in (0, len(everybody)):
            return self
        return Names(self.game, [everybody[player] for player in sitting], self.chip, everybody)

    def player(self, number: int) -> str:
        """Returns the name of one who has sat down, wherever they are now."""
        return (self.everybody or self.seats)[number]

    def __getitem__(self, seat: int) -> str:
        return self.seats[seat]

    @property
    def sides(self) -> list[str]:
        return list(_sides(self.game, tuple(self.seats)))

    def side(self, seat: int) -> str:
        """The name of the side that this seat plays for."""
        sides = self.sides
        return sides[seat % len(sides)]


@lru_cache(maxsize=64)
def _sides(game: Game, seats: tuple[str, ...]) -> tuple[str, ...]:
    count = rules_for(game).sides_for(len(seats))
    partners = [seats[side::count] for side in range(count)]
    teams = [team_of(pair) for pair in partners]
    if len(set(teams)) < count:
        teams = [""] * count
    return tuple(team or " & ".join(pair) for team, pair in zip(teams, partners, strict=True))


def team_of(partners: Sequence[str]) -> str:
    """A league team whose players are only numbered, as Kites 1 and Kites 2, goes by its name."""
    stem, _space, number = partners[0].rpartition(" ")
    is_numbered = number.isascii() and number.isdigit() and len(number) < 3
    return stem if is_numbered and list(partners[1:]) == [f"{stem} {int(number) + 1}"] else ""


def rank_letter(rank: int) -> str:
    if rank not in _FACES:
        return str(rank)
    faces = {
        ACE: pgettext("rank", "A"),
        KING: pgettext("rank", "K"),
        QUEEN: pgettext("rank", "Q"),
        JACK: pgettext("rank", "J"),
    }
    return faces[rank]


def rank_name(rank: int) -> str:
    return _(_FACES[rank]) if rank in _FACES else str(rank)


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def card_face(card: Card) -> str:
    return rank_letter(card.rank) + SYMBOLS[card.suit]


def card_faces(cards: Iterable[Card]) -> str:
    return " ".join(map(card_face, cards))


def card_name(card: Card) -> str:
    """For screen readers, which make little of suit symbols."""
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def score_line(score: Iterable[int]) -> str:
    return "–".join(map(str, score))


def signed(number: int) -> str:
    """With its plus or minus, unless it is nothing."""
    return f"{number:+}".replace("-", "−") if number else "0"


def chips(number: int) -> str:
    return ngettext("{n} chip", "{n} chips", number)


def listed(items: Sequence[str]) -> str:
    """Such as "Anna, Bo and Cia"."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
