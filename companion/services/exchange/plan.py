"""A plan is data: what receiving would add or change, and the questions that it raises."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from companion.marking import N_
from companion.services.evenings.recap import Recap
from companion.services.money.changes import Balances, tab_changes
from companion.services.people.history import Listed
from companion.services.store.groups import FIRST
from companion.words.comparing import Scoreline
from models.sessions import GameSession


class Outcome(Enum):
    """What a file does."""

    ADDED = N_("added")
    ADDED_DELETED = N_("added among the deleted sessions")
    KNOWN = N_("already here")
    OLDER = N_("already here, and further on")
    DELETED = N_("already here, among the deleted sessions")
    CARRIED_ON = N_("carried on")
    CORRECTED = N_("corrected, as on the other device")
    COMBINED = N_("combined with what was entered here")
    UPDATED = N_("names or details brought up to date")
    PAYMENTS = N_("payments brought up to date")
    NOW_DELETED = N_("deleted, as on the other device")
    BROUGHT_BACK = N_("brought back from the deleted sessions")
    REPLACED = N_("replaced; the earlier copy is among the deleted sessions")
    KEPT_BOTH = N_("added as a second copy, which does not count")
    COUNTED_ONCE = N_("the same game as one that is here, so it counts once")
    KEPT_MINE = N_("kept as it is here")

    @property
    def is_news(self) -> bool:
        return self not in (Outcome.KNOWN, Outcome.OLDER, Outcome.DELETED)


class Reply(StrEnum):
    """The answers that are not the identity of a player or a group."""

    NEW = "new"
    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"
    SAME = "same"
    APART = "apart"
    LATER = "later"  # nothing is decided, and it is asked again the next time


class Subject(Enum):
    """What a question is about."""

    DELETION = auto()
    GROUP = auto()
    GROUP_NAME = auto()
    WHO = auto()
    MERGE = auto()
    PARTING = auto()
    NAME = auto()
    SEASON = auto()
    COPY = auto()
    LOOKALIKE = auto()


class Candidate(NamedTuple):
    """What one copy of a session would be, if it were chosen."""

    result: Scoreline
    lines: list[str]  # where it differs from the other


class Question(NamedTuple):
    """With the answer that the plan was made on."""

    topic: Subject
    key: str
    subject: str  # a name, or a session's title
    words: str  # one plain line
    replies: dict[str, str]
    answer: str
    assumption: str = ""  # what the command says of an answer that nobody gave
    options: tuple[Candidate, ...] = ()  # of a copy: ours and theirs
    is_assumed: bool = True
    source: str = ""  # the file that raised it
    caution: str = ""  # why a guess at who somebody is will not do

    @property
    def waits(self) -> bool:
        """The app asks it before anything else. The others it only shows."""
        is_a_fair_guess = self.topic in (Subject.GROUP, Subject.WHO) and not self.caution
        return self.is_assumed and not is_a_fair_guess


@dataclass(frozen=True)
class Answers:
    """What has been said so far."""

    group: str = FIRST  # for a file that names none, and whose players are new
    group_is_chosen: bool = False  # or else it only happens to be open
    given: dict[str, str] = field(default_factory=dict)  # by the question's key
    copies: Reply | None = None  # for every session that clashes, taken whole
    merges: bool = False  # every merge that arrives is accepted
    adds: bool = False  # a session that is like one here is another game
    brought: frozenset[str] = frozenset()  # the sessions that came in earlier batches


class ImportPlan(NamedTuple):
    """Once applied, it says what was done."""

    outcomes: list[Outcome]  # of each file that is taken
    sessions: list[tuple[Listed, Outcome]]
    payments: list[str]
    ticked_twice: list[str]  # of payments that count twice until the tab's question is answered
    typed_in: list[str]  # new players who have only a name
    notes: list[str]  # about players and house rules
    questions: list[Question]
    left_out: list[str]
    group: str
    before: Balances
    after: Balances
    brought: frozenset[str]  # its sessions, and those of earlier batches
    evening: Recap | None = None  # as it would be here, where a code holds just one

    @property
    def has_news(self) -> bool:
        return any(outcome.is_news for outcome in self.outcomes)

    @property
    def news(self) -> list[tuple[Listed, Outcome]]:
        """Returns the sessions to show, with those that are to be deleted first."""
        shown = (
            one for one in self.sessions if one[1].is_news and one[1] is not Outcome.ADDED_DELETED
        )
        return sorted(shown, key=lambda one: one[1] is not Outcome.NOW_DELETED)

    @property
    def waiting(self) -> Sequence[Question]:
        waiting = (question for question in self.questions if question.waits)
        return sorted(waiting, key=lambda question: question.topic is not Subject.DELETION)

    def confirmed(self, question: Question) -> "ImportPlan":
        """Returns the same plan, once the answer that it was made on has been given."""
        given = question._replace(is_assumed=False)
        return self._replace(
            questions=[given if one == question else one for one in self.questions]
        )

    @property
    def has_doubts(self) -> bool:
        guessed = (question.is_assumed and question.assumption for question in self.questions)
        return bool(self.left_out or self.waiting or any(guessed))

    @property
    def tab(self) -> list[str]:
        return tab_changes(self.before, self.after)

    @property
    def in_play(self) -> GameSession | None:
        """The latest game that is not over, which may be carried on here."""
        rows = (listed.row for listed, _outcome in reversed(self.sessions))
        counting = (row for row in rows if not (row.deleted or row.spare or row.unsound))
        return next((row for row in counting if not row.ended), None)
