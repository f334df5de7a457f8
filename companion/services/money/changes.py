"""Everyone's balance at one moment, and what changed between two such moments."""

from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sqlmodel import Session, col, select

from companion.rules.money import Money
from companion.services.store import tab
from companion.services.store.groups import FIRST
from companion.words.language import _
from companion.words.payments import BalanceChange, balance_lines
from models.people import Group, Player


class Holder(NamedTuple):
    """Whose a balance is."""

    name: str
    group: str


class Balances(NamedTuple):
    """The tabs of all groups. Those who are square are left out."""

    owed: Mapping[tuple[str, str], int]  # minor units, by player and currency
    holders: Mapping[str, Holder]  # by player
    groups: Mapping[str, str]  # the names of the real ones

    @property
    def by_name(self) -> dict[tuple[Holder, str], int]:
        return {(self.holders[who], currency): n for (who, currency), n in self.owed.items()}


def balances_now(db: Session) -> Balances:
    """Read from the ledger's running sums, so the summaries must have caught up."""
    owed = tab.of_everybody(db)
    people = db.exec(select(Player).where(col(Player.id).in_({who for who, _currency in owed})))
    holders = {player.id: Holder(player.name, player.group_id) for player in people}
    groups = {FIRST: _("My table")}
    groups.update(db.exec(select(Group.id, Group.name)).all())
    return Balances(MappingProxyType(owed), MappingProxyType(holders), MappingProxyType(groups))


def tab_changes(before: Balances, after: Balances) -> list[str]:
    """Plain lines, in which people with the same change are named together."""
    holders = {**before.holders, **after.holders}
    by_group = defaultdict[str, list[BalanceChange]](list)
    for player, currency in before.owed.keys() | after.owed.keys():
        was = Money(before.owed.get((player, currency), 0), currency)
        now = Money(after.owed.get((player, currency), 0), currency)
        if was != now:
            name, group = holders[player]
            is_square = player not in after.holders
            by_group[group].append(BalanceChange(name, was, now, is_square))

    groups = {**before.groups, **after.groups}
    labels = groups if len(groups) > 1 else {}
    lines = []
    for group in sorted(by_group, key=lambda group: (labels.get(group, ""), group)):
        label = f"{labels[group]}: " if group in labels else ""
        lines += [label + line for line in balance_lines(by_group[group])]
    return lines
