"""What players, and chance, can do on a race day. A race's own actions pass through as they are."""

from attrs import frozen

from racing.betting.bets import Bet, Form
from racing.rules.actions import RaceAction


@frozen
class Quote:
    """Chance: the form of every race, from the simulator."""

    forms: tuple[Form, ...]


@frozen
class Deal:
    """Chance: an order of the players, for sharing out horses where there is no auction."""

    order: tuple[int, ...]


@frozen
class Bid:
    cents: int


@frozen
class Pass:
    """No bid on this lot, or no claim against anyone."""


@frozen
class Crowd:
    """Chance: one wave of the public's money into the tote."""

    bets: tuple[Bet, ...]


@frozen
class Slip:
    """All of one player's bets on a race: perhaps none."""

    bets: tuple[Bet, ...]


@frozen
class FoulClaim:
    """A claim of foul against the owner of this post."""

    STORED_AS = "Claim"

    post: int


@frozen
class Verdict:
    """Chance: the stewards' finding."""

    given_away: int
    """The winning chance that the rider gave away, in thousandths."""
    upheld: bool


DayAction = Quote | Deal | Bid | Pass | Crowd | Slip | FoulClaim | Verdict | RaceAction
