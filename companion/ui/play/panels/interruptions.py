"""What takes the keys' place for a moment: a ruling, a win, the end of the session."""

from companion.rules.all_fours import events as af
from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.options import FORFEIT, Penalty
from companion.rules.all_fours.play import proposed_penalty
from companion.rules.events import Waive
from companion.rules.newmarket import table as newmarket
from companion.rules.newmarket.events import Accept
from companion.rules.rulings import Ruling, first_open
from companion.rules.table import Table
from companion.ui.play.panels.pad import Banner, Panel, PanelContext
from companion.ui.table.forms import ending
from companion.ui.widgets.keys import Key, choice_key
from companion.ui.widgets.pickers import in_rows
from companion.ui.widgets.surface import palette
from companion.words.all_fours.names import penalty_words
from companion.words.all_fours.reasons import award_reason
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import chips, score_line
from companion.words.sheet import outcome


def moment(pad: PanelContext, table: Table) -> Panel | None:
    if table.ended:
        settle = Key(_("Settle up"), pad.going("settle"), palette().accent, size=18)
        banner = Banner(_("That's the evening"), "\n".join(outcome(table, pad.names)))
        return Panel(_("The session has ended. Undo opens it again."), [[settle]], banner)
    ruling = first_open(table.deal.rulings)
    # A ruling that was put off comes back when the deal is over, and can be put off once more.
    decidable = ruling and not pad.refusal((Waive(ruling.seat),))
    if ruling and decidable and pad.picks.put_off != _occasion(table):
        return _ruling(pad, table, ruling)
    if isinstance(table, all_fours.Table) and pad.fresh and table.standing.winner is not None:
        return _win(pad, table, table.standing.winner)
    return None


def _occasion(table: Table) -> object:
    return table.deal.number, len(table.deal.rulings), table.between_deals


def _win(pad: PanelContext, table: all_fours.Table, winner: int) -> Panel | None:
    match_over = table.match_winner is not None
    if pad.picks.win_seen == pad.scorer.version and not match_over:
        return None
    side, standing = pad.names.side(winner), table.standing
    title = _("Match won by {side}") if match_over else _("Won by {side}")
    why = award_reason(table.awards[-1], table.deal, pad.names)
    games = _("Games {games}").format(games=score_line(standing.games_won))
    onward = pad.pick(win_seen=pad.scorer.version)
    end = Key(
        _("End the session"),
        ending(pad.window, pad.window.repository.live_session(pad.session)),
        palette().accent if match_over else None,
    )
    rows = (
        [[end]]
        if match_over
        else [[end], [Key(_("Next game"), onward, palette().accent, hotkey="N", size=18)]]
    )
    banner = Banner(
        title.format(side=side), f"{why}\n{score_line(standing.score)} · {games}", winner
    )
    return Panel(_("A mistake? Undo takes the last tap back."), rows, banner)


def _ruling(pad: PanelContext, table: Table, ruling: Ruling) -> Panel:
    if isinstance(table, all_fours.Table):
        rows = _points(pad, ruling, proposed_penalty(table.deal, ruling))
    elif isinstance(table, newmarket.Table):
        rows = _chips(pad, table, ruling)
    rows.append(
        [
            Key(_("Change"), pad.pick(changing=not pad.picks.changing), hotkey="C"),
            pad.key(_("Waive"), [Waive(ruling.seat)], hotkey="W"),
            Key(_("Later"), pad.pick(put_off=_occasion(table), changing=False), hotkey="L"),
        ]
    )
    game = words_for(table.game)
    banner = Banner(game.ruling_title(ruling, pad.names), game.evidence(ruling, pad.names))
    return Panel(
        _("The cards prove an offence. No score changes until the table decides."), rows, banner
    )


def _points(pad: PanelContext, ruling: Ruling, proposed: Penalty) -> list[list[Key]]:
    others: list[Penalty] = [1, 2, 3, FORFEIT]
    change = [pad.key(penalty_words(p), [af.Renege(ruling.seat, p)], size=15) for p in others]
    label = _("Accept: {penalty}").format(penalty=penalty_words(proposed))
    accept = pad.key(
        label, [af.Renege(ruling.seat, proposed)], palette().accent, hotkey="A", size=18
    )
    return [change, [accept]] if pad.picks.changing else [[accept]]


def _chips(pad: PanelContext, table: newmarket.Table, ruling: Ruling) -> list[list[Key]]:
    payer, each = ruling.seat if pad.picks.payer is None else pad.picks.payer, pad.picks.chips
    label = _("Accept: {name} pays {chips} each").format(name=pad.names[payer], chips=chips(each))
    events = [*newmarket.proposed_penalty(table, payer, each), Accept(ruling.seat)]
    accept = [pad.key(label, events, palette().accent, hotkey="A")]
    if not pad.picks.changing:
        return [accept]
    payers = [
        choice_key(pad.names[seat], pad.pick(payer=seat), chosen=seat == payer)
        for seat in table.seated
    ]
    amounts = [
        choice_key(str(n), pad.pick(chips=n), chips(n), chosen=n == each)
        for n in (1, 2, 3, 4, 5, 10)
    ]
    return [*in_rows(payers, min(len(payers), 4)), amounts, accept]
