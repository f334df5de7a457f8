"""An evening in words: who had the best of it, and how its games went."""

from collections.abc import Sequence
from datetime import date

from companion.rules.evening import Night
from companion.words.forms import day
from companion.words.language import _, ngettext
from companion.words.lines import Headline
from companion.words.names import score_line, signed


def evening_name(evening: date) -> str:
    """With the year only if it is not this one."""
    name = day(evening).removesuffix(f" {date.today().year}")
    return name[0].upper() + name[1:]


def honour(people: int) -> str:
    return ngettext("Player of the night", "Players of the night", people)


def night_facts(night: Night) -> list[str]:
    facts = []
    if night.games_won:
        facts.append(ngettext("{n} game won", "{n} games won", night.games_won))
    if night.chips is not None:
        facts.append(_("{chips} at Newmarket").format(chips=signed(night.chips)))
    return facts


def figures_table(people: Sequence[tuple[str, Night, str]]) -> list[list[str]]:
    """Returns a head, and each one's name, games, chips and money. No column is empty."""
    rows = [
        [
            name,
            score_line([night.games_won, night.games_lost])
            * bool(night.games_won + night.games_lost),
            "" if night.chips is None else signed(night.chips),
            money,
        ]
        for name, night, money in people
    ]
    head = ["", _("Games"), _("Chips"), _("In all")]
    kept = [place for place in range(len(head)) if any(row[place] for row in rows)]
    return [[row[place] for place in kept] for row in [head, *rows]]


def in_a_line(headline: Headline) -> str:
    return " ".join(filter(None, [headline.who, headline.what, headline.figure]))
