"""Every screen at every size. The pictures go to build/screenshots, to be looked at."""

import re
from dataclasses import fields

import pytest

from companion.notation.text import quoted
from companion.rules.table import Game
from companion.ui.shell import routes
from companion.ui.shell.route import ROUTES
from tests.browser.driver import ROOT, import_into
from tests.helpers import AWKWARD, session

pytestmark = pytest.mark.browser

CLUB = "The Port of Spain and District All Fours Social Club"
LOOKS = {
    ("light", False): "Light",
    ("light", True): "Ljust",
    ("dark", False): "Felt…",
    ("dark", True): "Filt…",
}
WINDOWS = {
    "320-light-sv-200": {"size": (320, 568), "locale": "sv-SE", "text": 2},
    "320-dark-en": {"size": (320, 568)},
    "390-light-sv": {"locale": "sv-SE"},
    "landscape-dark-sv": {"size": (844, 390), "locale": "sv-SE"},
    "1280-dark-en": {"size": (1280, 800)},
    "900-light-en": {"size": (900, 700)},
}
# Sessions 1 and 2 are the sample evening, 3 and 4 are in play, 5 is refereed, and 6 is a result.
ARGUMENTS = {"game": Game.ALL_FOURS, "player": "chalk-sample-errol", "first": 0}
SESSIONS = {
    **dict.fromkeys(
        [routes.Seats, routes.Pay, routes.DeadHand, routes.LateBoodle, routes.Stacks], 4
    ),
    routes.Replay: 5,
    routes.PastDeal: 1,
    routes.ChangeDeal: 1,
    routes.EditResult: 6,
    routes.Evening: 2,
    routes.Share: 1,
    routes.Person: 1,
}
BUTTONS = """() => [...document.querySelectorAll('flt-semantics[role=button]')].map(node => {
    const box = node.getBoundingClientRect();
    return {name: (node.ariaLabel ?? node.textContent).trim(), left: box.left, right: box.right};
})"""


def every_route():
    for route in ROUTES:
        session = SESSIONS.get(route, 1 if route.pattern.startswith("/history") else 3)
        given = ARGUMENTS | {"session": session}
        yield route(**{field.name: given.get(field.name, 1) for field in fields(route)}).path
    yield from ("/table/4", "/table/5", "/table/1")


def large_text(phone, scale):
    style = f"document.documentElement.style.fontSize = '{16 * scale}px'"
    phone.page.add_init_script(f"addEventListener('DOMContentLoaded', () => {{ {style} }})")


@pytest.mark.slow
@pytest.mark.parametrize("window", WINDOWS)
def test_every_screen_draws_fits_and_names_its_keys(server, store, phones, tmp_path, window):
    options = dict(WINDOWS[window])
    scale = options.pop("text", 1)
    sample = sorted((ROOT / "seeds" / "sample").iterdir())
    import_into(server.data, *sample[:2])
    store(session("deal; turn 6H; high Bo; low Anna; game Bo", header="Score: 7-9"))
    store(f"Game: Newmarket\nRules: british\nPlayers: {', '.join(map(quoted, AWKWARD[1:7]))}\ndeal")
    store(session("deal; turn 8H; play KS 4S 2H 9D 3C", players=3))
    store(session("result 14-9; end"))
    for file in sample[2:]:  # as real sessions, so that the book's screens are full
        text = file.read_text().replace("In-group: sample, chalk-sample", "")
        (tmp_path / file.name).write_text(text.replace("chalk-sample-", "club-"))
    import_into(server.data, *(tmp_path / file.name for file in sample[2:]))
    results = tmp_path / "Spring cup.csv"
    heading = "round,team_a,bullseyes_a,hang_jacks_a,team_b,bullseyes_b,hang_jacks_b"
    results.write_text(f"{heading}\n1,{CLUB},17,4,Hawks,12,6\n1,Kites,9,1,Owls,17,2")
    phone = phones(**options)
    large_text(phone, scale)
    phone.open(f"{server.url}#/more").tap(LOOKS[window.split("-")[1], "sv" in window])
    phone.go("/league")
    phone.pick("Läs in resultat från CSV" if "sv" in window else "Load results from CSV", results)
    phone.sees("Hawks")
    for route in every_route():
        phone.go(route)
        phone.shot(f"{window}/{route.replace('/', '-')}")
        assert not re.search("Something is wrong|Något är fel|did not work", phone.words()), route
        buttons = phone.page.evaluate(BUTTONS)
        assert buttons, route
        for button in buttons:
            assert any(letter.isalnum() for letter in button["name"]), (route, button)
            assert 0 <= button["left"] < button["right"] <= phone.page.viewport_size["width"] + 1, (
                route,
                button,
            )


@pytest.mark.slow
def test_a_long_club_name_at_320_px_and_double_text_leaves_the_scores_on_screen(
    server, store, phones
):
    store(f"Game: All Fours\nPlayers: {CLUB}, {CLUB[::-1]}\nScore: 13-12")
    phone = phones(size=(320, 568))
    large_text(phone, 2)
    phone.open(f"{server.url}#/table/1").sees(f"{CLUB}: 13.")
    slate = phone.page.locator("flt-semantics", has_text=f"{CLUB}: 13.").last.bounding_box()
    chalked = phone.picture("long-name", slate).getcolors(1 << 24)
    assert sum(count for count, colour in chalked if min(colour[:3]) > 220) > 150
    phone.tap("Menu", "Quick", f"High to {CLUB}", "Next game")
    phone.sees(f"{CLUB}: 0.")


def test_a_deal_is_scored_with_the_keyboard_alone(server, phones):
    phone = phones(size=(1280, 800)).open(server.url)

    def press(*keys):
        for key in keys:
            phone.page.keyboard.press(key)
            phone.settle()

    def tab_to(name):
        for _ in range(40):
            phone.page.keyboard.press("Tab")
            phone.page.evaluate("twoFrames()")
            if phone.page.evaluate("document.activeElement.textContent") == name:
                return press("Enter")
        raise AssertionError(f"Tab never reaches {name}")

    tab_to("All Fours")
    tab_to("Start with four unnamed players")
    tab_to("Turn up the 6 of hearts")
    tab_to("Menu")
    tab_to("Quick")
    press("q", "o", "l", "z")
    phone.sees("South & North: 4.", "West & East: 2.", "Deal 1. Kick: South & North +2")
    phone.shot("keyboard")
    press("Control+z")
    phone.sees("South & North: 3.")
    press("Control+y", "Escape")
    phone.sees("Back to the game")
