"""Measures the table screens as they are laid out, with the fonts that draw them."""

from functools import cache
from itertools import combinations, pairwise
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from companion.paths import ASSETS
from companion.rules.cards import Card, Suit
from companion.rules.table import Game
from companion.services.play.habits import Way
from companion.ui.table import view
from companion.ui.table.layout import room_in
from companion.ui.table.steps import Shape
from companion.ui.widgets import surface, theme
from companion.ui.widgets.faces import Plate
from companion.ui.widgets.lettering import width_of
from companion.words.language import language, speak
from companion.words.names import Names
from companion.words.short_names import shortened
from tests.ui.finger import Finger

PHONES, SMALLEST_PHONE = [(390, 844), (360, 640)], (320, 568)
OTHERS = [SMALLEST_PHONE, (844, 390), (768, 1024), (1280, 800)]
TABLES = [
    *(
        (preset, players, way)
        for preset, players in (("pub", 4), ("trinidad", 3), ("seven-up", 2))
        for way in Way
    ),
    *(
        (preset, players, way)
        for preset, players in (
            ("swedish", 2),
            ("british", 4),
            ("michigan", 5),
            ("swedish", 6),
            ("michigan", 7),
            ("michigan", 8),
        )
        for way in (Way.GUIDED, Way.CARD_BY_CARD)
    ),
]


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


@cache
def walk(preset, players, way, wide, _language):
    """Each different step that random taps come to."""
    random, seen = Random(f"{preset}{way}"), {}
    finger = Finger.at("", preset, players, way=way, wide=wide)
    for _tap in range(150):
        step, offered = finger.step, finger.offered()
        kind = step.question[:9], step.stage, tuple(map(len, step.rows))
        seen.setdefault(kind, (finger.game, finger.situation, step))
        finger.do(offered[random.choice(sorted(offered))].effect)
        finger.habits = finger.habits._replace(way=way)
    return list(seen.values())


def screens(size, preset, players, way, scale=1):
    """Those steps, with their pieces."""
    surface.current.set(SimpleNamespace(palette=theme.DARK, text_scale=scale, keyboard=False))
    room, status = room_in(*size), view.Status("Turned up: hearts", can_undo=True)
    for game, situation, step in walk(preset, players, way, room.fits_a_suit, language()):
        layers = view.layers(game, situation, step, status, room)
        yield step, room, layers, [piece for layer in layers for piece in layer.pieces]


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.x, other.x) > 1
        and min(one.bottom, other.bottom) - max(one.y, other.y) > 1
    )


def assert_nothing_is_cut(pieces):
    for piece in (piece for piece in pieces if isinstance(piece.face, Plate)):
        lines = piece.face.fitted(piece.box, 1)
        assert [line.text for line in lines] == [line.text for line in piece.face.lines]
        height = sum(line.size * line.leading * line.rows for line in lines)
        assert height <= piece.box.height + 1, lines


@pytest.mark.parametrize("size", PHONES + [slow(size) for size in OTHERS], ids=str)
@pytest.mark.parametrize(("preset", "players", "way"), TABLES)
def test_every_answer_is_on_screen_and_no_key_covers_another(size, preset, players, way):
    for step, room, layers, pieces in screens(size, preset, players, way):
        keys = [piece for piece in pieces if piece.effect is not None]
        assert [
            a.name for a in step.answers if not any(key.effect == a.effect for key in keys)
        ] == []
        for layer in layers:
            assert len({piece.id for piece in layer.pieces}) == len(layer.pieces), layer.name
            for key in (piece for piece in layer.pieces if piece.effect is not None):
                assert key.box.x > -0.5 and key.box.right < room.width + 0.5, key.spoken
                assert key.box.y > layer.box.y - 0.5 and key.box.bottom < layer.box.bottom + 0.5, (
                    key.spoken
                )
            assert layer.box.bottom <= room.height, (step.question, layer.name)
        assert [
            (a.spoken, b.spoken) for a, b in combinations(keys, 2) if overlap(a.box, b.box)
        ] == []


@pytest.mark.parametrize("size", PHONES, ids=str)
@pytest.mark.parametrize("tongue", ["en", slow("sv")])
@pytest.mark.parametrize(("preset", "players", "way"), TABLES)
def test_on_a_phone_keys_are_44_px_and_nothing_is_cut_or_left_blank(
    size, tongue, preset, players, way
):
    speak(tongue)
    for step, room, layers, pieces in screens(size, preset, players, way):
        keys = [piece for piece in pieces if piece.effect is not None]
        assert [
            (key.spoken, key.box) for key in keys if min(key.box.width, key.box.height) < 43.5
        ] == []
        assert_nothing_is_cut(pieces)
        bands = sorted((layer.box.y, layer.box.bottom) for layer in layers if layer.box.height)
        assert max(below[0] - above[1] for above, below in pairwise(bands)) < 20
        assert room.height - bands[-1][1] < 20
        if step.shape is not Shape.CELEBRATION:
            question = next(piece for piece in pieces if piece.id == "question")
            assert question.face.fitted(question.box, 1)[0].size >= 16.5, step.question


@pytest.mark.slow
@pytest.mark.parametrize("tongue", ["en", "sv"])
def test_nothing_is_cut_on_the_smallest_phone(tongue):
    speak(tongue)
    for table in TABLES:
        for _step, _room, _layers, pieces in screens(SMALLEST_PHONE, *table):
            assert_nothing_is_cut(pieces)


@pytest.mark.parametrize("size", [*PHONES, SMALLEST_PHONE], ids=str)
def test_a_tapped_card_shows_in_its_pile(size):
    surface.current.set(SimpleNamespace(palette=theme.DARK, text_scale=1, keyboard=False))
    finger = Finger.at("deal; turn 6H; stand").press("From the cards…", "ace of hearts")
    layers = view.layers(
        finger.game, finger.situation, finger.step, view.Status(""), room_in(*size)
    )
    assert Card(14, Suit.HEARTS) in [piece.id for layer in layers for piece in layer.pieces]


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("way", [Way.GUIDED, Way.CARD_BY_CARD])
def test_every_newmarket_player_is_in_view_on_a_small_phone(players, way):
    for _step, _room, _layers, pieces in screens((360, 640), "michigan", players, way):
        seats = [
            piece.box for piece in pieces if isinstance(piece.id, tuple) and piece.id[0] == "seat"
        ]
        assert len(seats) == players
        assert not any(overlap(one, other) for one, other in combinations(seats, 2))


@cache
def font(name):
    return ImageFont.truetype(ASSETS / theme.FONTS[name], 100)


@pytest.mark.parametrize("name", [theme.BOLD, theme.BODY, theme.CHALK])
@pytest.mark.parametrize(
    "text", ["What did Bo & Dan capture?", "Åsa Öberg ger 13 var", "14–11", "Hang", "WILMA"]
)
def test_the_estimated_width_of_lettering_is_close_and_not_too_small(name, text):
    assert 0.98 <= width_of(text, 100) / font(name).getlength(text) <= 1.2


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Bo", "Anna-Katarina Lind"], ["Bo", "Anna-Katari…"]),
        (["Christopher Berg", "Christopher Lund"], ["Chr…Berg", "Chr…Lund"]),
        (["Christopher Anderson", "Christopher Andersson"], ["Chr…Anderson", "Chr…Andersso"]),
        (["The Royal Oak 3", "The Kings Arms 3"], ["The Royal 3", "The Kings 3"]),
        (["Anna-Karin Lindqvist", "Bo"], ["Anna-Karin", "Bo"]),
        (["Alexandra Ek", "Alexandra Ekberg"], ["Alexandra Ek", "Ale…Ekberg"]),
    ],
)
def test_long_names_that_start_alike_are_told_apart(names, short):
    assert list(shortened(Names(Game.NEWMARKET, names)).seats) == short


def test_a_team_whose_players_are_only_numbered_goes_by_its_name():
    players = [f"The {pub} {number}" for number in (3, 4) for pub in ("Royal Oak", "Kings Arms")]
    assert shortened(Names(Game.ALL_FOURS, players)).sides == ["The Royal Oak", "The Kings Arms"]


def test_the_slate_cuts_a_name_only_where_it_has_no_room():
    surface.current.set(SimpleNamespace(palette=theme.DARK, text_scale=1, keyboard=False))
    finger = Finger("Game: All Fours\nPlayers: Christopher Anderson, Christopher Andersson")
    layers = view.layers(
        finger.game, finger.situation, finger.step, view.Status(""), room_in(390, 844)
    )
    pieces = {piece.id: piece for layer in layers for piece in layer.pieces}
    assert pieces["name", 1, 0].face.lines[0].text == "Christopher Andersson"


@given(st.lists(st.text("ab1 ", min_size=1, max_size=30), min_size=2, max_size=8, unique=True))
def test_different_names_never_shorten_alike(names):
    short = shortened(Names(Game.NEWMARKET, names)).seats
    assert len(set(short)) == len(names)
    assert max(map(len, short)) <= 12
