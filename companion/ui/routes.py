"""Every screen by its route. A screen's module is imported when it is first shown."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

HOME = "/"

_SCREENS = {
    HOME: "screens.home:home",
    "/new/<game>": "screens.setup:setup",
    "/new/<game>/rules": "screens.house_rules:house_rules",
    "/table/#": "table.screen:table",
    "/table/#/why": "screens.review:why",
    "/table/#/menu": "screens.menu:menu",
    "/table/#/renege": "screens.penalties:renege",
    "/table/#/adjust": "screens.penalties:adjust",
    "/table/#/dealer": "screens.seats:dealer",
    "/table/#/seats": "screens.seats:seats",
    "/table/#/pay": "screens.chips:pay",
    "/table/#/dead-hand": "screens.chips:dead_hand",
    "/table/#/boodle": "screens.chips:late_boodle",
    "/table/#/stacks": "screens.chips:stacks",
    "/table/#/settle": "screens.settle:settle",
    "/table/#/ask": "screens.ask:ask",
    "/table/#/ask/play": "screens.ask:may_i_play",
    "/table/#/ask/trick": "screens.ask:who_wins",
    "/table/#/ask/count": "screens.ask:game_counter",
    "/table/#/ask/rules": "screens.ask:rules",
    "/table/#/steps/#": "screens.steps:steps",
    "/history": "screens.history:history",
    "/history/#": "screens.review:review",
    "/history/#/details": "screens.review:details",
    "/history/#/aside": "screens.correct:aside",
    "/history/#/edit/#": "screens.correct:edit",
    "/history/#/edit/#/keys": "screens.correct:keys",
    "/history/#/edit/#/preview": "screens.correct:preview",
    "/players": "screens.players:players",
    "/players/<id>": "screens.players:player",
    "/players/<id>/edit": "screens.players:edit",
    "/table/#/share": "screens.share:share_table",
    "/league": "screens.league.competitions:competitions",
    "/league/new": "screens.league.competitions:new_competition",
    "/league/#": "screens.league.competition:competition",
    "/league/#/more": "screens.league.competition:more",
    "/league/#/share": "screens.share:share_board",
    "/league/#/match/#": "screens.league.match:match",
    "/league/#/match/#/paper/#": "screens.league.match:paper",
    "/tab": "screens.settle:tab",
    "/keep": "screens.keep:keep",
    "/settings": "screens.settings:settings",
}


def screen_for(route: str) -> tuple[Callable[..., Any], list[int | str]] | None:
    """The screen and its arguments: `#` in a pattern is a number, `<name>` a word."""
    parts = route.split("/")
    for pattern, target in _SCREENS.items():
        wanted = pattern.split("/")
        if len(wanted) == len(parts) and all(map(_fits, wanted, parts)):
            module, function = target.split(":")
            given = [(w, p) for w, p in zip(wanted, parts, strict=True) if w.startswith(("#", "<"))]
            arguments = [int(part) if want == "#" else part for want, part in given]
            return getattr(import_module(f"companion.ui.{module}"), function), arguments
    return None


def open_to_scorer(route: str, session: int) -> bool:
    """A scorer's link reaches its own table and the forms that score it, and nothing else."""
    forms = (
        "why|menu|renege|adjust|dealer|seats|pay|dead-hand|boodle|stacks|ask(/[a-z]+)?|steps/[0-9]+"
    )
    return bool(re.fullmatch(f"/table/{session}(/({forms}))?", route))


def parent(route: str) -> str:
    while route := route.rpartition("/")[0]:
        if screen_for(route):
            return route
    return HOME


def _fits(want: str, part: str) -> bool:
    if want == "#":
        return bool(re.fullmatch("[0-9]{1,9}", part))
    return bool(part) if want.startswith("<") else want == part
