"""All Fours, as `ui.games` asks for it."""

from typing import TYPE_CHECKING

from companion.marking import N_
from companion.rules.all_fours.options import TARGET_FOR_TWO, Rules
from companion.rules.all_fours.table import Table
from companion.rules.money import Money
from companion.services.play.habits import Habits, Way, way_of_preset
from companion.ui.all_fours.ask import QUESTIONS
from companion.ui.all_fours.correcting import opening_for, selection_before
from companion.ui.all_fours.drawing.picture import picture
from companion.ui.all_fours.forms import before_ending, by_hand, changing, menu_lines, penalising
from companion.ui.all_fours.receipt import moment, receipt, title
from companion.ui.all_fours.replay import replayed
from companion.ui.all_fours.review import deal_picture, shared_curve, tell
from companion.ui.all_fours.steps.asking import stages
from companion.ui.all_fours.steps.next_step import step
from companion.ui.shell.preferences import Preferences
from companion.ui.table.game import SetupNote
from companion.words.language import _
from companion.words.stakes import stake_words

if TYPE_CHECKING:
    from companion.services.play.starting import Plan
    from companion.ui.table.lesson import Lesson
    from companion.words.lines import Dispute
    from companion.words.names import Names

__all__ = [
    "CHIP_OPTIONS",
    "HAS_COUNT",
    "HAS_SLATE",
    "OPEN_OPTIONS",
    "QUESTIONS",
    "WAGERS",
    "WAYS",
    "before_ending",
    "by_hand",
    "changing",
    "coming_words",
    "deal_picture",
    "disputes",
    "going_words",
    "lesson",
    "menu_lines",
    "moment",
    "opening_for",
    "penalising",
    "picture",
    "receipt",
    "replayed",
    "rules_words",
    "selection_before",
    "setup_note",
    "shared_curve",
    "stages",
    "stakes_warning",
    "stakes_words",
    "step",
    "tell",
    "title",
    "usual_habits",
]

HAS_SLATE = HAS_COUNT = True
OPEN_OPTIONS = ("target",)
CHIP_OPTIONS = ()
WAGERS = {
    "wager": (N_("On each game"), N_("Each loser pays this, and the winners share it.")),
    "all-four-wager": (
        N_("Side stake on all four"),
        N_("Each opponent pays this when a side takes High, Low, Jack and Game in one deal."),
    ),
}
WAYS = {
    Way.GUIDED: (N_("Guided"), N_("One question at a time, with what to do at the table.")),
    Way.QUICK: (N_("Quick"), N_("The whole deal on one pad, for those who know the game.")),
    Way.CARD_BY_CARD: (N_("Card by card"), N_("One tap for each card played. Chalk referees.")),
}

_CARIBBEAN = ("trinidad", "tobago", "tournament")
_RELEASE_1_MODES = {"calls": Way.QUICK, "cards": Way.GUIDED, "referee": Way.CARD_BY_CARD}


def usual_habits(preset: str, table: Table | None, settings: Preferences) -> Habits:
    """A session carries on as its latest deal went, or as this device used to score."""
    usual = Way.QUICK if preset in _CARIBBEAN else Way.GUIDED
    way = Way(settings.get(way_of_preset(Table.game, preset), usual))
    if table is None:
        return Habits(way)
    way = (
        Way.CARD_BY_CARD
        if table.deal.rounds
        else _RELEASE_1_MODES.get(settings.get("all-fours-mode"), way)
    )
    return Habits(way, suits=settings.get("suits") == "on")


def stakes_words(rules: Rules, chip: Money | None) -> list[str]:
    stakes = []
    if rules.wager:
        stakes.append(_("{stake} a game").format(stake=stake_words(rules.wager, chip)))
    if rules.all_four_wager:
        side_stake = stake_words(rules.all_four_wager, chip)
        stakes.append(_("{chips} on all four").format(chips=side_stake))
    return stakes


def stakes_warning(rules: Rules) -> str:
    if rules.all_four_wager and not rules.wager:
        return _("Nothing is on the game itself, so only all four in one deal is paid.")
    return ""


def rules_words(rules: Rules) -> str:
    return _("first to {target}").format(target=rules.target)


def coming_words(table: Table) -> str:
    return _("A newcomer waits for the next game, or takes the seat of somebody who goes.")


def going_words(table: Table, seat: int) -> str:
    return _("This game and its stake go to whoever takes the seat.")


def setup_note(plan: "Plan") -> SetupNote | None:
    rules = plan.options
    target = str(TARGET_FOR_TWO)
    if len(plan.names) != 2 or rules["trumps"] != "first-lead" or rules["target"] == target:
        return None
    words = _("Two players usually play to {target}.")
    key = _("Play to {target}")
    return SetupNote(words.format(target=target), key.format(target=target), {"target": target})


def disputes(table: Table, names: "Names") -> "list[Dispute]":
    from companion.words.all_fours import disputes  # which a table starts without

    return disputes.answered(table, names)


def lesson() -> "Lesson":
    from companion.ui.all_fours.lesson import one_deal

    return one_deal()
