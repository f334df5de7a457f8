"""A phone's storage as `site/page/store.js` keeps it: slow, and able to fail."""

import asyncio
import shutil

from companion.storage.database import FILE
from companion.storage.errors import disk_full


class PhoneStore:
    """A save takes `turns` of the event loop. One that fails puts the last saved file back."""

    def __init__(self, folder):
        self.folder = folder
        self.turns, self.fails = lambda: 3, lambda: False
        self.saves = self.failures = 0
        self._saved = None

    def keep(self):
        self._saved = (self.folder / FILE).read_bytes()

    async def persist(self):
        sent = (self.folder / FILE).read_bytes()
        for _turn in range(self.turns()):
            await asyncio.sleep(0)
        if self.fails():
            self.failures += 1
            (self.folder / FILE).unlink()
            (self.folder / FILE).write_bytes(self._saved)
            raise disk_full()
        self.saves += 1
        self._saved = sent

    def restarted(self, folder):
        """A data folder with what the phone would find if it were killed now."""
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / FILE).write_bytes(self._saved)
        return folder
