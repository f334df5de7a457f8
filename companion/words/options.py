"""What the options and their values are called, and a preset in one line."""

from companion.rules.all_fours import options as all_fours
from companion.rules.session import Rules
from companion.words.language import N_, _
from companion.words.names import card_faces, rank_letter

LABELS = {
    "target": N_("Points to win a game"),
    "kicks": N_("Points for a turned-up card"),
    "kick-same-suit": N_("A later card of the refused suit also kicks"),
    "low": N_("Low goes to"),
    "hang-jack": N_("Points for a hung jack"),
    "game-point": N_("Points for Game"),
    "game-tie": N_("A tied Game goes to"),
    "all-four": N_("Bonus for all four points"),
    "gift-can-win": N_("A gift may win the game"),
    "undertrump": N_("Undertrumping is allowed"),
    "discard": N_("Discard to six after a run"),
    "renege": N_("Penalty for a renege"),
    "trump-renege": N_("Penalty for withholding a trump of ten or higher"),
    "misdeal": N_("Penalty for a misdeal"),
    "match": N_("Games to win the match (0 plays on)"),
    "wager": N_("Chips on each game"),
    "direction": N_("Play runs"),
    "boodle": N_("Boodle cards"),
    "ante": N_("Ante"),
    "stake": N_("Ante on each card"),
    "dealer-stake": N_("The dealer's ante on each card"),
    "kitty": N_("Ante to the kitty"),
    "per-card": N_("Chips for each card left"),
    "dead-hand": N_("Dead hand"),
    "first-lead": N_("First lead"),
    "after-stop": N_("After a stop, lead"),
    "ace": N_("Aces are"),
    "chips": N_("Starting stack"),
}
VALUES = {
    "yes": N_("Yes"),
    "no": N_("No"),
    "holder": N_("Who held it"),
    "captor": N_("Who captured it"),
    "nobody": N_("Nobody"),
    "non-dealer": N_("The non-dealer"),
    "game": N_("The game"),
    "same": N_("The same"),
    "clockwise": N_("Clockwise"),
    "anticlockwise": N_("Anticlockwise"),
    "once": N_("Once"),
    "every-deal": N_("Every deal"),
    "eldest": N_("Eldest"),
    "diamond": N_("Lowest diamond"),
    "suit": N_("Another suit"),
    "colour": N_("The other colour"),
    "any": N_("Any suit"),
    "high": N_("Highest"),
    "low": N_("Lowest"),
}
_PRESETS = {
    "pub": N_("Pub"),
    "trinidad": N_("Trinidad"),
    "tobago": N_("Tobago"),
    "tournament": N_("Tournament"),
    "seven-up": N_("Seven Up"),
    "swedish": N_("Swedish"),
    "michigan": N_("Michigan"),
    "british": N_("British"),
}


def preset_name(preset: str) -> str:
    return _(_PRESETS[preset]) if preset in _PRESETS else preset


def kick_list(rules: all_fours.Rules) -> str:
    return ", ".join(f"{rank_letter(rank)}={points}" for rank, points in rules.kicks)


def in_a_line(rules: Rules) -> str:
    if isinstance(rules, all_fours.Rules):
        parts = [
            _("To {target}").format(target=rules.target),
            _("kicks {kicks}").format(kicks=kick_list(rules)) if rules.kicks else "",
            _("Low to its holder") if rules.low == "holder" else _("Low to its captor"),
            _("hung jack {points}").format(points=rules.hang_jack),
            _("Game {points}").format(points=rules.game_point) if rules.game_point != 1 else "",
            _("all four +{points}").format(points=rules.all_four) if rules.all_four else "",
            _("first to {games} games").format(games=rules.match) if rules.match > 1 else "",
            _("wager {chips}").format(chips=rules.wager) if rules.wager else "",
        ]
    else:
        parts = [
            card_faces(rules.boodle),
            _("ante once") if rules.ante == "once" else _("ante every deal"),
            _("a dead hand") if rules.dead_hand else _("no dead hand"),
            _("a kitty") if rules.kitty else "",
            _("{chips} for each card left").format(chips=rules.per_card) if rules.per_card else "",
        ]
    return " · ".join(filter(None, parts))
