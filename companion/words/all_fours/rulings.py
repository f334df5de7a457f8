"""The offences of All Fours, and their evidence."""

from companion.rules.rulings import Offence, Ruling
from companion.words.language import _
from companion.words.names import Names, card_face, suit_name


def ruling_title(ruling: Ruling, names: Names) -> str:
    renege = ruling.offence is Offence.RENEGE
    words = _("Renege by {name}") if renege else _("Undertrump by {name}")
    return words.format(name=names[ruling.seat])


def evidence(ruling: Ruling, names: Names) -> str:
    """The trick of the offence, and the later one that proved it."""
    if ruling.offence is Offence.RENEGE:
        act = _("Trick {round}: {led} led, {name} threw the {card}.")
    else:
        act = _("Trick {round}: {name} played the {card} under a higher trump.")
    led = suit_name(ruling.led) if ruling.led else ""
    told = [(act, ruling.act), (_("Trick {round}: {name} played the {card}."), ruling.proof)]
    return " ".join(
        words.format(round=seen.round, name=names[seen.seat], card=card_face(seen.card), led=led)
        for words, seen in told
        if seen
    )
