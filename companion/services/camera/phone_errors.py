"""What went wrong in a phone's browser, in the user's words. `site/page/reader.js` names errors."""

import re

from companion.problem import Problem
from companion.services.camera import looks
from companion.words.language import _

# Each browser has its own words, and the runtime passes them on inside errors of its own.
_NO_MEMORY = re.compile(
    r"out of (\w+ )?memory|\bOOM\b|bad_alloc|allocation failed|(not|failed to) (be )?allocate",
    re.IGNORECASE,
)


def explained(name: str, message: str) -> Problem:
    if name == "NoMemory" or _NO_MEMORY.search(message):
        return Problem(
            _(
                "The phone has too little memory free for the card reader. "
                "Close other apps and tabs, and open Chalk again."
            )
        )
    match name:
        case "NoConnection":
            words = _("The card reader could not be fetched. It needs a connection the first time.")
            return Problem(words)
        case "NotServed":
            words = _("The site did not hand over the card reader ({cause}). Try again later.")
            return Problem(words.format(cause=message))
        case "TooLarge":
            return looks.too_large()
        case "NoPicture":
            return looks.no_picture()
    words = _("The card reader does not work in this browser ({cause}).")
    return Problem(words.format(cause=message or name))
