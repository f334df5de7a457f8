"""The fewest payments that clear a set of balances."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

EXACT_UP_TO = 16

Who = TypeVar("Who", int, str)


class Transfer(NamedTuple, Generic[Who]):
    """One payment of a plan."""

    payer: Who
    payee: Who
    amount: int


def settle(balances: Mapping[Who, int]) -> list[Transfer[Who]]:
    """Of all shortest plans, the one in which the first debtor pays the first creditor most.

    That order has a useful property: the plan that is left after any one of its payments
    is the plan of the balances that are left, so paying never reshuffles the rest.
    """
    if sum(balances.values()):
        raise ValueError("balances must sum to zero")
    owed = {who: balances[who] for who in sorted(balances) if balances[who]}
    plan = []
    while owed:
        transfer = _next_transfer(owed)
        plan.append(transfer)
        owed = _after(owed, transfer)
    return plan


def _next_transfer(owed: dict[Who, int]) -> Transfer[Who]:
    payer = next(who for who in owed if owed[who] < 0)
    choices = [Transfer(payer, to, min(-owed[payer], due)) for to, due in owed.items() if due > 0]
    if len(owed) > EXACT_UP_TO:
        return next((t for t in choices if owed[t.payee] == -owed[payer]), choices[0])
    fewest = _fewest(list(owed.values()))
    return next(t for t in choices if _fewest(list(_after(owed, t).values())) < fewest)


def _after(owed: dict[Who, int], transfer: Transfer[Who]) -> dict[Who, int]:
    left = dict(owed)
    left[transfer.payer] += transfer.amount
    left[transfer.payee] -= transfer.amount
    return {who: amount for who, amount in left.items() if amount}


def _fewest(amounts: Sequence[int]) -> int:
    """A group that sums to zero settles in one payment fewer than it has people.

    So the answer follows from the longest chain of nested zero-sum subsets. A set of subsets
    is one big integer with a bit for each, which keeps 16 people to about a millisecond.
    """
    even = _zero_sum_subsets(amounts)
    groups, chain_ends = 0, 1  # bit 0 is the empty subset
    while chain_ends := even & _strict_supersets(chain_ends, len(amounts)):
        groups += 1
    return len(amounts) - groups


def _zero_sum_subsets(amounts: Sequence[int]) -> int:
    half = len(amounts) // 2
    low: defaultdict[int, int] = defaultdict(int)
    for subset, total in enumerate(_subset_sums(amounts[:half])):
        low[total] |= 1 << subset
    high = enumerate(_subset_sums(amounts[half:]))
    return sum(low[-total] << (subset << half) for subset, total in high if -total in low)


def _subset_sums(amounts: Sequence[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _strict_supersets(subsets: int, people: int) -> int:
    grown = 0
    for person in range(people):
        grown |= ((subsets | grown) & _subsets_without(person, people)) << (1 << person)
    return grown


@cache
def _subsets_without(person: int, people: int) -> int:
    run = 1 << person
    return int(("0" * run + "1" * run) * (1 << (people - person - 1)), 2)
