"""Tonight's company, as people to tap in and out, with a field for anybody new."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.play import company
from companion.ui.play.colours import Colours
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.people import PERSON_HEIGHT, person_key
from companion.ui.widgets.text import column, text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _
from companion.words.names import Names
from companion.words.short_names import shortened

_PERSON_WIDTH = 51
_LETTERS = 8  # of a name that fit under its badge
_ROWS = 3
_HEADING = 36
_FIELD = 62


class CompanyBadges:
    """Everybody who is here, and as many of the group's others as there is room for."""

    def __init__(
        self,
        window: Window,
        group: str,
        here: tuple[str, ...],
        tap: Callable[[str], Awaitable[None]],
    ) -> None:
        self._tap = tap
        self._window = window
        self._group = group
        self._here = here
        self._across = int((window.width - 2 * MARGIN) // _PERSON_WIDTH)
        known = company.known(window.repository, group)
        absent = [player.id for player in known if player.id not in here]
        room = max(0, _ROWS * self._across - 1 - len(here))
        self._names = {player.id: player.name for player in known if player.id not in absent[room:]}
        self._adding = window.draft(lambda: Chosen(len(known) < 2), "adding")
        self._typed = window.draft(Typed, "new player")
        own = Colours(window, group)
        self.colours = {person: own[name] for person, name in self._names.items()}

    @property
    def has_unadded_name(self) -> bool:
        return bool(self._typed["name"].strip())

    @property
    def height(self) -> float:
        keys = len(self._names) + (0 if self._adding.value else 1)
        rows = len(range(0, keys, self._across))
        return _HEADING + rows * PERSON_HEIGHT + (_FIELD if self._adding.value else 0)

    def drawn(self, question: str, game: Game) -> ft.Control:
        names = list(self._names.values())
        labels = shortened(Names(game, names), _LETTERS).seats if names else ()
        keys = [self._key(person, label) for person, label in zip(self._names, labels, strict=True)]
        if not self._adding.value:
            keys.append(
                person_key("+", _("New"), _("New player"), self._adding.choosing(value=True))
            )
        starts = range(0, len(keys), self._across)
        rows = [self._row(keys[start : start + self._across]) for start in starts]
        title = text(question, 24, bold=True)
        heading = ft.Semantics(content=title, header=True, container=True)
        return column([heading, column(rows, 0), self._entry() if self._adding.value else None], 6)

    def _key(self, person: str, label: str) -> ft.Control:
        is_here = person in self._here
        name = self._names[person]
        colour = self.colours[person] if is_here else None
        return person_key(name[:1].upper(), label, name, partial(self._tap, person), colour)

    def _row(self, keys: list[ft.Control]) -> ft.Control:
        cells = [*keys, *(ft.Container() for _gap in range(self._across - len(keys)))]
        for cell in cells:
            cell.expand = True
        return ft.Row(cells, spacing=0)

    def _entry(self) -> ft.Control:
        entry = field(_("New player"), self._typed, "name", self._add, stay=True)
        entry.autofocus = True
        row = with_button(entry, button(_("Add"), self._add))
        row.key = "new player"  # so that it keeps the focus as people are added above it
        return row

    async def _add(self) -> None:
        await company.arrive_by_name(self._window.repository, self._group, self._typed["name"])
        self._typed["name"] = ""
