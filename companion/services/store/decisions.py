"""The rows that trace a league match: what was typed in for it, and what happened to it."""

import json
from enum import StrEnum

from sqlmodel import Session, select

from companion.notation.text import tidy
from companion.rules.league.matches import MatchScore, Two
from companion.services.store.clock import now
from models.leagues import Decision, MatchTable


class Decided(StrEnum):
    """What the organiser did, or what the tables came to. The values are stored."""

    PAPER = "paper"
    WALKOVER = "walkover"
    CLEARED = "cleared"  # back to what the app scored
    REDRAWN = "redrawn"  # nothing before this counts
    SCORED = "scored"  # not typed: the tables made a result final, or changed one that was
    DELETED = "deleted"  # a table's session
    BROUGHT_BACK = "brought_back"


def decision_on(
    fixture_id: int,
    number: int,
    kind: Decided,
    tally: MatchScore,
    reason: str = "",
    points: Two | None = None,
) -> Decision:
    return Decision(
        fixture_id=fixture_id,
        table_number=number,
        kind=kind,
        tally=json.dumps(
            [tally.bullseyes, tally.hang_jacks, tally.winner, tally.finished, *(points or ())]
        ),
        reason=tidy(reason)[:200],
        made=now().isoformat(),
    )


def tally_of(decision: Decision) -> MatchScore:
    (first, second), (hung_first, hung_second), winner, finished, *_points = json.loads(
        decision.tally
    )
    return MatchScore((first, second), (hung_first, hung_second), winner, finished)


def points_of(decision: Decision) -> Two | None:
    """Only a file can have given them."""
    points = json.loads(decision.tally)[4:]
    return (points[0], points[1]) if points else None


def note_deletion(db: Session, session_id: int, *, deleted: bool) -> None:
    """Under the session's match, if it is a table of one."""
    table = db.exec(select(MatchTable).where(MatchTable.session_id == session_id)).first()
    if table:
        kind = Decided.DELETED if deleted else Decided.BROUGHT_BACK
        db.add(decision_on(table.fixture_id, table.number, kind, MatchScore()))
        db.info["reaches a match"] = True


def reaches_a_match(db: Session) -> bool:
    """Returns whether this transaction has deleted a table of a match, or brought one back."""
    return "reaches a match" in db.info
