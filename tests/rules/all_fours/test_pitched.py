"""Yorkshire and Lancashire, where the first lead makes trumps."""

import pytest

from companion.notation.options import for_a_file, read_rules
from companion.notation.reader import read_session
from companion.notation.values import read_cards
from companion.notation.writer import write_session
from companion.rules.all_fours.options import Rules
from companion.rules.all_fours.statistics import figures
from companion.rules.all_fours.tricks import legality
from companion.rules.cards import Suit
from companion.rules.statistics import POINT_SHARES, Figure
from companion.rules.table import Game
from companion.services.play.habits import Way
from companion.words.all_fours.rulebook import rulebook
from tests.helpers import awards, refused, rulings, score, scored, session
from tests.ui.finger import Finger

STAKES = "Option: wager = 2; Option: all-four-wager = 1"
PILES = "deal; trumps H; took Bo: AH JH 2H TC; took Anna: KD"


@pytest.mark.parametrize("line", ["turn 6H", "stand", "beg", "give", "run", "redeal"])
def test_nothing_is_turned_up(line):
    assert "no turn-up" in refused(f"deal; {line}", "yorkshire")


def test_the_pitch_is_a_trump():
    assert "High and Low" in refused("deal; low none", "yorkshire")
    assert "High and Low" in refused("deal; trumps H; took Bo: TC; count", "yorkshire")
    assert "not of the suit" in refused("deal; trumps H; play AS", "yorkshire")
    assert scored("deal; play 4C", "yorkshire").table.deal.trump is Suit.CLUBS


@pytest.mark.parametrize(("preset", "side"), [("yorkshire", 0), ("lancashire", 1)])
def test_low_goes_to_its_holder_in_yorkshire_and_its_captor_in_lancashire(preset, side):
    assert (side, "low", 1) in awards(f"{PILES}; held Anna: 2H; count", preset)


def test_a_hand_is_thrown_in_only_in_turn_and_the_deal_still_has_six_tricks():
    assert "not on lead" in refused("deal; throw Bo", "yorkshire")
    assert "Cia is to play" in refused("deal; play AH; throw Dan", "yorkshire")
    assert "only where" in refused("deal; turn xH; play AH; throw Cia", "pub")
    body = "deal; play AH 2H 3H; throw in Anna; play KH 4H; throw Dan; play TS 2S AC 2C KC 4C QC 6C"
    played = scored(body, "yorkshire")
    assert [len(trick) for trick in played.table.deal.tricks] == [3, 2, 2, 2, 2, 2]
    assert read_session(write_session(played.record).encode(), "again").table == played.table


def test_trumping_in_is_a_renege_only_where_it_is_barred():
    body = "deal; play AH 2H 5H 3H; play KS 4H 2S 3S; play 9S"
    assert rulings(body, "yorkshire") == []
    assert rulings(body, "yorkshire", header="Option: trump-in = no") == [("renege", "Cia")]
    trump, spade, led = read_cards("4H 9S KS")
    strict = Rules(trump_in=False)
    assert not legality(trump, [spade], [led], Suit.HEARTS, strict).allowed
    assert legality(trump, [], [led], Suit.HEARTS, strict).allowed


@pytest.mark.parametrize(
    ("body", "players", "net"),
    [
        ("deal; high Bo; low Bo; hang Bo; game Bo", 4, [-1, 1, -1, 1]),
        ("deal; high Bo; low Bo; jack Bo; game Bo", 3, [-1, 2, -1]),
        ("deal; high Bo; low Bo; game Bo", 4, [0, 0, 0, 0]),
        ("deal; renege Bo; high Bo; low Bo; jack Bo; game Bo", 4, [0, 0, 0, 0]),
        (f"adjust Bo: +10; {PILES}; held Bo: 2H; count", 4, [-3, 3, -3, 3]),
        ("adjust Bo: +10; deal; trumps H; took Bo: AH 2H TC; count", 4, [-2, 2, -2, 2]),
    ],
)
def test_the_side_stake(body, players, net):
    assert list(score(body, "yorkshire", players, STAKES)["net"].values()) == net


@pytest.mark.parametrize(
    ("way", "answers", "chips"),
    [
        (Way.QUICK, ["The rest to Anna & Cia…"], 3),
        (Way.QUICK, ["Game to Bo & Dan"], 2),
        (Way.GUIDED, ["Low to Anna & Cia", "Jack to Anna & Cia", "Game to Anna & Cia"], 3),
        (Way.GUIDED, ["Low to Anna & Cia", "It was not out"], 2),
    ],
)
def test_the_table_is_asked_about_the_stake_when_high_has_won(way, answers, chips):
    header = f"{STAKES}; Score: 10-3"
    finger = Finger.at("deal; high Anna", "yorkshire", header=header, way=way)
    assert finger.step.hint == "The game is won. Did Anna & Cia take all four?"
    assert finger.press(*answers).step.question.startswith("Won by Anna & Cia")
    assert finger.table.net[0] == chips


def test_files_from_before_read_and_are_written_as_they_were():
    assert not {"trumps", "trump-in", "all-four-wager"} & for_a_file(Rules()).keys()
    spelt_out = "; ".join(f"Option: {n} = {v}" for n, v in for_a_file(Rules(target=9)).items())
    own = session("deal; turn 6H", "pub", header=spelt_out).replace("pub", "Yorkshire")
    setup = read_session(own.encode(), "own").record.setup
    assert (setup.preset, setup.rules) == ("Yorkshire", Rules(target=9))
    for header in ("", "Option: trumps = turn-up"):
        record = scored("", "yorkshire", header=header).record
        assert read_session(write_session(record).encode(), "again").record.setup == record.setup


def test_pitches_are_counted_and_the_rules_speak_of_no_turn_up():
    played = scored(
        "deal; high Bo; low Bo; jack Bo; game Bo; deal; high Bo; low Bo; game Anna", "yorkshire"
    )
    found = +figures(played.pages, played.table)
    shares = {figure for pair in POINT_SHARES for figure in pair}
    assert {(seat, figure) for seat, figure, _other in found if figure not in shares} == {
        *((1, Figure.PITCHES), (1, Figure.PITCHES_WON), (2, Figure.PITCHES)),
        *((1, Figure.PITCHED_ALL_FOUR), (3, Figure.PITCHED_ALL_FOUR)),
    }
    told = repr(rulebook(read_rules(Game.ALL_FOURS, {"trumps": "first-lead"}), None)).lower()
    assert "pitches" in told and "beg" not in told and "kick" not in told
