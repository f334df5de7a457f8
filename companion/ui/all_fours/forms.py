"""The menu of All Fours, and its forms for a renege penalty and a manual correction."""

from companion.notation.text import tidy
from companion.rules.all_fours import flow
from companion.rules.all_fours.events import Adjust, Misdeal, Renege
from companion.rules.all_fours.options import FORFEIT, PEEKING, Penalty
from companion.rules.all_fours.table import Table
from companion.rules.position import Position
from companion.rules.sheet import SheetDeal
from companion.services.play.scorer import Scorer
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import Line, entering, menu_list, session_at, show_entered
from companion.ui.widgets.buttons import choice, counter, main_button, refusing, segments
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.people import one_person
from companion.ui.widgets.text import note, on_slate, panel, titled
from companion.words.all_fours.names import penalty_words
from companion.words.language import _
from companion.words.lines import Dispute, Sanction
from companion.words.names import listed, score_line


def menu_lines(window: Window, scorer: Scorer, position: Position[Table]) -> list[Line]:
    lines = []
    if _mishaps(window, scorer, position):
        lines.append(Line("⚑", _("Misdeal or renege"), window.going(routes.Mishap(scorer.id))))
    are_fixed = window.repository.in_a_match(scorer.id) or not window.access.owns_data
    if not (position.correcting or are_fixed):
        lines.append(Line("⇄", _("Somebody comes or goes"), window.going(routes.Seats(scorer.id))))
    return lines


def by_hand(window: Window, scorer: Scorer, position: Position[Table]) -> list[Line]:
    if flow.why_not_adjust(position.before_empty_deal) or position.open_ruling:
        return []
    adjusting = window.going(routes.Adjust(scorer.id))
    return [Line("±", _("Add or take off points"), adjusting, _("By hand, with a reason"))]


def changing(session: int, page: SheetDeal[Table]) -> Route:
    if page.is_deal:
        return routes.ChangeDeal(session, page.table.deal.number)
    return routes.EditDeal(session, page.first)


def penalising(window: Window, session: int, dispute: Dispute) -> Line | None:
    offer = _misdeal if dispute.sanction is Sanction.MISDEAL else _renege
    return offer(window, *session_at(window, session, Table))


def mishap(window: Window, session: int) -> Screen:
    lines = _mishaps(window, *session_at(window, session, Table))
    return Screen(_("Misdeal or renege"), [menu_list(lines)])


def _mishaps(window: Window, scorer: Scorer, position: Position[Table]) -> list[Line]:
    lines = (offer(window, scorer, position) for offer in (_misdeal, _renege, _peeking))
    return [line for line in lines if line]


def _misdeal(window: Window, scorer: Scorer, position: Position[Table]) -> Line | None:
    """While a side stake is open the screen is still about a deal that is over."""
    edit = position.playing(Misdeal())
    if position.refusal(edit) or flow.stake_is_open(position.table):
        return None
    deal = position.in_play.deal
    effects = [_("Cancels deal {number}").format(number=deal.number)]
    if points := deal.rules.misdeal:
        sides = listed([scorer.names.side(side) for side in deal.opponents(deal.dealer)])
        effects.append(_("{side} score {points}").format(side=sides, points=points))
    return Line("↻", _("Misdeal"), entering(window, scorer, edit), " · ".join(effects))


def _renege(window: Window, scorer: Scorer, position: Position[Table]) -> Line | None:
    if flow.why_not_penalise(position.table) and flow.why_not_penalise(position.in_play):
        return None
    opening = window.going(routes.Renege(scorer.id))
    return Line("⚑", _("Renege penalty"), opening, _("Counted before High"))


def _peeking(window: Window, scorer: Scorer, position: Position[Table]) -> Line | None:
    deal = position.in_play.deal
    if not deal.rules.pitched or deal.players != 4 or position.correcting:
        return None
    partner = scorer.names[(deal.eldest + 2) % 4]
    title = _("{name} looked before the pitch").format(name=partner)
    edit = position.between_deals(Adjust(deal.dealer, PEEKING, title))
    if position.refusal(edit) or flow.stake_is_open(position.table):
        return None
    detail = _("{side} score {points}").format(side=scorer.names.side(deal.dealer), points=PEEKING)
    return Line("⚑", title, entering(window, scorer, edit), detail)


def before_ending(table: Table) -> str:
    if flow.stake_is_open(table):
        return _("The side stake of the last deal is not decided yet")
    return ""


def renege(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    usual = position.table.deal.rules.renege
    seat = window.draft(lambda: Chosen[int | None](None))
    penalty = window.draft(lambda: Chosen[Penalty](usual))
    penalties: list[Penalty] = [usual, 1, 2, 3, FORFEIT]
    tables = position.table, position.in_play
    deals = sorted({table.deal.number for table in tables if not flow.why_not_penalise(table)})
    deal = window.draft(lambda: Chosen[int | None](None))
    # Between two deals the table must say which, since either could be meant.
    number = deal.value if len(deals) > 1 else next(iter(deals), position.table.deal.number)
    words = _(
        "Deal {number} is counted afresh, with the penalty first. The offender cannot score Game."
    )
    players = dict(enumerate(scorer.names.seats))
    penalty_names = {points: penalty_words(points) for points in penalties}
    deal_names = {dealt: _("Deal {number}").format(number=dealt) for dealt in deals}
    body = [
        titled(
            _("Who reneged?"),
            one_person(players, seat.value, seat.choose, position.table.deal.side),
        ),
        titled(_("The opponents get"), segments(penalty_names, penalty.value, penalty.choose)),
        titled(_("In which deal?"), segments(deal_names, number or 0, deal.choose))
        if len(deals) > 1
        else None,
        note(words.format(number=number)) if number else None,
    ]
    apply = refusing(_("Choose who reneged first."))
    if seat.value is not None and number is None:
        apply = refusing(_("Choose the deal first."))
    elif seat.value is not None:
        entry = Renege(seat.value, penalty.value)
        in_latest = number == position.table.deal.number
        apply = entering(
            window, scorer, position.then(entry) if in_latest else position.playing(entry)
        )
    return Screen(_("Renege penalty"), body, [main_button(_("Apply the penalty"), apply)])


def adjust(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    side = window.draft(lambda: Chosen[int | None](None))
    points = window.draft(lambda: Chosen(1))
    typed = window.draft(Typed)
    score = position.table.standing.going_on().score
    expected_version = scorer.version

    async def apply() -> None:
        change = Adjust(side.value or 0, points.value, tidy(typed["reason"])[:200])
        edit = position.between_deals(change)
        await scorer.record(edit.events, expected_version, window, edit.drop)
        await show_entered(window, scorer)

    sides = {place: f"{name} ({score[place]})" for place, name in enumerate(scorer.names.sides)}
    after = [has + points.value * (place == side.value) for place, has in enumerate(score)]
    body = [
        on_slate(score_line(after), _(" v ").join(scorer.names.sides), size=52),
        titled(_("Whose score?"), choice(sides, side.value, side.choose)),
        panel(counter(_("Points"), points.value, points.choose, -score[side.value or 0])),
        field(_("Reason"), typed, "reason"),
    ]
    ready = side.value is not None and points.value
    return Screen(
        _("Correct the score"),
        body,
        [
            main_button(
                _("Correct it"),
                apply if ready else refusing(_("Choose a side and the points first.")),
            )
        ],
    )
