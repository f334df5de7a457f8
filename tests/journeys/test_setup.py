from tests.helpers import NAMES


def test_the_defaults_take_no_typing_and_house_rules_are_kept(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours", "House rules…", "Less: Points to win a game", "K")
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
    phone.tap("Start with four unnamed players", "Turn up the king of clubs")
    phone.sees("North & South: 1.", "first to 12")
    phone.back()
    phone.sit_down("Newmarket", ["North", "East", "West"], "Let East deal first", "Michigan…")
    phone.tap("Begin", "Dead hand", "West", "More: Price in chips", "Take the dead hand")
    phone.sees("East: 42 chips", "West: 45 chips", "Kitty 1")


def test_partners_are_changed_at_the_table_and_the_rules_can_be_read(server, phones):
    phone = phones().open(server.url)
    phone.tap("All Fours")
    for name in NAMES[:4]:
        phone.type("New player", name, enter=True)
    phone.tap("Let Bo deal first", "Seat of Bo", "Seat of Cia")
    phone.sees("Anna & Bo v Cia & Dan", "Bo deals first")
    phone.shot("setup")
    phone.tap("Tobago…", "Start")
    phone.sees("Deal 1 · Bo deals", "Anna & Bo: 0.", "Kick: 2")
    phone.tap("How to play")
    phone.sees("The first side to 14 points wins the game")
    phone.shot("how-to-play")


def test_swedish_follows_the_device_and_can_be_switched(server, phones):
    phone = phones(locale="sv-SE").open(server.url)
    phone.tap("Newmarket")
    phone.tap("Plats och insatser…")
    phone.type("En mark är värd", "0,50")
    phone.tap(
        "Börja med fyra namnlösa spelare",
        "Börja",
        "klöver knekt…",
        "Väst: …",
        "Väst: …",
        *["1 kort kvar"] * 3,
    )
    phone.tap("Meny", "Avsluta spelomgången…")
    phone.sees("Nord betalar 1,00 kr (2 marker) till Väst")
    phone.tap("Klar", "Inställningar", "English", "Light", "Back", "Score sheet…")
    phone.sees("Nord pays Väst 1.00 SEK")
    phone.tap("Details…", "Name the players…")
    for unnamed, name in zip(("Nord", "Öst", "Syd", "Väst"), NAMES, strict=False):
        phone.type(unnamed, name)
    phone.tap("Save", "Back", "Tab")
    phone.sees("Anna pays Dan 1.00 SEK")
