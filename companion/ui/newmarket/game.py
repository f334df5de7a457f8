"""Newmarket, as `ui.games` asks for it."""

from typing import TYPE_CHECKING

from companion.marking import N_
from companion.rules.money import Money
from companion.rules.newmarket.options import Rules
from companion.rules.newmarket.table import Table
from companion.services.play.habits import Habits, Way, way_of_preset
from companion.ui.newmarket.ask import QUESTIONS
from companion.ui.newmarket.correcting import opening_for, selection_before
from companion.ui.newmarket.deal_picture import deal_picture
from companion.ui.newmarket.forms import before_ending, by_hand, changing, menu_lines, penalising
from companion.ui.newmarket.picture import picture
from companion.ui.newmarket.receipt import moment, receipt, title
from companion.ui.newmarket.review import replayed, shared_curve, tell
from companion.ui.newmarket.steps.asking import stages
from companion.ui.newmarket.steps.next_step import step
from companion.ui.shell.preferences import Preferences
from companion.ui.table.game import SetupNote
from companion.words.language import _
from companion.words.names import chips
from companion.words.stakes import round_money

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

HAS_SLATE = HAS_COUNT = False
OPEN_OPTIONS = ("ante", "dead-hand")
CHIP_OPTIONS = ("stake", "dealer-stake", "kitty", "per-card", "chips")
WAGERS: dict[str, tuple[str, str]] = {}
WAYS = {
    Way.GUIDED: (N_("By result"), N_("The boodles won, who went out, and the cards left.")),
    Way.CARD_BY_CARD: (N_("Card by card"), N_("One tap for each card played. Chalk referees.")),
}


def usual_habits(preset: str, table: Table | None, settings: Preferences) -> Habits:
    """A session carries on as its latest deal went, or as this device used to score."""
    followed = table and (table.deal.runs or settings.get("newmarket-mode") == "referee")
    usual = Way(settings.get(way_of_preset(Table.game, preset), Way.GUIDED))
    return Habits(Way.CARD_BY_CARD if followed else usual)


def stakes_words(rules: Rules, chip: Money | None) -> list[str]:
    return [_("{stake} a chip").format(stake=round_money(chip)) if chip else _("chips on the tab")]


def stakes_warning(rules: Rules) -> str:
    if rules.stake or rules.dealers_stake or rules.kitty or rules.per_card:
        return ""
    return _("With no ante and nothing for cards left, only chips staked by choice can be won.")


def rules_words(rules: Rules) -> str:
    ante = _("ante once") if rules.ante == "once" else _("ante every deal")
    return f"{ante}, {_('a dead hand')}" if rules.dead_hand else ante


def coming_words(table: Table) -> str:
    return _("A newcomer sits last, and takes {chips}.").format(chips=chips(table.deal.rules.chips))


def going_words(table: Table, seat: int) -> str:
    hands_in = _("Hands in {chips}.").format(chips=chips(max(0, table.stacks[seat])))
    stays = _("What is on the table stays there: {chips}.").format(chips=chips(table.on_table))
    return f"{hands_in} {stays}" if table.on_table else hands_in


def setup_note(plan: "Plan") -> SetupNote | None:
    if plan.options["dead-hand"] == "no" and len(plan.names) in (0, 2, 4):
        return SetupNote(_("With two or four players and no dead hand, no card is out of play."))
    return None


def disputes(table: Table, names: "Names") -> "list[Dispute]":
    from companion.words.newmarket import disputes  # which a table starts without

    return disputes.answered(table, names)


def lesson() -> "Lesson":
    from companion.ui.newmarket.lesson import one_deal

    return one_deal()
