"""Presses the table's real keys without a browser."""

import inspect
from types import SimpleNamespace

from companion.services.play.last_entry import last_entry
from companion.ui.play.panels import modes
from companion.ui.play.panels.newmarket import boodle_keys
from companion.ui.play.panels.pad import PanelContext, Selection
from companion.ui.shell.access import Owner
from companion.ui.widgets import surface, theme


class Finger:
    palette, text_scale, keyboard = theme.DARK, 1, False

    def __init__(self, live, mode, **settings):
        self.live, self.picks, self.settings = live, Selection(mode), settings
        self.taps = 0
        live.watchers.add(self.picks.entered)
        surface.current.set(self)

    access = Owner()

    def going(self, route):
        return lambda: None

    @property
    def repository(self):
        return SimpleNamespace(live_session=lambda session: self.live)

    def _pad(self):
        return PanelContext(self, self.live, self.live.id, self.picks, wide=False)

    def panel(self):
        return modes.panel(self._pad(), self.live.table)

    def last(self):
        return last_entry(self.live)

    def offered(self):
        """Those that can be tapped, by their spoken names."""
        table = self.live.table
        cards = boodle_keys(self._pad(), table, 20) if hasattr(table, "stacks") else []
        keys = [*cards, *(key for row in self.panel().rows for key in row)]
        return {key.spoken or key.label: key for key in keys if key.action}

    async def press(self, *names):
        for name in names:
            keys = self.offered()
            key = keys.get(name) or next(keys[k] for k in keys if k.startswith(f"{name}: "))
            self.taps += 1
            if inspect.isawaitable(result := key.action()):
                await result
