"""The story of a game. It says what happened and how likely that was, and grades nobody."""

from collections.abc import Sequence

from companion.marking import N_
from companion.rules.all_fours.count import Award
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.story import Sheet, Story, forecast_at, from_the_cards, story_of
from companion.rules.all_fours.table import Table
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import Names, listed, score_line
from companion.words.standing import percent

_DEEDS = {
    Point.KICK: N_("a kick"),
    Point.GIFT: N_("a gift"),
    Point.PENALTY: N_("a penalty"),
    Point.HANG_JACK: N_("a hung jack"),
    Point.ALL_FOUR: N_("all four"),
}


def story_lines(game: Sheet, table: Table, names: Names, games_before: int) -> list[str]:
    """For where nothing can be drawn. The first is its title."""
    names = names.at(table.sitting)
    number = _("Game {number}").format(number=games_before + table.standing.game)
    title = f"{number}: {game_headline(table, names)}, {leader_first(table)}"
    if table.by_result:
        return [title]
    story = story_of(game, table)
    lines = [
        title,
        chances_line(story, names),
        turning_point(story, names),
        comeback(story, names),
        cards_line(game, table, names),
        evenly_matched(table),
    ]
    return list(filter(None, lines))


def chances_line(story: Story, names: Names) -> str:
    """For the winner, or until there is one for the first side."""
    side = story.winner or 0
    chances = ", ".join(chance(row[side]) for row in story.chances)
    words = _("The chance for {side}, deal by deal: {chances}")
    return words.format(side=names.side(side), chances=chances)


def cards_line(game: Sheet, table: Table, names: Names) -> str:
    dealt = zip(names.sides, from_the_cards(game, table), strict=True)
    sides = ", ".join(f"{side} {points}" for side, points in dealt)
    words = _("From the cards alone ({points}): {sides}")
    return words.format(points=cards_alone(table), sides=sides)


def leader(table: Table) -> int | None:
    """The winner, or else the one side that is ahead."""
    score = table.standing.score
    if table.standing.winner is not None:
        return table.standing.winner
    return score.index(max(score)) if score.count(max(score)) == 1 else None


def game_headline(table: Table, names: Names) -> str:
    side = leader(table)
    if side is None:
        return _("All level") if len(set(table.standing.score)) == 1 else _("Nobody is ahead")
    words = _("{side} ahead") if table.standing.winner is None else _("Won by {side}")
    return words.format(side=names.side(side))


def leader_first(table: Table) -> str:
    return score_for(leader(table) or 0, table.standing.score)


def score_for(side: int, score: Sequence[int]) -> str:
    return score_line([score[side], *score[:side], *score[side + 1 :]])


def chance(share: float) -> str:
    """A game that is still on is never said to be certain."""
    if 0 < share < 0.01:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.99 < share < 1 else percent(share)


def turning_point(story: Story, names: Names) -> str:
    place = story.turning_point
    page = story.turning_page
    winner = story.winner
    if place is None or page is None or winner is None:
        return ""
    before, after = story.stands[place - 1], story.stands[place]
    deeds = _deeds([award for award in page.table.awards if award.side == winner])
    if after.score != page.table.standing.score:
        deeds.append(_("a correction"))
    words = _("Deal {number}: {deeds} took {side} from {before} to {after}.").format(
        number=page.table.deal.number,
        deeds=listed(deeds) or _("the change of dealer"),
        side=names.side(winner),
        before=score_for(winner, before.score),
        after=score_for(winner, after.score),
    )
    rise = _("The chance rose from {before} to {after}.").format(
        before=chance(story.chances[place - 1][winner]), after=chance(story.chances[place][winner])
    )
    return f"{words} {rise}"


def comeback(story: Story, names: Names) -> str:
    if story.comeback is None or story.winner is None:
        return ""
    words = _("A comeback: {side} won from a chance of {low_point}.")
    return words.format(side=names.side(story.winner), low_point=low_point(story))


def low_point(story: Story) -> str:
    """Such as "7% at 5–11"."""
    place = story.comeback
    winner = story.winner
    if place is None or winner is None:
        return ""
    return _("{chance} at {score}").format(
        chance=chance(story.chances[place][winner]),
        score=score_for(winner, story.stands[place].score),
    )


def cards_alone(table: Table) -> str:
    """The points that are turned up or held, whatever the play."""
    rules = table.deal.rules
    points = [_("kicks")] if rules.kicks and not rules.pitched else []
    points.append(point_name(Point.HIGH))
    return listed([*points, point_name(Point.LOW)] if rules.low == "holder" else points)


def evenly_matched(table: Table) -> str:
    if forecast_at(table).is_exact:
        return _("The chances are for evenly matched sides.")
    return _("The chances are for evenly matched sides, and rough in so long a game.")


def _deeds(awards: list[Award]) -> list[str]:
    kinds = list(dict.fromkeys(Point.HANG_JACK if award.hung else award.kind for award in awards))
    if Point.ALL_FOUR in kinds:
        kinds = [kind for kind in kinds if kind in _DEEDS]
    return [_(_DEEDS[kind]) if kind in _DEEDS else point_name(kind) for kind in kinds]
