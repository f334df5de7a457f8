"""One event from one line, and one line from one event."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from companion.notation import values
from companion.notation.roster import MAX_PEOPLE, Roster
from companion.notation.text import (
    MAX_NUMBER,
    excerpt,
    quoted,
    read_number,
    split_field,
    tidy,
    unquoted,
)
from companion.problem import Problem
from companion.rules.all_fours import events as af
from companion.rules.all_fours.options import FORFEIT
from companion.rules.events import End, Event, NewDeal, Waive
from companion.rules.newmarket import events as nm
from companion.rules.session import Game
from companion.words.language import _

Reader = Callable[[str, Roster], Event]

_BARE: dict[str, Event] = {
    "end": End(),
    "stand": af.Stand(),
    "beg": af.Beg(),
    "give": af.Give(),
    "run": af.Run(),
    "redeal": af.Redeal(),
    "count": af.Count(),
    "misdeal": af.Misdeal(),
    "stop": nm.Stop(),
}
_NAMED: dict[str, Callable[[int], Event]] = {
    "waive": Waive,
    "swap": nm.Swap,
    "out": nm.Out,
    "accept": nm.Accept,
    "join": nm.Join,
    "leave": nm.Leave,
}
_KEYWORD = re.compile(r"([^\s:]*) ?:? ?(.*)")
# The database names players by seat, so that renaming one rewrites nothing.
SEAT_NUMBERS = tuple(map(str, range(MAX_PEOPLE)))
_BY_NUMBER = Roster(SEAT_NUMBERS)


def split_keyword(line: str) -> tuple[str, str]:
    found = _KEYWORD.match(line)
    return (found[1].lower(), found[2]) if found else ("", "")


def is_event(line: str) -> bool:
    return any(split_keyword(line)[0] in readers for readers in _READERS.values())


def read_event(game: Game, line: str, roster: Roster) -> Event:
    keyword, rest = split_keyword(line)
    if keyword not in _READERS[game]:
        words = _("'{text}' is not an entry of {game}. The entries are: {keywords}.")
        keywords = ", ".join(_READERS[game])
        raise Problem(words.format(text=excerpt(keyword or line), game=game, keywords=keywords))
    return _READERS[game][keyword](rest, roster)


@lru_cache(maxsize=4096)
def read_stored(game: Game, line: str) -> Event:
    return read_event(game, line, _BY_NUMBER)


def write_event(event: Event, names: Sequence[str] = SEAT_NUMBERS) -> str:
    seat = getattr(event, "seat", None)
    name = "none" if seat is None else quoted(names[seat])
    cards = "".join(f" {card}" for card in getattr(event, "cards", ()))
    match event:
        case NewDeal(dealer):
            return "deal" if dealer is None else f"deal {quoted(names[dealer])}"
        case af.Turn():
            return f"turn {values.write_turn(event)}"
        case af.Trumps(suit):
            return f"trumps {suit}"
        case af.Call(point, hung=hung, tie=tie):
            return f"{'hang' if hung else point} {'tie' if tie else name}"
        case af.Took(trick=trick):
            return f"{'trick' if trick else 'took'} {name}:{cards}"
        case af.Renege(penalty=penalty):
            return f"renege {name}" + ("" if penalty is None else f": {penalty}")
        case af.Adjust(points=points, reason=reason):
            return f"adjust {name}: {points:+} {quoted(reason)}".rstrip()
        case nm.Stake(card=card, chips=chips):
            return f"stake {name}: {card} {chips}"
        case nm.Pay(chips=chips, to=to):
            return f"pay {name}: {chips} to {'kitty' if to is None else quoted(names[to])}"
        case nm.Left(number=number):
            return f"left {name}: {number}"
    # The rest are called after their class, and list a name, cards, both or neither.
    keyword = "play" if isinstance(event, nm.Lay) else type(event).__name__.lower()
    return keyword + cards if seat is None else f"{keyword} {name}{cards and ':'}{cards}"


def _bare(keyword: str, rest: str, roster: Roster) -> Event:
    if rest:
        words = _("Nothing goes after '{keyword}'. Remove '{text}' or put # before it.")
        raise Problem(words.format(keyword=keyword, text=excerpt(rest)))
    return _BARE[keyword]


def _named(keyword: str, rest: str, roster: Roster) -> Event:
    name = unquoted(rest)
    return _NAMED[keyword](roster.add(name) if keyword == "join" else roster.seat(name))


def _with_cards(kind: Callable[..., Event], rest: str, roster: Roster) -> Event:
    seat, cards = roster.split(rest)
    return kind(seat, values.read_some_cards(cards))


def _deal(rest: str, roster: Roster) -> Event:
    return NewDeal(roster.seat(unquoted(rest)) if rest else None)


def _call(point: af.Point, rest: str, roster: Roster, hung: bool = False) -> Event:
    if rest.lower() == "none":
        return af.Call(point, None)
    if rest.lower() == "tie" and point is af.Point.GAME:
        return af.Call(point, None, tie=True)
    return af.Call(point, roster.seat(unquoted(rest)), hung)


def _took(trick: bool, rest: str, roster: Roster) -> Event:
    seat, cards = roster.split(rest)
    return af.Took(seat, values.read_cards(cards), trick)


def _renege(rest: str, roster: Roster) -> Event:
    seat, penalty = roster.split(rest)
    if penalty.lower() == FORFEIT:
        return af.Renege(seat, FORFEIT)
    return af.Renege(seat, read_number(penalty) if penalty else None)


def _adjust(rest: str, roster: Roster) -> Event:
    seat, change = roster.split(rest)
    points, _space, reason = re.sub(r"^([+−–-]) ", r"\1", change).partition(" ")
    reason = tidy(unquoted(reason) if reason.count('"') % 2 == 0 else reason)
    return af.Adjust(seat, read_number(points.rstrip(",:"), -MAX_NUMBER), reason)


def _stake(rest: str, roster: Roster) -> Event:
    seat, stake = roster.split(rest)
    found = re.fullmatch(r"(.*) ([+-]?[0-9]+)", stake)
    cards = values.read_some_cards(found[1] if found else stake)
    if len(cards) > 1:
        raise Problem(_("A stake goes on one card. Write a line for each."))
    return nm.Stake(seat, cards[0], read_number(found[2], 1) if found else 1)


def _pay(rest: str, roster: Roster) -> Event:
    seat, payment = roster.split(rest)
    found = re.fullmatch(r"(\S+) to (.+)", payment, re.IGNORECASE)
    if not found:
        raise Problem(_("Write a payment like 'pay Anna: 2 to Bo' or 'pay Anna: 2 to kitty'."))
    to, was_quoted, _rest = split_field(found[2], "\n")
    kitty = to.lower() == "kitty" and not was_quoted
    return nm.Pay(seat, read_number(found[1], 1), None if kitty else roster.seat(to))


def _left(rest: str, roster: Roster) -> Event:
    seat, number = roster.split(rest)
    return nm.Left(seat, read_number(number))


def _simple(*keywords: str) -> dict[str, Reader]:
    return {word: partial(_bare if word in _BARE else _named, word) for word in keywords}


_READERS: dict[Game, dict[str, Reader]] = {
    Game.ALL_FOURS: {
        "deal": _deal,
        "turn": lambda rest, roster: values.read_turn(rest),
        "trumps": lambda rest, roster: af.Trumps(values.read_suit(rest)),
        **_simple("stand", "beg", "give", "run", "redeal"),
        **{str(point): partial(_call, point) for point in af.THE_FOUR},
        "hang": partial(_call, af.Point.JACK, hung=True),
        "took": partial(_took, False),
        "trick": partial(_took, True),
        "also": lambda rest, roster: af.Also(values.read_some_cards(rest)),
        "held": partial(_with_cards, af.Held),
        "play": lambda rest, roster: af.Play(values.read_some_cards(rest)),
        "renege": _renege,
        "adjust": _adjust,
        **_simple("count", "waive", "misdeal", "end"),
    },
    Game.NEWMARKET: {
        "deal": _deal,
        "stake": _stake,
        "pay": _pay,
        "boodle": partial(_with_cards, nm.Boodle),
        "left": _left,
        "play": partial(_with_cards, nm.Lay),
        **_simple("swap", "out", "stop", "accept", "waive", "join", "leave", "end"),
    },
}
