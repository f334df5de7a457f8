"""The ways of entering a deal, and the tabs that switch between them."""

from functools import partial

from companion.marking import N_
from companion.rules.all_fours import table as all_fours
from companion.rules.table import Table
from companion.ui.play.panels import newmarket
from companion.ui.play.panels.calls import calls_panel
from companion.ui.play.panels.cards_won import cards_won_panel
from companion.ui.play.panels.interruptions import moment
from companion.ui.play.panels.pad import Panel, PanelContext
from companion.ui.play.panels.referee import referee_panel
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.keys import Key
from companion.ui.widgets.surface import palette
from companion.words.language import _

_ALL_FOURS = {"calls": N_("Calls"), "cards": N_("Cards won"), "referee": N_("Referee")}
_NEWMARKET = {"result": N_("Result"), "referee": N_("Referee")}


def first_mode(window: Window, table: Table) -> str:
    """The way that the latest deal went, else the way that was chosen last."""
    if isinstance(table, all_fours.Table):
        deal = table.deal
        used = {"calls": deal.calls, "cards": deal.by_piles, "referee": deal.played}
    else:
        assert isinstance(table, newmarket.Table)
        used = {"result": table.deal.by_result, "referee": table.deal.runs}
    chosen = window.settings.get(_setting(table), next(iter(used)))
    return next((mode for mode in used if used[mode]), chosen)


def panel(pad: PanelContext, table: Table) -> Panel:
    if interruption := moment(pad, table):
        return interruption
    if isinstance(table, all_fours.Table):
        panels = {"calls": calls_panel, "cards": cards_won_panel, "referee": referee_panel}
        return panels[pad.picks.mode](pad, table)
    assert isinstance(table, newmarket.Table)
    following = pad.picks.mode == "referee"
    return newmarket.referee_panel(pad, table) if following else newmarket.result_panel(pad, table)


def tabs(pad: PanelContext, table: Table) -> list[Key]:
    keys, colours = [], palette()
    for mode, label in (_ALL_FOURS if isinstance(table, all_fours.Table) else _NEWMARKET).items():
        chosen = mode == pad.picks.mode
        look = (
            theme.Look(colours.panel, colours.ink, colours.soft)
            if chosen
            else theme.Look(theme.CLEAR, colours.soft)
        )
        keys.append(Key(_(label), partial(_switch, pad, table, mode), look, size=15, chosen=chosen))
    return keys


async def _switch(pad: PanelContext, table: Table, mode: str) -> None:
    pad.picks.mode, pad.picks.card, pad.picks.staking = mode, None, False
    await pad.window.draw()
    await pad.window.settings.remember(_setting(table), mode)


def _setting(table: Table) -> str:
    return "all-fours-mode" if isinstance(table, all_fours.Table) else "newmarket-mode"
