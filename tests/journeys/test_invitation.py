from contextlib import closing
from random import Random
from unittest.mock import patch

import pytest

from companion.services.exchange import reading, receiving, sending
from tests.browser.driver import chalk, import_into
from tests.helpers import session
from tests.journeys.windowless import App, Hand


def test_an_invitation_goes_as_a_file_and_asks_who_is_who(phones, server, tmp_path, unguarded):
    keeper, folder, random = tmp_path / "keeper", tmp_path / "season", Random(1)
    folder.mkdir()
    for day in range(1, 29):
        left = (
            f"left Bo: {random.randint(1, 9)}; left Cia: {random.randint(1, 9)}" for _ in range(20)
        )
        deals = "".join(f"deal; out Anna; {one};" for one in left)
        header = f"Date: 2026-03-{day:02} 20:00; Chip: 0.50 SEK"
        (folder / f"{day}.txt").write_text(session(f"{deals} end", "swedish", 3, header))
    import_into(keeper, folder)
    with closing(App(keeper)) as theirs:
        phone = Hand(theirs).open(theirs.url)
        phone.tap("More", "To the other phones…")
        phone.sees("Not yet sent: 28 sessions")
        phone.tap("Everybody has it now")
        phone.sees("Nothing new")
        phone.tap("Invite a member")
        (file := tmp_path / "invitation.txt").write_bytes(phone.download("Send the file"))

    phone = phones().open(server.url)
    phone.sit_down("Newmarket", ["Anna", "Bosse", "Cia"])
    phone.tap("Back", "More", "Receive…")
    phone.pick("Pick a file", file)
    phone.sees("28 sessions", "Anna: Your Anna")
    phone.tap("Bo: Somebody new", "Bosse")
    phone.sees("Bo: Your Bosse", "Bosse owes")
    phone.shot("invite-preview")
    phone.tap("Add to my book")
    phone.sees("Received")
    owed = [chalk("tab", "--data", data).replace("Bosse", "Bo") for data in (server.data, keeper)]
    assert owed[0] == owed[1]


@pytest.mark.windowless
def test_a_long_book_goes_in_parts_and_each_is_gone_through_once(
    phones, server, tmp_path, unguarded, monkeypatch
):
    keeper, folder = tmp_path / "keeper", tmp_path / "season"
    folder.mkdir()
    for day in range(1, 13):
        header = f"Date: 2026-03-{day:02} 20:00; Chip: 0.50 SEK"
        text = session(f"result Anna: +{day}, Bo: -{day}", "swedish", 2, header)
        (folder / f"{day}.txt").write_text(text)
    import_into(keeper, folder)
    monkeypatch.setattr(sending, "PART", 2000)
    monkeypatch.setattr(reading, "AT_ONCE", 2)
    with closing(App(keeper)) as theirs:
        phone = Hand(theirs).open(theirs.url)
        phone.tap("More", "To the other phones…", "Invite a member")
        (file := tmp_path / "invitation.zip").write_bytes(phone.download("Send the file"))
    with file.open("rb") as zipped:
        first, *later = (len(part.files) - 1 for part in reading.read_files(zipped, "zip"))
    assert later and first + sum(later) == 12

    phone = phones().open(server.url)
    phone.tap("More", "Receive…")
    with patch.object(receiving, "take_session", wraps=receiving.take_session) as taking:
        phone.pick("Pick a file", file)
        phone.sees("More files follow")
        phone.tap("Add to my book")
        phone.sees("Received")
    assert chalk("tab", "--data", server.data) == chalk("tab", "--data", keeper)
    assert taking.call_count <= 12 + first  # only the part that is shown is tried beforehand
