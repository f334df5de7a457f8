"""All Fours, as `notation.games` asks for it."""

import re
from collections.abc import Sequence
from typing import Any

from companion.notation.all_fours.lines import READERS, card_by_card, merged, write_event
from companion.notation.text import read_number
from companion.problem import Problem
from companion.rules.all_fours.options import Rules, sides_for
from companion.rules.all_fours.story import from_the_cards, games, story_of
from companion.rules.all_fours.table import Table
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Result
from companion.words.all_fours.reasons import award_reason
from companion.words.language import _
from companion.words.names import Names

__all__ = [
    "READERS",
    "card_by_card",
    "history_json",
    "merged",
    "read_score",
    "review_json",
    "score_json",
    "write_event",
]


def read_score(text: str, rules: Rules, players: int) -> tuple[int, ...]:
    """The header's `Score`, by side."""
    parts = re.split("[-–—−]", text, maxsplit=4)
    if len(parts) != sides_for(players):
        raise Problem(_("Give one score for each side, like 13-10."))
    score = tuple(map(read_number, parts))
    if max(score) >= rules.target:
        words = _("A game cannot start from a score of {target} or more, which has won it.")
        raise Problem(words.format(target=rules.target))
    return score if any(score) else ()


def score_json(sheet: Sequence[SheetDeal[Table]], table: Table, names: Names) -> dict[str, Any]:
    awards = [
        {
            "deal": page.table.deal.number,
            "side": award.side,
            "kind": award.kind,
            "points": award.points,
            "reason": award_reason(award, page.table.deal, names.at(page.table.sitting)),
        }
        for page in sheet
        for award in page.table.awards
    ]
    return {"score": table.standing.score, "games_won": table.standing.games_won, "awards": awards}


def review_json(sheet: Sequence[SheetDeal[Table]], table: Table, names: Names) -> dict[str, Any]:
    return {"games": [_review(game, game[-1].table if game else table) for game in games(sheet)]}


def _review(game: Sequence[SheetDeal[Table]], table: Table) -> dict[str, Any]:
    story = story_of(game, table)
    turning = story.turning_page
    return {
        "score": table.standing.score,
        "winner": story.winner,
        "chances": story.chances,
        "turning_point": turning.table.deal.number if turning else None,
        "comeback_from": None if story.comeback is None else story.stands[story.comeback].score,
        "from_the_cards": from_the_cards(game, table),
    }


def history_json(result: Result) -> dict[str, Any]:
    return {"score": result.score, "games_won": result.games_won}
