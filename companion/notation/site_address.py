"""The web address of a group's phone site, as somebody types or pastes it."""

import re

from companion.problem import Problem
from companion.words.language import _

LONGEST = 200  # characters, which leaves a link room for its code
_ADDRESS = re.compile(
    r"(?:https://)?(?P<host>[\w-]+(?:\.[\w-]+)+(?::[0-9]{1,5})?)"
    r"(?P<path>(?:/[\w.~%+-]+)*?)(?:/index\.html)?/*",
    re.IGNORECASE,
)


def read_address(text: str) -> str:
    """Returns the site's own address, also from a link to an evening on it."""
    address = re.split("[#?]", text.strip())[0]
    if len(address) > LONGEST:
        raise Problem(_("An address can have at most {n} characters.").format(n=LONGEST))
    if address.lower().startswith("http://"):
        raise Problem(_("Phones run Chalk only from an address that starts with https."))
    if not (found := _ADDRESS.fullmatch(address)):
        raise Problem(_("That is no web address. Type one such as example.org/chalk."))
    return f"https://{found['host'].lower()}{found['path']}/"
