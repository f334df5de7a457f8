"""What may happen next at a Newmarket table, for whoever has to ask the players."""

from companion.rules.newmarket.play import (
    require_before_play,
    require_dead_hand,
    require_open_to_boodles,
)
from companion.rules.newmarket.refusals import NewmarketCode
from companion.rules.newmarket.table import (
    Table,
    require_between_deals,
    require_deal_open,
    require_not_ended,
)
from companion.rules.refusal import Refusal, refusal_by


def why_not_pay(table: Table) -> Refusal | None:
    return refusal_by(require_not_ended, table)


def why_not_change_seats(table: Table) -> Refusal | None:
    return refusal_by(require_between_deals, table)


def why_not_stake(table: Table) -> Refusal | None:
    return refusal_by(require_deal_open, table) or refusal_by(require_before_play, table.deal)


def why_not_take_dead_hand(table: Table) -> Refusal | None:
    return refusal_by(require_deal_open, table) or refusal_by(require_dead_hand, table.deal)


def why_not_win_boodle(table: Table) -> Refusal | None:
    closed = refusal_by(require_deal_open, table) or refusal_by(require_open_to_boodles, table.deal)
    if closed or table.on_boodles:
        return closed
    return Refusal(NewmarketCode.ALL_EMPTY if table.deal.unwon else NewmarketCode.ALL_WON)
