"""What a table plays for, kept so that whatever is chosen is really owed.

`wagers` names the options that put chips on a game, the main one first. With none, the chips
come from the play, and an amount is what one of them is worth.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto

from companion.notation.options import Options, read_rules
from companion.rules.money import Money, decimals
from companion.services.play.starting import Plan

# In hundredths of a pound, or of whatever is worth about as much.
_USUAL_WAGERS = 50, 100, 200, 500
_USUAL_CHIPS = 5, 10, 20, 50
_TO_THE_POUND = {
    **dict.fromkeys(["SEK", "NOK", "DKK", "TTD"], 10),
    **dict.fromkeys(["JMD", "GYD"], 100),
}


class PlayingFor(Enum):
    """The three things that a table can play for."""

    NOTHING = auto()
    CHIPS = auto()
    MONEY = auto()


def playing_for(plan: Plan, wagers: Sequence[str]) -> PlayingFor:
    """A chip's value counts for nothing while no chips are on the game."""
    if plan.for_fun or (wagers and not staked(plan.options, wagers)):
        return PlayingFor.NOTHING
    return PlayingFor.MONEY if plan.chip else PlayingFor.CHIPS


def staked(options: Options, wagers: Sequence[str]) -> list[str]:
    """Those of the wagers that have chips on them."""
    return [wager for wager in wagers if int(options[wager])]


def choose(plan: Plan, wagers: Sequence[str], chosen: PlayingFor, amount: Money) -> None:
    """Each choice is ready to play for. Money starts from `amount`, unless a chip has a value."""
    if chosen is playing_for(plan, wagers):
        return
    plan.for_fun = chosen is PlayingFor.NOTHING
    in_play = [] if plan.for_fun else staked(plan.options, wagers) or wagers[:1]
    for wager in wagers:
        plan.set(wager, 1 if wager in in_play else 0)
    if chosen is PlayingFor.MONEY:
        plan.chip = plan.chip or amount
    else:
        plan.chip = None


def usual_amounts(currency: str, *, on_a_game: bool) -> list[Money]:
    """For a whole game, or else for one chip of many. The second is the likeliest."""
    scale = _TO_THE_POUND.get(currency, 10 if decimals(currency) > 2 else 1)
    usual = _USUAL_WAGERS if on_a_game else _USUAL_CHIPS
    return [Money(minor * scale, currency) for minor in usual]


def put_money_on(plan: Plan, wagers: Sequence[str], wager: str, amount: Money) -> None:
    """The other wagers keep their amounts, so a chip becomes the most that divides them all."""
    worth = plan.chip.minor if plan.chip else 0
    amounts = {name: int(plan.options[name]) * worth for name in wagers}
    amounts[wager] = amount.minor
    chip = math.gcd(*amounts.values())
    in_chips = {name: str(minor // chip) for name, minor in amounts.items()}
    read_rules(plan.game, in_chips)  # too many chips are refused before anything changes
    plan.options.update(in_chips)
    plan.chip = Money(chip, amount.currency)
