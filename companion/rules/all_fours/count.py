"""The ordered count: a deal's points, one at a time, until a side reaches the target."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from companion.rules.all_fours.calls import from_calls, known
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import THE_FOUR, Point, Turn
from companion.rules.all_fours.findings import Finding, from_cards, game
from companion.rules.all_fours.options import FORFEIT
from companion.rules.all_fours.turn_up import kicks
from companion.rules.cards import JACK


@dataclass(frozen=True, slots=True)
class Award:
    """Points that a side scored, with the facts that give the reason."""

    side: int
    kind: Point
    points: int
    finding: Finding | None = None
    turn: Turn | None = None
    offender: int | None = None
    reason: str = ""

    @property
    def hung(self) -> bool:
        return self.finding is not None and self.finding.hung


@dataclass(frozen=True, slots=True)
class Standing:
    """The score of the current game, the games won and the wagers."""

    score: tuple[int, ...]
    games_won: tuple[int, ...]
    net: Mapping[int, int]  # chips, for everybody who has sat down
    sitting: tuple[int, ...]  # who of them is in each chair
    game: int = 1
    winner: int | None = None
    abandoned: bool = False

    def going_on(self) -> "Standing":
        """What the next deal starts from."""
        if self.winner is None and not self.abandoned:
            return self
        nothing = (0,) * len(self.score)
        return Standing(nothing, self.games_won, self.net, self.sitting, self.game + 1)


def count(deal: Deal, opening: Standing) -> tuple[Standing, tuple[Award, ...]]:
    """The standing after a deal's points, and the awards that were reached."""
    standing = opening
    awards = []
    for award in _due(deal):
        if award.offender is not None and award.kind is Point.FORFEIT:
            rivals = deal.opponents(award.offender)
            award = replace(award, side=max(rivals, key=standing.score.__getitem__))
        else:
            award = _short_of_the_target(deal, standing, award)
            if not award.points:
                continue
        awards.append(award)
        standing = scored(deal, standing, award)
        if standing.winner is not None:
            break
    if deal.rules.all_four_wager and (side := took_all_four(deal)) is not None:
        standing = replace(standing, net=_paid(deal, standing, side, deal.rules.all_four_wager))
    return standing, tuple(awards)


def scored(deal: Deal, standing: Standing, award: Award) -> Standing:
    """The standing after one award, which may win the game and its wager."""
    score = _plus(standing.score, award.side, award.points)
    if score[award.side] < deal.rules.target and award.kind is not Point.FORFEIT:
        return Standing(score, standing.games_won, standing.net, standing.sitting, standing.game)
    return game_won(deal, standing, award.side, score)


def game_won(deal: Deal, standing: Standing, side: int, score: tuple[int, ...]) -> Standing:
    """The standing once a side has won the game at this score, and its wager."""
    net = _paid(deal, standing, side, deal.rules.wager)
    games_won = _plus(standing.games_won, side, 1)
    return Standing(score, games_won, net, standing.sitting, standing.game, side)


def findings(deal: Deal) -> Iterator[Finding]:
    """Who has each of the four, as far as the deal shows."""
    return from_cards(deal) if deal.counted else from_calls(deal)


def took_all_four(deal: Deal) -> int | None:
    """The side that has High, Low, Jack and Game, whether or not the count got that far."""
    if deal.void:
        return None
    if deal.counted:  # these two need no holder, so nobody is asked for one in vain
        jack = next((s for card, s in deal.captors().items() if card == (JACK, deal.trump)), None)
        if jack is None or jack != game(deal).side:
            return None
    sides = [found.side for found in findings(deal)]
    whole = len(sides) == len(THE_FOUR) and len(set(sides)) == 1
    return sides[0] if whole and sides[0] not in deal.offenders else None


def is_barred(deal: Deal, found: Finding) -> bool:
    """A renege costs its side Game, and under the strict rule Jack too."""
    lost = (Point.JACK, Point.GAME) if deal.rules.strict_renege else (Point.GAME,)
    return found.point in lost and found.side in deal.offenders


def _short_of_the_target(deal: Deal, standing: Standing, award: Award) -> Award:
    if not (deal.rules.strict_renege and award.side in deal.offenders):
        return award
    room = deal.rules.target - 1 - standing.score[award.side]
    return replace(award, points=min(award.points, room))


def _jack_was_in_play(deal: Deal) -> bool:
    called = known(deal).get(Point.JACK)
    seen = (JACK, deal.trump) in {*deal.captors(), *deal.holders()}
    return seen or (called is not None and called.side is not None)


def _paid(deal: Deal, standing: Standing, side: int, stake: int) -> Mapping[int, int]:
    """The chips once each of the others has paid the stake, which the side shares."""
    winners = deal.players // deal.sides
    winnings = stake * (deal.players - winners) // winners
    net = dict(standing.net)
    for chair, player in enumerate(standing.sitting):
        net[player] += winnings if deal.side(chair) == side else -stake
    return net


def _due(deal: Deal) -> Iterator[Award]:
    if deal.void is Void.MISDEAL:
        for side in deal.opponents(deal.dealer):
            yield Award(side, Point.PENALTY, deal.rules.misdeal)
        return
    for up, points in kicks(deal):
        yield Award(deal.side(deal.dealer), Point.KICK, points, turn=up)
    if deal.given:
        yield from (Award(side, Point.GIFT, 1) for side in deal.opponents(deal.dealer))
    yield from _penalties(deal)
    yield from _the_four(deal)


def _penalties(deal: Deal) -> Iterator[Award]:
    for renege in deal.penalties:
        times = 2 if deal.rules.strict_renege and _jack_was_in_play(deal) else 1
        penalty = deal.rules.renege if renege.penalty is None else renege.penalty
        for side in deal.opponents(renege.seat):
            if penalty == FORFEIT:
                yield Award(side, Point.FORFEIT, 0, offender=renege.seat)
            else:
                yield Award(side, Point.PENALTY, penalty * times, offender=renege.seat)


def _the_four(deal: Deal) -> Iterator[Award]:
    rules = deal.rules
    scorers = []
    for found in findings(deal):
        if found.side is None or is_barred(deal, found):
            continue
        scorers.append(found.side)
        if found.hung and rules.hang_jack != 1:
            yield Award(found.side, Point.HANG_JACK, rules.hang_jack, found)
        else:
            points = rules.game_point if found.point is Point.GAME else 1
            yield Award(found.side, found.point, points, found)
    if len(scorers) == len(THE_FOUR) and len(set(scorers)) == 1:
        yield Award(scorers[0], Point.ALL_FOUR, rules.all_four)


def _plus(values: tuple[int, ...], index: int, more: int) -> tuple[int, ...]:
    return (*values[:index], values[index] + more, *values[index + 1 :])
