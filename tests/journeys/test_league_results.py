"""An organiser draws a competition for two pairs, and is asked about results that look wrong."""

from tests.helpers import FAULTS

HEAD = "round,team_a,bullseyes_a,team_b,bullseyes_b\n"


def test_a_result_that_may_be_a_slip_is_asked_about(server, phones, tmp_path):
    organiser = phones().open(f"{server.url}#/league/new/teams")
    organiser.sees("A bullseye is a game won")
    organiser.type("Teams", "Owls: Anna, Bo\nHawks: Cia, Dan")
    organiser.tap("Draw the fixtures")
    organiser.sees("Pairs meet at one table, for the best of 3")
    organiser.tap("Dismiss", "Owls v Hawks…")
    assert "Table 2" not in organiser.words()

    organiser.tap("The whole match…")
    organiser.type("Bullseyes: Owls", "1")
    organiser.type("Bullseyes: Hawks", "1", enter=True)
    organiser.sees("Is this the final score?", "Nobody has reached 2")
    organiser.tap("Go back")
    organiser.type("Bullseyes: Hawks", "0", enter=True)
    organiser.tap("It is final")
    organiser.sees("Final: 1–0")

    organiser.tap("Walkover to Hawks")
    organiser.sees("This match stands at 1–0. 0–2 would count in its place.")
    organiser.tap("Go back", "Back", "Files: …")
    organiser.pick("Load results from CSV", FAULTS / "thirty-in-a-race-to-three.csv")
    organiser.sees("This is a race to 2")
    (file := tmp_path / "results.csv").write_text(f"{HEAD}Final,Hawks,2,Owls,1")
    organiser.pick("Load results from CSV", file)
    organiser.sees("Load these results?", "Owls v Hawks: This match stands at 1–0")
    organiser.tap("Load them")
    organiser.sees("Hawks Champions")
