"""What each step of receiving is given, and the part of the plan that it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from sqlmodel import Session

from companion.services.exchange.plan import Answers, Outcome, Question, Reply
from companion.services.exchange.reading import Delivery
from companion.services.exchange.versioned import Versioned
from companion.services.store.unsent import Held
from models.sessions import GameSession

T = TypeVar("T")


@dataclass(frozen=True)
class Part:
    """What one step adds to the plan. Parts are added up in the order of their steps."""

    questions: tuple[Question, ...] = ()
    payments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()  # the players who came with only a name, by identity
    new_groups: tuple[tuple[str, str], ...] = ()  # each with its question's key first
    alike: tuple[Held, ...] = ()  # what is now just as the file has it
    changes: int = 0  # to what belongs to no session, such as players and seasons
    refusals: int = 0  # answers by which nothing of the file is to be stored

    def __add__(self, other: "Part") -> "Part":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Part(*(mine + its for mine, its in pairs))


class Taken(NamedTuple):
    """What became of one file. It has no outcome while it waits for an answer."""

    outcome: Outcome | None
    group: str
    row: GameSession | None = None


class Arrival(NamedTuple):
    """One file of a delivery, inside a transaction."""

    db: Session
    delivery: Delivery
    source: str
    answers: Answers
    known: frozenset[str]  # the players who were here before anything arrived
    group: str  # the real one that the delivery's earlier files went to
    new_groups: Mapping[str, str]  # that earlier files have added, by their question's key

    def ask(self, question: Question) -> tuple[str, Part]:
        """Returns the answer that has been given, or else the one that the question assumes."""
        question = question._replace(source=self.source)
        given = self.answers.given.get(question.key)
        if given is not None and (given in question.replies or given == Reply.LATER):
            question = question._replace(answer=given, is_assumed=False)
        return question.answer, Part(questions=(question,))

    def settle(
        self, ours: Versioned[T], theirs: Versioned[T], question: Question
    ) -> tuple[Versioned[T], Part]:
        """Returns the later value, and asks where neither is. Ours stays until it is answered."""
        if combined := ours.combined(theirs):
            return combined, Part()
        reply, asked = self.ask(question)
        if reply == Reply.LATER:
            return ours, asked
        return ours.over(theirs) if reply == Reply.MINE else theirs.over(ours), asked
