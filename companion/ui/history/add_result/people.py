"""Who played: the people whom Chalk knows, to be tapped, and a field for anybody new."""

from functools import partial

import flet as ft

from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.services.play import starting
from companion.ui.history.add_result.form import ResultForm
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.people import person_key
from companion.ui.widgets.text import column
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _
from companion.words.names import Names
from companion.words.short_names import letters_for, shortened

_PERSON_WIDTH = 51
_LETTERS = 8  # of a name that fit under its badge
_ROWS = 2  # until everybody is asked for


class WhoPlayed:
    """The badges, the most recent players first and those who are added here last."""

    def __init__(self, window: Window, form: ResultForm) -> None:
        self._form = form
        self._across = int((window.width - 2 * MARGIN) // _PERSON_WIDTH)
        self._known = starting.recent_names(window.repository, form.plan.group)
        self._added = window.draft(list[str])
        self._typed = window.draft(Typed)
        self._showing_all = window.draft(lambda: Chosen(value=False))
        self._is_new_here = len(self._known) < rules_for(form.game).PLAYERS[0]
        self._adding = window.draft(lambda: Chosen(self._is_new_here))

    def draw(self) -> list[ft.Control | None]:
        offered = self._offered()
        short = shortened(Names(self._form.game, offered), _LETTERS).seats if offered else ()
        letters = letters_for(offered)
        keys = [
            self._badge(name, label, letters[name])
            for name, label in zip(offered, short, strict=True)
        ]
        if not set(self._known) <= set(offered):
            showing_all = self._showing_all.choosing(value=True)
            keys.append(person_key("…", _("Others"), _("Other players"), showing_all))
        if not self._adding.value:
            keys.append(
                person_key("+", _("New"), _("New player"), self._adding.choosing(value=True))
            )
        starts = range(0, len(keys), self._across)
        rows = [self._row(keys[start : start + self._across]) for start in starts]
        return [column(rows, 0) if rows else None, self._field() if self._adding.value else None]

    def require_none_half_added(self) -> None:
        if self._typed["name"].strip():
            raise Problem(_("A name is typed but not added. Tap Add, or clear it."))

    def change_partners(self) -> None:
        """The first player has each of the others in turn."""
        self._require_free_to_change()
        names = self._form.plan.names
        names.append(names.pop(1))

    def _offered(self) -> list[str]:
        room = _ROWS * self._across - 1  # New has the last place
        fits = self._showing_all.value or len(self._known) <= room
        known = self._known if fits else self._known[: room - 1]
        return list(dict.fromkeys([*known, *self._added, *self._form.plan.names]))

    def _badge(self, name: str, label: str, letters: str) -> ft.Control:
        """In the colour that the slate gives them, once they are chosen."""
        plan = self._form.plan
        side = None
        if name in plan.names:
            side = plan.names.index(name) % rules_for(plan.game).sides_for(len(plan.names))
        return person_key(letters, label, name, partial(self._tap, name), side)

    def _row(self, keys: list[ft.Control]) -> ft.Control:
        cells = [*keys, *(ft.Container() for _gap in range(self._across - len(keys)))]
        for cell in cells:
            cell.expand = True
        return ft.Row(cells, spacing=0)

    def _field(self) -> ft.Control:
        entry = field(_("New player"), self._typed, "name", self._add, stay=True)
        entry.autofocus = not self._is_new_here
        row = with_button(entry, button(_("Add"), self._add))
        row.key = "new player"  # so that it keeps the focus as people are added above it
        return row

    def _tap(self, name: str) -> None:
        self._require_free_to_change()
        self._form.plan.seat_or_unseat(name)

    def _add(self) -> None:
        typed = read_name(self._typed["name"])
        everybody = [*self._known, *self._added]
        name = next((known for known in everybody if folded(known) == folded(typed)), typed)
        if name in self._form.plan.names:
            words = _("{name} is seated already. Give the other a name of their own.")
            raise Problem(words.format(name=name))
        self._tap(name)
        self._added.append(name)
        self._typed["name"] = ""
        self._adding.choose(self._is_new_here)

    def _require_free_to_change(self) -> None:
        if self._form.slate.is_tied_to_players:
            raise Problem(_("These games have the same players. Put them in the book first."))
