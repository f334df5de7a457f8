import ast
import re
from datetime import date

import pytest

from companion.notation.options import options_of, presets, read_rules
from companion.notation.report import as_text
from companion.notation.writer import write_session
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.money import Money
from companion.rules.newmarket.refusals import NewmarketCode
from companion.rules.options import Choice, Number, YesNo
from companion.rules.refusal import RefusalCode
from companion.rules.table import Game
from companion.words import refusals
from companion.words.forms import day, money
from companion.words.games import words_for
from companion.words.language import _, ngettext, pgettext, speak
from companion.words.rulebook import rulebook
from scripts import translations
from tests.helpers import scored


@pytest.fixture(scope="module")
def catalogue():
    return translations.in_step()


def test_every_text_is_translated_and_compiled(catalogue):
    assert translations.missing(catalogue) == []
    speak("sv")
    for message in list(catalogue)[1:]:
        if message.pluralizable:
            assert ngettext(*message.id, 2) == message.string[1].replace("{n}", "2")
        else:
            assert (
                pgettext(message.context, message.id) if message.context else _(message.id)
            ) == message.string


def test_a_translation_has_the_same_blanks_as_its_original(catalogue):
    for message in list(catalogue)[1:]:
        assert set(re.findall("{.*?}", str(message.id))) == set(
            re.findall("{.*?}", str(message.string))
        )


def test_no_screen_shows_a_text_that_bypasses_translation():
    shows = {
        "text",
        "note",
        "heading",
        "button",
        "main_button",
        "link",
        "Screen",
        "Answer",
        "Step",
        "Explain",
        "Tag",
        "Moment",
        "field",
        "Problem",
    }
    bare = [
        call.args[0].value
        for path in (translations.ROOT / "companion" / "ui").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in shows and call.args
        if isinstance(call.args[0], ast.Constant) and re.search("[a-z]", call.args[0].value)
    ]
    assert set(bare) == {"Chalk"}


def test_every_refusal_has_its_words():
    assert set(refusals.REFUSALS) == set(RefusalCode)
    assert set(words_for(Game.ALL_FOURS).REFUSALS) == set(AllFoursCode)
    assert set(words_for(Game.NEWMARKET).REFUSALS) == set(NewmarketCode)


def other_values(option):
    match option:
        case YesNo():
            return ["yes", "no"]
        case Choice(words=words):
            return list(words)
        case Number(instead=instead):
            return ["7", instead[0]] if instead else ["7"]
    return {"kicks": ["2=5"], "boodle": ["2H 3H 4H 5H"]}[option.name]


def test_a_sheet_is_swedish_but_the_notation_is_not():
    speak("sv")
    session = scored("deal; turn JH; play KS 4D QS 2S", players=2)
    assert "Kick: Anna vände upp Kn♥" in as_text(session)
    assert "Stick 1: spader spelades ut, Anna sakade 4♦. Stick 2: Anna spelade 2♠." in as_text(
        session
    )
    assert "\ndeal\nturn JH\n" in write_session(session.record)


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["£1,234.50", "−0.50 SEK", "Friday 6 March 2026"]),
        ("sv", ["1 234,50 GBP", "−0,50 kr", "fredag 6 mars 2026"]),
    ],
)
def test_money_and_dates_take_their_local_form(language, forms):
    speak(language)
    made = [money(Money(123450, "GBP")), money(Money(-50, "SEK")), day(date(2026, 3, 6))]
    assert [form.replace("\xa0", " ") for form in made] == forms


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("game", Game)
def test_the_rules_page_follows_every_option_that_affects_the_score(language, game):
    speak(language)
    usual = next(iter(presets(game).values()))
    if "misdeal" in usual:  # or it makes no difference whether a misdeal passes the deal
        usual = {**usual, "misdeal": "1"}
    for name, option in options_of(game).items():
        values = {usual[name], *other_values(option)}
        pages = {str(rulebook(read_rules(game, {**usual, name: value}))) for value in values}
        assert len(pages) == (1 if name in ("direction", "chips") else len(values)), name


def test_no_text_hides_from_the_catalogue_in_an_f_string():
    known = {message.id for message in translations.in_step()}
    for source in (translations.ROOT / "companion").rglob("*.py"):
        hidden = re.findall(r"{_\('([^']+)'\)", source.read_text(encoding="utf-8"))
        assert known >= set(hidden), source
