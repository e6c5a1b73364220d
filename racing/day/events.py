"""What happens on a race day. A race's own events pass through as they are."""

from attrs import frozen

from racing.day.state import Day, Inquiry
from racing.rules.events import RaceEvent


@frozen
class BidMade:
    seat: int
    cents: int


@frozen
class DroppedOut:
    """The seat bids no more for this lot."""

    seat: int


@frozen
class Sold:
    post: int
    seat: int
    """HOUSE if nobody bid."""
    cents: int


@frozen
class Wagered:
    """The slip is secret, so the event says only who has been to the window."""

    seat: int


@frozen
class Drawn:
    """Dice were thrown, or horses were dealt."""


@frozen
class CrowdBet:
    """A wave of the public's money came into the tote."""


@frozen
class FoulClaimed:
    seat: int
    post: int


@frozen
class Settled:
    race: int


@frozen
class Ruled:
    race: int
    inquiry: Inquiry


DayEvent = (
    BidMade | DroppedOut | Sold | Wagered | Drawn | CrowdBet | FoulClaimed | Settled | Ruled | RaceEvent
)
Applied = tuple[Day, tuple[DayEvent, ...]]
