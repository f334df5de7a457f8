"""A result meets the same checks, and gives the same ranking, whichever way it comes in."""

import json

import pytest

from companion.cli import main
from companion.problem import Problem
from companion.rules.league.matches import MatchScore
from companion.services.league import founding, loading, reports, running, state
from companion.services.league.checks import Unconfirmed
from companion.services.league.competition import WHOLE_MATCH
from tests.helpers import FAULTS
from tests.services.league.test_night import HEAD, first_match
from tests.services.league.test_running import found, ranking, result


async def load(repository, rows, **answer):
    await loading.load_results(repository, 1, (HEAD + rows).encode(), "file", **answer)


def rows_of(name):
    return (FAULTS / f"{name}.csv").read_text().partition("\n")[2]


@pytest.mark.parametrize("name", ["knockout", "named-rounds", "walkover"])
async def test_the_app_and_the_command_give_one_table(repository, capsys, name):
    file = FAULTS / f"{name}.csv"
    made = await founding.found_from_file(repository, file.read_bytes(), file.name)
    in_the_app = reports.standings_csv(await state.league(repository, made))
    main(["standings", str(file), "--json"])
    printed = json.loads(capsys.readouterr().out)
    lines = [",".join(map(str, row.values())) for row in printed]
    assert in_the_app.decode().splitlines()[1:] == lines


async def test_a_file_cannot_pass_the_target(repository):
    match = (await found(repository, "Owls\nHawks", target=3)).matches[0]
    await result(repository, match, 3, 1)
    with pytest.raises(Problem, match="file:2: This is a race to 3"):
        await load(repository, rows_of("thirty-in-a-race-to-three"), confirmed=True)
    assert (await state.league(repository, 1)).champion == 0


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        ("1,Hawks,3,0,Owls,1,0", "Owls v Hawks: This match stands at 3–1. 1–3 would count"),
        ("1,Hawks,W/O,,Owls,,", "stands at 3–1. 0–3 would count"),
        ("1,Owls,3,2,Hawks,1,0", "hang jacks stand at 0–0. 2–0 would count"),
    ],
)
async def test_a_file_replaces_a_result_only_once_that_is_confirmed(repository, row, doubt):
    match = (await found(repository, "Owls\nHawks", target=3)).matches[0]
    before = (await result(repository, match, 3, 1)).matches[0].tally
    await load(repository, "1,Hawks,1,0,Owls.,3,0")  # the same result, which needs no question
    with pytest.raises(Unconfirmed, match=doubt):
        await load(repository, row)
    assert (await first_match(repository)).tally == before
    await load(repository, row, confirmed=True)
    assert (await first_match(repository)).tally != before


async def test_a_final_score_short_of_the_target_is_asked_about_typed_or_loaded(repository):
    await found(repository, "Owls\nHawks", target=3)
    doubt = "Nobody has reached 3, but the match would end at 1–1"
    with pytest.raises(Unconfirmed, match=doubt):
        await running.type_in(repository, 1, 1, WHOLE_MATCH, MatchScore((1, 1)), "")
    with pytest.raises(Unconfirmed, match=doubt):
        await load(repository, "1,Owls,1,0,Hawks,1,0")
    assert (await first_match(repository)).trace == []
    await running.type_in(
        repository, 1, 1, 1, MatchScore((1, 1)), ""
    )  # a table's is no final score
    await running.type_in(repository, 1, 1, WHOLE_MATCH, MatchScore((1, 1)), "", confirmed=True)
    assert (await first_match(repository)).tally.finished


async def test_named_rounds_and_walkovers_find_their_place_in_a_drawn_knockout(repository):
    await found(repository, "Kites\nOwls\nWrens\nHawks", knockout=True, target=5)
    await load(repository, "Semi-final,Hawks,,,Kites,W/O,\nSemi-final,Owls,5,0,Wrens,3,0")
    with pytest.raises(Problem, match="Owls and Kites do not meet in that round"):
        await load(repository, "Quarter-final,Owls,5,0,Kites,4,0")
    await load(repository, "Final,Owls,5,0,Kites,4,0")
    now = await state.league(repository, 1)
    assert ranking(now) == ["Owls", "Kites", "Wrens", "Hawks"]
    assert "a walkover, 5–0" in reports.trace(now.matches[0])[0]
