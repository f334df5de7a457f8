"""The rows of the details: when, where, a note, and what was played for."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.people.history import Listed
from companion.services.play import results, stakes, starting
from companion.services.play.starting import Plan
from companion.ui.book.details.ticked import Changing, Ticked, open_details
from companion.ui.games import screens_for
from companion.ui.play.common_rows import day_keys, note_keys, place_keys
from companion.ui.play.playing_for import playing_for_words, stakes_topic
from companion.ui.play.stake_choices import StakeChoices
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import main_button
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.text import caption
from companion.words.evening import evening_name
from companion.words.language import _


def facts(window: Window, folds: Folds, ticked: Ticked) -> dict[str, Fold]:
    repository = window.repository
    rows = [listed.row for listed in ticked.sessions]
    evening = ticked.sessions[0].evening

    async def set_date(day: date) -> None:
        await acts.carry_out(repository, partial(acts.set_date, ticked.ids, day))
        if ticked.session not in ticked.ids:  # the ticked ones have left this session's evening
            await open_details(window, set(ticked.ids))

    async def set_place(place: str) -> None:
        await acts.carry_out(repository, partial(acts.set_place, ticked.ids, place))

    async def set_note(note: str) -> None:
        await acts.carry_out(repository, partial(acts.set_note, ticked.ids, note))

    place = next((row.place for row in rows if row.place), "")
    note = next((row.note for row in rows if row.note), "")
    days = partial(day_keys, folds, min(evening, results.tonight()), set_date)
    places = partial(place_keys, folds, repository, rows[0].group_id, place, set_place)
    noting = partial(note_keys, folds, note, set_note)
    return {
        "day": Fold(_("When"), _("Not known") if rows[0].undated else evening_name(evening), days),
        "place": Fold(_("Place"), _agreed(row.place for row in rows) or _("Not named"), places),
        "note": Fold(_("Note"), _agreed(row.note for row in rows) or _("Add one"), noting),
    }


def stakes_rows(window: Window, folds: Folds, ticked: Ticked) -> dict[str, Fold]:
    """One for each game that was played."""
    games = list(dict.fromkeys(listed.names.game for listed in ticked.sessions))
    rows = {}
    for game in games:
        theirs = [listed for listed in ticked.sessions if listed.names.game is game]
        name = _("Playing for") if len(games) == 1 else _("{game} for").format(game=game)
        value = _agreed(playing_for_words(_plan_of(window, [listed])) for listed in theirs)
        inside = partial(_stakes, window, folds, ticked, game, theirs)
        rows[stakes_topic(game)] = Fold(name, value, inside)
    return rows


def _agreed(values: Iterable[str]) -> str:
    return " / ".join(filter(None, dict.fromkeys(values)))


def _plan_of(window: Window, sessions: Sequence[Listed]) -> Plan:
    """Of sessions of one game: that of the last which had a wager, if any had."""
    plans = [starting.same_table(window.repository, listed.row.id) for listed in sessions]
    wagers = list(screens_for(plans[0].game).WAGERS)
    with_a_wager = [plan for plan in plans if stakes.staked(plan.options, wagers)]
    return (with_a_wager or plans)[-1]


def _stakes(
    window: Window, folds: Folds, ticked: Ticked, game: Game, theirs: Sequence[Listed]
) -> Inside:
    """The main wager can be put on afterwards. Chips that were already counted stay as they are.

    A side stake cannot, since a table without one is not asked who took all four.
    """
    ids = [listed.row.id for listed in theirs]
    wagers = list(screens_for(game).WAGERS)
    was_staked = stakes.staked(_plan_of(window, theirs).options, wagers)
    plan = folds.draft(lambda: _plan_of(window, theirs), f"plan of {ids}")
    choices = StakeChoices(window, folds, plan, [] if was_staked else wagers[:1])

    async def leave() -> None:
        folds.drop()
        if folds.opened_for == stakes_topic(game):
            await window.back()

    async def save() -> None:
        choices.read_typed()
        act = partial(acts.set_stakes, ids, plan, wagers)
        why = _("Money has been paid since. The payments stay, but what they were for changes.")
        await Changing(window, ticked).make(act, why, _("Save"), leave)

    controls = [caption(f"{game}: {playing_for_words(plan)}"), *choices.controls()]
    folds.main_key = main_button(_("Save"), save)
    return controls
