"""What a cell of a spreadsheet of results may hold: a figure, a round or a walkover."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from companion.notation.text import excerpt, folded, read_number
from companion.problem import Problem
from companion.rules.league.ranking import Stage
from companion.words.language import _

# By how many rounds each comes before the final. They are matched without spaces or punctuation.
_STAGES = (
    "(the|grand)?finals?|finalen|f",
    "(semi(final)?s?|semifinale[nr]|sf)[12]?|12finals?",
    "(quarter(final)?s?|kvart(sfinal(e[nr])?)?|qf)[1-4]?|14finals?|(roundof|last)8",
    "(roundof|last)16|åttondel(sfinal(e[nr])?)?|18finals?",
    "(roundof|last)32|sextondel(sfinal(e[nr])?)?|116finals?",
    "(roundof|last)64",
)
_FOR_THIRD = (
    "(matchfor)?(third|3rd)place(match|playoff)?|bronze(match|final)?"
    "|brons(match(en)?)?|(matchom)?tredje(pris|plats)"
)
_ORDINALS = ("first|första", "second|andra", "third|tredje", "fourth|fjärde", "fifth|femte")
_ROUND = r"round|omgång(?:en)?|omg|rond(?:en)?|runda[n]?|week|vecka|rd|r"
_NUMBERED = re.compile(rf"(?:(?:{_ROUND})\.? ?)?(.+?)(?:st|nd|rd|th|:[ae])?(?: (?:{_ROUND}))?")


class NamedRound(NamedTuple):
    """A knockout's round that goes by its name."""

    before_final: int
    is_for_third: bool = False


def read_round(cell: str) -> int | NamedRound:
    bare = _bare(cell)
    if re.fullmatch(_FOR_THIRD, bare):
        return NamedRound(0, is_for_third=True)
    for before_final, names in enumerate(_STAGES):
        if re.fullmatch(names, bare):
            return NamedRound(before_final)
    for number, ordinals in enumerate(_ORDINALS, 1):
        if re.fullmatch(f"({ordinals})({_ROUND})", bare):
            return number
    numbered = _NUMBERED.fullmatch(folded(cell))
    try:
        return read_figure(numbered[1].upper() if numbered else cell, "round", least=1)
    except Problem:
        words = _("'{text}' is no round. Write a number from 1, or a name such as Semi-final.")
        raise Problem(words.format(text=excerpt(cell))) from None


def read_stage(cell: str) -> Stage | None:
    for stage in Stage:
        if _bare(cell) == _bare(stage):
            return stage
    if cell.strip():
        words = _("'{text}' is no stage. Write one of: {stages}.")
        raise Problem(words.format(text=excerpt(cell), stages=", ".join(Stage)))
    return None


def read_figure(cell: str, column: str, least: int = 0) -> int:
    text = unicodedata.normalize("NFKC", cell).strip()
    if re.fullmatch(r"[0-9]([.,][0-9]{1,9})?E\+0[0-9]", text):  # a cell formatted as scientific
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    try:
        return read_number(re.sub("[.,]00?$", "", text), least)
    except Problem as problem:
        raise Problem(f"{column}: {problem}") from None


def says_walkover(cell: str) -> bool:
    return _bare(cell) in ("wo", "walkover")


def says_nothing(cell: str) -> bool:
    return not _bare(cell).strip("0")


def _bare(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())
