"""A ruling and its evidence in words."""

from companion.rules.all_fours.options import FORFEIT, Penalty
from companion.rules.rulings import Offence, Ruling, Verdict
from companion.words.language import N_, _, ngettext
from companion.words.names import Names, card_face, suit_name

_TITLES = {
    Offence.RENEGE: N_("Renege by {name}"),
    Offence.UNDERTRUMP: N_("Undertrump by {name}"),
    Offence.HELD_BACK: N_("Card held back by {name}"),
    Offence.NOT_LOWEST: N_("Not the lowest card, led by {name}"),
    Offence.WRONG_SUIT: N_("Wrong suit led by {name}"),
    Offence.WRONG_LEADER: N_("Lead out of turn by {name}"),
}
_ACTS = {
    Offence.RENEGE: N_("Trick {round}: {led} led, {name} threw the {card}."),
    Offence.UNDERTRUMP: N_("Trick {round}: {name} played the {card} under a higher trump."),
    Offence.HELD_BACK: N_("Run {round} stopped at the {card}."),
    Offence.NOT_LOWEST: N_("Run {round}: {name} led the {card}."),
    Offence.WRONG_SUIT: N_("Run {round}: {name} led the {card} after a stop in {led}."),
    Offence.WRONG_LEADER: N_("Run {round}: the lead passed to {name}, who led the {card}."),
}
_SELF_PROVED = {
    Offence.WRONG_SUIT: N_("{name} led the {card}, but the first lead must be a diamond."),
    Offence.WRONG_LEADER: N_("Run {round}: {name} led the {card}, but the lead could not pass."),
}
_VERDICTS = {
    Verdict.OPEN: N_("not decided"),
    Verdict.ACCEPTED: N_("penalty taken"),
    Verdict.WAIVED: N_("waived"),
}


def ruling_title(ruling: Ruling, names: Names) -> str:
    return _(_TITLES[ruling.offence]).format(name=names[ruling.seat])


def evidence(ruling: Ruling, names: Names) -> str:
    act, proof = ruling.act, ruling.proof
    words = _(_ACTS[ruling.offence] if proof else _SELF_PROVED[ruling.offence])
    if ruling.offence is Offence.HELD_BACK and ruling.led:
        words = _("The {card} was led as the lowest diamond.")
    led = suit_name(ruling.led) if ruling.led else ""
    text = words.format(round=act.round, name=names[act.seat], card=card_face(act.card), led=led)
    if proof is None:
        return text
    if ruling.offence in (Offence.RENEGE, Offence.UNDERTRUMP):
        words = _("Trick {round}: {name} played the {card}.")
    else:
        words = _("Run {round}: {name} played the {card}.")
    shown = words.format(round=proof.round, name=names[proof.seat], card=card_face(proof.card))
    return f"{text} {shown}"


def ruling_line(ruling: Ruling, names: Names) -> str:
    verdict = _(_VERDICTS[ruling.verdict])
    return f"{ruling_title(ruling, names)} ({verdict}). {evidence(ruling, names)}"


def penalty_words(penalty: Penalty) -> str:
    return _("the game") if penalty == FORFEIT else ngettext("{n} point", "{n} points", penalty)
