"""What has been changed by hand in the table that Chalk proposes."""

from dataclasses import dataclass

from companion.services.play.next_table import Proposal


@dataclass
class Choices:
    """The seating lasts until Chalk proposes another."""

    size: int | None = None
    dealer: str | None = None
    picked: str | None = None  # the first of two who are to swap
    knows_the_stake: bool = False  # so that it is asked for no more
    _proposed: object = None
    _order: tuple[str, ...] = ()

    def applied_to(self, proposal: Proposal) -> Proposal:
        proposed = proposal.newest, proposal.rotation, len(proposal.seats), proposal.order
        if proposed != self._proposed:
            self._proposed = proposed
            self.arrange(proposal)
        return proposal.in_order(self._order)

    def arrange(self, table: Proposal) -> None:
        self._order = table.order
        self.picked = None

    def tap(self, table: Proposal, person: str) -> None:
        if self.picked is None:
            self.picked = person
        else:
            self.arrange(table.swapped(self.picked, person))

    def let_deal(self, person: str) -> None:
        self.dealer = person
        self.picked = None

    def choose_size(self, size: int) -> None:
        self.size = size

    def settle_the_stake(self) -> None:
        self.knows_the_stake = True
