"""Tonight's company, as people to tap in and out, with a field for anybody new."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.play import company, starting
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
        self._adding = window.draft(lambda: Chosen(len(known) < 2))
        self._typed = window.draft(Typed)
        self.colours = Colours(window, group)
        self._is_new_here = len(known) < 2
        self._has_a_question = True
        # Each face stays where it first was, so that none moves under a finger.
        order = window.draft(list[str])
        order += [person for person in self._names if person not in order]
        self._names = {person: self._names[person] for person in order if person in self._names}

    @property
    def has_unadded_name(self) -> bool:
        return bool(self._typed["name"].strip())

    @property
    def height(self) -> float:
        keys = len(self._names) + (0 if self._adding.value else 1)
        rows = len(range(0, keys, self._across))
        fields = self._adding.value + bool(self._typed["namesake"])
        return _HEADING * self._has_a_question + rows * PERSON_HEIGHT + _FIELD * fields

    def drawn(self, question: str, game: Game) -> ft.Control:
        self._has_a_question = bool(question)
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
        entry = self._entry() if self._adding.value else None
        return column([heading if question else None, column(rows, 0), entry, self._another()], 6)

    def _key(self, person: str, label: str) -> ft.Control:
        is_here = person in self._here
        name = self._names[person]
        colour = self.colours[name] if is_here else None
        letters = self.colours.letters(name)
        return person_key(letters, label, name, partial(self._tap, person), colour)

    def _row(self, keys: list[ft.Control]) -> ft.Control:
        cells = [*keys, *(ft.Container() for _gap in range(self._across - len(keys)))]
        for cell in cells:
            cell.expand = True
        return ft.Row(cells, spacing=0)

    def _entry(self) -> ft.Control:
        entry = field(_("New player"), self._typed, "name", self._add, stay=True)
        entry.autofocus = not self._is_new_here or bool(self._here)
        row = with_button(entry, button(_("Add"), self._add))
        row.key = "new player"  # so that it keeps the focus as people are added above it
        return row

    async def _add(self) -> None:
        repository = self._window.repository
        known = {player.id: player.name for player in company.known(repository, self._group)}
        person = await company.arrive_by_name(repository, self._group, self._typed["name"])
        self._typed.update(name="", namesake=person if person in known else "")

    def _another(self) -> ft.Control | None:
        """A typed name was taken for somebody whom the group knows."""
        repository, person = self._window.repository, self._typed["namesake"]
        if person not in self._here:
            return None
        name = self._names[person]

        async def swap() -> None:
            await company.leave(repository, self._group, self._typed.pop("namesake"))
            other = starting.another(repository, self._group, name)
            await company.arrive_by_name(repository, self._group, other)

        return button(_("No, a different {name}").format(name=name), swap)
