"""An All Fours result on a slate, and how one differs from another."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.all_fours.table import Table
from companion.words.all_fours.count import gains
from companion.words.all_fours.names import point_name
from companion.words.language import _, ngettext
from companion.words.lines import Placing
from companion.words.names import Names, score_line


class _Finish(NamedTuple):
    """How a game was won."""

    winner: int
    sitting: tuple[int, ...]
    score: str
    deal: int | None  # a result has none

    def winners(self, names: Names) -> str:
        return names.at(self.sitting).side(self.winner)


def slate_figure(table: Table, names: Names) -> str | list[Placing]:
    """Three sides get a row each."""
    score = table.standing.score
    if len(score) == 2:
        return score_line(score)
    return [
        Placing(names.side(side), str(points), side, side == _leader(table))
        for side, points in enumerate(score)
    ]


def slate_caption(table: Table, names: Names) -> str:
    if table.match_winner is not None:
        return _("{side} won the match").format(side=names.side(table.match_winner))
    if table.standing.winner is not None:
        return _("{side} won").format(side=names.side(table.standing.winner))
    if table.ended:
        return ngettext("Ended after {n} deal", "Ended after {n} deals", table.deal.number)
    return _("The game is still on")


def slate_notes(table: Table, names: Names) -> list[str]:
    standing = table.standing
    leader = _leader(table)
    notes = []
    if standing.winner is None and leader is not None:
        notes.append(_("{side} ahead").format(side=names.side(leader)))
    if standing.game > 1:
        notes.append(_("Games {games}").format(games=score_line(standing.games_won)))
    return notes


def main_change(before: Sequence[Table], after: Sequence[Table], names: Names) -> str:
    """Who wins a game matters most, then the score, and then how an earlier game ended."""
    changed = _changed_games(before, after)
    is_only_game = before[-1].standing.game == after[-1].standing.game == 1
    for game, old, new in changed:
        if old and not new:
            words = _("{side} would not have won game {game} yet")
            words = _("{side} would not have won yet") if is_only_game else words
            return words.format(side=old.winners(names), game=game)
        if new and not old:
            words = _("{side} would win game {game}")
            words = _("{side} would win") if is_only_game else words
            return words.format(side=new.winners(names), game=game)
        if old and new and old.winner != new.winner:
            words = _("{side} would win game {game} instead")
            words = _("{side} would win instead") if is_only_game else words
            return words.format(side=new.winners(names), game=game)
    score = after[-1].standing.score
    if score != before[-1].standing.score:
        return _("The score would be {score}").format(score=score_line(score))
    for game, old, new in changed:
        if old and new and old.score != new.score:
            return _("Game {game} would end {score}").format(game=game, score=new.score)
    return ""


def deal_change(before: Table, after: Table, names: Names) -> str:
    """Tells how one deal differs: by the one point that moves, or else by all its points."""
    old, new = ({(a.kind, a.side) for a in table.awards} for table in (before, after))
    went, came = list(old - new), list(new - old)
    if len(went) == len(came) == 1 and went[0][0] is came[0][0]:
        words = _("{point} goes to {side}, not {other}.")
        point, side = came[0]
        other = names.side(went[0][1])
        return words.format(point=point_name(point), side=names.side(side), other=other)
    was, now = score_line(gains(before)), score_line(gains(after))
    if was == now:
        return _("The deal still scores {points}.").format(points=now)
    return _("The deal scores {points}, not {old}.").format(points=now, old=was)


def other_changes(before: Sequence[Table], after: Sequence[Table], names: Names) -> list[str]:
    """Each game that ends differently, unless it is the one that both slates show."""
    on_the_slates = {before[-1].standing.game, after[-1].standing.game}
    lines = []
    for game, old, new in _changed_games(before, after):
        if on_the_slates == {game}:
            continue
        if old and new and old.winner == new.winner:
            words = _("Game {game} ends {finish}, not {old}")
            lines.append(words.format(game=game, finish=_finish_words(new), old=_finish_words(old)))
        elif new:
            words = _("Game {game} goes to {side}, {finish}")
            side = new.winners(names)
            lines.append(words.format(game=game, side=side, finish=_finish_words(new)))
        elif old:
            words = _("Game {game} no longer goes to {side}")
            lines.append(words.format(game=game, side=old.winners(names)))
    return lines


def _leader(table: Table) -> int | None:
    score = table.standing.score
    if table.standing.winner is not None:  # a forfeit can be won from behind
        return table.standing.winner
    return score.index(max(score)) if score.count(max(score)) == 1 else None


def _changed_games(
    before: Sequence[Table], after: Sequence[Table]
) -> list[tuple[int, _Finish | None, _Finish | None]]:
    old, new = _finishes(before), _finishes(after)
    return [
        (game, old.get(game), new.get(game))
        for game in sorted(old.keys() | new.keys())
        if old.get(game) != new.get(game)
    ]


def _finishes(tables: Sequence[Table]) -> dict[int, _Finish]:
    """By the game's number."""
    found = {}
    for table in tables:
        standing = table.standing
        if standing.winner is not None:
            score = score_line(standing.score)
            deal = None if table.by_result else table.deal.number
            found[standing.game] = _Finish(standing.winner, standing.sitting, score, deal)
    return found


def _finish_words(finish: _Finish) -> str:
    if finish.deal is None:
        return finish.score
    return _("{score} in deal {deal}").format(score=finish.score, deal=finish.deal)
