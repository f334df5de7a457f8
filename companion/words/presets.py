"""What the presets are called."""

from companion.marking import N_
from companion.words.language import _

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
