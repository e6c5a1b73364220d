"""What happens on the trail. Every player may see all of it."""

from attrs import frozen

from herd.trail.setup import Adventure


@frozen
class Dealt:
    """The cards were shuffled and the first herds dealt."""


@frozen
class RolledForFirst:
    seat: int
    face: int


@frozen
class WentFirst:
    seat: int


@frozen
class Rolled:
    seat: int
    face: int


@frozen
class Walked:
    seat: int
    path: tuple[int, ...]


@frozen
class Gained:
    """A player drew a horse from a stack."""

    seat: int
    card: int


@frozen
class FoundNothing:
    """A player should have drawn a horse, but the stack was empty."""

    seat: int


@frozen
class Adventured:
    seat: int
    adventure: Adventure


@frozen
class MuleHelped:
    seat: int
    card: int


@frozen
class Lost:
    seat: int
    card: int


@frozen
class Took:
    seat: int
    rival: int
    card: int


@frozen
class Raided:
    seat: int
    rival: int
    bachelor: int
    mare: int


@frozen
class Offered:
    seat: int
    rival: int
    give: int
    want: int


@frozen
class Answered:
    seat: int
    """Who answered."""
    accept: bool


@frozen
class Rested:
    """A turn was missed."""

    seat: int


@frozen
class Won:
    seat: int


@frozen
class Caught:
    """The turns ran out in A Herd in Danger."""


TrailEvent = (
    Dealt
    | RolledForFirst
    | WentFirst
    | Rolled
    | Walked
    | Gained
    | FoundNothing
    | Adventured
    | MuleHelped
    | Lost
    | Took
    | Raided
    | Offered
    | Answered
    | Rested
    | Won
    | Caught
)
