"""Each player's own colour, which is the same on every screen of a group's book."""

from companion.services.people import profiles
from companion.ui.shell.window import Window
from companion.ui.widgets.people import colours_for


class Colours:
    """By name. Somebody who is not of the group, such as an unnamed player, gets one too."""

    def __init__(self, window: Window, group: str) -> None:
        people = profiles.everyone(window.repository, group)
        own = colours_for(player.id for player in people)
        self._known = {player.name: own[player.id] for player in people}

    def __getitem__(self, name: str) -> int:
        return self._known[name] if name in self._known else colours_for([name])[name]
