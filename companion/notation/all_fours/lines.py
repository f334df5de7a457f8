"""The entries of All Fours as lines. Every keyword is spelled out here, since they are stored."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from companion.notation import values
from companion.notation.readers import (
    Reader,
    bare,
    named,
    read_deal,
    with_cards,
    write_named,
    write_session_entry,
)
from companion.notation.roster import Roster
from companion.notation.text import MAX_NUMBER, quoted, read_number, split_field, tidy, unquoted
from companion.problem import Problem
from companion.rules.all_fours import events as ev
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.options import FORFEIT
from companion.rules.cards import RANK_LETTERS, Suit
from companion.rules.events import Abandon, End, Event, Events, NewDeal, StandIn, Waive
from companion.words.language import _

_BEG: dict[str, Event] = {
    "stand": ev.Stand(),
    "beg": ev.Beg(),
    "give": ev.Give(),
    "run": ev.Run(),
    "redeal": ev.Redeal(),
}
_BARE = _BEG | {
    "jack-open": ev.JackOpen(),
    "count": ev.Count(),
    "misdeal": ev.Misdeal(),
    "abandon": Abandon(),
}
_CALLS = {"high": Point.HIGH, "low": Point.LOW, "jack": Point.JACK, "game": Point.GAME}
_BARE_KEYWORDS = {event: keyword for keyword, event in _BARE.items()}
_CALL_KEYWORDS = {point: keyword for keyword, point in _CALLS.items()}
_BETWEEN_SCORES = re.compile(" ?[-‐‑–—−:] ?| ")


def write_event(event: Event, names: Sequence[str]) -> str:
    match event:
        case ev.Turn():
            return f"turn {_write_turn(event)}"
        case ev.Trumps(suit):
            return f"trumps {suit}"
        case ev.Call(point, seat, hung, tie):
            who = "tie" if tie else "none" if seat is None else quoted(names[seat])
            return f"{'hang' if hung else _CALL_KEYWORDS[point]} {who}"
        case ev.Took(seat, cards, trick):
            return write_named("trick" if trick else "took", names[seat], cards)
        case ev.Also(cards):
            return f"also {values.write_cards(cards)}"
        case ev.Held(seat, cards):
            return write_named("held", names[seat], cards)
        case ev.Play(cards):
            return f"play {values.write_cards(cards)}"
        case ev.ThrowIn(seat):
            return write_named("throw", names[seat])
        case ev.Renege(seat, penalty):
            return write_named("renege", names[seat]) + ("" if penalty is None else f": {penalty}")
        case ev.Adjust(seat, points, reason):
            return f"{write_named('adjust', names[seat])}: {points:+} {quoted(reason)}".rstrip()
        case StandIn(player, instead_of):
            return f"{write_named('stand-in', names[player])}: for {quoted(names[instead_of])}"
        case ev.FinalScore(score):
            return f"result {'-'.join(map(str, score))}"
    return _BARE_KEYWORDS.get(event) or write_session_entry(event, names)


def merged(events: Iterable[Event], players: int) -> list[Event]:
    """Cards that were tapped one by one, gathered into a line for each pile or trick."""
    lines: list[Event] = []
    played, playing = 0, players  # in this trick, and in this deal
    for event in events:
        match lines[-1] if lines else None, event:
            case ev.Play() as last, ev.Play(cards) if played:
                lines[-1] = replace(last, cards=last.cards + cards)
            case ev.Took(trick=True) as pile, ev.Also(cards):
                lines[-1] = replace(pile, cards=pile.cards + cards)
            case ev.Took(trick=False) as pile, ev.Took(seat, cards, trick=False) if (
                seat == pile.seat
            ):
                lines[-1] = replace(pile, cards=pile.cards + cards)
            case _:
                lines.append(event)
        if isinstance(event, NewDeal):
            played = 0
            playing = players
        elif isinstance(event, ev.ThrowIn):
            playing = max(1, playing - 1)
            played %= playing
        elif isinstance(event, ev.Play):
            played = (played + len(event.cards)) % playing
    return lines


def card_by_card(event: Event) -> Events:
    match event:
        case ev.Took(seat, cards, trick=True):
            return ev.Took(seat, (), trick=True), *(ev.Also((card,)) for card in cards)
        case ev.Play() | ev.Took() | ev.Also():  # so an empty pile, which says nothing, is none
            return tuple(replace(event, cards=(card,)) for card in event.cards)
    return (event,)


def _turn(text: str, roster: Roster) -> ev.Turn:
    word = values.in_letters(text).removeprefix("UP ").replace(" ", "")
    if word in values.CARDS:
        return ev.Turn(*values.CARDS[word])
    if word in values.RANKS:
        return ev.Turn(values.RANKS[word], None)
    if re.fullmatch("X[SHCD]", word):
        return ev.Turn(None, Suit(word[1]))
    raise values.not_a_card(text)


def _write_turn(up: ev.Turn) -> str:
    return (RANK_LETTERS[up.rank] if up.rank else "x") + (up.suit or "")


def _call(point: ev.Point, rest: str, roster: Roster, *, hung: bool = False) -> Event:
    if roster.is_word(rest, "none"):
        return ev.Call(point, None)
    if point is ev.Point.GAME and roster.is_word(rest, "tie"):
        return ev.Call(point, None, tie=True)
    return ev.Call(point, roster.seat(unquoted(rest)), hung)


def _hang(rest: str, roster: Roster) -> Event:
    """Also as `hang jack NAME`, unless that is somebody's name."""
    who = rest if roster.has(rest) else re.sub("(?i)^jack:? ", "", rest)
    return _call(Point.JACK, who, roster, hung=True)


def _throw(rest: str, roster: Roster) -> Event:
    """Also as `throw in NAME`, unless that is somebody's name."""
    return named(ev.ThrowIn)(rest if roster.has(rest) else re.sub("(?i)^in:? ", "", rest), roster)


def _took(rest: str, roster: Roster, *, trick: bool) -> Event:
    seat, cards = roster.split(rest)
    return ev.Took(seat, values.read_cards(cards), trick)


def _renege(rest: str, roster: Roster) -> Event:
    seat, penalty = roster.split(rest)
    if penalty.lower() == FORFEIT:
        return ev.Renege(seat, FORFEIT)
    return ev.Renege(seat, read_number(penalty) if penalty else None)


def _adjust(rest: str, roster: Roster) -> Event:
    seat, change = roster.split(rest)
    points, _space, reason = re.sub(r"^([+−–-]) ", r"\1", change).partition(" ")
    reason = tidy(unquoted(reason) if reason.count('"') % 2 == 0 else reason)
    return ev.Adjust(seat, read_number(points.rstrip(",:"), -MAX_NUMBER), reason)


def _stand_in(rest: str, roster: Roster) -> Event:
    """Also with no colon. A name may hold the word "for", so the last that fits parts them."""
    name, _was_quoted, other = split_field(rest, ":")
    if other is None:
        cuts = (found.span() for found in re.finditer("(?i) for ", rest))
        fitting = [(start, end) for start, end in cuts if roster.has(unquoted(rest[end:]))]
        if not fitting:
            raise Problem(_("Say who comes and which player goes, like 'stand-in Eva for Dan'."))
        name, other = unquoted(rest[: fitting[-1][0]]), rest[fitting[-1][1] :]
    other = other if roster.has(other) else re.sub("(?i)^for ", "", other)
    instead_of = roster.seat(unquoted(other))
    return StandIn(roster.add(name), instead_of)


def _result(rest: str, roster: Roster) -> Event:
    scores = _BETWEEN_SCORES.split(rest, maxsplit=4)
    if not all(score.isdecimal() for score in scores):
        raise Problem(_("Write the final score by side, like 'result 14-9'."))
    return ev.FinalScore(tuple(map(read_number, scores)))


READERS: dict[str, Reader] = {
    "deal": read_deal,
    "turn": _turn,
    "trumps": lambda rest, roster: ev.Trumps(values.read_suit(rest)),
    **{keyword: bare(keyword, event) for keyword, event in _BEG.items()},
    **{keyword: partial(_call, point) for keyword, point in _CALLS.items()},
    "hang": _hang,
    "jack-open": bare("jack-open", ev.JackOpen()),
    "took": partial(_took, trick=False),
    "trick": partial(_took, trick=True),
    "also": lambda rest, roster: ev.Also(values.read_some_cards(rest)),
    "held": with_cards(ev.Held),
    "play": lambda rest, roster: ev.Play(values.read_some_cards(rest)),
    "throw": _throw,
    "renege": _renege,
    "adjust": _adjust,
    "result": _result,
    "stand-in": _stand_in,
    "count": bare("count", ev.Count()),
    "waive": named(Waive),
    "misdeal": bare("misdeal", ev.Misdeal()),
    "abandon": bare("abandon", Abandon()),
    "end": bare("end", End()),
}
