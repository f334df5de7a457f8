"""What the presets are called, and who plays each."""

from companion.marking import N_
from companion.words.language import _

HOUSE_RULES = "house"  # the label of rules that were changed and given no name. It is stored.

_PRESETS = {
    "pub": (N_("Pub"), N_("For pubs and families. The one to start with.")),
    "trinidad": (N_("Trinidad"), N_("As played in Trinidad, where a hung jack scores 3.")),
    "tobago": (
        N_("Tobago"),
        N_("As played in Tobago, where a turned two kicks instead of the six."),
    ),
    "tournament": (
        N_("Tournament"),
        N_("For Caribbean competitions: Game scores 2, and penalties are strict."),
    ),
    "seven-up": (N_("Seven Up"), N_("The short game to 7 of the old American books.")),
    "yorkshire": (
        N_("Yorkshire"),
        N_("For English pubs: the first lead makes trumps, and 11 wins."),
    ),
    "lancashire": (N_("Lancashire"), N_("As Yorkshire, but Low goes to whoever captures it.")),
    "swedish": (N_("Swedish"), N_("For Swedish family tables. One ante lasts the evening.")),
    "michigan": (
        N_("Michigan"),
        N_("As played in America, with an ante every deal and a dead hand."),
    ),
    "british": (N_("British"), N_("As played in Britain, with a kitty for whoever goes out.")),
    HOUSE_RULES: (N_("House rules"), N_("Your own rules.")),
}


def preset_name(preset: str) -> str:
    return _(_PRESETS[preset][0]) if preset in _PRESETS else preset


def who_plays(preset: str) -> str:
    return _(_PRESETS.get(preset, _PRESETS[HOUSE_RULES])[1])
