"""A step is data: a question, and the answers that the rules allow. Nothing here draws."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import Generic, NamedTuple

from companion.rules.cards import RANKS, Card, Suit
from companion.rules.position import Edit, Position
from companion.rules.refusal import Refusal
from companion.rules.rulings import Ruling
from companion.rules.table import T
from companion.services.play.habits import Habits
from companion.ui.shell.route import Route
from companion.words.language import _, language
from companion.words.names import Names, card_face, card_name
from companion.words.refusals import refusal_words
from companion.words.short_names import MIDDLING, NARROW, ROOMY, shortened


class Selection(NamedTuple):
    """What has been chosen on screen without being entered. An entry clears it."""

    asking: Enum | None = None  # one of the game's side questions
    seat: int | None = None
    card: Card | None = None
    chips: int = 1


class Enter(NamedTuple):
    """Stores a tap, and goes on with this selection."""

    edit: Edit
    then: Selection = Selection()


class Select(NamedTuple):
    """Changes what is asked, and perhaps how the table likes to be asked."""

    selection: Selection = Selection()
    habits: Habits | None = None


class Open(NamedTuple):
    """Opens one of the session's screens."""

    route: Callable[[int], Route]


class Explain(NamedTuple):
    """For a key that must stay and cannot be used: says why, and the way out."""

    reason: str


class Objection(NamedTuple):
    """Why the rules doubt that a card in a photo is in the pile."""

    reason: str
    can_be_overruled: bool = False


class Photograph(NamedTuple):
    """Opens the camera for a pile. `confirming` gives the tap that enters the cards."""

    title: str
    offered: Sequence[Card]  # those that matter, to add by hand
    entered: Sequence[Card]  # in the pile already
    confirming: Callable[[Sequence[Card]], "Effect"]
    objections: Mapping[Card, Objection] = {}
    trick: int = 1  # cards


class Command(Enum):
    """What a key can do that is none of the above."""

    BACK = auto()
    UNDO = auto()
    REDO = auto()
    END = auto()
    NEXT_TABLE = auto()
    NEXT_MATCH = auto()
    PUT_OFF_RULING = auto()
    TAKE_UP_RULING = auto()
    EDIT_LATEST_DEAL = auto()


Effect = Enter | Select | Open | Explain | Photograph | Command


class Tone(Enum):
    """How an answer looks."""

    PLAIN = auto()
    MAIN = auto()  # at most one on a screen
    QUIET = auto()
    CARD = auto()
    SIDE = auto()


class Answer(NamedTuple):
    """A key. With no effect it is a caption among the keys, and with no label a gap."""

    label: str = ""
    effect: Effect | None = None
    detail: str = ""
    spoken: str = ""
    tone: Tone = Tone.PLAIN
    side: int | None = None
    suit: Suit | None = None
    chosen: bool = False
    hotkey: str = ""
    share: int = 1  # of its row's width
    large: bool = False  # its label is a symbol or a figure
    spent: bool = False  # a card that is gone. The rules are asked why only if it is tapped

    @property
    def name(self) -> str:
        """What a screen reader says, and so what tests tap."""
        return self.spoken or ". ".join(filter(None, [self.label, self.detail]))

    @property
    def refused(self) -> bool:
        return self.spent or isinstance(self.effect, Explain)


Rows = Sequence[Sequence[Answer]]


class Shape(Enum):
    """How a step wants the screen shared out."""

    ROOMY = auto()  # a few answers under the table
    PICKER = auto()  # many cards, under a low slate and table
    BOARD = auto()  # the score fills the screen, over a question that can wait
    PAD = auto()  # keys in place of the table
    COUNT = auto()  # a deal's points in place of the table, over one row of keys
    CELEBRATION = auto()  # the picture says it all


class Step(NamedTuple):
    """What the table is asked now. `on_table` has the answers that are seats, cards or piles."""

    question: str
    hint: str = ""
    rows: Rows = ()
    stage: int | None = None  # of the deal
    shape: Shape = Shape.ROOMY
    on_table: Mapping[Hashable, Answer] = {}
    heights: Sequence[float] = ()  # of the rows, as shares. With none, their answers decide
    beats: int = 0  # how many things in its picture arrive one after another

    @property
    def answers(self) -> Iterator[Answer]:
        yield from (answer for row in self.rows for answer in row if answer.effect)
        yield from self.on_table.values()


@dataclass(frozen=True)
class Situation(Generic[T]):
    """All that a step is a function of."""

    position: Position[T]
    names: Names
    habits: Habits
    selection: Selection
    put_off: tuple[Ruling, ...] = ()  # the deal's rulings when the table said "Later"
    owner: bool = True  # and so may open the history and settle up
    in_a_match: bool = False  # of a league, whose players are fixed
    match_total: str = ""
    next_match: tuple[str, str] | None = None  # the words of the key, once this match is over
    games_before: int = 0  # in the evening
    for_fun: bool = False
    next_table: str | None = None  # after a win, in words, unless the same people play on
    wide: bool = False  # a whole suit fits on one row
    camera: bool = False  # a photo can be read here
    beat: int | None = None  # how many of the step's have arrived. None for a picture at rest

    @cached_property
    def short(self) -> Names:
        """The names as they are shown on keys and seats. They are spoken in full."""
        return shortened(self.names, ROOMY if self.wide else NARROW)

    @cached_property
    def roomy(self) -> Names:
        """The names in a question, which has a whole row."""
        return shortened(self.names, ROOMY if self.wide else MIDDLING)

    def entering(self, edit: Edit, then: Selection | None = None) -> Effect:
        """The tap if the rules accept it, or else their reason."""
        return self.unless(self.position.refusal(edit), Enter(edit, then or Selection()))

    def unless(self, refused: Refusal | None, effect: Effect) -> Effect:
        return self.explaining(refused) if refused else effect

    def explaining(self, refused: Refusal) -> Explain:
        return Explain(refusal_words(refused, self.short))


def going_back(label: str = "", to: Selection | None = None) -> Answer:
    """Leaves a side question."""
    return Answer(label or _("Cancel"), Select(to or Selection()), tone=Tone.QUIET)


def card_answer(card: Card, effect: Effect, *, spent: bool = False) -> Answer:
    face, name = _card_words(card, language())
    return Answer(face, effect, spoken=name, tone=Tone.CARD, suit=card.suit, spent=spent)


@cache
def _card_words(card: Card, _language: str) -> tuple[str, str]:
    return card_face(card), card_name(card)


def in_rows(answers: Sequence[Answer], across: int) -> list[list[Answer]]:
    """The last row is filled up with gaps."""
    rows = [list(answers[start : start + across]) for start in range(0, len(answers), across)]
    return [row + [Answer()] * (across - len(row)) for row in rows]


def suit_rows(
    suits: Sequence[Suit], answer: Callable[[Card], Answer], spare: Sequence[Answer], *, wide: bool
) -> list[list[Answer]]:
    """Each suit from the ace down. The fourteenth place of each takes one of the `spare` keys."""
    extras = [*[Answer()] * len(suits), *spare][-len(suits) :]
    answers = []
    for suit, extra in zip(suits, extras, strict=True):
        answers += [*(answer(Card(rank, suit)) for rank in reversed(RANKS)), extra]
    return in_rows(answers, 14 if wide else 7)
