"""A misdeal in Trinidad and Tobago, and a revoke in Seven Up."""

import pytest

from companion.notation.reader import read_session
from companion.notation.writer import write_session
from tests.helpers import awards, scored

EARLIER = {
    "trinidad": "Option: misdeal = 0; Option: misdeal-passes = yes",
    "seven-up": "Option: strict-renege = no",
}
ALL_TO_ANNA = "deal; high Anna; low Anna; jack Anna; game Anna; renege Anna"


@pytest.mark.parametrize(("preset", "dealer"), [("trinidad", 0), ("tobago", 0), ("tournament", 1)])
def test_a_misdeal_costs_a_point_and_only_a_tournament_passes_the_deal(preset, dealer):
    table = scored("deal; turn 6H; misdeal; deal", preset).table
    assert (table.standing.score, table.deal.dealer) == ((0, 1), dealer)


def test_a_revoke_with_the_jack_in_play_is_doubled_and_costs_jack_and_game():
    assert awards(ALL_TO_ANNA, "seven-up") == [(1, "penalty", 2), (0, "high", 1), (0, "low", 1)]


def test_a_revoke_with_no_jack_in_play_costs_one():
    body = "deal; high Bo; low Anna; game Bo; renege Anna"
    assert awards(body, "seven-up")[0] == (1, "penalty", 1)


def test_the_jack_is_in_play_also_when_only_a_pile_shows_it():
    body = "deal; turn 3H; took Bo: JH; took Anna: TC; count; renege Anna"
    assert awards(body, "seven-up")[0] == (1, "penalty", 2)


def test_the_offender_stops_one_short_and_the_count_goes_on_for_the_others():
    body = "deal; high Anna; low Anna; game Bo; renege Anna"
    standing = scored(body, "seven-up", header="Score: 5-5").table.standing
    assert (standing.score, standing.winner) == ((6, 7), 1)


@pytest.mark.parametrize(
    ("preset", "body", "score"),
    [("trinidad", "deal; misdeal", (0, 0)), ("seven-up", ALL_TO_ANNA, (3, 1))],
)
def test_an_earlier_export_names_neither_option_and_scores_as_it_did(preset, body, score):
    export = write_session(scored(body, preset, header=EARLIER[preset]).record)
    assert "strict-renege" not in export and "misdeal-passes" not in export
    again = read_session(export.encode(), "export")
    assert (again.table.standing.score, again.record.setup.preset) == (score, preset)


@pytest.mark.parametrize("preset", EARLIER)
def test_todays_export_keeps_todays_rules(preset):
    record = scored("deal", preset).record
    assert read_session(write_session(record).encode(), "export").record.setup == record.setup
