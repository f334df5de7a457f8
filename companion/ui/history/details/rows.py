"""The rows of the details: when, where, a note, and what was played for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.money import payments
from companion.services.people.history import Listed
from companion.services.play import results, stakes, starting
from companion.services.play.starting import Plan
from companion.services.store.changing import change
from companion.ui.games import screens_for
from companion.ui.history.details.ticked import Ticked, open_details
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
        await change(repository, partial(acts.set_date, ticked.ids, day))
        if ticked.session not in ticked.ids:  # the ticked ones have left this session's evening
            await open_details(window, set(ticked.ids))

    async def set_place(place: str) -> None:
        await change(repository, partial(acts.set_place, ticked.ids, place))

    async def set_note(note: str) -> None:
        await change(repository, partial(acts.set_note, ticked.ids, note))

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
    """Has one for each game and stake, so that saving one leaves the other stakes alone."""
    alike = defaultdict[tuple[Game, object], list[Listed]](list)
    for listed in ticked.sessions:
        plan = starting.same_table(window.repository, listed.row.id)
        wagers = tuple(plan.options[wager] for wager in screens_for(plan.game).WAGERS)
        alike[plan.game, None if plan.for_fun else (plan.chip, wagers)].append(listed)
    rows = {}
    for place, ((game, _stake), theirs) in enumerate(alike.items()):
        name = _("Playing for") if len(alike) == 1 else _("{game} for").format(game=game)
        topic = stakes_topic(game) + (str(place) if stakes_topic(game) in rows else "")
        inside = partial(_stakes, window, folds, game, theirs)
        rows[topic] = Fold(name, playing_for_words(_plan_of(window, theirs)), inside)
    return rows


def _agreed(values: Iterable[str]) -> str:
    return " / ".join(filter(None, dict.fromkeys(values)))


def _plan_of(window: Window, sessions: Sequence[Listed]) -> Plan:
    return starting.same_table(window.repository, sessions[-1].row.id)


def _open_to_change(window: Window, game: Game, theirs: Sequence[Listed]) -> list[str]:
    """Returns the wagers that can be given another amount. With none, a chip gets a value.

    Chips that were counted or paid as chips must keep their number. A side stake cannot be put on
    afterwards, since a table without one is not asked who took all four.
    """
    plan, wagers = _plan_of(window, theirs), list(screens_for(game).WAGERS)
    staked = stakes.staked(plan.options, wagers)
    was_in_chips = any(payments.has_paid_chips(window.repository, one.row) for one in theirs)
    if staked and (was_in_chips or not plan.chip):
        return []
    return list(dict.fromkeys([*wagers[:1], *staked]))


def _stakes(window: Window, folds: Folds, game: Game, theirs: Sequence[Listed]) -> Inside:
    ids = [listed.row.id for listed in theirs]
    wagers = _open_to_change(window, game, theirs)
    plan = folds.draft(lambda: _plan_of(window, theirs), tuple(ids))
    choices = StakeChoices(window, folds, plan, wagers)

    async def save() -> None:
        choices.read_typed()
        await change(window.repository, partial(acts.set_stakes, ids, plan, wagers))
        folds.drop()
        if folds.opened_for == stakes_topic(game):
            await window.back()

    controls = [caption(f"{game}: {playing_for_words(plan)}"), *choices.controls()]
    folds.main_key = main_button(_("Save"), save)
    return controls
