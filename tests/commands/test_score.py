"""Sessions with known answers, through the command line."""

import json
import re
from pathlib import Path

import pytest

from companion.cli import main
from companion.notation.reader import read_session
from companion.notation.report import as_json, as_text
from companion.notation.text import decode
from companion.notation.writer import write_session

CASES = sorted((Path(__file__).parents[1] / "cases").rglob("*.txt"))


def answer(case):
    kind, wanted = re.search(r"# (expect|refuse): (.*)", decode(case.read_bytes(), "")).groups()
    return kind, json.loads(wanted)


def cases(kind):
    found = [case for case in CASES if answer(case)[0] == kind]
    return pytest.mark.parametrize("case", found, ids=lambda case: case.stem)


@cases("expect")
def test_scores_as_expected(case, capsys):
    assert main(["score", str(case), "--json"]) == 0
    got = json.loads(capsys.readouterr().out)
    got["awards"] = [[a["deal"], a["side"], a["kind"], a["points"]] for a in got.get("awards", [])]
    got["rulings"] = [[r["deal"], r["kind"], r["player"]] for r in got["rulings"]]
    got["payments"] = len(got["transfers"])
    wanted = answer(case)[1]
    assert {key: got[key] for key in wanted} == wanted


@cases("expect")
def test_written_out_it_reads_the_same(case):
    first = read_session(case.read_bytes(), "case")
    again = read_session(write_session(first.record).encode(), "export")
    assert as_json(again) == as_json(first)
    assert as_text(again) == as_text(first)


@cases("refuse")
def test_is_refused_by_its_line_and_for_its_reason(case, capsys):
    assert main(["score", str(case)]) == 1
    printed = capsys.readouterr()
    assert printed.err.startswith(f"{case}:{answer(case)[1]}: ")
    assert re.search("# because: (.+)", case.read_text(encoding="utf-8"))[1] in printed.err
    assert not printed.out
