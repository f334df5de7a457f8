"""What is stored is spelled out. A change here is a change of format."""

from typing import Literal, get_args, get_origin

import pytest

from companion.notation.games import notation_for
from companion.notation.lines import read_stored, write_stored
from companion.notation.options import presets
from companion.rules.games import rules_for
from companion.rules.league.ranking import Stage
from companion.rules.league.standings import TieBreak
from companion.rules.options import Choice, declared
from companion.rules.statistics import Figure
from companion.rules.table import Game
from companion.services.league.links import Role
from companion.services.store.decisions import Decided
from companion.services.store.log import Kind
from companion.services.store.teams import Withdrawal

LINES = {
    Game.ALL_FOURS: "deal;deal 1;turn 6H;turn xS;turn J;trumps C;stand;beg;give;run;redeal;high 0;"
    "low none;jack 1;hang 2;game tie;took 0: AH TS;trick 1:;also 3D;held 2: JH;count;play 2C;"
    "jack-open;throw 1;renege 3;renege 3: game;waive 1;misdeal;abandon;adjust 0: -1 why;"
    "result 14-9;result 3-14-0;stand-in 4: for 3;end",
    Game.NEWMARKET: "deal;stake 0: AH 2;swap 1;pay 0: 2 to 1;pay 0: 1 to kitty;boodle 2: KD JC;"
    "out 1;left 0: 5;play 3: 2S 3S;stop;accept 1;waive 1;join 4;leave 0;"
    "result 0: +12, 1: -12, 2: +0;end",
}


@pytest.mark.parametrize("game", Game)
def test_every_entry_is_stored_by_its_keyword(game):
    lines = LINES[game].split(";")
    assert [write_stored(game, read_stored(game, line)) for line in lines] == lines
    assert {line.split()[0] for line in lines} == set(notation_for(game).READERS)


@pytest.mark.parametrize(
    ("stored", "values"),
    [
        (Game, "All Fours,Newmarket"),
        (Kind, "tap,undo,redo,correction,import"),
        (Role, "scorer,watcher,board"),
        (Decided, "paper,walkover,cleared,redrawn,scored,deleted,brought_back"),
        (TieBreak, "bullseyes,bullseyes_against,wins,hang_jacks,hang_jacks_against,rounds"),
        (TieBreak, "head_to_head,points"),
        (Stage, "league,knockout,third place,decider,void"),
        (Withdrawal, "void,stand,late"),
        (Figure, "ahead_of,behind"),
        (
            Figure,
            "sessions,games_won,games_lost,jacks_hung,jacks_lost,kick_points,begs_given,begs_run,"
            "begs_won,newmarket_deals,went_out,boodles,chips,beat,lost_to,won_with,lost_with",
        ),
    ],
)
def test_stored_values_keep_their_spelling(stored, values):
    assert set(stored) >= set(values.split(","))


def test_an_option_that_a_file_leaves_out_has_the_default_of_release_1():
    def spelt(options):
        return ", ".join(f"{name} {value}" for name, value in options.items())

    assert spelt(presets(Game.ALL_FOURS)["pub"]).startswith(
        "target 14, kicks A=1 6=2 J=3, kick-same-suit yes, low captor, hang-jack 1, game-point 1, "
        "game-tie nobody, all-four 1, gift-can-win yes, undertrump yes, discard no, renege 1, "
        "trump-renege same, misdeal 0, match 0, wager 0, direction clockwise"
    )
    assert spelt(presets(Game.NEWMARKET)["swedish"]).startswith(
        "boodle AH KD QS JC, ante once, stake 1, dealer-stake same, kitty 0, per-card 1, "
        "dead-hand no, first-lead eldest, after-stop suit, ace high, chips 50"
    )


@pytest.mark.parametrize("game", Game)
def test_a_choice_has_words_for_exactly_the_values_of_its_type(game):
    rules = rules_for(game).Rules
    for field, option in declared(rules).items():
        kind = get_args(rules.__annotations__[field])[0]
        assert isinstance(option, Choice) == (get_origin(kind) is Literal)
        if isinstance(option, Choice):
            assert tuple(option.words) == get_args(kind)
