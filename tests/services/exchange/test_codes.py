import base64
import io
import textwrap
import zlib
from collections import Counter
from datetime import datetime
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from companion.cli import main
from companion.notation import codes, packing
from companion.notation.reader import read_file
from companion.problem import Problem
from companion.rules.events import NewDeal
from companion.rules.money import Money
from companion.rules.newmarket.events import Left, Out
from companion.services.exchange import reading, receiving, sending
from companion.services.exchange.plan import Answers, Outcome
from companion.services.people import history
from companion.services.play.corrections import Draft
from companion.services.store import clock as clock_module
from companion.services.store.stamping import Writer
from tests.helpers import AWKWARD, FAULTS, exported, files_in, session, sit, tap


async def thirty_deals(repository, monkeypatch, began, *, guided, writers=1):
    """Tapped at a table's pace, with a few slips undone."""
    random, names = Random(30), ["Marva", "Errol", "Ingrid", "Winston"]
    clock = [int(began.timestamp() * 1000)]
    monkeypatch.setattr(clock_module, "time", SimpleNamespace(time_ns=lambda: clock[0] * 10**6))
    monkeypatch.setattr(
        clock_module, "instant", lambda: datetime.fromtimestamp(clock[0] / 1000, began.tzinfo)
    )
    live = await sit(repository, names=names, chip=Money(10, "GBP"), target=999, wager=5)
    for deal in range(30):
        if 0 < deal < writers:
            live.writer = Writer()  # as when the session is opened anew
        side = [random.choice(names[:2]) for _call in range(4)]
        turn = f"turn {random.choice('xxxxxxxxxA6')}{random.choice('SHCD')}"
        jack = random.choice([f"jack {side[2]}", f"hang {side[2]}", "jack none", "jack none"])
        taps = [f"high {side[0]}", f"low {side[1]}", jack, f"game {side[3]}"]
        taps = [turn, "stand", *taps] if guided else [one for one in taps if one != "jack none"]
        for number, one in enumerate([f"deal + {taps[0]}", *taps[1:]]):
            clock[0] += (
                random.randint(60_000, 200_000) if "high" in one else random.randint(700, 9000)
            )
            await tap(live, one)
            if (deal % 10, number) == (5, 2):
                await live.undo(live.version)
                await tap(live, one)
    await tap(live, "end")
    return live


async def receive(repository, text):
    deliveries = list(reading.read_files(io.BytesIO(text.encode()), "chat"))
    return (await receiving.apply(repository, deliveries, Answers())).outcomes


async def code_for(repository, live):
    return (await sending.chosen(repository, [live.row.identity])).code


@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize("hour", ["20:00", "23:15", "23:55"])  # the last two go past midnight
async def test_thirty_deals_by_calls_fit_a_thousand_characters(
    repository, other, monkeypatch, hour, guided
):
    began = datetime.fromisoformat(f"2026-10-30 {hour}-04:00")
    live = await thirty_deals(repository, monkeypatch, began, guided=guided)
    code = await code_for(repository, live)
    print(len(code), "characters")
    assert len(code) <= 1000
    assert await receive(other, code) == [Outcome.ADDED]
    assert exported(other, other.live_session(1)) == exported(repository, live)


async def test_each_further_writer_adds_at_most_twenty_characters(repository, monkeypatch):
    began, lengths = datetime.fromisoformat("2026-10-30 20:00-04:00"), []
    for writers in (1, 11):
        live = await thirty_deals(repository, monkeypatch, began, guided=True, writers=writers)
        lengths.append(len(await code_for(repository, live)))
    print((lengths[1] - lengths[0]) / 10, "characters a writer")
    assert lengths[1] - lengths[0] <= 10 * 20


def test_times_come_back_with_their_dates_in_any_order():
    random = Random(24)
    dates = ["", "2026-10-31 ", "2026-11-01 "]
    clocks = ["00:00:00.000 ", "00:02:05.100 ", "23:59:59.999 ", ""]
    for _round in range(200):
        times = [random.choice(dates) + random.choice(clocks) for _entry in range(6)]
        files = [f"deal # {one}[3fa9c1-1], {two}[3fa9c1-2]\n" for one, two in pairwise(times)]
        assert files_in(codes.write_code(files)) == files


def test_a_code_with_a_date_written_out_at_each_time_reads_the_same():
    [text] = files_in(
        "chalk1-AACOwpm4HPPyEnUUnPK54KnLTNfQQNfYIMTI2MrUApiudA1MQKkL5uZo47REy2RD"
        "XcNYiP1O-UBRuDZDkGUMALExgAFATH23TK7yAsTAABgAXOIGew"
    )
    assert text.endswith("23:59:10.200 [3fa9c1-1]\nhigh Bo # 2026-10-31 00:02:05.100 [3fa9c1-2]\n")


@pytest.fixture
def code():
    return codes.write_code(
        [(FAULTS / "session-late-paid.txt").read_text(), session("deal; high Bo")]
    )


@pytest.mark.parametrize(
    "around",
    [
        "[21:04] Bo: tonight {} see you Friday",
        "https://example.org/club/#/receive/{}.",
        "Game: tonight\n'{}'\n",
        "{0}\n{0}",
    ],
)
@pytest.mark.parametrize("wrapped", [False, True])
async def test_a_code_is_found_anywhere_in_a_text(repository, code, around, wrapped):
    code = "\r\n".join(textwrap.wrap(code, 70, break_on_hyphens=False)) if wrapped else code
    await receive(repository, around.format(code))
    assert len(await history.find(repository)) == 2


async def test_any_names_and_corrections_travel_and_a_session_is_never_taken_for_a_code(
    repository, other
):
    names = ["20:00:00.000 [abcdef-1]", "chalk1-AAAAAAAAAAAA", AWKWARD[7], AWKWARD[6]]
    live = await sit(repository, "swedish", names)
    await live.record((NewDeal(), Out(0), Left(1, 3)), live.version)
    draft = Draft(live, 0)
    draft.remove(2)
    await draft.accept()
    assert await receive(other, await code_for(repository, live)) == [Outcome.ADDED]
    assert exported(other, other.live_session(1)) == exported(repository, live)
    assert await receive(other, exported(repository, live).decode()) == [Outcome.KNOWN]


def test_every_cut_and_every_changed_letter_is_refused_by_name(code):
    for end in range(15, len(code)):
        with pytest.raises(Problem, match="cut short"):
            files_in(code[:end] + " see you Friday")
    for place in range(7, len(code) - 1):
        with pytest.raises(Problem, match=r"cut short|limit"):
            files_in(code[:place] + "AB"[code[place] == "A"] + code[place + 1 :])
    with pytest.raises(Problem, match="newer Chalk"):
        files_in(code.replace("chalk4", "chalk5"))


def forged(size, parts):
    """With a check that holds."""
    body = size.to_bytes(3) + zlib.compress(parts, wbits=-15)
    return "chalk1-" + base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(4)).decode()


@pytest.mark.parametrize(
    ("size", "parts", "why"),
    [
        (2**24 - 1, b"x\0\1\0\0", "limit of 10 MB"),
        (100, bytes(50_000_000), "changed"),
        (10_000, b"x" * 5000 + b"\0\x90\x4e" + b"\1" * 10_000 + b"\0", "changed"),
    ],
    ids=["says so", "deflates to more", "repeats to more"],
)
def test_one_that_unpacks_to_too_much_is_refused(size, parts, why):
    with pytest.raises(Problem, match=why):
        files_in(forged(size, parts))


async def test_a_fuzz_of_forged_codes_ends_in_results_or_refusals(repository):
    live = await sit(repository)
    await tap(live, "deal + turn 6H; high Bo; low Anna; game Bo")
    whole, random, ends = (
        b"".join(packing.packed(exported(repository, live).decode())),
        Random(14),
        Counter(),
    )
    for _round in range(1500):
        parts = bytearray(whole)
        for _change in range(random.randint(1, 3)):
            place = random.choice([random.randrange(len(parts)), -random.randint(1, 40)])
            parts[place : place + random.randint(0, 2)] = random.randbytes(random.randint(0, 2))
        try:
            for file in files_in(forged(2000, bytes(parts))):
                read_file(file.encode(), "code")
            ends["read"] += 1
        except Problem as problem:
            ends[type(problem).__name__] += 1
    assert set(ends) == {"read", "Problem", "BadLine"}


def test_the_commands_move_sessions_as_one_line(chalk, tmp_path, capsys):
    chalk("import", FAULTS / "session-late-paid.txt", FAULTS / "no-offset.txt")
    listed = chalk("history", "--json")
    [line] = chalk("share", *(one["id"] for one in listed)).splitlines()
    (tmp_path / "chat.txt").write_text(f"Bo: here it is {line}", "utf-16")
    there = "--data", tmp_path / "there"
    assert chalk("import", *there, tmp_path / "chat.txt").startswith("2 added\n")
    assert chalk("tab", *there, "--json") == chalk("tab", "--json")
    assert main(["share", "nothing"]) == 1
    assert "No session has the identity 'nothing'" in capsys.readouterr().err
