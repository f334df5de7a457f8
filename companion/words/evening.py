"""An evening in words: who had the best of it, and how its games went."""

from collections.abc import Collection, Sequence
from datetime import date

from companion.rules.evening import Night
from companion.words.forms import day
from companion.words.language import _, ngettext
from companion.words.lines import Headline
from companion.words.names import listed, score_line, signed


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


def night_figure(night: Night) -> str:
    """Such as "2–1  +12", for a picture."""
    games = score_line([night.games_won, night.games_lost])
    parts = [games] if night.games_won or night.games_lost else []
    return "  ".join(parts if night.chips is None else [*parts, signed(night.chips)])


def night_legend(nights: Collection[Night]) -> str:
    has_games = any(night.games_won for night in nights)
    has_chips = any(night.chips is not None for night in nights)
    parts = [_("games won and lost")] if has_games else []
    return " · ".join([*parts, _("chips at Newmarket")] if has_chips else parts)


def in_a_line(headline: Headline) -> str:
    return " ".join(filter(None, [headline.who, headline.what, headline.figure]))


def recap(title: str, best: Sequence[str], games: Sequence[Headline], owing: Sequence[str]) -> str:
    """A whole evening, to paste into a chat."""
    head = [title, f"{honour(len(best))}: {listed(best)}"] if best else [title]
    parts = head, [in_a_line(game) for game in games], owing
    return "\n\n".join("\n".join(part) for part in parts if part)
