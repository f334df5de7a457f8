"""The choices for a table that have a default, one row each."""

from functools import partial

from companion.notation.options import options_of, read_rules
from companion.services.play import presets
from companion.services.play.habits import Way
from companion.services.play.starting import Plan
from companion.ui.games import screens_for
from companion.ui.play.common_rows import place_keys, rules_title
from companion.ui.play.house_rules import habits_for, option_editor, use_preset
from companion.ui.play.playing_for import playing_for_row
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, option_line
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.text import column, note, panel
from companion.words.language import _
from companion.words.presets import preset_name, who_plays
from companion.words.rulebook import in_a_line


def rows(window: Window, folds: Folds, plan: Plan) -> dict[str, Fold]:
    def name_the_place(place: str) -> None:
        plan.place = place

    way, _line = screens_for(plan.game).WAYS[habits_for(window, plan).way]
    played_by = rules_title(plan.game, _preset(window, plan), plan.options)
    places = partial(place_keys, folds, window.repository, plan.group, plan.place, name_the_place)
    return {
        "stakes": playing_for_row(window, folds, plan),
        "rules": Fold(_("Rules"), played_by, partial(_rules, window, folds, plan)),
        "way": Fold(_("Keeping score"), _(way), partial(_ways, window, folds, plan)),
        "place": Fold(_("Place"), plan.place or _("Not named"), places),
    }


def _preset(window: Window, plan: Plan) -> str:
    return presets.name_for(window.repository, plan.game, plan.options, plan.preset)


def _rules(window: Window, folds: Folds, plan: Plan) -> Inside:
    game = plan.game
    current = _preset(window, plan)
    known = presets.available(window.repository, game)

    def choose(preset: str) -> None:
        """The table's own choices, and the way of scoring, were made apart from the rules."""
        before = known.get(plan.preset, known[preset])
        chosen = presets.own_choices(game, plan.options).items()
        own = {name: value for name, value in chosen if value != before[name]}
        use_preset(plan, preset, {**known[preset], **own})
        if not plan.way_chosen:
            plan.habits = None

    lines = [
        option_line(
            preset_name(name), who_plays(name), partial(choose, name), chosen=name == current
        )
        for name in known
    ]
    open_options = (options_of(game)[name] for name in screens_for(game).OPEN_OPTIONS)
    summary = in_a_line(read_rules(game, plan.options), plan.chip)
    return [
        column(lines, 6),
        *(panel(option_editor(plan, option)) for option in open_options),
        link(_("House rules"), summary, window.going(routes.HouseRules(game))),
        button(_("Done"), folds.fold),
    ]


def _ways(window: Window, folds: Folds, plan: Plan) -> Inside:
    habits = habits_for(window, plan)

    def choose(way: Way) -> None:
        plan.habits = habits._replace(way=way)
        plan.way_chosen = True
        folds.drop()

    lines = [
        option_line(_(name), _(line), partial(choose, way), chosen=way is habits.way)
        for way, (name, line) in screens_for(plan.game).WAYS.items()
    ]
    return [column(lines, 6), note(_("The table's menu changes it at any time."))]
