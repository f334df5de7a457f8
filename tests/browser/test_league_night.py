import pytest

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def link(organiser):
    """Phones reach the laptop at another loopback address, which it treats as the network."""
    organiser.tap("Make a link", "Copy the link", "Dismiss")
    laptop = organiser.page.url.split("/#")[0].replace("127.0.0.1", "127.0.0.2")
    return f"{laptop}/link/{organiser.clipboard().split('/')[-2]}/"


@pytest.mark.skipif("sys.platform == 'darwin'", reason="macOS has one loopback address")
@pytest.mark.parametrize("server", [["--lan"]], indirect=True)
def test_a_small_tournament_with_two_scorers_and_a_watcher(server, phones):
    organiser = phones().open(server.url)
    organiser.tap("All Fours", "Rules: …", "Trinidad…", "House rules…")
    organiser.tap(*["Less: Points to win a game"] * 9)
    organiser.type("Name of your preset", "Short", enter=True)
    organiser.tap("Back", "More", "League…", "New cup or league", "Teams at several tables…")
    organiser.type("Name", "Spring cup")
    organiser.type("Teams", "Kites\nHawks\nOwls")
    organiser.tap("Less: Tables in a match", "Short")
    organiser.shot("league-new")
    organiser.tap("Draw the fixtures", "The board…")
    tv = phones(size=(1280, 720)).page
    tv.goto(link(organiser))
    organiser.tap("The board…", "Hawks v Owls…", "Table 1: Share")
    watcher = phones().page
    watcher.goto(link(organiser))
    organiser.shot("league-share")
    organiser.tap("To score")
    one = phones().open(link(organiser))
    organiser.tap("Back", "Table 2: Share", "To score")
    two = phones().open(link(organiser))

    one.tap(
        "Menu",
        "Quick",
        "High to Hawks",
        "Low to Hawks",
        "Hang to Hawks",
    )
    watcher.get_by_text("Jack hung by Hawks!").wait_for()
    organiser.tap("Back", "Table 1: Paper")
    organiser.type("Bullseyes: Hawks", "15")
    organiser.type("Bullseyes: Owls", "16", enter=True)
    two.tap("Menu", "Quick", "Kick: 6")  # the other team deals first here
    tv.get_by_text("Table 20–2").wait_for()
    organiser.shot("league-match")
    for page, name in ((tv, "league-board"), (watcher, "league-watcher")):
        type(organiser)(page).shot(name)

    # Nobody reloads anything: every device must find its way back by itself.
    server.kill()
    watcher.get_by_text("Connection lost").wait_for()
    for phone in (organiser, one, two):
        phone.page.get_by_text("Reconnecting").wait_for()
    server.start()
    watcher.get_by_text("Connection lost").wait_for(state="hidden")
    for phone in (organiser, one, two):
        phone.page.get_by_text("Reconnecting").wait_for(state="detached", timeout=60_000)
        phone.settle()
    two.tap("High to Owls", "Low to Owls", "Hang to Owls")
    tv.get_by_text("Next: round 2").wait_for()
    one.sees("The match is over", "final 15–17")
    organiser.sees("Final: 15–17 · hang jacks 1–1")

    organiser.tap(
        "Back", "Owls v Kites…", "Walkover to Kites", "Back", "Kites v Hawks…", "The whole match…"
    )
    organiser.type("Bullseyes: Kites", "17", enter=True)
    organiser.tap("Back")
    organiser.sees("Kites Champions", "Above Hawks by most bullseyes: 17 to 15")
    organiser.shot("league")
    tv.get_by_text("Champions: Kites").wait_for()
    organiser.tap("Teams are ranked by…", "Move up: most matches won", "Files: …")
    assert b"1,Kites,2,34,0" in organiser.download("Standings as CSV")
    assert b"Hawks v Owls" in organiser.download("Save to print")
    organiser.tap("The board…", "Revoke every link")
    one.sees("This link is not in use")
    watcher.get_by_text("This link is not in use").wait_for()
