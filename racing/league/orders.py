"""What a stable can decide."""

from attrs import frozen

from racing.betting.bets import Bet


@frozen
class Pick:
    """Take the horse with this id in the draft."""

    horse: int


@frozen
class Bid:
    """Bid for the lot in the auction, in cents that make whole dollars."""

    cents: int


@frozen
class Enter:
    """Enter a horse, with a jockey, in one of today's races, which count from 0.

    Horses and jockeys go by id. It replaces any entry that the horse already has today.
    """

    race: int
    horse: int
    jockey: int


@frozen
class Withdraw:
    """Take back the stable's entry of the horse, or its claim on it."""

    horse: int


@frozen
class Buy:
    """Buy the horse with this id from the house, at its asking price."""

    horse: int


@frozen
class Sell:
    """Sell the horse with this id to the house."""

    horse: int


@frozen
class PutInClaim:
    """Claim the horse with this id, which runs in a claiming race today. It changes hands afterwards."""

    horse: int


@frozen
class PlaceBets:
    """Hand in the stable's whole slip on the next race, in a league that has betting."""

    bets: tuple[Bet, ...]


@frozen
class Done:
    """End the stable's go at this stage. In an auction it is a pass."""


Order = Pick | Bid | Enter | Withdraw | Buy | Sell | PutInClaim | PlaceBets | Done
