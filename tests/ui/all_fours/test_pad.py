"""The Quick pad: a deal is counted when all of it is known, whatever the order of the rows."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from companion.notation.options import presets
from companion.rules.all_fours import flow
from companion.rules.all_fours.events import Call, Point
from companion.rules.all_fours.table import sit_down
from companion.rules.events import NewDeal
from companion.rules.position import Position
from companion.rules.sheet import replay
from companion.rules.table import Game, after
from companion.services.play.habits import Way
from companion.ui.all_fours.receipt import receipt
from companion.ui.all_fours.steps import marks
from companion.ui.all_fours.steps.calls import NO_TRUMPS, NOT_OUT, level_count
from companion.ui.shell import routes
from companion.ui.table.steps import Shape
from tests.helpers import scored
from tests.ui.finger import Finger

A, B = "Anna & Cia", "Bo & Dan"
STAKED = "Option: wager = 5; Option: all-four-wager = 2"
every_preset = pytest.mark.parametrize("preset", presets(Game.ALL_FOURS))


def quick(body="", *args, **more):
    return Finger.at(body, *args, way=Way.QUICK, **more)


def score(finger):
    return finger.table.standing.score


def lit(finger):
    return [answer.name for answer in finger.step.answers if answer.chosen]


def follow_the_link(finger):
    finger.do(receipt(finger.situation, finger.step).link.effect)
    return finger


def test_the_reference_deal_takes_four_taps():
    finger = quick().press("Kick: 6", f"Low to {A}", f"Hang to {B}")
    finger.press(f"The rest to {B}: High and Game")
    assert (score(finger), finger.taps, finger.step.question) == ((3, 5), 4, "Deal 2 · Bo deals")


@pytest.mark.parametrize(
    "taps", list(permutations([f"High to {A}", f"Low to {A}", f"Game to {B}", f"Hang to {A}"]))
)
def test_a_hang_counts_for_its_own_deal_wherever_it_is_tapped(taps):
    finger = quick(header="Score: 8-9").press(*taps)
    assert (score(finger), finger.table.deal.number) == ((13, 10), 1)


def test_a_deal_with_an_open_jack_survives_as_notation_and_older_files_score_as_before():
    assert not scored("deal; high Bo; low Bo; jack-open; game Bo").table.between_deals
    assert scored("deal; high Bo; low Bo; jack-open; game Bo").table.standing.score == (0, 2)
    assert scored("deal; high Bo; low Bo; game Bo").table.standing.score == (0, 3)
    assert (
        scored("deal; jack-open; game Bo; high Bo; low Bo; jack none; deal").table.deal.number == 2
    )


@pytest.mark.parametrize(("jack", "chips"), [("Jack to Bo", 7), ("The jack was not out", 5)])
def test_a_won_game_stays_on_the_pad_until_its_side_stake_is_decided(jack, chips):
    finger = quick("", "yorkshire", 2, f"Score: 0-10; {STAKED}")
    finger.press("High to Bo", "Low to Bo", "Game to Bo")
    assert finger.restart().step.hint == "The game is won. Did Bo take all four?"
    assert finger.press(jack).restart().step.question == "Won by Bo"
    assert finger.table.net[1] == chips


@pytest.mark.parametrize(
    "key",
    [
        "Kick: 6",
        "Give a point",
        f"High to {A}",
        f"Jack to {B}",
        f"Hang to {B}",
        "The jack was not out",
        "Game is tied",
        f"Game to {A}",
    ],
)
def test_a_lit_key_comes_off(key):
    finger = quick().press(f"Low to {B}")
    before = finger.table
    assert key in lit(finger.press(key))
    assert finger.press(key).table == before


def test_a_second_kick_of_one_rank_is_under_more_and_comes_off_alone():
    finger = quick().press("Kick: 6", "More", "Kicked again: 6")
    assert (score(finger), score(finger.press("Kick: 6"))) == ((4, 0), (2, 0))


def test_tapping_across_a_row_moves_its_point():
    finger = quick().press(f"High to {A}", f"Hang to {B}", f"High to {B}", f"Jack to {A}")
    assert lit(finger) == [f"High to {B}", f"Jack to {A}"]


def test_a_kick_or_a_gift_that_is_tapped_late_finds_its_place():
    finger = quick().press(f"High to {B}", "Give a point", "Kick: jack", f"The rest to {A}…")
    typed = scored("deal; turn J; give; high Bo; low Anna; jack Anna; game Anna")
    assert finger.table.standing == typed.table.standing


@pytest.mark.parametrize("first", [f"Hang to {B}", f"Jack to {A}", f"Game to {A}", "Game is tied"])
def test_the_pad_is_clean_for_each_deal_and_every_key_belongs_to_the_deal_that_it_names(first):
    finger = quick().press(f"Game to {B}", "The jack was not out", f"The rest to {A}…")
    assert (finger.step.question, lit(finger)) == ("Deal 2 · Bo deals", [])
    finger.press(first)
    assert (finger.table.deal.number, finger.table.opening.score) == (2, (2, 1))


def test_the_last_deal_is_changed_from_its_count_and_from_the_score():
    finger = quick("deal; high Anna; low Anna; game Bo")
    assert receipt(finger.situation, finger.step).link.label == "Deal 1: 2–1"
    from_the_count = follow_the_link(finger).offered()["Change"]
    from_the_score = finger.press("Correct the score").step.rows[0][0]
    for answer in (from_the_count, from_the_score):
        assert answer.effect.route(1) == routes.ChangeDeal(1, 1)


def test_at_thirteen_all_only_high_matters_and_a_habitual_tap_cannot_start_the_next_game():
    finger = quick(header="Score: 13-13")
    assert finger.step.hint == "Only High matters: it wins the game"
    assert finger.press(f"Game to {B}").table.standing.winner is None
    finger.press(f"High to {A}")
    onward = {"Next game", "Call it a night", "Review", "Another table", "Correct the score"}
    assert set(finger.offered()) == onward
    assert score(finger.press("Next game")) == (0, 0)
    assert receipt(finger.situation, finger.step).tags == []  # of the game before


def test_a_jack_that_was_turned_up_needs_no_answer():
    finger = quick("deal; turn JH; stand")
    assert "The jack was not out" in lit(finger)
    assert finger.press(f"The rest to {B}: High, Low and Game").table.between_deals


@pytest.mark.parametrize(
    ("preset", "players", "label", "detail"),
    [("pub", 4, "Tie", ""), ("seven-up", 2, "Tie", "to Bo"), ("pub", 3, "Nobody", "")],
)
def test_the_key_for_a_tie_says_whom_it_scores_for(preset, players, label, detail):
    [tie] = [key for key in quick("", preset, players).step.answers if key.hotkey == "X"]
    assert (tie.label, tie.detail) == (label, detail)


def outcomes(deal):
    """Every way in which the four can fall, each as its taps."""
    sides = range(deal.sides)
    points = Point.HIGH, Point.LOW, Point.GAME
    highs, lows, games = ([(Call(point, side),) for side in sides] for point in points)
    jacks = [(Call(Point.JACK, side, hung),) for side in sides for hung in (False, True)]
    games.append((level_count(deal),))
    yield from product(highs, lows, [*jacks, (NOT_OUT,)], games)
    if not deal.rules.pitched:
        yield from product([NO_TRUMPS], games)


def as_typed(dealt, outcome):
    """A file says nothing of a jack that was not out."""
    return after(dealt, [call for tap in outcome for call in tap if call != NOT_OUT]).standing


def tapped(position, calls):
    edit = marks.marking(position, *calls)
    kept = len(position.entries) - edit.drop
    tables = position.tables[: kept + 1]
    tables += [table for _event, table in replay(tables[-1], edit.events)]
    return Position(position.entries[:kept] + edit.events, tables)


def closes(table):
    return table.between_deals and not flow.stake_is_open(table)


def every_order(position, whole_outcomes):
    """The table after each set of taps that leaves the pad open or closes it.

    Every last tap of every set is tried, and must give the same. So every order does.
    """
    found, unexplored = {frozenset(): position}, [frozenset()]
    while unexplored:
        made = unexplored.pop()
        position = found[made]
        if closes(position.table):
            continue
        position = replace(position, correcting=position.table.between_deals)  # as the pad has it
        further = {tap for outcome in whole_outcomes if made <= outcome for tap in outcome - made}
        assert further, "every row has its answer, and the deal is still open"
        for tap in further:
            reached, taps = tapped(position, tap), made | {tap}
            if taps not in found:
                found[taps] = reached
                unexplored.append(taps)
            one, other = reached.table, found[taps].table
            assert (one.standing, one.between_deals) == (other.standing, other.between_deals)
    return {taps: position.table for taps, position in found.items()}


@pytest.mark.slow
@every_preset
@pytest.mark.parametrize("stakes", ["", STAKED], ids=["for nothing", "for stakes"])
def test_every_outcome_in_every_order_closes_as_its_notation(preset, stakes):
    rules = scored("", preset, header=stakes).record.setup.rules
    last_eight = range(max(0, rules.target - 8), rules.target)
    for start in product(last_eight, repeat=2):
        seated = sit_down(rules, 4, score=start)
        dealt = seated.apply(NewDeal())
        typed = {frozenset(outcome): as_typed(dealt, outcome) for outcome in outcomes(dealt.deal)}
        for taps, table in every_order(Position((NewDeal(),), [seated, dealt]), typed).items():
            if closes(table):
                possible = [standing for outcome, standing in typed.items() if taps <= outcome]
                assert possible == [table.standing] * len(possible) != [], (start, taps)


def key_for(finger, call):
    if call.seat is not None:
        point = "Hang" if call.hung else call.point.capitalize()
        return f"{point} to {finger.names.side(call.seat)}"
    if call.point is Point.JACK:
        return "The jack was not out"
    return "Game is tied…" if call.tie else "Game to nobody"


def make_a_mistake(finger, random, row):
    """On a row that is still open. It is then undone, tapped off, or left to be tapped over."""
    wrong = random.choice([key for key in row if not key.refused]).name
    finger.press(wrong)
    still_open = finger.step.shape is Shape.PAD and wrong in lit(finger)
    mend = random.choice(["undo", "tap it off", "tap over it"]) if still_open else "undo"
    if mend == "undo":
        finger.undo()
    elif mend == "tap it off":
        finger.press(wrong)


@every_preset
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sample_through_the_pad_itself_with_mistaken_taps(preset, players):
    random = Random(f"{preset} {players}")
    rules = scored("", preset).record.setup.rules
    for _deal in range(15):
        sides = 3 if players == 3 else 2
        start = [max(0, rules.target - random.randint(1, 8)) for _side in range(sides)]
        header = f"Score: {'-'.join(map(str, start))}; {random.choice(['', STAKED])}"
        finger = quick("deal", preset, players, header)
        dealt = finger.table
        outcome = random.choice([one for one in outcomes(dealt.deal) if len(one) == 4])
        if random.random() < 0.3:  # all four, which a side stake needs
            side = random.randrange(sides)
            outcome = [(Call(call.point, side),) for (call,) in outcome]
        for row, (call,) in random.sample(list(enumerate(outcome)), 4):
            if finger.step.shape is not Shape.PAD:
                break
            if random.random() < 0.4:
                make_a_mistake(finger, random, finger.step.rows[row - 5])
            name = key_for(finger, call)
            if not any(one.startswith(name.rstrip("…")) for one in lit(finger)):
                finger.press(name)
        assert finger.table.between_deals, outcome
        assert finger.table.standing == as_typed(dealt, outcome), outcome
