"""What a correction's preview says, and that it is what then happens."""

from tests.helpers import session

ANNA_WINS = "deal; high Anna; low Bo; game Anna"
STAKES = "Score: 12-11; Option: wager = 2; Chip: 0.50 GBP"


def test_a_correction_that_takes_a_win_away(server, store, phones):
    store(session(ANNA_WINS, header=STAKES))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap(
        "Deal 1. …",
        "Change",
        "Every entry…",
        "Game: Anna & Cia",
        "Replace",
        "Game to Bo & Dan",
    )
    phone.tap("See what changes")
    phone.sees(
        "Anna & Cia would not have won yet",
        "Instead of “Game: Anna & Cia”",
        "Now: 14–12 · Anna & Cia won",
        "After: 13–13 · The game is still on",
        "Anna, Bo, Cia and Dan are square",
        "Anna and Cia lose a win on the leaderboard",
        "Undo takes this back",
    )
    phone.shot("preview-win")
    phone.tap("Go back", "See what changes", "Correct it", "Dismiss")
    phones().open(f"{server.url}#/tab").sees("All square")


def test_a_new_dealer_and_a_removed_deal_are_named(server, store, phones):
    store(session("deal; high Anna; low Bo; game none; deal; high Bo"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap(
        "Deal 1. …",
        "Change",
        "Every entry…",
        "Deal 1 · Anna deals",
        "Change the dealer",
        "Cia…",
    )
    phone.tap("See what changes")
    phone.sees("The result stays the same", "Instead of “Deal 1 · Anna deals”")
    assert "It also changes" not in phone.words()
    phone.tap("Go back", "Deal 1 · Cia deals", "Remove the deal", "See what changes")
    phone.sees("The score would be 0–1", "Removed: Deal 1 · Anna deals; High: Anna & Cia")
