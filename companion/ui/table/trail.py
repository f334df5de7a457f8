"""The steps that a table has been through, so that Undo returns to the very one."""

from typing import NamedTuple

from companion.rules.rulings import Ruling
from companion.services.play.habits import Habits
from companion.ui.table.steps import Selection


class Place(NamedTuple):
    """All that decides a step, besides the entries."""

    habits: Habits
    selection: Selection = Selection()
    put_off: tuple[int, tuple[Ruling, ...]] = (0, ())  # a deal, and its rulings then

    def rulings_put_off(self, deal: int) -> tuple[Ruling, ...]:
        return self.put_off[1] if self.put_off[0] == deal else ()


class _Retraced(NamedTuple):
    other_end: Place
    stored: bool  # it made an entry, which the session's own undo takes back


class Trail:
    """It outlasts a rotation or a look at the menu. `version` is the session's, as it is `here`."""

    def __init__(self, here: Place, version: int) -> None:
        self.here = here
        self._version = version
        self._behind: list[_Retraced] = []
        self._ahead: list[_Retraced] = []

    @property
    def undoes_a_choice(self) -> bool:
        """The last tap entered nothing, so Undo only goes back a step."""
        return bool(self._behind) and not self._behind[-1].stored

    @property
    def redoes_a_choice(self) -> bool:
        return bool(self._ahead) and not self._ahead[-1].stored

    def follow(self, version: int, habits: Habits | None = None) -> None:
        """After a change that was made elsewhere, the old steps are no way back."""
        if version != self._version:
            self._begin_again(self.here._replace(selection=Selection()), version)
        if habits and habits != self.here.habits:
            self._begin_again(self.here._replace(habits=habits, selection=Selection()), version)

    def go(self, place: Place, version: int) -> None:
        stored = version != self._version
        if stored or place != self.here:
            self._behind.append(_Retraced(self.here, stored))
            self._ahead.clear()
        self.here = place
        self._version = version

    def back(self, version: int, otherwise: Selection) -> None:
        """`otherwise` is for a tap from before the trail began."""
        self._move(self._behind, self._ahead, version, otherwise)

    def forward(self, version: int) -> None:
        self._move(self._ahead, self._behind, version, Selection())

    def _move(
        self, taps: list[_Retraced], to: list[_Retraced], version: int, otherwise: Selection
    ) -> None:
        to.append(_Retraced(self.here, stored=version != self._version))
        self.here = taps.pop().other_end if taps else self.here._replace(selection=otherwise)
        self._version = version

    def _begin_again(self, here: Place, version: int) -> None:
        self.here = here
        self._version = version
        self._behind.clear()
        self._ahead.clear()
