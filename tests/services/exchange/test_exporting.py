import asyncio
import csv
import io
import json
import tempfile
import zipfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.cli import main
from companion.notation.text import folded, tidy
from companion.rules.money import Money
from companion.services.exchange import exporting
from companion.services.exchange.plan import Outcome
from companion.services.files import spreadsheets
from companion.services.money import paying, tab
from companion.services.people import history, profiles
from companion.services.store.repository import Repository
from companion.words.language import speak
from tests.helpers import AWKWARD, NAMES, describe, import_file, session, sit, stored, tap
from tests.players import AllFoursDeal, NewmarketDeal, shuffles

any_text = st.text(max_size=25).map(tidy).filter(bool)
names = st.lists(st.sampled_from(AWKWARD) | any_text, min_size=4, max_size=4, unique_by=folded)


async def play_an_evening(repository, called, place, random):
    for rules, dealing in (("tobago", AllFoursDeal), ("british", NewmarketDeal)):
        live = await sit(
            repository,
            rules,
            NAMES[:4],
            Money(5, "GBP"),
            **({"target": 99} if rules == "tobago" else {}),
        )
        for dealer in range(2):
            await tap(
                live,
                " + ".join(dealing(random, live.setup.rules, 4, dealer=dealer).by_play()),
            )
        await tap(live, "end")
        await describe(repository, live.id, place, live.chip)
    await paying.record(repository, live.people[0].id, live.people[1].id, Money(1, "GBP"), live.id)
    await paying.record(repository, live.people[2].id, live.people[1].id, Money(2, "GBP"))
    for pass_ in ([f"\N{SNOWMAN} {n}" for n in range(4)], called):
        for player, name in zip(live.people, pass_, strict=True):
            await profiles.rename(repository, player.id, name)


async def everything(repository):
    owed = [(d.payer.name, d.payee.name, d.amount) for d in await tab.running_tab(repository)]
    listed = sorted(
        (history.as_json(one) for one in await history.find(repository)), key=lambda one: one["id"]
    )
    return dict(await exporting.all_files(repository)), listed, owed


@settings(max_examples=25)
@given(names, any_text, shuffles)
@example([tidy("\u202aAnna\u202c"), *NAMES[1:4]], tidy("\u200eThe Crown"), Random(1))  # as pasted
@pytest.mark.slow
def test_export_wipe_and_import_give_the_same_history(called, place, random):
    async def check(folder):
        here, wiped = Repository(folder / "here"), Repository(folder / "wiped")
        await play_an_evening(here, called, place, random)
        for known in (False, True):
            for name, text in await exporting.all_files(here):
                assert (await import_file(wiped, text.encode(), name) is Outcome.KNOWN) == known
        assert await everything(wiped) == await everything(here)
        assert {player.name for player in profiles.everyone(wiped)} == set(called)
        here.close()
        wiped.close()

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(check(Path(folder)))


async def test_a_rename_since_the_export_does_not_make_it_another_session(repository):
    live = await stored(repository, "deal; high Bo")
    _name, text = exporting.session_file(repository, live.id)
    await profiles.rename(repository, live.people[1].id, "Bosse")
    assert await import_file(repository, text.encode(), "file") is Outcome.KNOWN


async def test_entries_set_aside_survive_an_export(repository):
    live = await stored(repository, "deal; high Bo; aside deal; aside give")
    assert exporting.session_file(repository, live.id)[1].endswith("\naside deal\naside give\n")


@pytest.mark.parametrize(
    ("language", "separator", "amount"), [("en", ",", "-0.30"), ("sv", ";", "-0,30")]
)
async def test_csv_opens_in_excel_and_holds_no_formula(repository, language, separator, amount):
    live = await sit(repository, "swedish", ["=1+1", "Singh, R.", "Åsa"], Money(10, "GBP"))
    await tap(live, 'pay =1+1: 3 to "Singh, R."; end')
    await paying.tick_off(repository, await tab.running_tab(repository))
    speak(language)
    files = await spreadsheets.results(repository), spreadsheets.payments(repository)
    assert all(file.startswith(b"\xef\xbb\xbf") and file.endswith(b"\r\n") for file in files)
    results, paid = (
        list(csv.DictReader(io.StringIO(f.decode("utf-8-sig")), delimiter=separator)) for f in files
    )
    assert [row["player"] for row in results] == ["'=1+1", "Singh, R.", "Åsa"]
    assert (results[0]["amount"], paid[0]["from"]) == (amount, "'=1+1")


def test_the_commands_store_each_file_whole_or_not_at_all(tmp_path, capsys):
    good, bad, out = tmp_path / "good.txt", tmp_path / "bad.txt", tmp_path / "out"
    good.write_text(session("deal; high Bo", header="Id: ../../odd"), "utf-16")
    bad.write_text(session("deal; high Bo; high Bo", players=3))
    assert main(["import", str(bad), str(good), str(tmp_path / "none.txt")]) == 1
    assert f"{bad}:7: " in capsys.readouterr().err
    assert main(["export", str(out)]) == 0
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(*out.iterdir(), "one.txt")
    other = ["--data", str(tmp_path / "other")]
    assert main(["import", *other, str(out), str(tmp_path / "all.zip"), str(good)]) == 0
    capsys.readouterr()
    assert main(["history", "--json", *other]) == 0
    assert [one["score"] for one in json.loads(capsys.readouterr().out)] == [[0, 1]]


@pytest.mark.parametrize(("language", "place"), [("en", "Hall;=2+2"), ("sv", "Hall,=2+2")])
def test_a_cell_that_another_countrys_excel_would_split_is_quoted(language, place):
    speak(language)
    assert f'"{place}"' in spreadsheets.as_csv([["Anna", place]]).decode()
