import json

import pytest

from companion.cli import main
from companion.notation.results import read_results
from companion.notation.text import BadLine
from tests.helpers import FAULTS

HEAD = "round,team_a,bullseyes_a,hang_jacks_a,team_b,bullseyes_b,hang_jacks_b\n"
CLEAN = (
    HEAD
    + "1,Kites,17,2,Ödlor,16,5\n1,Hawks,17,1,Owls,3,0\n"
    + "2,Ödlor,16,4,Hawks,17,0\n2,Owls,17,3,Kites,9,1\n"
)


@pytest.fixture
def table(tmp_path, capsys):
    def run(data, *flags):
        path = tmp_path / "results.csv"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        failed, printed = main(["standings", str(path), "--json", *flags]), capsys.readouterr()
        return printed.err.removeprefix(str(path)) if failed else json.loads(printed.out)

    return run


def test_bullseyes_rank_above_wins_unless_reordered(table):
    rows = table(CLEAN)
    assert [(row["team"], row["wins"]) for row in rows] == [
        ("Hawks", 2),
        ("Ödlor", 0),
        ("Kites", 1),
        ("Owls", 1),
    ]
    assert rows[1]["why"] == "Above Kites by most bullseyes: 32 to 26"
    assert table(CLEAN, "--order", "wins")[-1]["team"] == "Ödlor"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        "sep=;\nSpring cup;;;\n;;;\n" + CLEAN.replace(",", ";").replace("17", "17,0") + ";;;\n",
        CLEAN.replace(HEAD, HEAD.title().replace("_", " ")).replace("2,Owls", "2, OWLS "),
        CLEAN.replace("\n", ",note\n") + "3,Kites,,,Hawks,,\n",
        CLEAN.replace("\n2,Ödlor", f'\n{HEAD}"2","Ödlor"'),
        CLEAN.replace("2,Owls,17", "2,Owls.,1.70E+01"),
    ],
    ids=range(8),
)
def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_table(table, saved):
    assert table(saved) == table(CLEAN)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("3,Kites,many,0,Hawks,17,0", "bullseyes_a: 'many' is not a whole number"),
        ("3,Kites,-1,0,Hawks,17,0", "at least 0"),
        ("3,Kites,5,0,Hawks,17", "hang_jacks_b"),
        ("3,,5,0,Hawks,17,0", "name is missing"),
        ("3,Kites,5,0,kites,17,0", "plays twice"),
        ("2,Kites,5,0,Crows,17,0", "also on row 5"),
        ("3,Kites, The,5,0,Hawks,17,0", "too many cells"),
    ],
)
def test_a_bad_row_is_refused_by_its_number(table, row, why):
    said = table(CLEAN + row)
    assert said.startswith(":6: ")
    assert why in said


def test_a_missing_column_is_named(table):
    assert (
        table(CLEAN.replace("team_b", "visitor"))
        == ":1: The heading needs each of these columns once: team_b.\n"
    )


OURS = "round,team_a,bullseyes_a,hang_jacks_a,team_b,bullseyes_b,hang_jacks_b"
ROW = "1,Kites,17,4,Hawks,12,6"


def sheet(*lines):
    found = read_results("\n".join(lines).encode(), "sheet")
    return found.teams, [result[1:] for result in found.results]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (["Round,Home,Bullseyes,Hang jacks,Away,Bullseyes,Hang jacks", ROW], [ROW]),
        (["Round,Team 1,Bullseye A,Hang jacks 1,Team 2,Bullseye B,Hang jacks 2", ROW], [ROW]),
        (
            [
                "Round,Team B,Team A,Team B Bullseyes,Team A Bullseyes,Hang Jacks B,Hung jacks A",
                "1,Hawks,Kites,12,17,6,4",
            ],
            [ROW],
        ),
        (
            [
                "Omgång;Lag A;Bullseyes A;Hängda knektar A;Lag B;Bullseyes B;Hängda knektar B",
                "Omgång 1;Kites;17;4;Hawks;12;6",
            ],
            [ROW],
        ),
        ([f"Home,{OURS},Bullseyes", f"The Crown,{ROW},29"], [ROW]),
        (
            ["Round,Team,Bullseyes,Team,Bullseyes", "1,Kites,17,Hawks,12"],
            ["1,Kites,17,0,Hawks,12,0"],
        ),
        ([OURS, "Round 1,Kites,17,4,Hawks,12,"], ["1,Kites,17,4,Hawks,12,0"]),
        ([OURS, ROW, ",Owls,9,1,Wrens,11,2"], [ROW, "1,Owls,9,1,Wrens,11,2"]),
        ([OURS, ROW, "# 2,Kites,1,0,Owls,17,0"], [ROW]),
        ([f"{OURS},notes", f'{ROW},"close,', 'and late"'], [ROW]),
    ],
)
def test_a_sheet_as_people_make_it_reads_like_a_clean_one(typed, clean):
    assert sheet(*typed) == sheet(OURS, *clean)


def test_a_bye_is_no_team_and_a_team_may_start_with_a_hash():
    heading = "team_a,bullseyes_a,team_b,bullseyes_b,round"
    teams, results = sheet(heading, "# A note", "# 1 Crew,17,Hawks,12,1", "BYE,,Owls,,1")
    assert (teams, len(results)) == (["# 1 Crew", "Hawks", "Owls"], 1)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([f'{ROW},"close one', "2,Kites,3,0,Owls,17,2,"], "quote is not closed"),
        ([f'{ROW},"close one', '2,Kites,3,0,Owls,17,2,"easy"'], "quote is not closed"),
        (["1,Owls,17,0,BYE,0,0"], "A bye scores nothing"),
        ([",Kites,17,4,Hawks,12,6"], "round"),
    ],
)
def test_no_row_is_dropped_or_guessed_at(lines, cause):
    with pytest.raises(BadLine, match=f"sheet:2: .*{cause}"):
        sheet(f"{OURS},notes", *lines)


def ranked(rows):
    return [row["team"] for row in rows]


def test_the_winner_of_a_knockout_is_first_however_its_rows_are_ordered(table):
    heading, semi_final, final = (FAULTS / "knockout.csv").read_text().splitlines()
    for lines in ([heading, semi_final, final], [heading, final, semi_final]):
        rows = table("\n".join(lines))
        assert ranked(rows) == ["Kites", "Hawks", "Owls"]
        assert rows[0]["why"] == "Above Hawks by most rounds won: 2 to 1"


def test_named_rounds_are_a_knockout_in_whatever_order_they_are_listed(table):
    heading, *rows = (FAULTS / "named-rounds.csv").read_text().splitlines()
    for listed in (rows, rows[::-1]):
        assert ranked(table("\n".join([heading, *listed])))[:2] == ["Owls", "Kites"]


@pytest.mark.parametrize(
    "rounds",
    [
        ("Quarter-finals", "Semi final 2", "FINAL"),
        ("QF1", "SF", "F"),
        ("1/4 final", "1/2 final", "The final"),
        ("Kvartsfinal", "Semifinal", "Finalen"),
        ("Round of 16", "Last 8", "Semis"),
        ("First round", "Round 2", "Final"),
        ("1st round", "2:a omgången", "3rd"),
        ("Week 1", "R2", "3.00E+00"),
    ],
)
def test_a_round_may_go_by_its_name(rounds):
    rows = [f"{name},Kites,17,0,Team {place},3,0" for place, name in enumerate(rounds)]
    found = read_results("\n".join([OURS, *rows]).encode(), "sheet")
    assert [meeting.round for meeting in found.meetings] == [1, 2, 3]


@pytest.mark.parametrize("written", ["W/O,,Hawks,,", "w.o.,0,Hawks,0,0", "Walkover,,Hawks,-,"])
def test_a_walkover_is_worth_what_the_other_winners_reached(table, written):
    saved = (FAULTS / "walkover.csv").read_text().replace("W/O,,Hawks,,", written)
    for target in (17, 5):
        rows = table(saved.replace("17", str(target)))
        figures = {row["team"]: (row["bullseyes"], row["wins"], row["played"]) for row in rows}
        assert (figures["Kites"], figures["Hawks"]) == ((target, 1, 1), (0, 0, 1))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,Kites,W/O,,Owls,W/O,", "for the winner only"),
        ("2,Kites,17,,Owls,W/O,", "for the winner only"),
        ("5th place,Hawks,17,0,Owls,2,0", "'5th place' is no round"),
    ],
)
def test_a_walkover_or_a_round_that_could_be_misread_is_refused(row, cause):
    with pytest.raises(BadLine, match=f"sheet:3: .*{cause}"):
        sheet(OURS, ROW, row)


def test_a_team_that_lost_its_semi_final_is_not_in_the_final():
    with pytest.raises(BadLine, match=r"sheet:3: Hawks lost on row 2"):
        sheet(OURS, "Semi-final,Kites,17,0,Hawks,2,0", "Final,Hawks,17,0,Kites,2,0")
