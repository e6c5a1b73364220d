"""What happens in a race."""

from attrs import field, frozen

from racing.rules.state import HeatResult, Race


@frozen
class StrideTested:
    """A harness horse with a high count threw its die, and kept or broke its stride."""

    post: int
    die: int
    broke: bool


@frozen
class Moved:
    """A leg was ridden, from `start` over `cells`."""

    post: int
    start: int
    cells: tuple[int, ...]
    lost: int
    """How much of the count was left unused."""
    blocked_by: int | None
    slipped_past: int | None

    @property
    def end(self) -> int:
        """The cell that the leg ended on."""
        return self.cells[-1] if self.cells else self.start


@frozen
class Jumped:
    """A horse threw its die at an obstacle."""

    post: int
    die: int
    fault: int
    """Which fault of the race this was, or 0 for a clean jump."""
    penalty: int
    fell: bool


@frozen
class WentAside:
    """A horse that broke stride was taken out of the way, from cell `start` to cell `end`."""

    post: int
    start: int
    end: int


@frozen
class MoveEnded:
    """A horse's move for this turn is over."""

    post: int
    count: int
    """Its count for the turn, before any penalty."""


@frozen
class TurnEnded:
    """Every running horse has made its move."""

    turn: int
    cells: tuple[int, ...]
    """By post: where each horse stands, stopped or fell."""


@frozen
class HeatEnded:
    """Every horse has finished or fallen. A race without heats ends with one of these too."""

    heat: int
    result: HeatResult
    scene: Race = field(eq=False, repr=False)
    """The track as the last horse pulled up, before the next heat was lined up."""


RaceEvent = StrideTested | Moved | Jumped | WentAside | MoveEnded | TurnEnded | HeatEnded
