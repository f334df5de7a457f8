"""What `chalk score` prints."""

from typing import Any

from companion.notation.reader import Scored
from companion.rules.all_fours import table as all_fours
from companion.rules.newmarket.chips import KITTY
from companion.rules.session import transfers
from companion.words import sheet
from companion.words.names import Names
from companion.words.reasons import award_reason
from companion.words.rulings import evidence


def as_json(scored: Scored) -> dict[str, Any]:
    table, names = scored.table, Names(scored.record.names)
    report: dict[str, Any] = {"game": scored.record.setup.game}
    if isinstance(table, all_fours.Table):
        report["score"] = table.standing.score
        report["games_won"] = table.standing.games_won
        report["awards"] = [
            {
                "deal": page.table.deal.number,
                "side": award.side,
                "kind": award.kind,
                "points": award.points,
                "reason": award_reason(award, page.table.deal, names),
            }
            for page in scored.pages
            if isinstance(page.table, all_fours.Table)
            for award in page.table.awards
        ]
    else:
        report["boodle"] = {str(card): table.chips[card] for card in table.deal.rules.boodle}
        report["kitty"] = table.chips[KITTY]
    report["net"] = {names[seat]: chips for seat, chips in table.net.items()}
    report["transfers"] = [
        {"from": names[payer], "to": names[payee], "chips": chips}
        for payer, payee, chips in transfers(table)
    ]
    report["rulings"] = [
        {
            "deal": page.table.deal.number,
            "kind": ruling.offence,
            "player": names[ruling.seat],
            "evidence": evidence(ruling, names),
        }
        for page in scored.pages
        for ruling in page.rulings
    ]
    return report


def as_text(scored: Scored) -> str:
    record, names = scored.record, Names(scored.record.names)
    text = [f"{record.setup.game} ({record.setup.preset})"]
    for page in scored.pages:
        text += ["", sheet.heading(page, names)]
        text += [f"  {sheet.plain(line, names)}" for line in sheet.lines(page, names)]
        text.append(f"  = {sheet.standing(page.table, names)}")
    text += ["", *sheet.outcome(scored.table, names)]
    return "\n".join(text + sheet.payment_lines(scored.table, names, record.chip))
