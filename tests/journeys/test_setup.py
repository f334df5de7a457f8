from tests.browser.driver import by_rules
from tests.helpers import NAMES, session


def test_the_defaults_take_no_typing_and_house_rules_are_kept(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "Rules: …", "House rules…", "Less: Points to win a game", "K")
    phone.shot("house-rules")
    phone.type("Name of your preset", "The Crown")
    phone.tap("Done")
    phone.scroll_to("House rules…")
    phone.sees("To 13 · kicks A=1, 6=2, J=3, K=1")
    phone.tap("House rules…", "Less: Points to win a game")
    phone.type("Name of your preset", "the crown", enter=True)
    phone.sees("Replace the preset The Crown?")
    phone.tap("Replace it", "House rules…", "Forget the preset The Crown")
    phone.tap("Bring back the earlier The Crown", "Done")
    phone.tap("Done", "Start with four unnamed players", "Turn up the king of clubs")
    phone.sees("South & North: 1.", "first to 12")
    phone.back()
    phone.tap("Another table")
    phone.sit_down(
        "Newmarket",
        ["North", "East", "West"],
        "Seat of East",
        "Let East deal first",
        *by_rules("Michigan"),
    )
    phone.tap("Begin", "Dead hand", "West", "More: Price in chips", "Take the dead hand")
    phone.sees("East: 42 chips", "West: 45 chips", "Kitty 1")


def test_partners_are_changed_at_the_table_and_the_rules_can_be_read(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours")
    for name in NAMES[:4]:
        phone.type("New player", name, enter=True)
    phone.tap("Seat of Bo")
    phone.shot("setup-seat")
    phone.tap("Let Bo deal first", "Seat of Bo…", "Seat of Cia", "Play runs clockwise…")
    phone.sees("Play runs anticlockwise", "Playing for: Nothing", "Rules: Pub · first to 14")
    phone.tap("Playing for: …", "Money…")
    phone.shot("setup-stakes")
    phone.tap("Done", "Place: …")
    phone.type("Place", "The Crown", enter=True)
    phone.sees("Anna & Bo against Cia & Dan", "Bo deals first")
    phone.shot("setup")
    phone.tap(*by_rules("Tobago"))
    phone.sees(
        "Playing for: £1 a game", "Rules: Tobago", "Keeping score: Quick", "Place: The Crown"
    )
    phone.tap("Start. …")
    phone.sees("Deal 1 · Bo deals", "Anna & Bo: 0.", "Kick: 2")
    phone.tap("Ask the referee", "How to play")
    phone.sees("The first side to 14 points wins the game")
    phone.shot("how-to-play")


def test_swedish_follows_the_device_and_can_be_switched(server, phones):
    phone = phones(locale="sv-SE").open(server.url)
    phone.tap("Newmarket")
    phone.tap("Vi spelar om: …", "Pengar…", "En marker är värd: 50 öre", "Klar")
    phone.tap(
        "Börja med fyra namnlösa spelare",
        "Börja",
        "klöver knekt…",
        "Väst: …",
        "Väst: …",
        *["1 kort kvar"] * 3,
    )
    phone.tap("Meny", "Avsluta spelomgången…")
    phone.sees("Nord betalar 1,00 kr till Väst")
    phone.tap("Betala senare", "Mer", "English", "Light", "Play", "Tonight…")
    phone.sees("Nord pays Väst 1.00 SEK")
    phone.tap("Details…", "Name the players…")
    for unnamed, name in zip(("Nord", "Öst", "Syd", "Väst"), NAMES, strict=False):
        phone.type(unnamed, name)
    phone.tap("Save", "Go ahead", "Tab")
    phone.sees("Anna pays Dan 1.00 SEK")


def test_house_rules_leave_out_what_a_pitched_game_has_no_use_for(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "Rules: …")
    phone.shot("setup-rules")
    phone.tap("House rules…")
    words = phone.words()
    assert words.index("Where tables often differ") < words.index("Points for a turned-up card")
    phone.tap("Done", "Yorkshire…", "House rules…")
    phone.sees("Low goes to")
    assert "turned-up card" not in phone.words()


def test_a_club_picks_its_people_and_adds_a_new_one(server, store, phones):
    store(session("end", "swedish", 8))
    phone = phones().open(f"{server.url}#/new/newmarket")
    phone.tap(*NAMES[:6], "Cia, chosen", "New player")
    phone.type("New player", "Ida", enter=True)
    phone.shot("setup-club")
    phone.tap("Start. …")
    phone.sees("Fia: 50 chips", "Ida: 50 chips")
    assert "Cia" not in phone.words()


def test_trinidad_saved_as_an_own_preset_is_still_quick_and_the_compass_is_true(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "Rules: …", "Trinidad…", "House rules…")
    phone.type("Name of your preset", "Friday", enter=True)
    phone.tap("Pub…", "Friday…", "Done")
    phone.sees("Keeping score: Quick")
    phone.tap("Start with four unnamed players")
    phone.sees("South deals", "South & North: 0. East & West: 0.")
