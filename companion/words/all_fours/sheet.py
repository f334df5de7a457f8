"""An All Fours sheet in words."""

from collections import defaultdict
from collections.abc import Sequence

from companion.rules.all_fours.count import took_all_four
from companion.rules.all_fours.statistics import Sheet, hung_jacks
from companion.rules.all_fours.table import Table
from companion.rules.events import StandIn
from companion.rules.money import ONE_CHIP
from companion.rules.sheet import SheetDeal
from companion.rules.statistics import Result
from companion.words.all_fours.entries import entry_words, pending
from companion.words.all_fours.reasons import award_reason, unscored
from companion.words.forms import signed_money
from companion.words.language import _, ngettext
from companion.words.lines import Headline, Line, Placing
from companion.words.names import Names, listed, score_line, signed
from companion.words.stakes import stake_words

MOST_LISTED = 8  # deals
MOST_SCORES = 4


def lines(page: SheetDeal[Table], names: Names) -> list[Line]:
    """Each point with its reason, then what scored nothing."""
    table = page.table
    scored = [
        Line(award_reason(award, table.deal, names), award.side, signed(award.points))
        for award in table.awards
    ]
    more = *stood_in(page, names), *unscored(table, names), pending(table), side_stake(table, names)
    return scored + [Line(text) for text in more if text]


def stood_in(page: SheetDeal[Table], names: Names) -> list[str]:
    return [entry_words(event, names) for event in page.events if isinstance(event, StandIn)]


def side_stake(table: Table, names: Names) -> str:
    stake = table.deal.rules.all_four_wager
    if not stake or table.adjusted or (side := took_all_four(table.deal)) is None:
        return ""
    words = _("{side} took all four, so each opponent pays {chips}")
    return words.format(side=names.side(side), chips=stake_words(stake, names.chip))


def worth(table: Table, names: Names) -> list[tuple[str, str, int]]:
    """Returns what a game's last deal gave or cost each side: who, in words, and in chips."""
    lines = []
    for side in range(table.deal.sides):
        player = table.sitting[side]
        won = table.standing.net[player] - table.opening.net[player]
        figure = signed_money((names.chip or ONE_CHIP).times(won))
        if table.deal.sides < table.deal.players:
            figure = _("{amount} each").format(amount=figure)
        lines += [(names.side(side), figure, won)] if won else []
    return sorted(lines, key=lambda line: -line[2])


def standing(table: Table, names: Names) -> str:
    return score_line(table.standing.score)


def at_a_glance(table: Table, names: Names) -> list[tuple[str, int]]:
    """Each side's score."""
    return list(zip(names.sides, table.standing.score, strict=True))


def outcome(table: Table, names: Names) -> list[str]:
    found = [
        _("Games: {sides}").format(sides=_by_side(table.standing.games_won, names)),
        _("Score: {sides}").format(sides=_by_side(table.standing.score, names)),
    ]
    if table.match_winner is not None:
        found.append(_("Match won by {side}").format(side=names.side(table.match_winner)))
    return found


def share_out(table: Table, names: Names) -> list[str]:
    """Nothing, since no chips lie on an All Fours table."""
    return []


def result_line(result: Result, names: Names) -> str:
    sides = _(" v ").join(names.sides)
    if any(result.games_won):
        games = score_line(result.games_won)
        return _("{sides}: {games} in games").format(sides=sides, games=games)
    return f"{sides}: {score_line(result.score)}"


def headline(result: Result, names: Names) -> Headline:
    """By the score of its one game, or else by games."""
    best, *others = order = _best_first(result)
    figures = result.games_won if result.games else result.score
    if not result.games:
        words = _("against {others}")
    elif len(result.games) == 1:
        words = _("beat {others}")
        figures = result.games[0][1]
    elif figures[best] > figures[others[0]]:
        words = _("beat {others} in games")
    else:
        words = _("against {others}, in games")
    what = words.format(others=listed([names.side(side) for side in others]))
    return Headline(names.side(best), what, score_line(figures[side] for side in order), best)


def placings(result: Result, names: Names) -> list[Placing]:
    """By games, or by points before any is won."""
    figures = result.games_won if result.games else result.score
    ahead = [figure == max(figures) and figures.count(figure) == 1 for figure in figures]
    return [
        Placing(names.side(side), str(figures[side]), side, ahead[side])
        for side in _best_first(result)
    ]


def result_facts(result: Result) -> list[str]:
    facts = [_what_was_played(result)]
    if hung := sum(result.hang_jacks):
        facts.append(ngettext("{n} jack hung", "{n} jacks hung", hung))
    return facts


def _what_was_played(result: Result) -> str:
    if 0 < len(result.games) <= MOST_SCORES:
        order = _best_first(result)
        return ", ".join(score_line(score[side] for side in order) for _won, score in result.games)
    if result.given:
        return ngettext("{n} game", "{n} games", len(result.games))
    return ngettext("{n} deal", "{n} deals", result.deals)


def _best_first(result: Result) -> list[int]:
    figures = result.games_won if result.games else result.score
    return sorted(range(len(figures)), key=lambda side: -figures[side])


def highlights(sheet: Sheet, names: Names) -> list[str]:
    found = []
    hung = defaultdict[tuple[int, str], list[str]](list)
    for table, side in hung_jacks(sheet):
        hung[side, names.at(table.sitting).side(side)].append(str(table.deal.number))
    for (_side, hangers), deals in sorted(hung.items()):
        words = ngettext(
            "{side} hung {n} jack, in deal {deals}",
            "{side} hung {n} jacks, in deals {deals}",
            len(deals),
        )
        shown = listed(deals) if len(deals) <= MOST_LISTED else ", ".join(deals[:MOST_LISTED]) + "…"
        found.append(words.format(side=hangers, deals=shown))
    return found


def _by_side(figures: Sequence[int], names: Names) -> str:
    return ", ".join(f"{side} {figure}" for side, figure in zip(names.sides, figures, strict=True))
