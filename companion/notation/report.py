"""What `chalk score` prints."""

from typing import Any

from companion.notation.games import notation_for
from companion.notation.reader import Scored
from companion.rules.session import transfers
from companion.words import sheet
from companion.words.games import words_for
from companion.words.language import _


def as_json(scored: Scored) -> dict[str, Any]:
    table = scored.table
    names = scored.names
    report: dict[str, Any] = {"game": scored.record.setup.game}
    report |= notation_for(names.game).score_json(scored.pages, table, names)
    report["net"] = {names.player(seat): chips for seat, chips in table.net.items()}
    report["transfers"] = [
        {"from": names.player(payer), "to": names.player(payee), "chips": chips}
        for payer, payee, chips in transfers(table)
    ]
    report["for_fun"] = scored.record.for_fun  # if so, the transfers are not owed
    report["rulings"] = [
        {
            "deal": page.table.deal.number,
            "kind": ruling.offence,
            "player": names.at(page.table.sitting)[ruling.seat],
            "evidence": words_for(names.game).evidence(ruling, names.at(page.table.sitting)),
        }
        for page in scored.pages
        for ruling in page.rulings
    ]
    return report


def as_text(scored: Scored) -> str:
    record = scored.record
    names = scored.names
    text = [f"{record.setup.game} ({record.setup.preset})"]
    if record.note:
        text.append(record.note)
    for page in scored.pages:
        then = names.at(page.table.sitting)
        text += ["", sheet.heading(page, names)]
        text += [f"  {sheet.plain(line, then)}" for line in sheet.lines(page, names)]
        text.append(f"  = {sheet.standing(page.table, names)}")
    text += ["", *sheet.outcome(scored.table, names)]
    return "\n".join(text + _owing(scored))


def _owing(scored: Scored) -> list[str]:
    record = scored.record
    if record.for_fun:
        return [_("Played for nothing, so nobody owes anything.")]
    payments = sheet.payment_lines(scored.table, scored.names, record.chip)
    if record.chip and scored.table.can_settle and not payments:
        return [_("A chip has a value, but nobody is up or down by any.")]
    return payments
