"""What the dice and the riders can do in a race."""

from attrs import field, frozen

from racing.rules.course import Position
from tabletop.inputs.checks import counting, each


@frozen
class Throw:
    """The turn's dice. `first` is the extra die of a field over six."""

    red: int
    white: int
    first: int | None = None


@frozen
class Roll:
    """One horse's die, for its stride or at an obstacle."""

    die: int


@frozen
class Ride:
    """A rider's choice of path, to the end of the move or onto the next obstacle."""

    path: tuple[Position, ...] = field(validator=each(counting(2, 2)))


@frozen
class LaneDraw:
    """The lanes for a thoroughbred run-off: posts from the rail outward."""

    STORED_AS = "Lot"

    lineup: tuple[int, ...]


RaceAction = Throw | Roll | Ride | LaneDraw
