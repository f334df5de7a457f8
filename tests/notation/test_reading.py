import codecs
import subprocess
import sys
import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.notation.amounts import read_money
from companion.notation.reader import read_session
from companion.notation.report import as_json, as_text
from companion.notation.text import BadLine, decode, quoted, tidy
from companion.notation.writer import write_session
from companion.problem import Problem
from tests.commands.test_score import CASES
from tests.helpers import AWKWARD, refused, score, session

CLEAN = (
    "Game: All Fours\nPlayers: Åsa Li, O'Neil\n\n"
    "deal\nturn 6H\ntook Åsa Li: AH TS\ntook O'Neil: 3H\ncount\n"
)


def read(text):
    return as_json(read_session(text if isinstance(text, bytes) else text.encode(), "file"))


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0\t"),
        CLEAN.replace("AH TS", "a♥️, 10 ♠"),
        CLEAN.replace("Åsa Li:", "åsa li"),
        CLEAN.replace("Åsa Li:", "“Åsa Li” :"),
        CLEAN.replace("O'Neil:", "O’Neil:"),
        CLEAN.replace("turn", "Turn:").replace("count", "count # it's \"done"),
        unicodedata.normalize("NFD", CLEAN),
        "High stakes: Friday\nGame night at the Crown\n=====\n" + CLEAN + "\x1a",
        CLEAN.encode("utf-16-be"),
        codecs.BOM_UTF32_LE + CLEAN.encode("utf-32-le"),
        CLEAN.encode("cp1252"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(typed):
    assert read(typed) == read(CLEAN)


@pytest.mark.parametrize("name", [*AWKWARD, "kitty", "Tie", "“Al”", "to to", "{0}", "5"])
def test_any_name_can_be_written_and_read_back(name):
    who = quoted(name)
    text = (
        f"Game: Newmarket\nPlayers: Bo, {who}\ndeal {who}\npay Bo: 2 to {who} # paid\nout {who}\n"
    )
    first = read_session(text.encode(), "file")
    assert as_json(first)["net"] == {"Bo": -6, name: -2}
    assert read_session(write_session(first.record).encode(), "file").record == first.record


@pytest.mark.parametrize(
    ("header", "why"),
    [
        ("Score: 14-0", "has won it"),
        ("Score: 1-2-3", "one score for each side"),
        ("Dealer: Eva", "not a player"),
        ("Dealr: Bo", "not a header line"),
        ("Rules: pub", "given twice"),
        ("Option: target = 0", "at least 1"),
        ("Option: target = 1000001", "1,000,000"),
        ("Option: target = " + "9" * 5000, "1,000,000"),
        ("Option: low = both", "holder, captor"),
        ("Option: kicks = A1", "like A=1"),
        ("Option: wager = 1; Option: wager = 2", "set twice"),
        ("Chip: 0.005 GBP", "more decimals"),
        ("Chip: 0.10", "Name the currency"),
        ("Date: 01/02/2026", "either number could be the month"),
    ],
)
def test_a_bad_header_is_refused_by_its_line(header, why):
    assert why in refused("", header=header)


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("", 1, "no 'Game:' line"),
        ("Game: All Fours\n\ndeal", 3, "no 'Players:' line"),
        ("Rule: trinidad\nGame: All Fours", 1, "not a header line"),
        ("Game: All Fours\nPlayers: A, B, C, D, E", 2, "from 2 to 4"),
        ("Game: All Fours\nPlayers: A, " + "b" * 61, 2, "60 characters"),
        ('Game: All Fours\nPlayers: A, "B', 2, "quote"),
        ("Game: All Fours\nPlayers: A, B\nRules: cornwall", 3, "not a preset"),
        (b"\x89PNG\0\0\x81", 1, "not a text file"),
        (b"#" * (10 * 2**20 + 1), 1, "10 MB"),
        ("Game: All Fours\nPlayers: A, B\n" + "deal\n" * 200_001, 200_003, "200,000 events"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_by_name(text, line, why):
    with pytest.raises(BadLine, match=why) as raised:
        read(text)
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("text", "minor", "currency"),
    [
        ("0,50 kr", 50, "SEK"),
        ("£.1", 10, "GBP"),
        ("5 jpy", 5, "JPY"),
        ("1.250 KWD", 1250, "KWD"),
        ("2", 200, "EUR"),
    ],
)
def test_money_is_read_without_floats(text, minor, currency):
    assert read_money(text, "EUR") == (minor, currency)


def test_a_comma_that_might_part_thousands_is_not_guessed_at():
    with pytest.raises(Problem, match="more decimals"):
        read_money("1,000 GBP")


def test_a_reason_keeps_its_punctuation():
    assert (
        score('adjust Bo: +2 "deal #3, ""six"""')["awards"][0]["reason"]
        == 'Correction: deal #3, "six"'
    )


@pytest.mark.slow
def test_mangled_files_end_only_in_results_or_clean_refusals():
    random, texts = Random(14), [case.read_bytes() for case in CASES]
    lines = [line for text in texts for line in text.splitlines() if not line.startswith(b"#")]
    lines += [
        b"end",
        b"stop",
        b"waive Anna",
        b"accept Bo",
        b"also AH",
        b"trumps S",
        b"aside join X",
    ]
    scraps = [word for line in lines for word in line.split()] + [
        b'"',
        b":",
        b",",
        b"\0",
        b"\xff",
        b"-1",
        b"{",
    ]
    results = 0
    for _ in range(6000):
        rows = random.choice(texts).splitlines()
        for _ in range(random.randint(1, 3)):
            place = random.randrange(len(rows))
            words = rows[place].split() or [b""]
            words[random.randrange(len(words))] = random.choice(scraps)
            mangled = [
                [b" ".join(words)],
                [],
                [rows[place], random.choice(lines)],
                [rows[place]] * 2,
            ]
            rows[place : place + 1] = random.choice(mangled)
        try:
            scored = read_session(b"\n".join(rows), "fuzz")
        except BadLine as refusal:
            assert 1 <= refusal.line <= len(rows) + 1
            continue
        results += 1
        assert as_text(scored)
        assert read(write_session(scored.record)) == as_json(scored)
    assert results > 500


def test_score_reads_standard_input_and_loads_neither_flet_nor_sqlmodel():
    check = "from companion.cli import main; import sys; main(['score', '-']); print(*sys.modules)"
    text = session("deal; turn 8H; play AH 3H; took Bo: AH 3H; count", players=2)
    out = subprocess.run(
        [sys.executable, "-c", check], input=text.encode(), capture_output=True, check=True
    ).stdout
    assert "+1 Anna · Low: the 3♥, held by Anna" in out.decode()
    assert not {b"flet", b"sqlmodel", b"sqlalchemy"} & set(out.split())


@pytest.mark.parametrize(
    "start", ["Game: All Fours\nPlayers: ", "Game: Newmarket\nPlayers: ", "Tab: payments\nPerson: "]
)
@settings(max_examples=300)
@given(names=st.text().map(tidy))
def test_an_export_is_read_as_utf_8_whatever_its_names(start, names):
    assert decode((start + names).encode(), "file") == start + names
