from companion.services.play import results
from companion.words.forms import day
from tests.browser.driver import LAPTOP
from tests.helpers import session


def test_a_score_is_corrected_and_played_on_from(server, store, phones):
    store(session("result 14-9; result 14-2; end"))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Won by Anna & Cia…", "Result: 14–2", "Replace", "Won by Bo & Dan…")
    phone.tap("More: Anna & Cia", "Done", "See what changes")
    phone.sees("Bo & Dan would win game 2 instead", "Result: 3–14")
    phone.shot("result-correction")
    phone.tap("Correct it", "Dismiss", "To the table…")
    phone.sees("That's the evening")
    phone.tap("Undo", "Undo")
    phone.sees("Won by Anna & Cia", "Only the final score was noted")
    phone.shot("result-at-the-table")
    phone.tap("Next game")
    phone.sees("Game 3")


def test_chips_are_corrected_and_taken_back(server, store, phones):
    store(session("result Anna: +12, Bo: -4, Cia: -8", "swedish", 3))
    phone = phones().open(f"{server.url}#/history/1")
    phone.tap("Result. …", "Result: Anna…", "Replace", "Less: Bo")
    phone.shot("result-chips")
    phone.tap("Done")
    phone.sees("1 chip left to win")
    phone.tap("The rest to Cia…", "Done", "See what changes")
    phone.sees("Cia would gain 1 chip from Bo")
    phone.tap("Correct it", "Dismiss", "To the table…")
    phone.sees("That's the evening")
    phone.shot("result-chips-at-the-table")
    phone.tap("Undo", "Undo")
    phone.sees("Undone: Result: Anna +12, Bo −4, Cia −8")


def known(store):
    """Six players, who have played at The Crown."""
    header = "Place: The Crown; Date: 2026-03-06 20:00"
    store(session("deal; out Anna; end", "british", 6, header))


def test_two_games_of_last_week_go_in_the_book_with_no_typing(server, store, phones):
    known(store)
    phone = phones().open(server.url)
    phone.shot("result-home")
    phone.tap("History", "Add a result")
    phone.shot("result-nobody")
    phone.tap("Anna", "Cia", "Bo", "Dan", "Change partners", "Change partners")
    phone.tap("Put it in the book")
    phone.sees("Tap the side that won first.")
    phone.tap("Won by Anna & Cia…", *["More: Dan & Bo"] * 3, "When: Today")
    phone.shot("result-when")
    phone.tap("Yesterday", "Playing for: Nothing", "Money…", "Done", "Place: …", "The Crown")
    phone.sees("When: Yesterday", "Playing for: £1 a game", "Place: The Crown")
    phone.shot("result-all-fours")
    phone.tap("Another game with these four", "Eva")
    phone.sees("These games have the same players")
    phone.tap("Won by Anna & Cia…")
    phone.shot("result-second-game")
    phone.tap("Put it in the book")
    phone.sees("Games: Anna & Cia 2", "14–0", "pays Anna £2.00", "The Crown")
    phone.shot("result-stored")
    phone.tap("Dismiss")
    phone.back()
    phone.sees("History, chosen")
    phone.restart(server)
    phone.sees("Play, chosen")


def test_chips_of_long_ago_must_add_up_and_somebody_is_new(server, store, phones):
    known(store)
    phone = phones(size=LAPTOP).open(server.url)
    phone.tap("History", "Add a result", "Anna", "Bo")
    phone.shot("result-all-fours-wide")
    phone.tap("Newmarket", "New player")
    phone.type("New player", "Åsa", enter=True)
    phone.tap("10 a tap", "More: Åsa", "1 a tap", "Less: Bo", "Put it in the book")
    phone.sees("9 chips left to lose")
    phone.tap("Dismiss")
    phone.shot("result-newmarket")
    phone.tap("The rest to Anna…", "When: …", "The year before")
    phone.shot("result-calendar")
    long_ago = results.tonight().replace(day=1, year=results.tonight().year - 1)
    phone.tap(day(long_ago), "Note: Add one")
    phone.type("Note", "On the train", enter=True)
    phone.sees("Note: On the train")
    phone.tap("Put it in the book", "Dismiss")
    phone.sees("Anna −9, Bo −1, Åsa +10", day(long_ago))
    phone.shot("result-newmarket-stored")


def test_the_rules_say_which_score_wins(server, phones):
    phone = phones().open(server.url)
    phone.tap("History", "Add a result")
    for name in ("Anna", "Bo", "Cia"):
        phone.type("New player", name, enter=True)
    phone.tap("Rules: …", "Yorkshire…", "Won by Bo…", "Less: Bo", "Put it in the book")
    phone.sees("No side has reached 11")
    phone.tap("More: Bo", "Another game with these three", "Won by Cia…")
    phone.shot("result-three")
    phone.tap("Remove game 1", "Put it in the book", "Dismiss")
    phone.sees("Won by Cia. Only the final score was noted.")
    phone.loses("Won by Bo")
