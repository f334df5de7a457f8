import json

import pytest

from companion.cli import main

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
