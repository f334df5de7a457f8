"""The `Key: value` lines at the top of a file."""

import difflib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from companion.notation import fields, options, payments, tracking
from companion.notation.amounts import read_money
from companion.notation.dates import read_as_written, read_moment
from companion.notation.games import notation_for
from companion.notation.lines import is_event
from companion.notation.name_lists import NameLists, WrittenName
from companion.notation.record import HouseRules, Record, TabRecord
from companion.notation.roster import Roster
from companion.notation.text import (
    BadLine,
    despite_full_stop,
    excerpt,
    read_name,
    split_fields,
    tidy,
    uncommented,
    unquoted,
)
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game, Rules
from companion.words.language import _

T = TypeVar("T")

_ONCE = (
    *("game", "players", "rules", "dealer", "score", "chip", "for-fun"),
    *("date", "place", "note", "id", "tab"),
)
_REPEATED = ("option", "person", "paid")
KEYS = _ONCE + _REPEATED
# Only exports have these, so a title that is like one is still a title.
_EXPORTED_ONCE = ("copy-of", "part-of", "in-group", "deleted", "undated")
_EXPORTED = (*_EXPORTED_ONCE, *fields.KEYS)
_UNDER_A_TAB = ("invitation", "house-rules", *fields.UNDER_A_TAB)
_NAMING = ("players", "dealer", "place", "note")
_NUMBER_IN_A_NAME = r"#[0-9]+(?=\s*(?:,|$)| (?:and|och|&) )"
_MEANT_AS_A_KEY = re.compile(
    r"(stakes?|preset|variant|house rules|target|venue"
    r"|regler|insats|spelare|givare|datum|plats) ?[:=]"
    r"|(rules|dealer) \S+$|option \S+ ?=|(score|chip) \W?[0-9]",
    re.IGNORECASE,
)


class Header:
    """Gathers a file's header lines, and reads them once it has them all."""

    def __init__(self, source: str, lists: NameLists) -> None:
        self._source = source
        self._lists = lists
        self.players: list[WrittenName] = []
        self._lines: dict[str, list[tuple[int, str]]] = {}

    @property
    def is_tab(self) -> bool:
        return "tab" in self._lines

    def take(self, number: int, typed: str) -> bool:
        """Keep a line of the header. False where the line is the first event."""
        line = uncommented(typed)
        key, colon, value = _key_and_value(line)
        if colon and (key in KEYS + _EXPORTED or (self.is_tab and key in _UNDER_A_TAB)):
            if key in _NAMING:
                value = _key_and_value(uncommented(typed, _NUMBER_IN_A_NAME))[2]
            if key in _ONCE + _EXPORTED_ONCE and key in self._lines:
                words = _("'{key}' is given twice. Remove one, or start the deal with 'deal'.")
                raise BadLine(self._source, number, words.format(key=key.title()))
            self._lines.setdefault(key, []).append((number, value.strip()))
            return True
        if key == "deal" or (self._lines and is_event(line)):
            return False
        if self._lines or not _is_title(line):
            words = _("'{text}' is not a header line. Write 'Key: value' with one of: {keys}.")
            keys = ", ".join(known.title() for known in KEYS if known != "tab")
            raise BadLine(self._source, number, words.format(text=excerpt(line), keys=keys))
        return True

    def record(self, end: int) -> Record:
        """The session before its first event. What is missing is reported at line `end`."""
        game = self._required("game", _read_game, end)
        roster = self._required("players", lambda text: self._read_players(game, text), end)
        preset, rules, as_once_read = self._rules(game)
        players = len(roster.names)
        dealer = self._one("dealer", lambda text: roster.seat(unquoted(text))) or 0
        read_score = notation_for(game).read_score
        score = self._one("score", lambda text: read_score(text, rules, players)) or ()
        chip = self._one("chip", read_chip)
        record = Record(
            Setup(preset, rules, players, dealer, score),
            tuple(roster.names),
            chip=chip,
            started=self._one("date", read_moment),
            place=self._one("place", lambda text: read_place(unquoted(text))) or "",
            id=self._one("id", tracking.read_id) or "",
            note=self._one("note", lambda text: read_note(unquoted(text))) or "",
            for_fun=bool(self._one("for-fun", tracking.read_yes)),
            people=tracking.read_people(self),
            paid=payments.read_payments(self, chip.currency if chip else None),
            copy_of=self._one("copy-of", tracking.read_id) or "",
            group=tracking.read_group(self),
            deleted=bool(self._one("deleted", tracking.read_yes)),
            undated=bool(self._one("undated", tracking.read_yes)),
            offset_assumed=any(not when.tzinfo for when in self.each("date", read_as_written)),
            rules_as_once_read=as_once_read,
        )
        return payments.with_intakes(tracking.with_versions(record, self), self)

    def tab(self) -> TabRecord:
        return TabRecord(
            tracking.read_people(self),
            payments.read_payments(self),
            tracking.read_group(self),
            self._one("invitation", tracking.read_id) or "",
            tuple(self.each("house-rules", _read_house_rules)),
            tracking.read_seasons(self),
            tracking.read_departed(self),
            tracking.read_group_name(self),
        )

    def _read_players(self, game: Game, text: str) -> Roster:
        self.players = self._lists.read(text, rules_for(game).PLAYERS[-1])
        if len(self.players) == 1:
            raise Problem(_("That is only one name. Put commas between the players."))
        require_players(game, len(self.players))
        return Roster(player.name for player in self.players)

    def _rules(self, game: Game) -> tuple[str, Rules, Rules]:
        """The preset, the rules, and what those were before the preset was amended."""
        changes: dict[str, str] = {}
        for number, text in self._lines.get("option", ()):
            with self._at(number):
                name, value = _read_option(game, text)
                if changes.setdefault(name, value) != value:
                    raise Problem(_("The option {name} is set twice. Keep one.").format(name=name))
        # A table's own preset is only a label: its export spells out every option.
        own = changes if options.are_spelt_out(game, changes) else None
        preset = self._one("rules", lambda text: _read_preset(game, text, own))
        preset = preset or options.default_preset(game)
        today = own or {**options.presets(game)[preset], **changes}
        once = own or {**options.before_amendment(game, preset), **changes}
        return preset, options.read_rules(game, today), options.read_rules(game, once)

    def each(self, key: str, read: Callable[[str], T]) -> list[T]:
        found = []
        for number, text in self._lines.get(key, ()):
            with self._at(number):
                found.append(despite_full_stop(read, text))
        return found

    def _one(self, key: str, read: Callable[[str], T]) -> T | None:
        return next(iter(self.each(key, read)), None)

    def _required(self, key: str, read: Callable[[str], T], end: int) -> T:
        value = self._one(key, read)
        if value is None:
            words = _("The header has no '{key}:' line. Add it above the first deal.")
            raise BadLine(self._source, end, words.format(key=key.title()))
        return value

    @contextmanager
    def _at(self, number: int) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            raise BadLine(self._source, number, str(problem)) from None


def read_chip(text: str, currency: str | None = None) -> Money | None:
    chip = read_money(text, currency) if text.strip() else None
    return chip if chip and chip.minor and chip.currency else None


def read_place(text: str) -> str:
    if len(place := tidy(text)) > 200:
        raise Problem(_("The place is over the limit of 200 characters. Shorten it."))
    return place


def read_note(text: str) -> str:
    if len(note := tidy(text)) > 200:
        raise Problem(_("The note is over the limit of 200 characters. Shorten it."))
    return note


def _key_and_value(line: str) -> tuple[str, str, str]:
    """A dash or an equals sign does for the colon, except in a title such as `Game - Friday`."""
    found = re.match(r"(\w+)( [-–] | ?= ?)(.*)", line)
    if found and found[1].lower() in KEYS and found[1].lower() != "game":
        return found[1].lower(), found[2], found[3]
    key, colon, value = line.partition(":")
    return key.strip().lower(), colon, value


def _is_title(line: str) -> bool:
    """Anything above the header is, unless it seems meant as a line of it."""
    key, colon, _value = _key_and_value(line)
    alike = difflib.get_close_matches(key[:20], KEYS, cutoff=0.75) if colon else []
    misspelt = set(alike) - {"note"}  # `Notes: Friday` has always been a title
    return not (misspelt or _MEANT_AS_A_KEY.match(line))


def _read_game(text: str) -> Game:
    for game in Game:
        if re.sub("[ -]", "", text.lower()) == game.replace(" ", "").lower():
            return game
    words = _("'{text}' is not a game. Write All Fours or Newmarket.")
    raise Problem(words.format(text=excerpt(text)))


def require_players(game: Game, players: int) -> None:
    allowed = rules_for(game).PLAYERS
    if players not in allowed:
        words = _("{game} takes from {least} to {most} players.")
        raise Problem(words.format(game=game, least=allowed[0], most=allowed[-1]))


def _read_preset(game: Game, text: str, own: options.Options | None) -> str:
    """A table may have called its own rules Yorkshire before Chalk had any of that name."""
    known = options.presets(game)
    name = text.lower().replace(" ", "-")
    if name in known:
        rules = options.read_rules(game, options.before_amendment(game, name))
        if not own or options.for_a_file(rules).keys() <= own.keys():
            return name
    if own:
        return read_name(unquoted(text))
    words = _("'{text}' is not a preset of {game}. The presets are: {presets}.")
    raise Problem(words.format(text=excerpt(text), game=game, presets=", ".join(known)))


def _read_option(game: Game, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Problem(_("Write an option like 'Option: name = value'."))
    name = re.sub("[ _]", "-", name.strip().lower())
    options.read_option(game, name, value)
    return name, value.strip().lower()


def _read_house_rules(text: str) -> HouseRules:
    name, *rest = split_fields(text, 100)
    game = _read_game("".join(rest[:1]))
    changes = dict(_read_option(game, option) for option in rest[1:])
    return HouseRules(read_name(name), game, options.read_rules(game, changes))
