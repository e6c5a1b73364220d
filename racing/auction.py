"""Open bidding for one lot, as a race day and a league both hold it. Money is cents."""

from collections.abc import Callable
from typing import Self

from attrs import evolve, frozen

from tabletop.words import dollars

BID_STEP = 500_00


@frozen(kw_only=True)
class Bidding:
    """How the bidding for a lot stands. It is over when nobody is left to speak."""

    bidders: tuple[int, ...]
    """Those who may still outbid the leader, the next to speak first."""
    opening: int = BID_STEP
    """The least first bid."""
    bid: int = 0
    """0 until somebody bids."""
    leader: int | None = None

    @property
    def least_bid(self) -> int:
        return self.opening if self.leader is None else self.bid + BID_STEP

    def refusal(self, cents: int, cash: int) -> str | None:
        """Why the next to speak, who has this much cash, may not make this bid, or None if they may."""
        if cents < self.least_bid:
            return f"the least you can bid is {dollars(self.least_bid)}."
        return f"you have only {dollars(cash)}." if cents > cash else None

    def among_solvent(self, cash: Callable[[int], int]) -> Self:
        """The bidding without those who cannot afford the least bid."""
        return evolve(self, bidders=tuple(each for each in self.bidders if cash(each) >= self.least_bid))

    def after_bid(self, cents: int, cash: Callable[[int], int]) -> Self:
        """The bidding once the next to speak has bid. Whoever was outbid speaks last."""
        bidder, *others = self.bidders
        outbid = () if self.leader is None else (self.leader,)
        return evolve(self, bid=cents, leader=bidder, bidders=(*others, *outbid)).among_solvent(cash)

    def after_pass(self) -> Self:
        """The bidding once the next to speak has passed, which is final for the lot."""
        return evolve(self, bidders=self.bidders[1:])


def in_turn(players: int, lot_number: int) -> tuple[int, ...]:
    """The order of speaking for a lot. Each lot starts one seat further on."""
    return tuple((lot_number + seat) % players for seat in range(players))
