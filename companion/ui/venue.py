"""What all the windows of one running app share."""

from dataclasses import dataclass, field
from pathlib import Path

from companion.services.club import Club, Keep


@dataclass
class Venue:
    folder: Path
    keep: Keep | None = None
    checked: bool = False  # the file has been read through, and backed up if that was due
    _club: Club | None = field(default=None, init=False)

    @property
    def club(self) -> Club:
        """Opened on first use, so that a file that cannot be opened is reported on screen."""
        if self._club is None:
            self._club = Club(self.folder, self.keep)
        return self._club

    @property
    def open_club(self) -> Club | None:
        return self._club
