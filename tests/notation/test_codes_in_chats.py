"""Codes as chats and mail programs hand them back."""

import base64
import re
import textwrap
import time
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from companion.notation import codes
from companion.problem import Problem
from tests.helpers import files_in

FAULTS = Path(__file__).parents[1] / "faults"
SITE = "https://pub.example/#/receive/"
OLD = (FAULTS / "code-capital.txt").read_text().strip().replace("Chalk", "chalk")
FILES = [(FAULTS / "session-late-paid.txt").read_text(), (FAULTS / "tab-week-1.txt").read_text()]
NEW = codes.write_code(FILES)
OTHER = codes.write_code(FILES[:1])


def lines(text, width=60):
    return [text[start : start + width] for start in range(0, len(text), width)]


def each_line(before, text):
    return "\n".join(before + line for line in lines(text))


def noise(seed, size=600):
    return [base64.b64encode(Random(seed).randbytes(size)).decode()]


@pytest.mark.parametrize("name", ["quoted", "broken-at-hyphen", "capital", "whole-then-preview"])
def test_what_chats_did_to_an_old_code_is_read(name):
    text = (FAULTS / f"code-{name}.txt").read_text()
    assert codes.has_code(text)
    [file] = files_in(text)
    assert "Game: " in file
    assert [file] == files_in(OLD)


CHATS = {
    "nested quotes": lambda code: each_line("> > ", SITE + code),
    "quoted with bars": lambda code: each_line("| ", SITE + code),
    "quoted, in a field of one line": lambda code: each_line("> ", code).replace("\n", " "),
    "quoted in HTML": lambda code: each_line("&gt; ", code).replace("\n", "<br>"),
    "a mail's soft line ends": lambda code: "=\r\n".join(lines(SITE + code)),
    "stamps around": lambda code: f"[21:04] Bo: {SITE}{code}\n[21:05] Cia: thanks",
    "a stamp straight after": lambda code: f"{code}21:04",
    "in messages, iPhone": lambda code: each_line("[2026-10-31, 21:04:10] Bo Ek: ", code),
    "in messages, Android": lambda code: each_line("10/31/26, 9:04\u202fPM - Åsa: ", code),
    "in messages, web": lambda code: each_line("[21:04, 31/10/2026] Bo: ", code),
    "times between": lambda code: "\n21:04\n".join(lines(code)),
    "percent-encoded": lambda code: quote(SITE + code, "").replace("-", "%2D").replace("_", "%5f"),
    "encoded twice": lambda code: f"https://l.example/?u={quote(quote(each_line('', code)))}&h=1",
    "soft hyphens": lambda code: "\u00ad".join(lines(code, 4)),
    "soft hyphens in an address": lambda code: quote("\u00ad".join(lines(code, 4))),
    "unseen spaces": lambda code: "\u200b".join(lines(code, 3)),
    "hard spaces": lambda code: "\u00a0".join(lines(code)),
    "hard hyphens": lambda code: code.replace("-", "\u2011"),
    "Markdown": lambda code: "`" + code.replace("_", r"\_").replace("-", r"\-") + "`",
    "capitals": lambda code: code.replace("chalk", "CHALK"),
    "preview first": lambda code: f"{SITE}{code[:40]}…\n{SITE}{code}",
    "preview with no dots": lambda code: f"{SITE}{code[:40]}\nRead more on WhatsApp\n{SITE}{code}",
    "previews of several lengths": lambda code: f"{code[:9]}... {code} ok {code[:90]}… {code[:30]}",
    "a cut quote of it": lambda code: f"{code}\n{each_line('> ', code[:150])}\nGot it",
    "a link and its text": lambda code: f'<a href="{SITE}{code}">{SITE}{code[:20]}…</a>',
    "twice": lambda code: f"{code} x1y2\n{each_line('> ', code)} a3b4",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_code_survives(chat):
    assert codes.has_code(CHATS[chat](NEW))
    assert codes.read_each(CHATS[chat](NEW)) == [FILES]
    assert codes.read_each(CHATS[chat](OLD)) == codes.read_each(OLD)


@pytest.mark.parametrize("gap", ["\n", " ", "\r\n> "])
def test_a_line_may_end_anywhere(gap):
    for place in range(len(NEW)):
        assert files_in(NEW[:place] + gap + NEW[place:]) == FILES


def test_two_hyphens_that_became_a_dash_are_read():
    files = next(noise(seed) for seed in range(99) if "--" in codes.write_code(noise(seed)))
    assert files_in(codes.write_code(files).replace("--", "—")) == files


def test_different_codes_are_kept_apart_in_their_order():
    text = f"{OTHER}\n{NEW[:50]}…\n{OLD}\n{NEW}\n{OTHER}"
    assert codes.read_each(text) == [FILES[:1], FILES, files_in(OLD)]


def test_a_cut_code_is_refused_beside_a_whole_one_that_it_is_not_the_start_of():
    for end in range(12, len(OTHER) - 1):
        for text in (f"{NEW}\n{OTHER[:end]}…", f"{OTHER[:end]} see you\n{NEW}"):
            with pytest.raises(Problem, match="cut short"):
                files_in(text)


def test_a_cut_code_is_refused_though_its_first_line_is_that_of_a_whole_one():
    with pytest.raises(Problem, match="cut short"):
        files_in(f"{NEW}\n{NEW[:60]}\n{OTHER[100:140]}")


def test_previews_alone_are_refused():
    with pytest.raises(Problem, match="cut short"):
        files_in(f"{NEW[:40]}…\n{NEW[:80]}…")


@pytest.mark.parametrize("words", ["Chalk 3 - Anna won the evening", "chalk 1-0 to us tonight"])
def test_talk_of_chalk_is_no_code(words):
    assert not codes.has_code(words)
    assert files_in(f"{words}\n{NEW}") == FILES


@pytest.mark.parametrize(("version", "why"), [(2, "has been changed"), (5, "newer Chalk")])
def test_a_version_that_is_not_known_is_refused(version, why):
    with pytest.raises(Problem, match=why):
        files_in(NEW.replace("chalk4", f"chalk{version}"))


def test_no_run_is_long_enough_for_a_chat_to_cut():
    longest = 0
    for seed in range(300):
        code = codes.write_code(noise(seed))
        assert re.fullmatch(r"chalk4-[\w-]+[A-Za-z0-9]", code)
        assert files_in("\n".join(textwrap.wrap(code, 72))) == noise(seed)
        longest = max(longest, *map(len, code.split("-")))
    assert longest == 280


@pytest.mark.parametrize("run", [279, 280, 281, 560])
@pytest.mark.parametrize("after", ["", "-", "--x"])
def test_a_hyphen_of_the_code_is_told_from_one_that_was_added(run, after):
    letters = "x" * run + after
    assert codes._ADDED_HYPHEN.sub(r"\1", codes._in_short_runs(letters)) == letters


def test_an_old_code_with_a_long_run_keeps_all_its_hyphens(monkeypatch):
    files = next(
        noise(seed) for seed in range(300) if re.search("[^-]{280}", codes.write_code(noise(seed)))
    )
    with monkeypatch.context() as as_before:
        as_before.setattr(codes, "VERSION", 1)
        as_before.setattr(codes, "_in_short_runs", str)
        old = codes.write_code(files)
    assert re.search("[^-]{280}", old)
    assert files_in(old) == files


def test_the_limit_is_for_all_codes_together(monkeypatch):
    monkeypatch.setattr(codes, "MAX_BYTES", 1000)
    halves = [codes.write_code([letter * 501]) for letter in "xy"]
    assert files_in(f"{halves[0]} {halves[0]}") == ["x" * 501]
    with pytest.raises(Problem, match="limit of 10 MB"):
        files_in("\n".join(halves))


@pytest.mark.parametrize("filler", [" ", "\n", "> ", "c ", "%", "a", "\n21:04 ", NEW[:30] + "… "])
def test_a_large_text_takes_no_longer_than_its_size(filler):
    padding = filler * (200_000 // len(filler))
    began = time.process_time()
    assert files_in(f"chalk{padding}. {NEW}{padding}") == FILES
    assert time.process_time() - began < 2
